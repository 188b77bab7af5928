ruleset: zone-de-combat
army: German post
éléments:
  - { name: MG team, is: Mitrailleuse moyenne, expérience: vétéran }
  - { name: Riflemen, is: Groupe d'infanterie, moral: hésitant, expérience: novice }
