ruleset: rules-of-engagement
army: American patrol
squads:
  - name: Able
    figures: [{ weapon: submachine_gun, copies: 2 }, { weapon: machine_gun }, { copies: 5 }]
  - name: Baker
    figures: [{ weapon: submachine_gun, copies: 2 }, { copies: 6 }]
