ruleset: battlefield-evolution
army: Marines
description: A squad of two fireteams, and a command unit with a drone.
drone: true
units:
  - name: Squad
    models:
      - { name: Sergeant }
      - { team: 1, weapon: squad_weapon }
      - { team: 1, weapon: grenade_launcher }
      - { team: 1, copies: 2 }
      - { team: 2, weapon: squad_weapon }
      - { team: 2, weapon: grenade_launcher }
      - { team: 2, copies: 2 }
  - name: Command
    command: true
    models: [{ name: Lieutenant }, { weapon: machine_gun }, { copies: 2 }]
