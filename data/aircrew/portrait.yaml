# The parts of a pen-portrait. An automatic answer takes one phrase from each list.
Background:
  questions: Where were you born, and to what family? What schooling, work and hobbies did you have?
  phrases:
    - [Born in Leeds, Born in Cardiff, Born near Inverness, Born in Belfast, Born in Kent, Born in Saskatchewan, Born in Dunedin]
    - [to a railwayman., to a vicar., to a widowed shopkeeper., to a farming family., to a bank manager., to a docker.]
    - [Grammar school boy., Left school at fourteen., Two terms at university., Served an apprenticeship., Was an insurance clerk.]
    - [Mad on cricket., Keeps pigeons., Plays the piano badly., Rebuilds motorcycles., Reads detective stories.]
Service:
  questions: How and when did you join? What postings and courses? Any special gift or handicap?
  phrases:
    - [Joined the Volunteer Reserve in 1938., Signed up the week war broke out., A regular since 1936., Remustered from ground crew.]
    - [Top of his course., Scraped through training., Has walked away from one crash., New to the squadron., Still gets airsick.]
Appearance:
  questions: What do you look like, and what do people make of you at first sight?
  phrases:
    - ["Tall and stooping,", "Short and wiry,", "Broad and ruddy,", "Pale and neat,", "Freckled and boyish,"]
    - [with a hopeful moustache., with a broken nose., never without a pipe., in a lucky scarf., with a ready grin.]
