ruleset: across-a-deadly-field
army: Western brigade
officers:
  - { name: Brigadier in blue }
units:
  - { name: 2nd Wisconsin, is: Infantry regiment, quality: veteran, figures: 9 }
  - { name: 6th Wisconsin, is: Infantry regiment, figures: 10 }
  - { name: 19th Indiana, is: Infantry regiment, figures: 9 }
  - { name: 124th Pennsylvania, is: Infantry regiment, quality: green, figures: 12 }
  - { name: Battery B, is: Battery, gun: napoleon }
