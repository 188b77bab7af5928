import { describe, expect, test } from "vitest";
import { printCards, printRoster } from "../../../tools/api/print.js";
import { projectOf } from "../../support/armies.js";

const RULES = `ruleset "Skirmish"
record Weapon { name: text, range: length }
unit Squad {
  points: 0..999 = 0
  to_hit: optional 2..6
  remark: text = ""
  weapon: Weapon = weapons("Rifle")
  veteran: boolean = no
}
side { squads: list of Squad }
catalogue weapons of Weapon {
  | Name   | Range | Specials |
  | Rifle  | 24"   |          |
  | Mortar | 36"   | Blast 2  |
}
catalogue squads of Squad {
  | Name     | Points | To Hit | Remark | Specials       |
  | Riflemen | 100    | 4+     |        |                |
  | Scouts   | 80     | 3+     |        | Fast 2"        |
  | Lorry    | 30     | -      | Old    | Noisy, Blast 1 |
}
define move(squad: Squad) -> length = 6"
special noisy for Squad "Heard afar." not enforced
special blast(hits: 1..6) for Squad, Weapon "It hits X times." not enforced
special fast(extra: length) for Squad "It moves {extra} further." { as squad in move: original + extra }
special steady for Squad "It never runs." { held by squad where squad.veteran }
upgrade veterans(squad: Squad) costs 20 "Old hands." { squad.veteran = yes }
upgrade mortar(squad: Squad) costs 15 {
  only for "Riflemen", "Lorry"
  squad.weapon = weapons("Mortar")
}
words fr {
  "Scouts" "Éclaireurs"
  "It moves {extra} further." "Elle avance de {extra} de plus."
}
`;
const project = projectOf({ "main.grog": RULES });
const rules = project.load("main.grog");

function roster(squads: string, { language = "en", form = "markdown", limit = 500 } = {}): string {
  const text = `army: Patrol\nlimit: ${limit}\nsquads: [${squads}]`;
  return printRoster(project, { rules, file: "army.yaml", text, language }, form as "html").text;
}

const cardIn = (text: string, title: string): string =>
  text.split("### ").find((card) => card.startsWith(title)) ?? "";
const termsIn = (text: string): string[] =>
  [...text.matchAll(/^- \*\*(.+?)\.\*\*/gm)].map(([, term]) => term ?? "");

describe("a roster", () => {
  const text = roster("{ is: Riflemen, copies: 2, upgrades: [Veterans] }, { is: Scouts, name: Ferrets }");

  test("has each entry's cost, and the total", () => {
    expect(text).toContain(
      "| 2 × Riflemen (Veterans) | 240 |\n| Ferrets (Scouts) | 80 |\n| **Total** | **320** |",
    );
    expect(text).toContain("320 of 500 points");
    expect(text).toContain("### 2 × Riflemen · 120 points each");
  });

  test("explains only the special rules that each unit holds, by a list or by a test", () => {
    expect(termsIn(cardIn(text, "2 × Riflemen"))).toEqual(["Veterans", "Steady"]);
    expect(termsIn(cardIn(text, "Ferrets"))).toEqual(['Fast 2"']);
    expect(text).toContain('It moves 2" further.');
    expect(text).not.toMatch(/Noisy|Blast/);
  });

  test("prints figures as the catalogue does, and no column that has no words", () => {
    expect(cardIn(text, "Ferrets")).toContain("| To Hit |\n| :-: |\n| 3+ |");
    expect(roster("Lorry")).toContain("| – | Old |");
  });

  test("gives one sentence for several values, and says once what is left to the players", () => {
    const card = cardIn(roster("{ is: Lorry, upgrades: [Mortar] }"), "Lorry");
    expect(termsIn(card)).toEqual(["Mortar", "Noisy", "Blast 1, Blast 2"]);
    expect(card.match(/not enforced/g)).toHaveLength(1);
  });

  test("of an illegal army says why, in the reader's language", () => {
    const french = roster("Scouts", { language: "fr", limit: 50 });
    for (const words of ["n'est pas conforme", "30 de plus", "### Éclaireurs", "Elle avance de 2"])
      expect(french).toContain(words);
  });

  test("keeps a name as text", () => {
    expect(roster('{ is: Scouts, name: "<img src=x>" }', { form: "html" })).not.toContain("<img");
  });
});

test("a catalogue's cards list the upgrades that each entry may buy", () => {
  const { text } = printCards(project, "main.grog", "markdown", "en");
  expect(cardIn(text, "Riflemen")).toContain("Veterans (20 points), Mortar (15 points).");
  expect(cardIn(text, "Scouts")).not.toContain("Mortar");
});

describe("a card has only the special rules that count", () => {
  const { text } = printCards(
    projectOf({
      "main.grog": `unit Squad {
          shaken: boolean = no
          base: base = round_base(20 mm)
        }
        side { squads: list of Squad }
        define move(squad: Squad) -> integer = 6
        special pinned for Squad { as squad in move: original - 1 }
        special timid for Squad { held by squad where squad.shaken }
        special crowded for Squad { held by squad where distance(squad, position(0", 0")) < 1" }
        special fearless for Squad { immune to pinned, timid, crowded }
        special tough(score: 2..6) for Squad "It saves on {score}+." not enforced
        special fast(extra: 1..3) for Squad {
          each counts
          as squad in move: original + extra
        }
        catalogue squads of Squad {
          | Name   | Shaken | Specials                           |
          | Guards | yes    | Pinned, Fearless                   |
          | Levy   | yes    | Pinned                             |
          | Trolls | no     | Tough 6+, Tough 5+, Fast 1, Fast 2 |
        }`,
    }),
    "main.grog",
    "markdown",
    "en",
  );

  test("none that it is immune to, however that is held", () => {
    expect(cardIn(text, "Guards")).toContain("Fearless");
    expect(cardIn(text, "Guards")).not.toMatch(/Pinned|Timid|Crowded/);
    expect(cardIn(text, "Levy")).toMatch(/Pinned.*Crowded.*Timid/s);
  });

  test("the better of two holdings, unless each counts", () => {
    expect(cardIn(text, "Trolls")).toMatch(/Tough 5\+/);
    expect(cardIn(text, "Trolls")).not.toContain("6+");
    expect(cardIn(text, "Trolls")).toContain("Fast 1, Fast 2");
  });
});
