ruleset: zone-de-combat
title: Patrouille
description: A platoon feels its way toward a dug-in machine gun. The players keep the table.
game:
  tours: 4
sides:
  - name: French
    éléments:
      - { name: Platoon HQ, rôle: pc_section, aptitude: 1, arme: pistolets, base: 3 x 3 cm }
      - { name: First group, pc: Platoon HQ }
      - { name: Second group, pc: Platoon HQ }
  - name: German
    éléments:
      - { name: MG team, rôle: soutien_moyen, arme: mitrailleuse, expérience: vétéran }
      - { name: Riflemen, expérience: novice, moral: hésitant }
