ruleset: zone-de-combat
army: German company
éléments:
  - { name: German company, is: PC de compagnie }
  - { name: German 1 HQ, is: PC de section, pc: German company, expérience: vétéran }
  - { name: German 1A, is: Groupe d'infanterie, pc: German 1 HQ, expérience: vétéran }
  - { name: German 1B, is: Groupe d'infanterie, pc: German 1 HQ, expérience: vétéran }
  - { name: German 1C, is: Groupe d'infanterie, pc: German 1 HQ, expérience: vétéran }
  - { name: German 2 HQ, is: PC de section, pc: German company, moral: fanatique }
  - { name: German 2A, is: Groupe d'infanterie, pc: German 2 HQ, moral: fanatique }
  - { name: German 2B, is: Groupe d'infanterie, pc: German 2 HQ, moral: fanatique }
  - { name: German 2C, is: Groupe d'infanterie, pc: German 2 HQ, moral: fanatique }
  - { name: German 3 HQ, is: PC de section, pc: German company, expérience: novice }
  - { name: German 3A, is: Groupe d'infanterie, pc: German 3 HQ, expérience: novice }
  - { name: German 3B, is: Groupe d'infanterie, pc: German 3 HQ, expérience: novice }
  - { name: German 3C, is: Groupe d'infanterie, pc: German 3 HQ, expérience: novice }
  - { name: German MG, is: Mitrailleuse lourde, pc: German 2 HQ, moral: fanatique }
  - { name: German tank hunters, is: Équipe antichar, pc: German 2 HQ, moral: fanatique }
  - { name: German sniper, is: Tireur d'élite, expérience: vétéran }
