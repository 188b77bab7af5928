ruleset: dbm
army: Macedonian
commands:
  - { name: Left wing }
  - { name: Phalanx }
  - { name: Right wing }
elements:
  - { name: Left general, is: Reg Cv (O), command: Left wing, general: true }
  - { name: Thessalians, is: Reg Cv (O), copies: 2, command: Left wing }
  - { name: Thracians, is: Irr Ax (O), copies: 2, command: Left wing }
  - { name: Cretans, is: Reg Bw (O), copies: 2, command: Left wing }
  - { name: Elephants, is: Irr El (O), command: Phalanx }
  - { name: Pikes, is: Reg Pk (O), copies: 4, command: Phalanx }
  - { name: Rear pikes, is: Reg Pk (O), copies: 4, command: Phalanx }
  - { name: Phalanx general, is: Reg Pk (O), command: Phalanx, general: true }
  - { name: Bolt-shooters, is: Reg Art (O), command: Phalanx }
  - { name: The king, is: Reg Kn (F), command: Right wing, general: true }
  - { name: Companions, is: Reg Kn (F), copies: 2, command: Right wing }
  - { name: Scouts, is: Reg LH (O), copies: 2, command: Right wing }
  - { name: Javelinmen, is: Reg Ps (O), copies: 2, command: Right wing }
  - { name: Left wing baggage, is: Irr Bg (I), copies: 2, belongs_to: Left wing }
  - { name: Phalanx baggage, is: Irr Bg (I), copies: 2, belongs_to: Phalanx }
  - { name: Right wing baggage, is: Irr Bg (I), copies: 2, belongs_to: Right wing, mobile: true }
