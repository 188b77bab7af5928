ruleset: across-a-deadly-field
title: The cornfield
description: A Confederate brigade attacks a Union one that holds a fence and a wood.
game:
  turns: 8
battlefield:
  width: 48 in
  depth: 36 in
  terrain:
    - { kind: hill, height: 1 in, area: [18 26 in, 32 26 in, 32 34 in, 18 34 in] }
    - { kind: broken, name: The cornfield, area: [20 14 in, 32 14 in, 32 20 in, 20 20 in] }
    - { kind: light_woods, area: [2 17 in, 12 17 in, 13 28 in, 2 28 in] }
    - { kind: dense_woods, area: [41 12 in, 47 12 in, 47 24 in, 42 24 in] }
    - { kind: fence, width: 0.2 in, line: [14 21.8 in, 27 21.8 in] }
    - { kind: wall, width: 0.3 in, line: [28 21.8 in, 37 21.8 in] }
    - { kind: track, width: 2 in, line: [39 0 in, 39 36 in] }
sides:
  - name: Confederate
    officers:
      - { name: Brigadier in grey, bonus: 2, position: 24 8 in }
    units:
      - { name: 1st Texas, army: confederate, quality: elite, figures: 10, position: 17 11 in }
      - { name: 4th Texas, army: confederate, quality: veteran, figures: 10, position: 24 11 in }
      - {
          name: 18th Georgia,
          army: confederate,
          weapon: mixed_muskets,
          formation: attack_column,
          position: 30 11 in,
        }
      - {
          name: Legion,
          army: confederate,
          weapon: smoothbore,
          amalgamated: true,
          formation: extended_line,
          position: 8 11 in,
        }
      - {
          name: Sharpshooters,
          army: confederate,
          weapon: sharpshooter,
          bases: 1,
          figures: 4,
          formation: skirmish,
          position: 35 13 in,
        }
      - {
          name: Rowan Artillery,
          army: confederate,
          arm: artillery,
          gun: light_howitzer,
          figures: 2,
          formation: unlimbered,
          position: 35 7 in,
        }
  - name: Union
    officers:
      - { name: Brigadier in blue, position: 24 26 in }
    units:
      - { name: 2nd Wisconsin, quality: veteran, figures: 9, position: 17 22.5 in facing 180 }
      - { name: 6th Wisconsin, figures: 10, position: 24 22.5 in facing 180 }
      - { name: 19th Indiana, figures: 9, position: 32 22.5 in facing 180 }
      - { name: 124th Pennsylvania, quality: green, figures: 12, position: 8 19 in facing 180 }
      - {
          name: Battery B,
          arm: artillery,
          gun: napoleon,
          figures: 3,
          formation: unlimbered,
          position: 28 28 in facing 180,
        }
