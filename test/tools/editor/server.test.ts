import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test } from "vitest";
import { CLI } from "../../support/cli.js";
import { edited, startEditor } from "../../support/editor.js";
import { scratchFolder } from "../../support/modules.js";

const TROOPS = `kind Quality = green, élite

record Unit {
  # How well *it* is <b>drilled</b>.
  quality: Quality = green source "Page 3"
}

table nerve(quality: Quality) -> integer {
  | quality | score |
  | green   | 7     |
  | élite   | 5     |
}
`.replaceAll("\n", "\r\n");

const MORALE = `procedure stands(unit: Unit) -> boolean {
  note "😀 {unit.quality} troops"
  return roll 2d6 >= nerve(unit.quality)
}

example "a seven is enough" {
  dice 3, 4
  expect stands(Unit())
}
`;

const [troops, morale] = ["troupes légères.grog", "chapters/morale.grog"];
const FILES = {
  "main.grog": `ruleset "Test"\nuse "./${troops}"\nuse "./${morale}"\n`,
  [troops]: TROOPS,
  [morale]: MORALE,
  "house.grog":
    'ruleset "House"\nuse "./main.grog"\namend table nerve {\n  | quality | score |\n  | green | 8 |\n}\n',
};

let editor;
let folder;
async function opened(name, options) {
  folder = scratchFolder(FILES);
  editor = await startEditor(CLI, folder, options);
  await editor.open(name, FILES[name]);
}
afterEach(async () => expect(await editor.stop()).toBe(0));

const [some, none] = [(found) => found.length > 0, (found) => found.length === 0];
const place = ({ uri, range: { start } }) =>
  `${decodeURIComponent(uri.slice(editor.uriOf("").length + 1))}:${start.line + 1}:${start.character + 1}`;

test.each([true, false])(
  "a chapter is checked with its ruleset, and a slip has a fix (folder open: %s)",
  async (openFolder) => {
    await opened(morale, { openFolder });
    await editor.diagnostics(morale, none);
    await editor.replace(morale, "{unit.quality}", "{unit.qualty}");
    const [{ code, range }] = await editor.diagnostics(morale, some);
    expect([code, range]).toEqual([
      "unknown-part",
      { start: { line: 1, character: 17 }, end: { line: 1, character: 23 } },
    ]);
    const [fix] = await editor.ask("codeAction", morale, "qu‸alty", { context: { diagnostics: [] } });
    expect(edited(editor.textOf(morale), fix.edit.changes[editor.uriOf(morale)])).toBe(MORALE);
  },
);

test("a missing row is added in line with the others", async () => {
  await opened(troops);
  await editor.replace(troops, "  | élite   | 5     |\r\n", "");
  const [{ message }] = await editor.diagnostics(troops, some);
  expect(message).toContain("nerve has no row for quality élite");
  const [fix] = await editor.ask("codeAction", troops, "table ‸nerve", { context: { diagnostics: [] } });
  expect(edited(editor.textOf(troops), fix.edit.changes[editor.uriOf(troops)])).toBe(
    TROOPS.replace("| 5 ", "|   "),
  );
});

test("an edit marks the files that it breaks, open or not, and mending it clears them", async () => {
  await opened(troops);
  await editor.replace(troops, "table nerve", "table pluck");
  expect((await editor.diagnostics(morale, some))[0].message).toContain("no rule called nerve");
  writeFileSync(join(folder, morale), MORALE.replace("nerve", "pluck"));
  await editor.replace(troops, "score", "needs");
  await editor.diagnostics(morale, none);
});

test("an example that a change to a table breaks is marked at its line", async () => {
  await opened(troops);
  await editor.replace(troops, "| 7 ", "| 8 ");
  const [{ code, range }] = await editor.diagnostics(morale, some);
  expect([code, range.start]).toEqual(["example-fails", { line: 7, character: 2 }]);
});

test("an editor that can watch files is asked to, and a change on the disk is then seen", async () => {
  await opened(morale, { able: { workspace: { didChangeWatchedFiles: { dynamicRegistration: true } } } });
  expect(await editor.registered).toMatchObject([
    {
      method: "workspace/didChangeWatchedFiles",
      registerOptions: {
        watchers: [{ globPattern: "**/*.grog" }, { globPattern: expect.stringContaining("csv,tsv,xlsx") }],
      },
    },
  ]);
  await editor.diagnostics(morale, none);
  writeFileSync(join(folder, troops), TROOPS.replace("nerve", "pluck"));
  await editor.changedOnDisk(troops);
  expect((await editor.diagnostics(morale, some))[0].message).toContain("no rule called nerve");
});

test("a chapter as git has it gets no errors, and a file that is not saved yet does", async () => {
  await opened(morale);
  await editor.open(`git:${join(folder, morale)}?%7B%22ref%22:%22HEAD%22%7D`, MORALE);
  await editor.open("untitled:Untitled-1", MORALE);
  await editor.diagnostics("untitled:Untitled-1", some);
  expect(editor.published()).toEqual([editor.uriOf(morale), "untitled:Untitled-1"]);
});

describe("renaming reaches scenarios", () => {
  const RULES = `ruleset "Test"
    kind Quality = green, old_élite
    kind Coat = green, red
    measure paces = 1 cm
    option rain: boolean = no
    unit Band {
      quality: Quality = green
      coat: Coat = green
      reach: length = 1 cm
      friend: optional Band = none
    }
    side { bands: list of Band }
    sequence {
    }`;
  // Each <name:text> is a place where that name is written.
  const MARKED = `ruleset: ..
// The green quality
title: “green”
options: { <rain:rain>: true }
sides:
\t- bands:
\t\t\t- &first { name: "green", coat: green, <quality:quality>: "<green:green>", reach: 2<paces:paces> }
\t\t\t- { <<: *first, name: « quality », <quality:quality>: <green:green>, friend: Band 3 }
\t\t\t- { <quality:Quality>: <old_élite:Old Élite> }
`
    .replaceAll("\n", "\r\n")
    .normalize("NFD");
  const scenario = (renamed) =>
    MARKED.replace(/<([^<:]+):([^>]+)>/g, (_, name, text) => (name.normalize() === renamed ? "fresh" : text));

  async function renaming(around, openFolder) {
    const files = {
      "main.grog": RULES,
      "scenarios/a.yaml": scenario(),
      "other/main.grog": RULES,
      "other/scenarios/a.yaml": scenario(),
    };
    editor = await startEditor(CLI, scratchFolder(files), { openFolder });
    await editor.open("main.grog", RULES);
    return editor.ask("rename", "main.grog", around, { newName: "fresh" });
  }

  test.each([
    ["quality", true],
    ["green", false],
    ["old_élite", true],
    ["rain", true],
    ["paces", true],
  ])("%s, and nothing else that is spelt so (folder open: %s)", async (name, openFolder) => {
    const { changes } = await renaming(`‸${name}`, openFolder);
    expect(Object.keys(changes)).toEqual(["main.grog", "scenarios/a.yaml"].map(editor.uriOf));
    expect(edited(scenario(), changes[editor.uriOf("scenarios/a.yaml")])).toBe(scenario(name));
  });

  test("and is refused if it would break one", () =>
    expect(renaming("‸Band", true)).rejects.toThrow(/would break a\.yaml.*"Band 3"/));
});

test("completion works on a half-typed line", async () => {
  await opened(morale);
  await editor.replace(morale, "  return", "  if unit.quality is é\n  return");
  const items = await editor.ask("completion", morale, "is é‸");
  expect(items.slice(0, 2).map(({ label }) => label)).toEqual(["green", "élite"]);
  expect(edited(editor.textOf(morale), [items[1].textEdit])).toContain("is élite\n");
});

test("hover gives the type, the doc as text, the source, and the odds of dice", async () => {
  await opened(morale);
  const hover = async (around) => (await editor.ask("hover", morale, around)).contents.value;
  expect(await hover("nerve(unit.qu‸ality")).toBe(
    "```grog\nquality: Quality = green\n```\n\nHow well \\*it\\* is \\<b\\>drilled\\</b\\>.\n\n**Source:** Page 3",
  );
  expect(await hover("2‸d6")).toMatch(/ 7 +16\.7% +1\/6 +58\.3% +█{20}\n[^]*mean 7\n/);
});

test("definitions, references and a rename cross files, into the house rule too", async () => {
  await opened(morale);
  expect((await editor.ask("definition", morale, "ne‸rve")).map(place)).toEqual([`${troops}:8:7`]);
  const references = await editor.ask("references", morale, "ne‸rve", {
    context: { includeDeclaration: true },
  });
  expect(references.map(place).sort()).toEqual([`${morale}:3:22`, "house.grog:3:13", `${troops}:8:7`]);
  const { changes } = await editor.ask("rename", morale, "(unit.qu‸ality", { newName: "grade" });
  expect(edited(MORALE, changes[editor.uriOf(morale)])).toBe(MORALE.replaceAll(".quality", ".grade"));
  expect(edited(TROOPS, changes[editor.uriOf(troops)])).toBe(TROOPS.replace("  quality:", "  grade:"));
  await expect(editor.ask("rename", morale, "ne‸rve", { newName: "stands" })).rejects.toThrow(
    "appears twice",
  );
  await expect(editor.ask("prepareRename", morale, "bool‸ean")).rejects.toThrow("part of the language");
});

test("the outline, highlighting and formatting", async () => {
  await opened(troops);
  const outline = await editor.ask("documentSymbol", troops);
  expect(outline.map(({ name, children }) => [name, ...children.map((child) => child.name)])).toEqual([
    ["Quality", "green", "élite"],
    ["Unit", "quality"],
    ["nerve"],
  ]);
  const { data } = await editor.ask("semanticTokens/full", troops);
  const { tokenTypes } = editor.capabilities.semanticTokensProvider.legend;
  expect([0, 1, 2, 3].map((token) => [data[token * 5 + 2], tokenTypes[data[token * 5 + 3]]])).toEqual([
    [4, "keyword"],
    [7, "type"],
    [5, "enumMember"],
    [5, "enumMember"],
  ]);
  await editor.replace(troops, "  | élite   | 5     |", "élite\t5");
  expect(edited(editor.textOf(troops), await editor.ask("formatting", troops, "", { options: {} }))).toBe(
    TROOPS,
  );
});
