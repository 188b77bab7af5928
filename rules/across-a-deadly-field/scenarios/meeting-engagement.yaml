ruleset: across-a-deadly-field
title: A meeting engagement
description: Two brigades run into each other across a farm. Each is deployed in its zone, so any other army can take its place.
game:
  turns: 8
battlefield:
  width: 48 in
  depth: 36 in
  terrain:
    - { kind: light_woods, area: [3 14 in, 11 14 in, 11 22 in, 3 22 in] }
    - { kind: broken, name: The orchard, area: [34 15 in, 42 15 in, 42 21 in, 34 21 in] }
    - { kind: fence, width: 0.2 in, line: [17 18 in, 29 18 in] }
sides:
  - { name: Confederate, army: ../armies/tennessee-brigade.yaml, zone: near 10 in }
  - { name: Union, army: ../armies/western-brigade.yaml, zone: far 10 in }
