ruleset: battlefield-evolution
army: French section
description: Three fireteams and a command unit.
units:
  - { is: French fireteam, copies: 3 }
  - { name: Command, command: true, models: [Rifleman, Rifleman, Grenadier] }
