ruleset: battlefield-evolution
army: Insurgents
description: Two cells with a rocket each, and four marksmen.
units:
  - name: North cell
    models: &cell
      - { troops: unarmoured, weapon: carbine, copies: 5 }
      - { troops: unarmoured, weapon: rocket }
  - { name: South cell, models: *cell }
  - name: Marksmen
    models: [{ troops: helmet, weapon: bolt_rifle, copies: 4 }]
