ruleset: rules-of-engagement
army: British platoon
squads:
  - name: One Section
    figures: &section [{ weapon: submachine_gun }, { weapon: machine_gun }, { copies: 6 }]
  - { name: Two Section, figures: *section }
  - { name: Three Section, training: green, figures: *section }
  - name: Carrier
    mobility: tracked
    training: veteran
    figures: [{ weapon: machine_gun, base: 35 x 60 mm }]
