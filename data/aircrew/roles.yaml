# Ours: crew roles, each with the skills of skills.yaml that suit it, the chief one first.
Pilot: {skills: [Flying, Combat flying, Leadership, Meteorology, Engines]}
Fighter pilot: {skills: [Combat flying, Air gunnery, Flying, Lookout, Aircraft recognition]}
Navigator: {skills: [Navigation, Map reading, Meteorology, Staying awake, Morse]}
Bomb aimer: {skills: [Bomb aiming, Map reading, Air gunnery, Lookout, First aid]}
Wireless operator: {skills: [Wireless, Morse, Air gunnery, Repairs, First aid]}
Flight engineer: {skills: [Engines, Repairs, Flying, Scrounging, Lookout]}
Air gunner: {skills: [Air gunnery, Lookout, Aircraft recognition, Staying awake, Shooting]}
