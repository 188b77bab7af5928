ruleset: zone-de-combat
title: Faubourg
description: Two companies face one another across a street, close enough to assault.
game:
  tours: 5
battlefield:
  width: 120 cm
  depth: 60 cm
  terrain:
    - { kind: route, width: 8 cm, line: [0 24 cm, 120 24 cm] }
    - { kind: maison, area: [10 10 cm, 38 10 cm, 38 18 cm, 10 18 cm] }
    - { kind: maison, area: [48 10 cm, 72 10 cm, 72 18 cm, 48 18 cm] }
    - { kind: cultures, area: [82 6 cm, 112 6 cm, 112 18 cm, 82 18 cm] }
    - { kind: maison, area: [10 30 cm, 38 30 cm, 38 38 cm, 10 38 cm] }
    - { kind: maison, area: [48 30 cm, 74 30 cm, 74 39 cm, 48 39 cm] }
    - { kind: bois, area: [84 30 cm, 112 30 cm, 112 48 cm, 84 48 cm] }
    - { kind: maison, area: [40 46 cm, 70 46 cm, 70 54 cm, 40 54 cm] }
sides:
  - name: French
    éléments:
      - {
          name: French company,
          position: 60 9 cm,
          rôle: pc_compagnie,
          aptitude: 2,
          arme: pistolets,
          base: 3 x 3 cm,
        }
      - {
          name: French 1 HQ,
          position: 24 13 cm,
          rôle: pc_section,
          pc: French company,
          aptitude: 1,
          arme: pistolets,
          base: 3 x 3 cm,
          moral: intrépide,
          expérience: vétéran,
        }
      - { name: French 1A, position: 16 16 cm, pc: French 1 HQ, moral: intrépide, expérience: vétéran }
      - { name: French 1B, position: 24 16 cm, pc: French 1 HQ, moral: intrépide, expérience: vétéran }
      - { name: French 1C, position: 32 16 cm, pc: French 1 HQ, moral: intrépide, expérience: vétéran }
      - {
          name: French 2 HQ,
          position: 60 13 cm,
          rôle: pc_section,
          pc: French company,
          aptitude: 1,
          arme: pistolets,
          base: 3 x 3 cm,
          moral: confiant,
          expérience: entraîné,
        }
      - { name: French 2A, position: 52 16 cm, pc: French 2 HQ, moral: confiant, expérience: entraîné }
      - { name: French 2B, position: 60 16 cm, pc: French 2 HQ, moral: confiant, expérience: entraîné }
      - { name: French 2C, position: 68 16 cm, pc: French 2 HQ, moral: confiant, expérience: entraîné }
      - {
          name: French 3 HQ,
          position: 96 13 cm,
          rôle: pc_section,
          pc: French company,
          aptitude: 1,
          arme: pistolets,
          base: 3 x 3 cm,
          moral: confiant,
          expérience: entraîné,
        }
      - { name: French 3A, position: 88 16 cm, pc: French 3 HQ, moral: confiant, expérience: entraîné }
      - { name: French 3B, position: 96 16 cm, pc: French 3 HQ, moral: confiant, expérience: entraîné }
      - { name: French 3C, position: 104 16 cm, pc: French 3 HQ, moral: confiant, expérience: entraîné }
      - {
          name: French flamers,
          position: 52 12 cm,
          rôle: lance_flammes,
          arme: lance_flammes,
          base: 3 x 3 cm,
          pc: French 2 HQ,
          moral: confiant,
          expérience: entraîné,
        }
      - {
          name: French sergeant,
          position: 31 13 cm,
          rôle: adjoint,
          aptitude: 1,
          arme: pistolets,
          base: 2 x 2 cm,
          pc: French 1 HQ,
          moral: intrépide,
          expérience: vétéran,
        }
  - name: German
    éléments:
      - {
          name: German company,
          position: 60 39 cm facing 180,
          rôle: pc_compagnie,
          aptitude: 2,
          arme: pistolets,
          base: 3 x 3 cm,
        }
      - {
          name: German 1 HQ,
          position: 24 35 cm facing 180,
          rôle: pc_section,
          pc: German company,
          aptitude: 1,
          arme: pistolets,
          base: 3 x 3 cm,
          moral: hésitant,
          expérience: novice,
        }
      - {
          name: German 1A,
          position: 16 32 cm facing 180,
          pc: German 1 HQ,
          moral: hésitant,
          expérience: novice,
        }
      - {
          name: German 1B,
          position: 24 32 cm facing 180,
          pc: German 1 HQ,
          moral: hésitant,
          expérience: novice,
        }
      - {
          name: German 1C,
          position: 32 32 cm facing 180,
          pc: German 1 HQ,
          moral: hésitant,
          expérience: novice,
        }
      - {
          name: German 2 HQ,
          position: 60 35 cm facing 180,
          rôle: pc_section,
          pc: German company,
          aptitude: 1,
          arme: pistolets,
          base: 3 x 3 cm,
          moral: confiant,
          expérience: entraîné,
        }
      - {
          name: German 2A,
          position: 52 32 cm facing 180,
          pc: German 2 HQ,
          moral: confiant,
          expérience: entraîné,
        }
      - {
          name: German 2B,
          position: 60 32 cm facing 180,
          pc: German 2 HQ,
          moral: confiant,
          expérience: entraîné,
        }
      - {
          name: German 2C,
          position: 68 32 cm facing 180,
          pc: German 2 HQ,
          moral: confiant,
          expérience: entraîné,
        }
      - {
          name: German 3 HQ,
          position: 96 35 cm facing 180,
          rôle: pc_section,
          pc: German company,
          aptitude: 1,
          arme: pistolets,
          base: 3 x 3 cm,
          moral: confiant,
          expérience: vétéran,
        }
      - {
          name: German 3A,
          position: 88 32 cm facing 180,
          pc: German 3 HQ,
          moral: confiant,
          expérience: vétéran,
        }
      - {
          name: German 3B,
          position: 96 32 cm facing 180,
          pc: German 3 HQ,
          moral: confiant,
          expérience: vétéran,
        }
      - {
          name: German 3C,
          position: 104 32 cm facing 180,
          pc: German 3 HQ,
          moral: confiant,
          expérience: vétéran,
        }
      - {
          name: German MG,
          position: 69 36 cm facing 180,
          rôle: soutien_moyen,
          arme: mitrailleuse,
          pc: German 2 HQ,
          moral: confiant,
          expérience: entraîné,
        }
