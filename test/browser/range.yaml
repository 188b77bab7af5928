ruleset: range.grog
battlefield:
  width: 100 cm
  depth: 50 cm
  terrain: [{ kind: woods, area: [70 30 cm, 90 30 cm, 80 45 cm] }]
sides:
  - name: Red
    teams: [{ name: Scouts, position: 20 10 cm }, { name: Rifles, position: 40 10 cm }]
  - name: Blue
    teams:
      - { name: Picket, position: 20 40 cm facing 180 }
      - { name: Sniper, position: 80 35 cm facing 180, lurking: true }
