# Ours: the game has no list of skills, and players may name any. These are suggestions, each under its stat.
Flying: {stat: Cool}
Combat flying: {stat: Cool}
Air gunnery: {stat: Cool}
Bomb aiming: {stat: Cool}
Shooting: {stat: Cool}
Fast-talk: {stat: Cool}
Scrounging: {stat: Cool}
Leadership: {stat: Cool}
Evasion: {stat: Cool}
Brawling: {stat: Tough}
Parachuting: {stat: Tough}
Swimming: {stat: Tough}
Rugby: {stat: Tough}
Drinking: {stat: Tough}
Staying awake: {stat: Tough}
Navigation: {stat: Brains}
Meteorology: {stat: Brains}
Morse: {stat: Brains}
Aircraft recognition: {stat: Brains}
French: {stat: Brains}
German: {stat: Brains}
Persuasion: {stat: Brains}
Map reading: {stat: Smart}
Wireless: {stat: Smart}
Engines: {stat: Smart}
Repairs: {stat: Smart}
Lookout: {stat: Smart}
First aid: {stat: Smart}
