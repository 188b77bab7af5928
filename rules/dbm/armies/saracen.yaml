ruleset: dbm
army: Saracen
commands:
  - { name: Guard }
  - { name: Levy }
  - { name: Turcomans }
elements:
  - { name: Sultan, is: Reg Cv (S), command: Guard, general: true }
  - { name: Mamluks, is: Reg Cv (S), copies: 4, command: Guard }
  - { name: Bedouin, is: Irr Cm (S), command: Guard }
  - { name: Emir, is: Reg Cv (O), command: Levy, general: true }
  - { name: Archers, is: Reg Bw (O), copies: 2, command: Levy }
  - { name: Rear archers, is: Reg Bw (O), copies: 2, command: Levy }
  - { name: Volunteers, is: Irr Hd (O), copies: 2, command: Levy }
  - { name: Kurds, is: Irr Ax (O), command: Levy }
  - { name: Bey, is: Irr LH (O), command: Turcomans, general: true }
  - { name: Horse archers, is: Irr LH (O), copies: 4, command: Turcomans }
  - { name: Guard baggage, is: Irr Bg (I), copies: 4, belongs_to: Guard, mobile: true }
  - { name: Levy baggage, is: Irr Bg (I), copies: 2, belongs_to: Levy }
