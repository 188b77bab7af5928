ruleset: zone-de-combat
title: Bocage
description: An American company attacks a German one, two of whose platoons lie hidden.
game:
  tours: 6
battlefield:
  width: 120 cm
  depth: 80 cm
  terrain:
    - { kind: route, width: 5 cm, line: [42 0 cm, 42 40 cm, 40 80 cm] }
    - { kind: bois, area: [10 57 cm, 36 57 cm, 36 74 cm, 10 74 cm] }
    - { kind: maison, area: [84 58 cm, 114 58 cm, 114 66 cm, 84 66 cm] }
    - { kind: haie, width: 1 cm, line: [49 58.5 cm, 76 58.5 cm] }
    - { kind: cultures, area: [54 26 cm, 90 26 cm, 90 40 cm, 54 40 cm] }
    - { kind: marais, area: [4 28 cm, 22 28 cm, 22 42 cm, 4 42 cm] }
sides:
  - name: American
    éléments:
      - {
          name: US company,
          position: 60 7 cm,
          rôle: pc_compagnie,
          aptitude: 2,
          arme: pistolets,
          base: 3 x 3 cm,
        }
      - {
          name: US 1 HQ,
          position: 24 11 cm,
          rôle: pc_section,
          pc: US company,
          aptitude: 1,
          arme: pistolets,
          base: 3 x 3 cm,
          moral: confiant,
          expérience: entraîné,
        }
      - { name: US 1A, position: 16 14 cm, pc: US 1 HQ, moral: confiant, expérience: entraîné }
      - { name: US 1B, position: 24 14 cm, pc: US 1 HQ, moral: confiant, expérience: entraîné }
      - { name: US 1C, position: 32 14 cm, pc: US 1 HQ, moral: confiant, expérience: entraîné }
      - {
          name: US 2 HQ,
          position: 60 11 cm,
          rôle: pc_section,
          pc: US company,
          aptitude: 1,
          arme: pistolets,
          base: 3 x 3 cm,
          moral: intrépide,
          expérience: vétéran,
        }
      - { name: US 2A, position: 52 14 cm, pc: US 2 HQ, moral: intrépide, expérience: vétéran }
      - { name: US 2B, position: 60 14 cm, pc: US 2 HQ, moral: intrépide, expérience: vétéran }
      - { name: US 2C, position: 68 14 cm, pc: US 2 HQ, moral: intrépide, expérience: vétéran }
      - {
          name: US 3 HQ,
          position: 96 11 cm,
          rôle: pc_section,
          pc: US company,
          aptitude: 1,
          arme: pistolets,
          base: 3 x 3 cm,
          moral: hésitant,
          expérience: novice,
        }
      - { name: US 3A, position: 88 14 cm, pc: US 3 HQ, moral: hésitant, expérience: novice }
      - { name: US 3B, position: 96 14 cm, pc: US 3 HQ, moral: hésitant, expérience: novice }
      - { name: US 3C, position: 104 14 cm, pc: US 3 HQ, moral: hésitant, expérience: novice }
      - {
          name: US MG,
          position: 33 10 cm,
          rôle: soutien_léger,
          arme: mitrailleuse,
          base: 3 x 3 cm,
          pc: US 1 HQ,
          moral: confiant,
          expérience: entraîné,
        }
      - { name: US mortar, position: 69 6 cm, rôle: soutien_moyen, arme: mortier, pc: US company }
      - {
          name: US observer,
          position: 51 10 cm,
          rôle: observateur,
          arme: pistolets,
          base: 3 x 3 cm,
          pc: US 2 HQ,
          moral: intrépide,
          expérience: vétéran,
        }
      - {
          name: US half-track,
          position: 42 8 cm,
          rôle: véhicule,
          arme: mitrailleuse,
          blindage: 3,
          base: 3 x 7 cm,
        }
  - name: German
    éléments:
      - {
          name: German company,
          position: 60 67 cm facing 180,
          rôle: pc_compagnie,
          aptitude: 2,
          arme: pistolets,
          base: 3 x 3 cm,
        }
      - {
          name: German 1 HQ,
          position: 24 63 cm facing 180,
          rôle: pc_section,
          pc: German company,
          aptitude: 1,
          arme: pistolets,
          base: 3 x 3 cm,
          moral: confiant,
          expérience: vétéran,
        }
      - {
          name: German 1A,
          position: 16 60 cm facing 180,
          pc: German 1 HQ,
          moral: confiant,
          expérience: vétéran,
          caché: true,
        }
      - {
          name: German 1B,
          position: 24 60 cm facing 180,
          pc: German 1 HQ,
          moral: confiant,
          expérience: vétéran,
          caché: true,
        }
      - {
          name: German 1C,
          position: 32 60 cm facing 180,
          pc: German 1 HQ,
          moral: confiant,
          expérience: vétéran,
          caché: true,
        }
      - {
          name: German 2 HQ,
          position: 60 63 cm facing 180,
          rôle: pc_section,
          pc: German company,
          aptitude: 1,
          arme: pistolets,
          base: 3 x 3 cm,
          moral: fanatique,
          expérience: entraîné,
        }
      - {
          name: German 2A,
          position: 52 60 cm facing 180,
          pc: German 2 HQ,
          moral: fanatique,
          expérience: entraîné,
        }
      - {
          name: German 2B,
          position: 60 60 cm facing 180,
          pc: German 2 HQ,
          moral: fanatique,
          expérience: entraîné,
        }
      - {
          name: German 2C,
          position: 68 60 cm facing 180,
          pc: German 2 HQ,
          moral: fanatique,
          expérience: entraîné,
        }
      - {
          name: German 3 HQ,
          position: 96 63 cm facing 180,
          rôle: pc_section,
          pc: German company,
          aptitude: 1,
          arme: pistolets,
          base: 3 x 3 cm,
          moral: confiant,
          expérience: novice,
        }
      - {
          name: German 3A,
          position: 88 60 cm facing 180,
          pc: German 3 HQ,
          moral: confiant,
          expérience: novice,
          caché: true,
        }
      - {
          name: German 3B,
          position: 96 60 cm facing 180,
          pc: German 3 HQ,
          moral: confiant,
          expérience: novice,
          caché: true,
        }
      - {
          name: German 3C,
          position: 104 60 cm facing 180,
          pc: German 3 HQ,
          moral: confiant,
          expérience: novice,
          caché: true,
        }
      - {
          name: German MG,
          position: 72 64 cm facing 180,
          rôle: soutien_lourd,
          arme: mitrailleuse,
          pc: German 2 HQ,
          moral: fanatique,
          expérience: entraîné,
        }
      - {
          name: German tank hunters,
          position: 48 64 cm facing 180,
          rôle: soutien_léger,
          arme: panzerfaust,
          base: 3 x 3 cm,
          pc: German 2 HQ,
          moral: fanatique,
          expérience: entraîné,
        }
      - {
          name: German sniper,
          position: 110 61 cm facing 180,
          rôle: sniper,
          caché: true,
          base: 3 x 3 cm,
          expérience: vétéran,
        }
