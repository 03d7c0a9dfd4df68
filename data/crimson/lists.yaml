# Crimson Skies RPG 8.2.
background: [
  Archery, Driving / Motorcycle, Driving / Wheeled, Fast-Talk, Firearms / Pistol, Language, Luck, Martial Arts,
  Music / Song, Persuasion, Stealth, Streetwise, Swimming, Willpower]
# 8.3.
secondary: [
  Acrobatics, Act/Bluff, Archery, Climbing, Communications, Dance, Disguise, Driving / Motorcycle, Driving / Wheeled,
  Electrical, Fast-Talk, Firearms, Language, Luck, Martial Arts, Mechanic, Medical / Trauma Aid, Music / Song,
  Observation, Parachute, Pilot / Fixed Wing, Pilot / Glider, Riding, Scuba, Stalking, Stealth, Swimming, Tracking,
  Watercraft / Small, Willpower, PS, PP, PA, PE]
# 7.1. The author's list is lost, so which asset stands behind each boardgame attribute is our choice.
boardgame:
  - {name: Natural Touch, skill: Pilot / Fixed Wing, stat: PA}
  - {name: Sixth Sense, skill: Observation, stat: MA}
  - {name: Dead Eye, skill: Gunnery / Direct fire, stat: PA}
  - {name: Steady Hand, skill: Gunnery / Direct fire, stat: PE}
  - {name: Constitution, skill: Willpower, stat: PE}
  - {name: Quick Draw, skill: Grace under Fire, stat: PS}
