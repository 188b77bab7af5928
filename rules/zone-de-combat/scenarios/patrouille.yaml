ruleset: zone-de-combat
title: Patrouille
description: A platoon feels its way toward a dug-in machine gun. The players keep the table.
game:
  tours: 4
sides:
  - { name: French, army: ../armies/patrouille-francaise.yaml }
  - { name: German, army: ../armies/poste-allemand.yaml }
