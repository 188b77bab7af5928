ruleset: rules-of-engagement
army: German outpost
squads:
  - name: Gun team
    figures: [{ weapon: machine_gun }, { weapon: pistol }, { copies: 2 }]
  - name: Riflemen
    figures: [{ weapon: submachine_gun }, { copies: 7 }]
