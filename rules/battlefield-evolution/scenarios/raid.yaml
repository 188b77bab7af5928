ruleset: battlefield-evolution
title: Raid on the compound
description: Two small teams are already at the wall when the guards turn out.
game:
  turns: 5
battlefield:
  width: 30 in
  depth: 24 in
  terrain:
    - { kind: wall, width: 0.5 in, line: [4 22 in, 4 11 in, 26 11 in, 26 22 in] }
    - { kind: building, area: [6 14 in, 14 14 in, 14 19 in, 6 19 in] }
    - { kind: plantation, area: [16 3 in, 29 3 in, 29 9 in, 16 9 in] }
sides:
  - name: Raiders
    units:
      - name: Red team
        starts_at: 10 9 in
        models: [{ troops: special_forces, copies: 3 }]
      - name: Blue team
        starts_at: 21 8 in
        models:
          - { troops: special_forces }
          - { troops: special_forces, weapon: squad_weapon }
          - { troops: special_forces, weapon: grenade_launcher, ready: true }
  - name: Guards
    facing: 180
    units:
      - name: Gate
        starts_at: 20 13 in
        models: [{ troops: helmet, weapon: carbine, copies: 4 }]
      - name: House
        starts_at: 10 15 in
        models:
          - { troops: unarmoured, weapon: carbine, copies: 4 }
          - { troops: unarmoured, weapon: rocket }
