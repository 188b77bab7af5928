ruleset: dbm
title: The camp in the desert
description: Crusaders stand before a fortified camp, and one of the emir's commands is marching round their flank.
game:
  turns: 12
battlefield:
  width: 100 cm
  depth: 56 cm
  terrain:
    - {
        kind: steep_hill,
        name: The horn,
        height: 3 cm,
        area: [4 22 cm, 15 22 cm, 15 34 cm, 4 34 cm],
        crest: [6 28 cm, 13 28 cm],
      }
    - { kind: marsh, name: The springs, area: [64 24 cm, 72 24 cm, 72 30 cm, 64 30 cm] }
sides:
  - name: Saracen
    commands:
      - { name: Guard, zone: [18 6 cm, 48 6 cm, 48 22 cm, 18 22 cm] }
      - { name: Levy, zone: [50 6 cm, 86 6 cm, 86 22 cm, 50 22 cm] }
      - { name: Turcomans, flank: right }
    elements:
      - {
          name: Sultan,
          command: Guard,
          troops: cavalry,
          base: 40 x 30 mm,
          general: true,
          grade: superior,
          position: 24 19.5 cm,
        }
      - {
          name: Mamluks 1,
          command: Guard,
          troops: cavalry,
          base: 40 x 30 mm,
          grade: superior,
          position: 28 19.5 cm,
        }
      - {
          name: Mamluks 2,
          command: Guard,
          troops: cavalry,
          base: 40 x 30 mm,
          grade: superior,
          position: 32 19.5 cm,
        }
      - {
          name: Mamluks 3,
          command: Guard,
          troops: cavalry,
          base: 40 x 30 mm,
          grade: superior,
          position: 36 19.5 cm,
        }
      - {
          name: Mamluks 4,
          command: Guard,
          troops: cavalry,
          base: 40 x 30 mm,
          grade: superior,
          position: 40 19.5 cm,
        }
      - {
          name: Bedouin,
          command: Guard,
          troops: camels,
          base: 40 x 30 mm,
          regular: false,
          grade: superior,
          position: 44 19.5 cm,
        }
      - { name: Emir, command: Levy, troops: cavalry, base: 40 x 30 mm, general: true, position: 54 19.5 cm }
      - { name: Archers 1, command: Levy, troops: bows, base: 40 x 20 mm, position: 58 20 cm }
      - { name: Archers 2, command: Levy, troops: bows, base: 40 x 20 mm, position: 62 20 cm }
      - { name: Rear archers 1, command: Levy, troops: bows, base: 40 x 20 mm, position: 58 18 cm }
      - { name: Rear archers 2, command: Levy, troops: bows, base: 40 x 20 mm, position: 62 18 cm }
      - {
          name: Volunteers 1,
          command: Levy,
          troops: hordes,
          base: 40 x 30 mm,
          regular: false,
          position: 74 19.5 cm,
        }
      - {
          name: Volunteers 2,
          command: Levy,
          troops: hordes,
          base: 40 x 30 mm,
          regular: false,
          position: 78 19.5 cm,
        }
      - { name: Kurds, command: Levy, troops: auxilia, base: 40 x 20 mm, regular: false, position: 82 20 cm }
      - {
          name: Bey,
          command: Turcomans,
          troops: light_horse,
          base: 40 x 30 mm,
          general: true,
          regular: false,
        }
      - { name: Horse archers 1, command: Turcomans, troops: light_horse, base: 40 x 30 mm, regular: false }
      - { name: Horse archers 2, command: Turcomans, troops: light_horse, base: 40 x 30 mm, regular: false }
      - { name: Horse archers 3, command: Turcomans, troops: light_horse, base: 40 x 30 mm, regular: false }
      - { name: Horse archers 4, command: Turcomans, troops: light_horse, base: 40 x 30 mm, regular: false }
      - {
          name: Guard baggage 1,
          belongs_to: Guard,
          troops: baggage,
          base: 40 x 40 mm,
          regular: false,
          grade: inferior,
          mobile: true,
          position: 28 2 cm,
        }
      - {
          name: Guard baggage 2,
          belongs_to: Guard,
          troops: baggage,
          base: 40 x 40 mm,
          regular: false,
          grade: inferior,
          mobile: true,
          position: 32 2 cm,
        }
      - {
          name: Guard baggage 3,
          belongs_to: Guard,
          troops: baggage,
          base: 40 x 40 mm,
          regular: false,
          grade: inferior,
          mobile: true,
          position: 36 2 cm,
        }
      - {
          name: Guard baggage 4,
          belongs_to: Guard,
          troops: baggage,
          base: 40 x 40 mm,
          regular: false,
          grade: inferior,
          mobile: true,
          position: 40 2 cm,
        }
      - {
          name: Levy baggage 1,
          belongs_to: Levy,
          troops: baggage,
          base: 40 x 40 mm,
          regular: false,
          grade: inferior,
          position: 60 2 cm,
        }
      - {
          name: Levy baggage 2,
          belongs_to: Levy,
          troops: baggage,
          base: 40 x 40 mm,
          regular: false,
          grade: inferior,
          position: 64 2 cm,
        }
  - name: Frank
    home_terrain: [steep_hill, marsh]
    placed: [The horn, The springs]
    camp: true
    fortifications:
      - { name: West wall, position: 37.75 54 cm facing 270 }
      - { name: West wall front, position: 37.75 50 cm facing 270 }
      - { name: West tower, corner: true, base: 5 x 5 mm, position: 37.75 47.75 cm facing 180 }
      - { name: Wall 1, position: 40 47.75 cm facing 180 }
      - { name: Wall 2, position: 44 47.75 cm facing 180 }
      - { name: Wall 3, position: 48 47.75 cm facing 180 }
      - { name: Gate, gate: true, position: 52 47.75 cm facing 180 }
      - { name: Wall 5, position: 56 47.75 cm facing 180 }
      - { name: Wall 6, position: 60 47.75 cm facing 180 }
      - { name: East tower, corner: true, base: 5 x 5 mm, position: 62.25 47.75 cm facing 180 }
      - { name: East wall front, position: 62.25 50 cm facing 90 }
      - { name: East wall, position: 62.25 54 cm facing 90 }
    commands:
      - { name: Van, zone: [16 34 cm, 36 34 cm, 36 46 cm, 16 46 cm] }
      - { name: Centre, zone: [37 34 cm, 66 34 cm, 66 52 cm, 37 52 cm] }
      - { name: Rearguard, zone: [67 34 cm, 92 34 cm, 92 46 cm, 67 46 cm] }
    elements:
      - {
          name: Count,
          command: Van,
          troops: knights,
          base: 40 x 30 mm,
          general: true,
          regular: false,
          position: 20 36.5 cm facing 180,
        }
      - {
          name: Knights 1,
          command: Van,
          troops: knights,
          base: 40 x 30 mm,
          regular: false,
          becomes: blades,
          position: 24 36.5 cm facing 180,
        }
      - {
          name: Knights 2,
          command: Van,
          troops: knights,
          base: 40 x 30 mm,
          regular: false,
          becomes: blades,
          position: 28 36.5 cm facing 180,
        }
      - {
          name: Knights 3,
          command: Van,
          troops: knights,
          base: 40 x 30 mm,
          regular: false,
          becomes: blades,
          position: 32 36.5 cm facing 180,
        }
      - {
          name: Turcopoles,
          command: Van,
          troops: light_horse,
          base: 40 x 30 mm,
          position: 20 40.5 cm facing 180,
        }
      - {
          name: King,
          command: Centre,
          troops: knights,
          base: 40 x 30 mm,
          general: true,
          regular: false,
          position: 42 36.5 cm facing 180,
        }
      - { name: Sergeants 1, command: Centre, position: 46 35.75 cm facing 180 }
      - { name: Sergeants 2, command: Centre, position: 50 35.75 cm facing 180 }
      - { name: Crossbows 1, command: Centre, troops: bows, base: 40 x 20 mm, position: 58 36 cm facing 180 }
      - { name: Crossbows 2, command: Centre, troops: bows, base: 40 x 20 mm, position: 62 36 cm facing 180 }
      - {
          name: Skirmishers 1,
          command: Centre,
          troops: psiloi,
          base: 40 x 20 mm,
          position: 46 37.5 cm facing 180,
        }
      - {
          name: Skirmishers 2,
          command: Centre,
          troops: psiloi,
          base: 40 x 20 mm,
          position: 50 37.5 cm facing 180,
        }
      - { name: Camp guard 1, command: Centre, troops: bows, base: 40 x 20 mm, position: 44 49 cm facing 180 }
      - { name: Camp guard 2, command: Centre, troops: bows, base: 40 x 20 mm, position: 48 49 cm facing 180 }
      - {
          name: Master,
          command: Rearguard,
          troops: knights,
          base: 40 x 30 mm,
          general: true,
          position: 76 36.5 cm facing 180,
        }
      - {
          name: Templars 1,
          command: Rearguard,
          troops: knights,
          base: 40 x 30 mm,
          position: 80 36.5 cm facing 180,
        }
      - {
          name: Templars 2,
          command: Rearguard,
          troops: knights,
          base: 40 x 30 mm,
          position: 84 36.5 cm facing 180,
        }
      - {
          name: Pilgrims 1,
          command: Rearguard,
          troops: hordes,
          base: 40 x 30 mm,
          regular: false,
          position: 70 40.5 cm facing 180,
        }
      - {
          name: Pilgrims 2,
          command: Rearguard,
          troops: hordes,
          base: 40 x 30 mm,
          regular: false,
          position: 74 40.5 cm facing 180,
        }
      - {
          name: Van baggage 1,
          belongs_to: Van,
          troops: baggage,
          base: 40 x 40 mm,
          regular: false,
          position: 40 54 cm facing 180,
        }
      - {
          name: Van baggage 2,
          belongs_to: Van,
          troops: baggage,
          base: 40 x 40 mm,
          regular: false,
          position: 44 54 cm facing 180,
        }
      - {
          name: Centre baggage 1,
          belongs_to: Centre,
          troops: baggage,
          base: 40 x 40 mm,
          regular: false,
          position: 48 54 cm facing 180,
        }
      - {
          name: Centre baggage 2,
          belongs_to: Centre,
          troops: baggage,
          base: 40 x 40 mm,
          regular: false,
          position: 52 54 cm facing 180,
        }
      - {
          name: Rearguard baggage 1,
          belongs_to: Rearguard,
          troops: baggage,
          base: 40 x 40 mm,
          regular: false,
          position: 56 54 cm facing 180,
        }
      - {
          name: Rearguard baggage 2,
          belongs_to: Rearguard,
          troops: baggage,
          base: 40 x 40 mm,
          regular: false,
          position: 60 54 cm facing 180,
        }
