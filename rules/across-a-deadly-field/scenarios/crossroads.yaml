ruleset: across-a-deadly-field
title: The race for the crossroads
description: A Union cavalry brigade holds a village against infantry who come up the pike in column.
game:
  turns: 10
battlefield:
  width: 48 in
  depth: 36 in
  terrain:
    - { kind: rough, area: [4 14 in, 12 14 in, 12 21 in, 4 21 in] }
    - { kind: dense_woods, area: [36 6 in, 46 6 in, 46 14 in, 37 14 in] }
    - { kind: village, area: [26 20 in, 34 20 in, 34 26 in, 26 26 in] }
    - { kind: fort, area: [14 23 in, 20 23 in, 20 24 in, 14 24 in] }
    - { kind: road, width: 2 in, line: [24 0 in, 24 36 in] }
    - { kind: track, width: 2 in, line: [0 28 in, 48 28 in] }
sides:
  - name: Confederate
    officers:
      - { name: Brigadier in grey, position: 21.5 9 in }
    units:
      - {
          name: 5th Alabama,
          army: confederate,
          weapon: sharps_rifle,
          formation: skirmish,
          bases: 2,
          figures: 6,
          position: 30 12 in,
        }
      - {
          name: 1st Tennessee,
          army: confederate,
          quality: veteran,
          formation: road_column,
          figures: 10,
          position: 24 11 in,
        }
      - { name: 7th Tennessee, army: confederate, formation: road_column, figures: 10, position: 24 6 in }
      - {
          name: 13th Alabama,
          army: confederate,
          quality: green,
          weapon: smoothbore,
          figures: 12,
          position: 16 8 in,
        }
      - {
          name: Partisan Rangers,
          army: confederate,
          arm: cavalry,
          mounted: true,
          weapon: shotgun,
          position: 30 6 in,
        }
      - {
          name: Horse Artillery,
          army: confederate,
          arm: artillery,
          gun: six_pounder,
          figures: 2,
          formation: limbered,
          position: 19 3 in,
        }
  - name: Union
    officers:
      - { name: Brigadier in blue, bonus: 2, position: 23 27 in }
    units:
      - {
          name: 8th Illinois,
          arm: cavalry,
          quality: veteran,
          weapon: sharps_carbine,
          formation: skirmish,
          position: 30 21 in facing 180,
        }
      - { name: 5th Michigan, arm: cavalry, weapon: spencer, position: 22.5 20 in facing 180 }
      - {
          name: 3rd Indiana,
          arm: cavalry,
          mounted: true,
          weapon: pistol,
          formation: double_line,
          position: 39 24 in facing 180,
        }
      - {
          name: 8th New York,
          arm: cavalry,
          mounted: true,
          weapon: repeating_carbine,
          position: 9 25 in facing 180,
        }
      - {
          name: Battery A,
          arm: artillery,
          quality: elite,
          gun: ordnance_rifle,
          figures: 3,
          formation: unlimbered,
          position: 17 25 in facing 180,
        }
