ruleset: zone-de-combat
army: French patrol
éléments:
  - { name: Platoon HQ, is: PC de section }
  - { name: First group, is: Groupe d'infanterie, pc: Platoon HQ }
  - { name: Second group, is: Groupe d'infanterie, pc: Platoon HQ }
