ruleset: dbm
army: Roman, with Gallic allies
home_terrain: [river, road, hill, woods]
commands:
  - { name: Gauls, ally: true }
  - { name: Legion }
  - { name: Horse }
elements:
  - { name: Chieftain, is: Irr Cv (O), command: Gauls, general: true }
  - { name: Warriors, is: Irr Wb (O), copies: 3, command: Gauls }
  - { name: Rear warriors, is: Irr Wb (O), copies: 3, command: Gauls }
  - { name: Hastati, is: Reg Bd (O), copies: 4, command: Legion }
  - { name: Velites, is: Reg Ps (O), copies: 2, command: Legion }
  - { name: Triarii, is: Reg Sp (O), copies: 2, command: Legion }
  - { name: Consul, is: Reg Cv (O), command: Legion, general: true }
  - { name: Legate, is: Reg Cv (O), command: Horse, general: true }
  - { name: Equites, is: Reg Cv (O), copies: 2, command: Horse, becomes: spears }
  - { name: Numidians, is: Irr LH (O), command: Horse }
  - { name: Ligurians, is: Irr Ax (O), copies: 2, command: Horse }
  - { name: Gauls baggage, is: Irr Bg (I), copies: 2, belongs_to: Gauls, brought_by: Gauls }
  - { name: Legion baggage, is: Irr Bg (I), copies: 2, belongs_to: Legion }
  - { name: Horse baggage, is: Irr Bg (I), copies: 2, belongs_to: Horse }
