name: location
description: Roll a hit location alone
access: anyone
options:
  - {name: game, description: Which game; your character's if left out, type: game}
examples: [/location]
