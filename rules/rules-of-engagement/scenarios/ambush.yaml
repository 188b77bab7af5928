ruleset: rules-of-engagement
title: The sunken lane
description: A patrol walks into a small force that lies hidden close by.
game:
  turns: 6
battlefield:
  width: 90 cm
  depth: 60 cm
  terrain:
    - { kind: road, width: 5 cm, line: [44 0 cm, 46 30 cm, 40 60 cm] }
    - { kind: woods, area: [8 34 cm, 34 34 cm, 34 52 cm, 8 52 cm] }
    - { kind: building, name: Barn, area: [54 35 cm, 72 35 cm, 72 46 cm, 54 46 cm] }
    - { kind: marsh, area: [70 6 cm, 88 6 cm, 88 24 cm, 76 22 cm] }
    - { kind: wall, width: 1 cm, line: [14 22 cm, 38 22 cm] }
    - { kind: steep_slope, area: [0 8 cm, 8 8 cm, 8 30 cm, 0 30 cm] }
sides:
  - name: American
    squads:
      - name: Able
        starts_at: 26 16 cm
        figures: [{ weapon: submachine_gun, copies: 2 }, { weapon: machine_gun }, { copies: 5 }]
      - name: Baker
        starts_at: 56 16 cm
        figures: [{ weapon: submachine_gun, copies: 2 }, { copies: 6 }]
  - name: German
    facing: 180
    squads:
      - name: Gun team
        hidden: true
        starts_at: 64 38 cm
        figures: [{ weapon: machine_gun }, { weapon: pistol }, { copies: 2 }]
      - name: Riflemen
        hidden: true
        starts_at: 22 37 cm
        figures: [{ weapon: submachine_gun }, { copies: 7 }]
