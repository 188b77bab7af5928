/** A short core for special rules to change. It takes 27 lines. */
export const SQUADS = `kind Class = infantry, vehicle
record Weapon { name: text = "Rifle", shots: 1..6 = 1 }
unit Squad {
  class: Class = infantry
  figures: 0..30 = 5
  sector: 1..3 = 1
  weapon: Weapon = Weapon()
  spare: optional Weapon
}
side { squads: list of Squad }
modifiers to_hit(firer: Squad, target: Squad, cover: boolean = no) {
  cover: -1 if cover
}
define move(squad: Squad) -> 0..20 = 6
procedure wound(squad: Squad, wounds: 0+) -> integer {
  squad.figures -= min(wounds, squad.figures)
  return squad.figures
}
action shoot(firer: Squad, target: Squad) {
  require target.side is not firer.side else "{target} is a friend."
  wound(target, 1)
}
example procedure enlist(squad: Squad, side: Side) -> Squad {
  squad.side = side
  side.squads += squad
  return squad
}
`;
