ruleset: across-a-deadly-field
army: Union cavalry brigade
officers:
  - { name: Brigadier in blue, bonus: 2 }
units:
  - {
      name: 8th Illinois,
      is: Dismounted cavalry,
      quality: veteran,
      weapon: sharps_carbine,
      formation: skirmish,
      base: 9 x 1 in,
    }
  - { name: 5th Michigan, is: Dismounted cavalry, weapon: spencer }
  - { name: 3rd Indiana, is: Mounted cavalry, weapon: pistol, formation: double_line, base: 3 x 2 in }
  - { name: 8th New York, is: Mounted cavalry, weapon: repeating_carbine }
  - { name: Battery A, is: Battery, quality: elite, gun: ordnance_rifle }
