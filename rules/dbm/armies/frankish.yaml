ruleset: dbm
army: Frankish
home_terrain: [steep_hill, marsh]
camp: true
commands:
  - { name: Van }
  - { name: Centre }
  - { name: Rearguard }
elements:
  - { name: Count, is: Irr Kn (O), command: Van, general: true }
  - { name: Knights, is: Irr Kn (O), copies: 3, command: Van, becomes: blades }
  - { name: Turcopoles, is: Reg LH (O), command: Van }
  - { name: King, is: Irr Kn (O), command: Centre, general: true }
  - { name: Sergeants, is: Reg Sp (O), copies: 2, command: Centre }
  - { name: Crossbows, is: Reg Bw (O), copies: 2, command: Centre }
  - { name: Skirmishers, is: Reg Ps (O), copies: 2, command: Centre }
  - { name: Camp guard, is: Reg Bw (O), copies: 2, command: Centre }
  - { name: Master, is: Reg Kn (O), command: Rearguard, general: true }
  - { name: Templars, is: Reg Kn (O), copies: 2, command: Rearguard }
  - { name: Pilgrims, is: Irr Hd (O), copies: 2, command: Rearguard }
  - { name: Van baggage, is: Irr Bg (O), copies: 2, belongs_to: Van }
  - { name: Centre baggage, is: Irr Bg (O), copies: 2, belongs_to: Centre }
  - { name: Rearguard baggage, is: Irr Bg (O), copies: 2, belongs_to: Rearguard }
fortifications:
  - { name: West wall }
  - { name: West wall front }
  - { name: West tower, corner: true, base: 5 x 5 mm }
  - { name: Wall 1 }
  - { name: Wall 2 }
  - { name: Wall 3 }
  - { name: Gate, gate: true }
  - { name: Wall 5 }
  - { name: Wall 6 }
  - { name: East tower, corner: true, base: 5 x 5 mm }
  - { name: East wall front }
  - { name: East wall }
