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
  - { name: Marines, army: ../armies/marines.yaml, zone: near 8 in }
  - { name: Insurgents, army: ../armies/insurgents.yaml, zone: far 8 in, facing: 180 }
