ruleset: zone-de-combat
title: Rencontre
description: Two companies meet in open farmland, each drawn up in its own zone.
game:
  tours: 6
battlefield:
  width: 100 cm
  depth: 70 cm
  terrain:
    - { kind: route, width: 5 cm, line: [48 0 cm, 52 35 cm, 50 70 cm] }
    - { kind: maison, area: [57 30 cm, 71 30 cm, 71 40 cm, 57 40 cm] }
    - { kind: bois, area: [8 26 cm, 30 26 cm, 30 44 cm, 8 44 cm] }
    - { kind: cultures, area: [76 22 cm, 96 22 cm, 96 48 cm, 76 48 cm] }
sides:
  - { name: French, army: ../armies/compagnie-francaise.yaml, zone: near 15 cm }
  - { name: German, army: ../armies/garnison-allemande.yaml, zone: far 15 cm }
