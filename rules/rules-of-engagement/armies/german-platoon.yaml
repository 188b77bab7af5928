ruleset: rules-of-engagement
army: German platoon
squads:
  - name: Erste Gruppe
    figures: &gruppe [{ weapon: submachine_gun }, { weapon: machine_gun }, { copies: 6 }]
  - { name: Zweite Gruppe, figures: *gruppe }
  - name: Zugtrupp
    training: veteran
    figures: [{ weapon: pistol }, { weapon: submachine_gun, copies: 2 }, { copies: 2 }]
  - name: Scout car
    mobility: wheeled
    figures: [{ weapon: machine_gun, base: 35 x 65 mm }]
