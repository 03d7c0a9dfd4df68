# Skills and their default stats (Crimson Skies RPG 8.1). " / " marks a group of similar skills.
Acrobatics: {stat: PA}
Act/Bluff: {stat: IP}
Admin/Legal: {stat: ME}
Archery: {stat: PA}
Bargain: {stat: IP}
Biology: {stat: ME}
Bribery: {stat: IA}
Business: {stat: ME}
Carousing: {stat: IE}
Carpenter: {stat: PA}
Chemistry: {stat: ME}
Climbing: {stat: PE}
Combat Engineer: {stat: MA}
Communications: {stat: MA}
Construction: {stat: ME}
Dance: {stat: PA}
Disguise: {stat: IA}
Driving / Motorcycle: {stat: PA}
Driving / Tracked: {stat: PA}
Driving / Wheeled: {stat: PA}
Electrical: {stat: MP}
Farming: {stat: ME}
Fast-Talk: {stat: IS}
Firearms / Pistol: {stat: PA}
Firearms / Rifle: {stat: PA}
Forgery: {stat: PA}
Forward Observer: {stat: MP}
Gambling: {stat: MP}
Geology: {stat: ME}
Grace under Fire: {stat: ME}
Guard/Hunting Beast-handling: {stat: IP}
Gunnery / Artillery: {stat: PA}
Gunnery / Bombs: {stat: PA}
Gunnery / Direct fire: {stat: PA}
Gunnery / Rockets: {stat: PA}
Gunsmith: {stat: PA}
History: {stat: ME}
Instruction: {stat: IE}
Interrogation: {stat: IP}
Interview: {stat: IA}
Intrusion: {stat: PA}
Jeweller: {stat: PA}
Language: {stat: ME}
Leadership: {stat: IP}
Luck: {stat: ME}
Machinist: {stat: PA}
Mapping: {stat: ME}
Martial Arts / Club: {stat: PA}
Martial Arts / Flexible: {stat: PA}
Martial Arts / Large Blade: {stat: PA}
Martial Arts / Polearm: {stat: PA}
Martial Arts / Small Blade: {stat: PA}
Martial Arts / Unarmed: {stat: PA}
Mason: {stat: PP}
Mechanic: {stat: MP}
Medical / Diagnosis: {stat: MA}
Medical / Surgery: {stat: ME}
Medical / Trauma Aid: {stat: MS}
Metallurgy: {stat: ME}
Meteorology: {stat: ME}
Muscle Transport / Skates: {stat: PA}
Muscle Transport / Skis: {stat: PA}
Muscle Transport / Wheels: {stat: PA}
Music / Composition: {stat: MP}
Music / Keyboard: {stat: MP}
Music / Percussion: {stat: MP}
Music / Song: {stat: MP}
Music / Strings: {stat: MP}
Music / Wind: {stat: MP}
Navigation: {stat: MP}
Observation: {stat: MA}
Painting: {stat: ME}
Parachute: {stat: PA}
Persuasion: {stat: IP}
Physics: {stat: ME}
Pickpocket: {stat: PS}
Pilot / Airship: {stat: PA}
Pilot / Fixed Wing: {stat: PA}
Pilot / Glider: {stat: PA}
Psychology: {stat: MA}
Recruiting: {stat: IP}
Research: {stat: ME}
Riding: {stat: PA}
Scrounging: {stat: MP}
Scuba: {stat: PE}
Sculpture: {stat: MP}
Stalking: {stat: MA}
Stealth: {stat: PA}
Streetwise: {stat: MA}
Survival: {stat: MP}
Swimming: {stat: PE}
Tactics: {stat: MP}
Thrown Weapon: {stat: PA}
Tracking: {stat: MP}
Watercraft / Large: {stat: MP}
Watercraft / Small: {stat: PA}
Willpower: {stat: ME}
