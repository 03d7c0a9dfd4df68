name: odds
description: The exact chance of a test, or the range and mean of dice
access: anyone
options:
  - {name: test, description: Anything that /roll takes, type: text, max: 200, required: true, suggest: true}
  - {name: character, description: "Another of your characters, or anyone's for a GM", type: text, max: 100, suggest: true}
examples:
  - /odds Pilot PA -2
  - /odds 4d6kh3
  - /odds 2d6+1>=8
