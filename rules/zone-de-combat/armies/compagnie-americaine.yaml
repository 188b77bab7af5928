ruleset: zone-de-combat
army: American company
éléments:
  - { name: US company, is: PC de compagnie }
  - { name: US 1 HQ, is: PC de section, pc: US company }
  - { name: US 1A, is: Groupe d'infanterie, pc: US 1 HQ }
  - { name: US 1B, is: Groupe d'infanterie, pc: US 1 HQ }
  - { name: US 1C, is: Groupe d'infanterie, pc: US 1 HQ }
  - { name: US 2 HQ, is: PC de section, pc: US company, moral: intrépide, expérience: vétéran }
  - { name: US 2A, is: Groupe d'infanterie, pc: US 2 HQ, moral: intrépide, expérience: vétéran }
  - { name: US 2B, is: Groupe d'infanterie, pc: US 2 HQ, moral: intrépide, expérience: vétéran }
  - { name: US 2C, is: Groupe d'infanterie, pc: US 2 HQ, moral: intrépide, expérience: vétéran }
  - { name: US 3 HQ, is: PC de section, pc: US company, moral: hésitant, expérience: novice }
  - { name: US 3A, is: Groupe d'infanterie, pc: US 3 HQ, moral: hésitant, expérience: novice }
  - { name: US 3B, is: Groupe d'infanterie, pc: US 3 HQ, moral: hésitant, expérience: novice }
  - { name: US 3C, is: Groupe d'infanterie, pc: US 3 HQ, moral: hésitant, expérience: novice }
  - { name: US MG, is: Mitrailleuse légère, pc: US 1 HQ }
  - { name: US mortar, is: Mortier moyen, pc: US company }
  - { name: US observer, is: Observateur d'artillerie, pc: US 2 HQ, moral: intrépide, expérience: vétéran }
  - { name: US half-track, is: Semi-chenillé }
