ruleset: battlefield-evolution
title: The village
description: A marine squad with a drone clears a village held by three cells. The players deploy.
game:
  turns: 6
battlefield:
  width: 48 in
  depth: 36 in
  terrain:
    - { kind: hill, height: 1 in, area: [36 20 in, 47 20 in, 47 27 in, 37 28 in] }
    - { kind: road, width: 3 in, line: [22 0 in, 24 18 in, 28 36 in] }
    - { kind: stream, width: 1.5 in, line: [0 20 in, 6 15 in, 5 9 in] }
    - { kind: building, area: [13 19 in, 20 19 in, 20 24 in, 13 24 in] }
    - { kind: ruins, area: [28 15 in, 35 15 in, 35 20 in, 28 20 in] }
    - { kind: plantation, area: [30 8 in, 46 8 in, 46 13 in, 30 13 in] }
    - { kind: woods, area: [1 22 in, 9 22 in, 10 29 in, 1 29 in] }
    - { kind: wall, width: 0.5 in, line: [9 12 in, 19 12 in] }
sides:
  - name: Marines
    drone: true
    zone: [0 0 in, 48 0 in, 48 8 in, 0 8 in]
    units:
      - name: Squad
        models:
          - { name: Sergeant }
          - { team: 1, weapon: squad_weapon }
          - { team: 1, weapon: grenade_launcher }
          - { team: 1, copies: 2 }
          - { team: 2, weapon: squad_weapon }
          - { team: 2, weapon: grenade_launcher }
          - { team: 2, copies: 2 }
      - name: Command
        command: true
        models: [{ name: Lieutenant }, { weapon: machine_gun }, { copies: 2 }]
  - name: Insurgents
    zone: [0 28 in, 48 28 in, 48 36 in, 0 36 in]
    facing: 180
    units:
      - name: North cell
        models: &cell
          - { troops: unarmoured, weapon: carbine, copies: 5 }
          - { troops: unarmoured, weapon: rocket }
      - { name: South cell, models: *cell }
      - name: Marksmen
        models: [{ troops: helmet, weapon: bolt_rifle, copies: 4 }]
