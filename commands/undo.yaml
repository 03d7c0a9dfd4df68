name: undo
description: Take back your last change, or one from /log
details: |
  It is refused if a later change touched the same thing; undo that one first. Only a GM can undo what rolled dice, or what someone else did. An undo can itself be undone by its number.
access: anyone
options:
  - {name: action, description: A number from /log; your own last change if left out, type: integer, min: 1, max: 2000000000}
examples: [/undo]
