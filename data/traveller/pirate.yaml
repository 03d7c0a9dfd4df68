# The pirate's year. Its skill tables are in careers.yaml.
assignment:
  dice: 2
  dm: [+1 rank 4+]
  rows: [Merc, Shore Duty, Piracy, Smuggling, Trade, Training, Piracy, Smuggling, Shore Duty, Piracy, Special]
alwaysOpen: [Pirate Life, Sergeant, Lieutenant, Leader]
# The skill tables that each assignment opens. Their order is that of each branch's throws below.
assignments:
  Training: [Shore Duty Life]
  Shore Duty: [Shore Duty Life]
  Piracy: [Shipboard Life]
  Merc: [Shipboard Life]
  Smuggling: [Shipboard Life]
  Trade: [Shipboard Life, Trade]
dutyDm: [-2 rank 2-, +1 rank 4+, -1 INT 7-, +1 INT 10+, -1 EDU 7-, +1 EDU 10+]
# The first is open whatever the duty throw.
branches:
  Crew:
    duty: 7
    table: Crew
    survival: [auto, 4+, 6+, 6+, 5+, 4+]
    promotion: [none, 10+, 7+, 7+, 8+, 8+]
    skills: [7+, 7+, 5+, 6+, 5+, 6+]
  Flight:
    duty: 8
    table: Flight
    survival: [3+, 3+, 6+, 6+, 4+, 4+]
    promotion: [none, 10+, 7+, 7+, 7+, 9+]
    skills: [7+, none, 6+, 7+, 6+, 8+]
  Gunnery:
    duty: 9
    table: Gunnery
    survival: [auto, 3+, 7+, 7+, 6+, 4+]
    promotion: [none, 12+, 6+, 6+, 10+, 10+]
    skills: [8+, none, 5+, 5+, 10+, 10+]
  Marine:
    duty: 9
    table: Marine
    survival: [auto, 3+, 7+, 7+, 4+, 3+]
    promotion: [none, none, 7+, 7+, 10+, 12+]
    skills: [7+, 10+, 6+, 6+, 8+, 9+]
  Engineering:
    duty: 10
    table: Engineering
    survival: [auto, auto, 5+, 5+, 3+, 3+]
    promotion: [none, none, 6+, 6+, 8+, 9+]
    skills: [7+, 9+, 5+, 5+, 6+, 6+]
  Technical:
    duty: 12
    table: Trade
    survival: [auto, 3+, 6+, 6+, 4+, 3+]
    promotion: [none, 10+, 6+, 7+, 6+, 8+]
    skills: [7+, 9+, 5+, 6+, 5+, 7+]
officerRank: 4
crewSpecials:
  dm: [+1 INT 8+]
  rows: [Merchant, Navy, Recruiting, Engineering Training, Espionage, Marine Duty, Merchant Academy]
officerSpecials:
  dm: [+1 EDU 8+]
  rows: [Operations, Espionage, Recruiting, Merchant, Medical, Merchant Academy, Military Academy]
specials:
  Espionage: {survive: 7+, skills: {rows: [Streetwise, Bribery, Interrogation, Computer, Liaison, Broker]}}
  Engineering Training: {survive: 3+, skills: {rows: [Mechanical, Electronics, Computer, Gravitics, Engineering, Robotics]}}
  Marine Duty: {survive: 6+, skills: {rows: [Gun Combat, Blade Combat, Tactics, Ship's Boat, Zero-G Combat, Battle Dress]}}
  Merchant:
    survive: 4+
    employer: {rows: [free trader, small company, small company, medium concern, medium concern, large shipping firm]}
    skills: {rows: [Trade, Steward, Liaison, Trade, Computer, Bribery]}
  Merchant Academy: {survive: auto, skills: {rows: [Computer, Trade, Broker, Liaison, Commo, Engineering]}}
  Medical: {survive: auto, skills: {rows: [Medical, Computer, Admin, Electronics, Mechanical, Medical]}}
  Military Academy: {survive: auto, skills: {rows: [Tactics, Ship Tactics, Gun Combat, Instruction, Leader, Fleet Tactics]}}
  Operations: {survive: 3+, skills: {rows: [Admin, Computer, Trade, Streetwise, Liaison, Carousing]}}
  Recruiting: {survive: 4+, skills: {rows: [Carousing, Instruction, Admin, Bribery, Streetwise, Liaison]}}
navySize:
  rows: [system navy, system navy, small interplanetary navy, large interplanetary navy, subsector navy, sector navy]
navySkillDm: {subsector navy: 1, sector navy: 2}
navyBranches:
  Navy Line/Crew: {survive: 4+, skills: {rows: [Mechanical, Electronics, Gun Combat, Navigation, Computer, Liaison, Zero-G Combat, Vacc Suit]}}
  Navy Flight: {survive: 3+, skills: {rows: [Vacc Suit, Admin, Gun Combat, Commo, Ship's Boat, Navigation, Pilot, Pilot]}}
  Navy Gunnery: {survive: 4+, skills: {rows: [Forward Observer, Gun Combat, Commo, Computer, Gunnery, Gunnery, Gunnery, Gunnery]}}
  Navy Engineering: {survive: 3+, skills: {rows: [Mechanical, Electronics, Engineering, Mechanical, Vacc Suit, Engineering, Engineering, Engineering]}}
  Navy Medical: {survive: 3+, skills: {rows: [Admin, Jack-of-all-Trades, Electronics, Admin, Medical, Computer, Medical, Medical]}}
  Navy Technical: {survive: 3+, skills: {rows: [Mechanical, Mechanical, Electronics, Electronics, Computer, Computer, Gravitics, Jack-of-all-Trades]}}
