import { describe, expect, test } from "vitest";
import { sheetOf } from "../../../compiler/wording/sheet.js";
import { parse } from "../../../grammar/parse.js";
import { Source, textOf } from "../../../grammar/text/source.js";
import { formatRules } from "../../../tools/api/format.js";
import { analysisOf, withEdits } from "../../../tools/api/language/analysis.js";
import { LanguageService } from "../../../tools/api/language/service.js";
import { linkDefaults } from "../../../tools/api/values.js";
import { formFor, givenBy } from "../../../tools/workbench/engine/form.js";
import { REQUESTS } from "../../../tools/workbench/engine/requests.js";

const MAIN = `ruleset "Squads"
kind Class = light_infantry, vehicle
kind Troops = foot, light_horse
record Weapon { name: text, range: length }
record Profile { move: length }
unit Squad {
  class: Class = light_infantry
  full_strength: 1..30 = 5
  figures: 0..30 = full_strength
  to_hit: optional 2..6
  arms: list of Weapon
}
side { squads: list of Squad }
# Small arms.
catalogue weapons of Weapon {
  | Name        | Range |
  | Rifle       | 24"   | source "p. 4"
  | Sword, long | 1½"   |
}
catalogue squads of Squad {
  | Name     | Class          | Full Strength | To Hit | Arms                   |
  | Riflemen | Light Infantry | 10            | 4+     | 2 x Rifle, Sword, long |
  | Lorry    | Vehicle        | 1             | -      |                        |
  | * Lorries never charge. |
}
catalogue allies of Squad {
  | Name  | Full Strength |
  | Lorry | 2             |
}
catalogue profile of Profile {
  | Troops      | Move (cm) |
  | Light Horse | 20        |
}
table saves(class: Class, range: length) -> 2..6 {
  | Target         | Up to 6" | Over 6" |
  | Light Infantry | 5+       | 4+      |
  | Vehicle        | 3+       | N/A     |
}
define strength(squad: Squad) -> integer = squad.figures
define raid -> integer = squads("Riflemen").figures
words fr {
  "Riflemen" "Fusiliers"
  Lorry "Camion"
}
`;
const CLUB = `ruleset "Club"
use "./main.grog"
amend catalogue squads {
  | Name     | Full strength |
  | Riflemen | 8             |
  | Guards   | 12            |
}
`;
const ARMY = `ruleset: ./main.grog
army: First
squads:
  - Riflemen
  - { is: squads.Lorry, arms: [Rifle] }
`;
const FILES = { "main.grog": MAIN, "club.grog": CLUB, "army.yaml": ARMY };

const serviceOver = (files) =>
  new LanguageService({
    read: (path) => files[path],
    around: () => Object.keys(files).filter((path) => path.endsWith(".grog")),
    scenariosOf: () => [{ path: "army.yaml", entry: "main.grog" }],
  });

/** The file and offset that ‸ marks. */
function at(marked) {
  const text = marked.replace("‸", "");
  const [path, whole] = Object.entries(FILES).find(([, each]) => each.includes(text));
  return [path, whole.indexOf(text) + marked.indexOf("‸")];
}

describe("in the editor", () => {
  const service = serviceOver(FILES);
  const lineOf = ({ source, start }) => source.lineText(source.position(start).line).trim();

  test("a catalogue, an entry, a caption and a cell each have a note and a definition", () => {
    const heading = (marked) => service.hover(...at(marked))?.heading;
    expect(service.hover(...at("catalogue wea‸pons")).doc).toBe("Small arms.");
    expect(service.hover(...at("2 x Ri‸fle"))).toMatchObject({
      heading: 'weapons("Rifle"): Weapon\n  range: 24"',
      citations: [{ text: "p. 4" }],
    });
    expect(heading("Full Str‸ength")).toBe("full_strength: 1..30 = 5");
    expect(heading("Light Inf‸antry | 5+")).toBe("light_infantry: Class");
    expect(heading("| Tro‸ops")).toContain("kind Troops");
    expect(heading("Up t‸o")).not.toBe("range: length");
    for (const marked of ['squads("Rifle‸men")', "| Rifle‸men | 8", '"Rifle‸men" "Fus'])
      expect(service.definitions(...at(marked)).map(lineOf)).toEqual([
        expect.stringMatching(/^\| Riflemen \| Light/),
      ]);
    expect(service.definitions(...at("= full_str‸ength")).map(lineOf)).toEqual(["full_strength: 1..30 = 5"]);
  });

  test("the outline lists the entries that each block writes", () => {
    const entries = (path) =>
      service
        .outline(path)
        .find(({ name }) => name === "squads")
        .children.map(({ name }) => name);
    expect([entries("main.grog"), entries("club.grog")]).toEqual([
      ["Riflemen", "Lorry"],
      ["Riflemen", "Guards"],
    ]);
  });

  test("a printed cell is highlighted whole", () => {
    const roles = service
      .highlights("main.grog")
      .map(({ start, end, role }) => `${MAIN.slice(start, end)}: ${role}`);
    expect(roles).toEqual(
      expect.arrayContaining([
        "catalogue: keyword",
        "Full Strength: field",
        "Sword, long: entry",
        "Light Horse: member",
        '1½": number',
      ]),
    );
  });

  test.each([
    ["catalogue x ‸", "", ["of"]],
    ["catalogue x of ‸", "", ["Weapon", "Profile", "Squad"]],
    ["catalogue x of Squad ‸", "", ["from"]],
    ["catalogue x of Squad {\n| Name | Fu‸ |\n}", "Fu", ["Name", "Class", "Full strength"]],
    ["catalogue x of Squad {\n| Name | Class |\n| A | Light I‸\n}", "Light I", ["Light infantry", "Vehicle"]],
    ["catalogue x of Squad {\n| Name | Arms |\n| A | Rifle, 2 x Sw‸ |\n}", "Sw", ["Rifle", "Sword, long"]],
    ["amend catalogue squads {\n| Name | Class |\n| ‸ | |\n}", "", ["Riflemen", "Lorry"]],
    ['define d = squads("Lo‸rry").figures', "Lorry", ["Riflemen", "Lorry"]],
    ["table t(c: Class) -> Weapon {\n| C | Arm |\n| any | ‸ |\n}", "", ["Rifle"]],
    ["record R { size: integer, left: integer = ‸ }", "", ["size"]],
  ])("%j replaces %j, and starts with %j", (written, replaced, first) => {
    const text = MAIN + written;
    const { span, items } = serviceOver({ "main.grog": text.replace("‸", "") }).completions(
      "main.grog",
      text.indexOf("‸"),
    );
    expect([textOf(span), items.slice(0, first.length).map(({ label }) => label)]).toEqual([replaced, first]);
  });

  test.each([
    [
      'squads("Rifle‸men")',
      "Line infantry",
      [
        "| Line infantry | Light",
        "| Line infantry | 8",
        'squads("Line infantry")',
        '"Line infantry" "Fusiliers"',
        "- Line infantry\n",
      ],
    ],
    ["2 x Ri‸fle", "Musket", ["2 x Musket, Sword", "arms: [Musket]", "| Riflemen |"]],
    [
      "| Lor‸ry    | Vehicle",
      "Half-track",
      ['Lorry "Camion"\n  "Half-track" "Camion"', "| Lorry | 2", "squads.Half-track"],
    ],
    [
      "catalogue squ‸ads",
      "units",
      ['units("Riflemen")', "amend catalogue units", "is: units.Lorry", "\nsquads:"],
    ],
    [
      "Full Str‸ength",
      "paper_size",
      ["| Paper size | To Hit", "| Paper size |\n  | Riflemen | 8", "= paper_size"],
    ],
    ["mo‸ve: length", "pace", ["| Pace (cm) |"]],
    ["light_inf‸antry,", "skirmishers", ["| Skirmishers | 10", "| Skirmishers | 5+"]],
    ["kind Tro‸ops", "Arm", ["| Arm      | Move"]],
  ])("renaming %s to %s follows it into cells, house rules and armies", (marked, name, wanted) => {
    const edits = service.rename(...at(marked), name);
    const after = Object.entries(FILES).map(([path, text]) =>
      withEdits(
        text,
        edits.filter(({ span }) => span.source.path === path),
      ),
    );
    for (const text of wanted) expect(after.join("")).toContain(text);
  });

  test("an entry cannot take another's name", () => {
    expect(() => service.rename(...at("2 x Ri‸fle"), "Sword, long")).toThrow("appears twice");
  });
});

test("the formatter lines up the cells as they are printed, and a note widens no column", () => {
  const loose = `catalogue a of R {\n|Name|To Hit|\n|Hell's (own|4+| source "p. 1"\n|B # 2|  1½" |\n|* A note that is long.|\n}\n`;
  const tidy = `catalogue a of R {
  | Name        | To Hit |
  | Hell's (own | 4+     | source "p. 1"
  | B # 2       | 1½"    |
  | * A note that is long. |
}
`;
  expect([loose, tidy].map((text) => formatRules(text, "a.grog").text)).toEqual([tidy, tidy]);
  expect(formatRules("catalogue a of R {\nName\tTo Hit\nLight Horse\t4+\n}\n", "a.grog").text).toBe(
    "catalogue a of R {\n  | Name        | To Hit |\n  | Light Horse | 4+     |\n}\n",
  );
});

describe("on the sheet", () => {
  const cardOf = (title, language) =>
    sheetOf(
      analysisOf("club.grog", (path) => parse(new Source(path, FILES[path]))),
      language,
    )
      .sheet.sections.flatMap(({ cards }) => cards)
      .find((card) => card.title.text === title);
  const rowsOf = ({ grid }) =>
    [grid.head, ...grid.rows.map(({ cells }) => cells)].map((cells) => cells.map(({ text }) => text));

  test("a catalogue is printed as it stands once amended", () => {
    const card = cardOf("Squads", "en");
    expect(rowsOf(card)).toEqual([
      ["Name", "Class", "Full Strength", "To Hit", "Arms"],
      ["Riflemen", "Light infantry", "8", "4+", "2\u00a0×\u00a0Rifle; Sword, long"],
      ["Lorry", "Vehicle", "1", "–", "–"],
      ["Guards", "Light infantry", "12", "–", "–"],
    ]);
    expect(card.grid.rows[0].cells.map(({ marks }) => marks.length)).toEqual([0, 0, 1, 0, 0]);
    expect(card.steps).toEqual([{ text: "Lorries never charge." }]);
  });

  test("a printed table keeps its caption and its scores", () => {
    expect(rowsOf(cardOf("Saves", "en")).slice(0, 2)).toEqual([
      ["Target / range\u00a0→", 'Up to 6"', 'Over 6"'],
      ["Light infantry", "5+", "4+"],
    ]);
  });

  test("an entry's name is translated, in its row and in a rule", () => {
    expect(rowsOf(cardOf("Squads", "fr")).map(([name]) => name)).toEqual([
      "Nom",
      "Fusiliers",
      "Camion",
      "Guards",
    ]);
    expect(JSON.stringify(cardOf("Raid", "fr"))).toContain("Fusiliers");
  });
});

describe("in the workbench", () => {
  const workspace = { files: { "main.grog": MAIN, "club.grog": CLUB }, entry: "club.grog" };

  test("a form's derived default follows what is entered", () => {
    const contents = structuredClone(REQUESTS.contents(workspace));
    linkDefaults(contents.defaults);
    const { fields } = contents.rules.find(({ name }) => name === "strength");
    const [{ slot }] = formFor(fields, { squad: { full_strength: "9" } }, contents).parts;
    expect(slot.parts.find(({ field }) => field.name === "figures").slot.value).toBe(9);
    const ruled = (squad) => {
      const given = givenBy(formFor(fields, { squad }, contents), contents.schema);
      return REQUESTS.resolve(workspace, { rule: "strength", given, answers: [] }, "en").lines[0].text;
    };
    expect([{}, { full_strength: "9" }, { full_strength: "9", figures: "2" }].map(ruled)).toEqual(
      [5, 9, 2].map((figures) => expect.stringMatching(new RegExp(`→ ${figures}$`))),
    );
  });

  test("a look-up links to the entry's row", () => {
    const { lines } = REQUESTS.resolve(
      workspace,
      { rule: "weapons", given: { name: "Rifle" }, answers: [] },
      "en",
    );
    const line = MAIN.split("\n").findIndex((text) => text.includes('| 24"')) + 1;
    expect(lines[0].link).toEqual({ file: "main.grog", line });
  });
});
