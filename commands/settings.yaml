name: settings
description: See this server's settings, or change them as a GM
access: anyone
options:
  - {name: gm-role, description: Members with this role are GMs; pick @everyone to have no such role, type: role}
  - {name: game, description: The game that commands assume, type: game}
  - {name: year, description: "The campaign year, from which careers are dated", type: integer, min: 1800, max: 9999}
  - {name: stat-method, description: "Crimson Skies: how stats may be made", type: choice, choices: [either, rolled, points]}
  - {name: aging, description: "Crimson Skies: lose half a point on a successful save, as written, or on a failed one", type: choice, choices: [as-written, on-failure]}
  - {name: grace-d6, description: "Crimson Skies: whether Air Security and Sky Pirates also roll the d6 of Grace under Fire", type: choice, choices: [military-only, fliers-too]}
  - {name: xp-spending, description: Whether a GM must confirm what players buy with XP, type: choice, choices: [free, gm-approves]}
  - {name: traveller-survival, description: "Traveller: what a failed survival throw means", type: choice, choices: [death, injury]}
examples: [/settings, "/settings gm-role:@GM", "/settings year:1938"]
