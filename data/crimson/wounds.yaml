# Ours: the skills and groups that a hurt limb hinders. A hurt head, chest or abdomen hinders every test.
manual: [Archery, Carpenter, Climbing, Driving, Electrical, Firearms, Forgery, Gunnery, Gunsmith, Intrusion, Jeweller,
  Machinist, Martial Arts, Mason, Mechanic, Medical / Surgery, Medical / Trauma Aid, Music / Keyboard,
  Music / Percussion, Music / Strings, Music / Wind, Painting, Pickpocket, Pilot, Sculpture, Swimming, Thrown Weapon,
  Watercraft / Small]
movement: [Acrobatics, Climbing, Dance, Martial Arts, Muscle Transport, Parachute, Riding, Scuba, Stalking, Stealth,
  Swimming]
