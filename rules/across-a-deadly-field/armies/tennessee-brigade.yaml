ruleset: across-a-deadly-field
army: Tennessee brigade
officers:
  - { name: Brigadier in grey }
units:
  - {
      name: 5th Alabama,
      is: Infantry regiment,
      army: confederate,
      weapon: sharps_rifle,
      formation: skirmish,
      bases: 2,
      figures: 6,
    }
  - {
      name: 1st Tennessee,
      is: Infantry regiment,
      army: confederate,
      quality: veteran,
      formation: road_column,
      figures: 10,
      base: 1 x 4.5 in,
    }
  - {
      name: 7th Tennessee,
      is: Infantry regiment,
      army: confederate,
      formation: road_column,
      figures: 10,
      base: 1 x 4.5 in,
    }
  - {
      name: 13th Alabama,
      is: Infantry regiment,
      army: confederate,
      quality: green,
      weapon: smoothbore,
      figures: 12,
    }
  - { name: Partisan Rangers, is: Mounted cavalry, army: confederate, weapon: shotgun }
  - {
      name: Horse Artillery,
      is: Battery,
      army: confederate,
      gun: six_pounder,
      figures: 2,
      formation: limbered,
      base: 1 x 3 in,
    }
