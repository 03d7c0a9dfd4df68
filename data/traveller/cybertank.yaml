chassis: [Striker, Trepida, Domintrix]
skills: [Gunnery, Grav Vehicle, Gun Combat, Tactics, Commo, Computer]
usualHobbies: [Gambling, Music, Interrogation, Medical]
basePrograms: [Target, Multi-target, Maneuver, Launch, ECM, Anti-Missile, Anti-Hijack]
# What a tank may add or raise, with the top level of each.
programs: {Predict: 5, Select: 3, Multi-target: 4, Maneuver/Evade: 6, Gunner Interact: 1, Auto/Evade: 1, Return Fire: 1, Double Fire: 1}
hitLocation:
  dice: 2
  rows: [Drive, Drive, Drive, Drive, Cabin, Cyberbrain, Weapons, Weapons, Weapons, Cabin, Critical]
critical:
  rows: [Drive, Drive, Drive, Cyberbrain, Cyberbrain, Explode]
repairSkills: [Engineering, Electronics, Mechanical]
