ruleset: ../main.grog
title: The ford
game:
  gap: 10 in
sides:
  - name: Red
    regiments:
      - { name: Grenadiers, quality: veteran }
      - { name: Fusiliers }
  - name: Blue
    regiments:
      - { name: Foot Guards, figures: 8 }
      - { name: Town Watch, quality: militia, in_cover: true }
