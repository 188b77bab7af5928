ruleset: battlefield-evolution
title: The checkpoint
description: A French section meets insurgents at a ruined post. Each is deployed in its zone, so any other army can take its place.
game:
  turns: 4
battlefield:
  width: 36 in
  depth: 30 in
  terrain:
    - { kind: road, width: 3 in, line: [18 0 in, 18 30 in] }
    - { kind: ruins, area: [21 12 in, 28 12 in, 28 18 in, 21 18 in] }
    - { kind: wall, width: 0.5 in, line: [6 15 in, 15 15 in] }
sides:
  - { name: French, army: ../armies/french-section.yaml, zone: near 8 in }
  - { name: Insurgents, army: ../armies/insurgents.yaml, zone: far 8 in, facing: 180 }
