ruleset: battlefield-evolution
army: Raiders
description: Two teams of special forces.
units:
  - name: Red team
    models: [{ troops: special_forces, copies: 3 }]
  - name: Blue team
    models:
      - { troops: special_forces }
      - { troops: special_forces, weapon: squad_weapon }
      - { troops: special_forces, weapon: grenade_launcher, ready: true }
