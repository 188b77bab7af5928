ruleset: rules-of-engagement
title: The crossroads
description: Two platoons meet among the hedges, each with a vehicle. The players deploy.
game:
  turns: 8
battlefield:
  width: 120 cm
  depth: 90 cm
  terrain:
    - {
        kind: hill,
        height: 3 cm,
        area: [88 48 cm, 116 48 cm, 116 66 cm, 92 68 cm],
        crest: [92 58 cm, 114 57 cm],
      }
    - { kind: river, width: 3 cm, line: [0 60 cm, 14 52 cm, 10 36 cm, 0 30 cm] }
    - { kind: road, width: 5 cm, line: [60 0 cm, 60 90 cm] }
    - { kind: road, width: 5 cm, line: [0 45 cm, 120 43 cm] }
    - { kind: building, name: Farm, area: [65 49 cm, 79 49 cm, 79 59 cm, 65 59 cm] }
    - { kind: rubble, area: [42 30 cm, 55 30 cm, 55 40 cm, 42 40 cm] }
    - { kind: woods, area: [18 54 cm, 42 52 cm, 44 68 cm, 22 72 cm] }
    - { kind: crops, area: [78 16 cm, 108 16 cm, 108 34 cm, 78 34 cm] }
    - { kind: hedge, width: 1 cm, line: [16 26 cm, 38 26 cm] }
    - { kind: wall, width: 1 cm, line: [66 66 cm, 84 66 cm] }
sides:
  - name: British
    zone: [0 0 cm, 120 0 cm, 120 20 cm, 0 20 cm]
    squads:
      - name: One Section
        figures: &section [{ weapon: submachine_gun }, { weapon: machine_gun }, { copies: 6 }]
      - { name: Two Section, figures: *section }
      - { name: Three Section, training: green, figures: *section }
      - name: Carrier
        mobility: tracked
        training: veteran
        figures: [{ weapon: machine_gun, base: 35 x 60 mm }]
  - name: German
    zone: [0 70 cm, 120 70 cm, 120 90 cm, 0 90 cm]
    facing: 180
    squads:
      - { name: Erste Gruppe, figures: *section }
      - { name: Zweite Gruppe, figures: *section }
      - name: Zugtrupp
        training: veteran
        figures: [{ weapon: pistol }, { weapon: submachine_gun, copies: 2 }, { copies: 2 }]
      - name: Scout car
        mobility: wheeled
        figures: [{ weapon: machine_gun, base: 35 x 65 mm }]
