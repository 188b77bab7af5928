// What the command takes to check 2,000 entries, start-up included.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { median, timeCommand } from "./timing.js";

const ENTRIES = 2000;
const WEAPONS = 200;

const RULES = `ruleset "Catalogues"
kind Class = light_infantry, heavy_cavalry, artillery
record Weapon { name: text, range: length, damage: dice, share: fraction }
unit Squad {
  class: Class
  move: length
  to_hit: 2..6
  save: optional 2..6
  full_strength: 1..30
  figures: 0..30 = full_strength
  weapons: list of Weapon
  points: 0+
}
side { squads: list of Squad }
modifiers aim(target: Squad) { small: -1 if target.figures < 3 }
define reach(squad: Squad) -> length = squad.move
procedure fire(firer: Squad, target: Squad) -> boolean = reach(firer) > 0" and roll d6 + aim(target) >= firer.to_hit
special stealthy for Squad { as target in aim: -1 }
special fast(extra: length) for Squad { as squad in reach: original + extra }
`;

const pick = (items, n) => items[n % items.length];

function grids(entries) {
  const weapons = Array.from({ length: Math.min(WEAPONS, entries / 2) }, (_, n) => [
    `Gun ${n}`,
    `${6 + (n % 40)}"`,
    pick(["D6+1", "2D6", "D3", "1"], n),
    pick(["½", "1", "1½"], n),
  ]);
  const squads = Array.from({ length: entries - weapons.length }, (_, n) => [
    `Regiment ${n}`,
    pick(["Light Infantry", "Heavy Cavalry", "Artillery"], n),
    `${4 + (n % 9)}"`,
    `${2 + (n % 5)}+`,
    pick(["-", "4+", "N/A", "6+"], n),
    `${1 + (n % 30)}`,
    `2 x ${pick(weapons, n)[0]}, ${pick(weapons, 7 * n)[0]}`,
    pick([`Stealthy, Fast ${1 + (n % 4)}"`, "Stealthy", "-"], n),
    `${50 + n} pts`,
  ]);
  return [
    ["weapons", "Weapon", [["Name", "Range", "Damage", "Share"], ...weapons]],
    [
      "squads",
      "Squad",
      [
        ["Name", "Class", "Move", "To Hit", "Save", "Full Strength", "Weapons", "Specials", "Points"],
        ...squads,
      ],
    ],
  ];
}

function written(folder, name, entries, asFiles) {
  const catalogues = grids(entries).map(([list, record, rows]) => {
    const heading = `catalogue ${list} of ${record}`;
    if (!asFiles) return `${heading} {\n${rows.map((cells) => `  | ${cells.join(" | ")} |\n`).join("")}}\n`;
    const lines = rows.map((cells) => cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(","));
    writeFileSync(join(folder, `${list}.csv`), lines.join("\n"));
    return `${heading} from "./${list}.csv"\n`;
  });
  const path = join(folder, `${name}.grog`);
  writeFileSync(path, RULES + catalogues.join(""));
  return path;
}

function timeCheck(cli, path) {
  const { stdout, ...times } = timeCommand(cli, ["check", path]);
  if (!stdout.includes("no problems")) throw new Error(stdout);
  return times;
}

export function timeCatalogues(cli, folder, rounds) {
  const paths = {
    inline: written(folder, "inline", ENTRIES, false),
    csv: written(folder, "csv", ENTRIES, true),
    "two entries": written(folder, "two", 2, false),
  };
  const runs = Array.from({ length: rounds }, () => Object.values(paths).map((path) => timeCheck(cli, path)));
  const middle = (at, key) => median(runs.map((run) => run[at][key]));
  return Object.fromEntries(
    Object.keys(paths).map((name, at) => [
      name,
      { processorMs: middle(at, "processorMs"), clockMs: middle(at, "clockMs") },
    ]),
  );
}
