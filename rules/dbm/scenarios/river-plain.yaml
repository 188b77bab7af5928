ruleset: dbm
title: The river plain
description: A pike army with elephants meets a legion and its barbarian allies. One of the legion's commands lies partly in ambush.
game:
  turns: 12
battlefield:
  width: 120 cm
  depth: 70 cm
  terrain:
    - { kind: river, name: The stream, width: 2 cm, line: [14 70 cm, 12 35 cm, 6 0 cm] }
    - { kind: road, name: The highway, width: 3 cm, line: [80 0 cm, 80 70 cm] }
    - { kind: hill, name: The ridge, height: 2 cm, area: [50 39 cm, 70 39 cm, 70 50 cm, 50 50 cm] }
    - { kind: woods, name: The grove, area: [103 34 cm, 116 34 cm, 116 46 cm, 103 46 cm] }
sides:
  - name: Macedonian
    placed: [The highway]
    commands:
      - { name: Left wing, zone: [16 10 cm, 42 10 cm, 42 28 cm, 16 28 cm] }
      - { name: Phalanx, zone: [44 10 cm, 76 10 cm, 76 28 cm, 44 28 cm] }
      - { name: Right wing, zone: [78 10 cm, 112 10 cm, 112 28 cm, 78 28 cm] }
    elements:
      - {
          name: Left general,
          command: Left wing,
          troops: cavalry,
          base: 40 x 30 mm,
          general: true,
          position: 22 25.5 cm,
        }
      - { name: Thessalians 1, command: Left wing, troops: cavalry, base: 40 x 30 mm, position: 26 25.5 cm }
      - { name: Thessalians 2, command: Left wing, troops: cavalry, base: 40 x 30 mm, position: 30 25.5 cm }
      - {
          name: Thracians 1,
          command: Left wing,
          troops: auxilia,
          base: 40 x 20 mm,
          regular: false,
          position: 34 26 cm,
        }
      - {
          name: Thracians 2,
          command: Left wing,
          troops: auxilia,
          base: 40 x 20 mm,
          regular: false,
          position: 38 26 cm,
        }
      - { name: Cretans 1, command: Left wing, troops: bows, base: 40 x 20 mm, position: 34 21 cm }
      - { name: Cretans 2, command: Left wing, troops: bows, base: 40 x 20 mm, position: 38 21 cm }
      - {
          name: Elephants,
          command: Phalanx,
          troops: elephants,
          base: 40 x 40 mm,
          regular: false,
          position: 47 25 cm,
        }
      - { name: Pikes 1, command: Phalanx, troops: pikes, position: 52 26.25 cm }
      - { name: Pikes 2, command: Phalanx, troops: pikes, position: 56 26.25 cm }
      - { name: Pikes 3, command: Phalanx, troops: pikes, position: 60 26.25 cm }
      - { name: Pikes 4, command: Phalanx, troops: pikes, position: 64 26.25 cm }
      - { name: Rear pikes 1, command: Phalanx, troops: pikes, position: 52 24.75 cm }
      - { name: Rear pikes 2, command: Phalanx, troops: pikes, position: 56 24.75 cm }
      - { name: Rear pikes 3, command: Phalanx, troops: pikes, position: 60 24.75 cm }
      - { name: Rear pikes 4, command: Phalanx, troops: pikes, position: 64 24.75 cm }
      - { name: Phalanx general, command: Phalanx, troops: pikes, general: true, position: 68 26.25 cm }
      - { name: Bolt-shooters, command: Phalanx, troops: artillery, base: 40 x 40 mm, position: 73 25 cm }
      - {
          name: The king,
          command: Right wing,
          troops: knights,
          base: 40 x 30 mm,
          general: true,
          grade: fast,
          position: 86 25.5 cm,
        }
      - {
          name: Companions 1,
          command: Right wing,
          troops: knights,
          base: 40 x 30 mm,
          grade: fast,
          position: 90 25.5 cm,
        }
      - {
          name: Companions 2,
          command: Right wing,
          troops: knights,
          base: 40 x 30 mm,
          grade: fast,
          position: 94 25.5 cm,
        }
      - { name: Scouts 1, command: Right wing, troops: light_horse, base: 40 x 30 mm, position: 98 25.5 cm }
      - { name: Scouts 2, command: Right wing, troops: light_horse, base: 40 x 30 mm, position: 102 25.5 cm }
      - { name: Javelinmen 1, command: Right wing, troops: psiloi, base: 40 x 20 mm, position: 106 26 cm }
      - { name: Javelinmen 2, command: Right wing, troops: psiloi, base: 40 x 20 mm, position: 110 26 cm }
      - {
          name: Left wing baggage 1,
          belongs_to: Left wing,
          troops: baggage,
          base: 40 x 40 mm,
          regular: false,
          grade: inferior,
          position: 28 2 cm,
        }
      - {
          name: Left wing baggage 2,
          belongs_to: Left wing,
          troops: baggage,
          base: 40 x 40 mm,
          regular: false,
          grade: inferior,
          position: 32 2 cm,
        }
      - {
          name: Phalanx baggage 1,
          belongs_to: Phalanx,
          troops: baggage,
          base: 40 x 40 mm,
          regular: false,
          grade: inferior,
          position: 58 2 cm,
        }
      - {
          name: Phalanx baggage 2,
          belongs_to: Phalanx,
          troops: baggage,
          base: 40 x 40 mm,
          regular: false,
          grade: inferior,
          position: 62 2 cm,
        }
      - {
          name: Right wing baggage 1,
          belongs_to: Right wing,
          troops: baggage,
          base: 40 x 40 mm,
          regular: false,
          grade: inferior,
          mobile: true,
          position: 92 2 cm,
        }
      - {
          name: Right wing baggage 2,
          belongs_to: Right wing,
          troops: baggage,
          base: 40 x 40 mm,
          regular: false,
          grade: inferior,
          mobile: true,
          position: 96 2 cm,
        }
  - name: Roman
    home_terrain: [river, road, hill, woods]
    placed: [The stream, The ridge, The grove]
    commands:
      - { name: Gauls, ally: true, zone: [16 41 cm, 42 41 cm, 42 60 cm, 16 60 cm] }
      - { name: Legion, zone: [44 41 cm, 76 41 cm, 76 60 cm, 44 60 cm] }
      - { name: Horse, zone: [78 41 cm, 112 41 cm, 112 60 cm, 78 60 cm] }
    elements:
      - {
          name: Chieftain,
          command: Gauls,
          troops: cavalry,
          base: 40 x 30 mm,
          general: true,
          regular: false,
          position: 22 43.5 cm facing 180,
        }
      - {
          name: Warriors 1,
          command: Gauls,
          troops: warband,
          regular: false,
          position: 26 42.75 cm facing 180,
        }
      - {
          name: Warriors 2,
          command: Gauls,
          troops: warband,
          regular: false,
          position: 30 42.75 cm facing 180,
        }
      - {
          name: Warriors 3,
          command: Gauls,
          troops: warband,
          regular: false,
          position: 34 42.75 cm facing 180,
        }
      - {
          name: Rear warriors 1,
          command: Gauls,
          troops: warband,
          regular: false,
          position: 26 44.25 cm facing 180,
        }
      - {
          name: Rear warriors 2,
          command: Gauls,
          troops: warband,
          regular: false,
          position: 30 44.25 cm facing 180,
        }
      - {
          name: Rear warriors 3,
          command: Gauls,
          troops: warband,
          regular: false,
          position: 34 44.25 cm facing 180,
        }
      - { name: Hastati 1, command: Legion, troops: blades, position: 52 42.75 cm facing 180 }
      - { name: Hastati 2, command: Legion, troops: blades, position: 56 42.75 cm facing 180 }
      - { name: Hastati 3, command: Legion, troops: blades, position: 60 42.75 cm facing 180 }
      - { name: Hastati 4, command: Legion, troops: blades, position: 64 42.75 cm facing 180 }
      - {
          name: Velites 1,
          command: Legion,
          troops: psiloi,
          base: 40 x 20 mm,
          position: 52 44.5 cm facing 180,
        }
      - {
          name: Velites 2,
          command: Legion,
          troops: psiloi,
          base: 40 x 20 mm,
          position: 56 44.5 cm facing 180,
        }
      - { name: Triarii 1, command: Legion, position: 68 42.75 cm facing 180 }
      - { name: Triarii 2, command: Legion, position: 72 42.75 cm facing 180 }
      - {
          name: Consul,
          command: Legion,
          troops: cavalry,
          base: 40 x 30 mm,
          general: true,
          position: 62 48.5 cm facing 180,
        }
      - {
          name: Legate,
          command: Horse,
          troops: cavalry,
          base: 40 x 30 mm,
          general: true,
          position: 86 43.5 cm facing 180,
        }
      - {
          name: Equites 1,
          command: Horse,
          troops: cavalry,
          base: 40 x 30 mm,
          becomes: spears,
          position: 90 43.5 cm facing 180,
        }
      - {
          name: Equites 2,
          command: Horse,
          troops: cavalry,
          base: 40 x 30 mm,
          becomes: spears,
          position: 94 43.5 cm facing 180,
        }
      - {
          name: Numidians,
          command: Horse,
          troops: light_horse,
          base: 40 x 30 mm,
          regular: false,
          position: 98 43.5 cm facing 180,
        }
      - {
          name: Ligurians 1,
          command: Horse,
          troops: auxilia,
          base: 40 x 20 mm,
          regular: false,
          hidden: true,
          position: 106 39 cm facing 180,
        }
      - {
          name: Ligurians 2,
          command: Horse,
          troops: auxilia,
          base: 40 x 20 mm,
          regular: false,
          hidden: true,
          position: 110 39 cm facing 180,
        }
      - {
          name: Gauls baggage 1,
          belongs_to: Gauls,
          troops: baggage,
          base: 40 x 40 mm,
          regular: false,
          grade: inferior,
          brought_by: Gauls,
          position: 28 68 cm facing 180,
        }
      - {
          name: Gauls baggage 2,
          belongs_to: Gauls,
          troops: baggage,
          base: 40 x 40 mm,
          regular: false,
          grade: inferior,
          brought_by: Gauls,
          position: 32 68 cm facing 180,
        }
      - {
          name: Legion baggage 1,
          belongs_to: Legion,
          troops: baggage,
          base: 40 x 40 mm,
          regular: false,
          grade: inferior,
          position: 58 68 cm facing 180,
        }
      - {
          name: Legion baggage 2,
          belongs_to: Legion,
          troops: baggage,
          base: 40 x 40 mm,
          regular: false,
          grade: inferior,
          position: 62 68 cm facing 180,
        }
      - {
          name: Horse baggage 1,
          belongs_to: Horse,
          troops: baggage,
          base: 40 x 40 mm,
          regular: false,
          grade: inferior,
          position: 92 68 cm facing 180,
        }
      - {
          name: Horse baggage 2,
          belongs_to: Horse,
          troops: baggage,
          base: 40 x 40 mm,
          regular: false,
          grade: inferior,
          position: 96 68 cm facing 180,
        }
