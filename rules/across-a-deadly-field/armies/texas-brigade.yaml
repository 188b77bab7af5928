ruleset: across-a-deadly-field
army: Texas brigade
officers:
  - { name: Brigadier in grey, bonus: 2 }
units:
  - { name: 1st Texas, is: Infantry regiment, army: confederate, quality: elite, figures: 10 }
  - { name: 4th Texas, is: Infantry regiment, army: confederate, quality: veteran, figures: 10 }
  - {
      name: 18th Georgia,
      is: Infantry regiment,
      army: confederate,
      weapon: mixed_muskets,
      formation: attack_column,
      base: 2 x 3 in,
    }
  - {
      name: Legion,
      is: Infantry regiment,
      army: confederate,
      weapon: smoothbore,
      amalgamated: true,
      formation: extended_line,
      base: 9 x 1 in,
    }
  - {
      name: Sharpshooters,
      is: Infantry regiment,
      army: confederate,
      weapon: sharpshooter,
      bases: 1,
      figures: 4,
      formation: skirmish,
      base: 3 x 1 in,
    }
  - {
      name: Rowan Artillery,
      is: Battery,
      army: confederate,
      gun: light_howitzer,
      figures: 2,
      base: 2 x 1.5 in,
    }
