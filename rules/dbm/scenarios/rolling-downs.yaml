ruleset: dbm
title: The rolling downs
description: The pike army and the legion meet again in open country. Each command is deployed in its zone.
game:
  turns: 12
battlefield:
  width: 120 cm
  depth: 70 cm
  terrain:
    - { kind: hill, name: The down, height: 2 cm, area: [92 30 cm, 110 30 cm, 110 40 cm, 92 40 cm] }
    - { kind: woods, name: The copse, area: [6 30 cm, 16 30 cm, 16 40 cm, 6 40 cm] }
# Each zone is just wide enough for its command, which therefore stands base to base and can move as a group.
sides:
  - name: Macedonian
    army: ../armies/macedonian.yaml
    zone: near 27 cm
    commands:
      - { name: Left wing, zone: [8 23 cm, 36 23 cm, 36 27 cm, 8 27 cm] }
      - { name: Phalanx, zone: [38 23 cm, 82 23 cm, 82 27 cm, 38 27 cm] }
      - { name: Right wing, zone: [84 23 cm, 112 23 cm, 112 27 cm, 84 27 cm] }
    elements:
      - { name: Left wing baggage 1, position: 20 2 cm }
      - { name: Left wing baggage 2, position: 24 2 cm }
      - { name: Phalanx baggage 1, position: 58 2 cm }
      - { name: Phalanx baggage 2, position: 62 2 cm }
      - { name: Right wing baggage 1, position: 96 2 cm }
      - { name: Right wing baggage 2, position: 100 2 cm }
  - name: Roman
    army: ../armies/roman.yaml
    zone: far 27 cm
    placed: [The down, The copse]
    commands:
      - { name: Gauls, zone: [12 43 cm, 40 43 cm, 40 47 cm, 12 47 cm] }
      - { name: Legion, zone: [42 43 cm, 78 43 cm, 78 47 cm, 42 47 cm] }
      - { name: Horse, zone: [80 43 cm, 104 43 cm, 104 47 cm, 80 47 cm] }
    elements:
      - { name: Gauls baggage 1, position: 24 68 cm facing 180 }
      - { name: Gauls baggage 2, position: 28 68 cm facing 180 }
      - { name: Legion baggage 1, position: 58 68 cm facing 180 }
      - { name: Legion baggage 2, position: 62 68 cm facing 180 }
      - { name: Horse baggage 1, position: 90 68 cm facing 180 }
      - { name: Horse baggage 2, position: 94 68 cm facing 180 }
