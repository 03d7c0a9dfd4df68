# Material benefits. `repeat` is what a second roll gives: another, nothing, skill or payments.
Low Passage: {repeat: another, about: "worth Cr1,000, or 90% of that if sold"}
Middle Passage: {repeat: another, about: "worth Cr8,000, or 90% of that if sold"}
High Passage: {repeat: another, about: "worth Cr10,000, or 90% of that if sold"}
Blade: {repeat: skill, pick: Blade Combat}
Gun: {repeat: skill, pick: Gun Combat}
Weapon: {repeat: skill, pick: Weapon}
Weapon (no skill): {repeat: another, pick: Weapon}
Vehicle: {repeat: another, pick: Vehicle}
Travellers' Aid Society: {repeat: nothing, about: a membership}
Professional Organization: {repeat: nothing, about: a membership}
Scout Ship: {repeat: nothing}
Free Trader: {repeat: payments}
Ship:
  repeat: nothing
  about: owned outright
  roll: {rows: [Type S Scout (owned), Type S Scout (owned), Type S Scout (owned), Type S Scout (owned), Free Trader (owned), Free Trader (owned)]}
Corsair: {repeat: nothing, about: 400 tons}
Corsair Yacht: {repeat: nothing, about: "a 400-ton corsair with a yacht's accommodation, owned outright"}
Battle Dress: {repeat: skill, skill: Battle Dress, about: a suit}
Vacc Suit: {repeat: skill, skill: Vacc Suit, about: a suit}
Prosthetic Gloves: {repeat: skill, skill: Blade (glove claws), about: hands and claws for a tybalt}
Battle Reflex: {repeat: nothing, about: lets a cybertank use weapons}
Heavy Weapon: {repeat: another, about: one of its armaments is left fitted}
Extra Education: {repeat: another, gives: +2 EDU, skillRolls: 2, about: +2 EDU and two skill rolls}
Cargo Passage: {repeat: another, about: shipment to one destination}
Merc License: {repeat: nothing}
Robot Analogue: {repeat: nothing, about: a small linked body for civilian life}
Spare Parts: {repeat: another, about: enough for one complete refit}
