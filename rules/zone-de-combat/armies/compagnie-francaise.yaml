ruleset: zone-de-combat
army: French company
éléments:
  - { name: French company, is: PC de compagnie }
  - { name: French 1 HQ, is: PC de section, pc: French company, moral: intrépide, expérience: vétéran }
  - { name: French 1A, is: Groupe d'infanterie, pc: French 1 HQ, moral: intrépide, expérience: vétéran }
  - { name: French 1B, is: Groupe d'infanterie, pc: French 1 HQ, moral: intrépide, expérience: vétéran }
  - { name: French 1C, is: Groupe d'infanterie, pc: French 1 HQ, moral: intrépide, expérience: vétéran }
  - { name: French 2 HQ, is: PC de section, pc: French company }
  - { name: French 2A, is: Groupe d'infanterie, pc: French 2 HQ }
  - { name: French 2B, is: Groupe d'infanterie, pc: French 2 HQ }
  - { name: French 2C, is: Groupe d'infanterie, pc: French 2 HQ }
  - { name: French 3 HQ, is: PC de section, pc: French company }
  - { name: French 3A, is: Groupe d'infanterie, pc: French 3 HQ }
  - { name: French 3B, is: Groupe d'infanterie, pc: French 3 HQ }
  - { name: French 3C, is: Groupe d'infanterie, pc: French 3 HQ }
  - { name: French flamers, is: Équipe lance-flammes, pc: French 2 HQ }
  - { name: French sergeant, is: Adjoint de section, pc: French 1 HQ, moral: intrépide, expérience: vétéran }
