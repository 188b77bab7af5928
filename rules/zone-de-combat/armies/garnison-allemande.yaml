ruleset: zone-de-combat
army: German garrison
éléments:
  - { name: German company, is: PC de compagnie }
  - { name: German 1 HQ, is: PC de section, pc: German company, moral: hésitant, expérience: novice }
  - { name: German 1A, is: Groupe d'infanterie, pc: German 1 HQ, moral: hésitant, expérience: novice }
  - { name: German 1B, is: Groupe d'infanterie, pc: German 1 HQ, moral: hésitant, expérience: novice }
  - { name: German 1C, is: Groupe d'infanterie, pc: German 1 HQ, moral: hésitant, expérience: novice }
  - { name: German 2 HQ, is: PC de section, pc: German company }
  - { name: German 2A, is: Groupe d'infanterie, pc: German 2 HQ }
  - { name: German 2B, is: Groupe d'infanterie, pc: German 2 HQ }
  - { name: German 2C, is: Groupe d'infanterie, pc: German 2 HQ }
  - { name: German 3 HQ, is: PC de section, pc: German company, expérience: vétéran }
  - { name: German 3A, is: Groupe d'infanterie, pc: German 3 HQ, expérience: vétéran }
  - { name: German 3B, is: Groupe d'infanterie, pc: German 3 HQ, expérience: vétéran }
  - { name: German 3C, is: Groupe d'infanterie, pc: German 3 HQ, expérience: vétéran }
  - { name: German MG, is: Mitrailleuse moyenne, pc: German 2 HQ }
