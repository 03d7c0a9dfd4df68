# The tybalt's year. Its skill tables are in careers.yaml, where each branch has one of its own name.
initialTraining:
  dm: [+1 INT 6+]
  rows: [Survival, Commo, Recon, Hunting, Vacc Suit, Blade (glove claws), Computer]
branch:
  dm: [+1 INT 6+]
  rows: [Exploration, Survey, Operations, Exploration, Detached Duty, Exploration, Technical]
duty:
  dice: 2
  rows: [Wartime Mission, Training, Training, Base, Routine, Routine, Mission, Mission, Special Mission, Special Mission, Transfer]
alwaysOpen: [Scout Life, Field Service]
# The skill tables on which each duty gives a free roll. Their order is that of each branch's throws below.
duties:
  Training: []
  Base: []
  Routine: []
  Mission: []
  Special Mission: [Special or War Mission]
  Wartime Mission: [Special or War Mission]
branches:
  Survey:
    survival: [3+, 3+, 3+, 4+, 5+, 6+]
    skills: [none, 8+, 7+, 6+, 6+, 7+]
    school: {rows: [Specialist School, Specialist School, Specialist School, Field School, Field School, Field School]}
  Exploration:
    survival: [3+, 3+, 4+, 5+, 7+, 6+]
    skills: [none, none, 8+, 7+, 5+, 6+]
    school: {rows: [Specialist School, Intelligence School, Contact School, Contact School, Field School, Field School]}
  Operations:
    survival: [auto, auto, auto, 3+, 4+, 5+]
    skills: [none, 8+, 8+, 6+, 5+, 4+]
    school: {rows: [Specialist School, Specialist School, Ship School, Ship School, Field School, Field School]}
  Detached Duty:
    survival: [auto, auto, auto, 4+, 6+, 7+]
    skills: [none, none, 7+, 6+, 6+, 3+]
    school: {rows: [Specialist School, Specialist School, Specialist School, Intelligence School, Intelligence School, Field School]}
  Technical:
    survival: [auto, auto, auto, 3+, 5+, 6+]
    skills: [none, 7+, 7+, 6+, 7+, 6+]
    school: {rows: [Specialist School, Specialist School, Technical School, Technical School, Technical School, Field School]}
schools:
  Ship School: {rolls: 2, skills: {rows: [Pilot, Navigation, Engineering, Gunnery, Space, Space]}}
  Intelligence School: {rolls: 2, skills: {rows: [Forgery, Streetwise, Brawling, Bribery, Gun Combat, Survival]}}
  Contact School: {rolls: 2, skills: {rows: [Survey, Liaison, Streetwise, Survival, Pilot, Gun Combat]}}
  Technical School: {rolls: 1, skills: {rows: [Computer, Electronics, Gravitics, Mechanical, Naval Architect, +1 EDU]}}
  Specialist School: {rolls: 1, skills: {rows: [Medical, Mechanical, Computer, Admin, +1 STR, Gunnery]}}
  Field School: {rolls: 1, skills: {rows: [Vehicle, Air/Raft, Recon, Survival, Navigation, Survey]}}
