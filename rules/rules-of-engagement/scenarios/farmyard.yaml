ruleset: rules-of-engagement
title: The farmyard
description: A patrol and an outpost both make for a barn. Each is deployed in its zone, so any other army can take its place.
game:
  turns: 5
battlefield:
  width: 90 cm
  depth: 70 cm
  terrain:
    - { kind: building, name: Barn, area: [38 30 cm, 52 30 cm, 52 40 cm, 38 40 cm] }
    - { kind: crops, area: [62 26 cm, 84 26 cm, 84 44 cm, 62 44 cm] }
    - { kind: hedge, width: 1 cm, line: [8 35 cm, 30 35 cm] }
sides:
  - { name: American, army: ../armies/american-patrol.yaml, zone: near 20 cm }
  - { name: German, army: ../armies/german-outpost.yaml, zone: far 20 cm, facing: 180 }
