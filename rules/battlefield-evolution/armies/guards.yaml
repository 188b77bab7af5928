ruleset: battlefield-evolution
army: Guards
description: The watch on a compound's gate, and those who are off duty.
units:
  - name: Gate
    models: [{ troops: helmet, weapon: carbine, copies: 4 }]
  - name: House
    models:
      - { troops: unarmoured, weapon: carbine, copies: 4 }
      - { troops: unarmoured, weapon: rocket }
