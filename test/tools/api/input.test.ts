// known-faults.test.ts has the same for rule files.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { decode } from "../../../runtime/codec/decode.js";
import { encode } from "../../../runtime/codec/encode.js";
import { readData } from "../../../tools/api/input/data.js";
import { decodeText } from "../../../tools/api/input/encodings.js";
import { parseSave } from "../../../tools/api/games/saves.js";
import { grognard } from "../../support/cli.js";
import { scratchFolder } from "../../support/modules.js";
import { programOf, thrownBy } from "../../support/rules.js";

const YAML = `title: "Été, l'assaut"\nsides:\n  - name: Blue army\n    units:\n      - { name: "Gardes, 1er", morale: ébranlé }\n`;
const curly = (text) => text.replace(/"([^"]*)"/g, "“$1”");
const SAVINGS = {
  "a BOM": (text) => Buffer.from(`\ufeff${text}`),
  CRLF: (text) => Buffer.from(text.replaceAll("\n", "\r\n")),
  CR: (text) => Buffer.from(text.replaceAll("\n", "\r")),
  "UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "Windows-1252": (text) => Buffer.from(text, "latin1"),
  "decomposed accents": (text) => Buffer.from(text.normalize("NFD")),
  tabs: (text) => Buffer.from(text.replace(/^( {2})+/gm, (indent) => "\t".repeat(indent.length / 2))),
  "no-break spaces": (text) => Buffer.from(text.replaceAll(" ", "\u00a0")),
  "curly quotes": (text) => Buffer.from(curly(text)),
  "a Markdown fence": (text) => Buffer.from(`\`\`\`json\n${text}\n\`\`\`\n`),
};

describe.each(Object.entries(SAVINGS))("with %s", (_, saved) => {
  const wanted = {
    title: "Été, l'assaut",
    sides: [{ name: "Blue army", units: [{ name: "Gardes, 1er", morale: "ébranlé" }] }],
  };
  test.each([YAML, JSON.stringify(wanted, undefined, 2)])("data %# reads the same", (text) => {
    expect(readData(decodeText(saved(text)), "file").value).toEqual(wanted);
  });

  test("a save reads the same", () => {
    const save = {
      format: "grognard-save",
      version: 1,
      ruleset: { title: "Été chaud", fingerprint: "0" },
      start: wanted,
      seed: 1,
      opening: "0",
      answers: [],
      undone: [],
    };
    expect(parseSave(decodeText(saved(JSON.stringify(save, undefined, 2))))).toEqual(save);
  });
});

test("quotations inside a value stay, and so does an inch mark", () => {
  const text = 'a: He said, “go”\nb: "Say: “halt”, twice"\nc: [4”, “6\\””, « Garde »]\nd:\n  – x';
  expect(readData(text, "file").value).toEqual({
    a: "He said, “go”",
    b: "Say: “halt”, twice",
    c: ["4”", '6"', "Garde"],
    d: ["x"],
  });
});

describe.each(["a BOM", "CRLF", "tabs", "no-break spaces"])("with %s", (saving) => {
  test.each([
    ["a: |\n  // one\n  • two\n  “three”\n", "// one\n• two\n“three”\n"],
    ["a: >-\n  see\n  //club/rules\n", "see //club/rules"],
    ['a: "see\n  //club/rules"\n', "see //club/rules"],
  ])("the text of %j is left alone, and the marks round it are not", (yaml, a) => {
    const text = `// it's: "a | comment\nb:\n  • “x”\n${yaml}// another\nc: “y”\n`;
    expect(readData(decodeText(SAVINGS[saving](text)), "file").value).toEqual({ a, b: ["x"], c: "y" });
  });
});

test("tabs and spaces whose meaning depends on the width of a tab are refused for that", () => {
  const [report] = thrownBy(() => readData("a:\n  b:\n\tc: 1\n", "file")).reports;
  expect(report).toMatchObject({ line: 3, message: expect.stringContaining("how wide a tab is") });
  expect(parse("a:\n  b:\n  c: 1")).not.toEqual(parse("a:\n  b:\n    c: 1"));
});

describe("values as people type them", () => {
  const { schema } = programOf("kind Q = veteran, good_order, élite, côte, coté\nconstant c = 1 cm");
  const typeOf = (kind) => (kind === "Q" ? { kind: "member", name: "Q" } : { kind });
  const read = (kind, text) => encode(decode(text, typeOf(kind), schema), typeOf(kind), schema);

  test.each([
    ["length", "10 cm", ["10cm", "10 CM", " 10\u00a0cm ", "100 mm", "10,0 cm", "10 centimètres", "1e2 mm"]],
    ["length", "10.16 cm", ['4"', "4 in", "4”", "4″", "4''", "4 inches", "4 in.", "8/2 in"]],
    ["length", "60.96 cm", ["2 ft", "2'", "2 Feet"]],
    ["length", "11.43 cm", ['4½"', '4 1/2"', "4,5 in"]],
    ["length", "-0.25 cm", ["−0,25 cm", "–.25 cm", "-0,250 cm"]],
    ["integer", -3, ["-3", "−3", "– 3"]],
    ["integer", 1000, ["1e3", "1E+3", "1.000e3", "10000e-1"]],
    ["fraction", "5/2", ["2,5", "2.5", "2½", "5/2", "25e-1"]],
    ["fraction", "1/10000000", [1e-7, "1e-7"]],
    ["dice", "2d6-1", ["2D6-1", "2d6 − 1", "2 D6 – 1"]],
    ["boolean", true, ["Yes", "TRUE", "oui"]],
    ["Q", "veteran", ["Veteran", " VETERAN ", "vétéran"]],
    ["Q", "good_order", ["Good order", "good-order"]],
    ["Q", "élite", ["Elite", "e\u0301lite"]],
    ["position", "12.5 cm, 30 cm", ["12,5 30 cm", "12.5, 30 CM", "12,5 cm; 30 cm"]],
    ["base", "40 mm x 15 mm", ["40×15mm", "4 x 1,5 cm"]],
  ])("a %s of %s", (kind, wanted, forms) => {
    expect(forms.map((form) => read(kind, form))).toEqual(forms.map(() => wanted));
  });

  test.each([
    ["length", "1,250 cm", "1,250 could mean 1250 or 1.250"],
    ["integer", "1,000", "if 1,000 means 1000, write that"],
    ["integer", "1.000", "if 1.000 means 1000, write that"],
    ["integer", "15e-1", "a whole number"],
    ["integer", "1.00000000000000000001e3", "a whole number"],
    ["integer", "1e999", "a whole number"],
    ["length", "10", "a length with its unit"],
    ["Q", "cote", "it could be côte or coté"],
  ])("a %s typed as %s is refused with the cause", (kind, text, cause) => {
    expect(() => read(kind, text)).toThrow(cause);
  });
});

test("a folder with spaces and accents, whose files came from a Mac", () => {
  const folder = scratchFolder({
    "mes règles/main.grog": 'use "./été chaud.grog"',
    [`mes règles/${"été chaud".normalize("NFD")}.grog`]: readFileSync("starter/main.grog"),
    "mes règles/le gué.yaml": readFileSync("starter/scenarios/ford.yaml", "utf8").replace("../", ""),
  });
  const outcome = (words) => grognard([...words, "--json"], folder).json();
  const wanted = outcome([
    "play",
    join(process.cwd(), "starter/scenarios/ford.yaml"),
    "--bots",
    "--seed",
    "1",
  ]);
  expect(wanted.finished).toBe(true);
  expect(
    outcome(["play", "mes règles/le gué.yaml", "--bots", "--seed", "1", "--save", "partie n°1.json"]),
  ).toEqual(wanted);
  expect(outcome(["replay", "partie n°1.json"])).toEqual(wanted);
  expect(outcome(["simulate", "mes règles", "volley", "distance=4,5 IN", "--trials", "10"]).trials).toBe(10);
});

describe("what could be misread", () => {
  const folder = scratchFolder({
    "main.grog":
      "unit Band { figures: integer = 1 }\nside { bands: list of Band }\nsequence {\n}\ndefine label(x: optional text) = x\ndefine lengths(x: list of length) = x\ndefine numbers(x: list of integer) = x",
    "s.yaml.txt":
      "ruleset: main.grog\nsides: [{ bands: [{ name: 007, figures: 04 }, { name: 1.10, figures: 2.0 }, { name: 1e3, figures: 1e3 }] }, {}]",
    "comma.yaml": "ruleset: main.grog\nsides: [{ bands: [{ name: 8 in, 5 in }] }, {}]",
    "rich.grog": "{\\rtf1 kind A = b}",
  });
  const given = (command) => grognard([...command.split(" "), "--json"], folder).json();

  test("a name keeps its digits, in a scenario that Notepad has named", () => {
    expect(given("check s.yaml.txt").diagnostics).toEqual([]);
    expect(given("play s.yaml.txt").state.sides[0].bands).toMatchObject([
      { name: "007", figures: 4 },
      { name: "1.10", figures: 2 },
      { name: "1e3", figures: 1000 },
    ]);
  });

  test.each([
    ["label x=none", null],
    ["label x=[x]", "[x]"],
    ["lengths x=1in,5in", ['1"', '5"']],
    ["numbers x=1,0,20", [1, 0, 20]],
  ])("%s", (call, wanted) => expect(given(`run main.grog ${call}`).result).toEqual(wanted));

  test.each([
    ["run main.grog lengths x=0,5cm", "could be part of a number"],
    ["run main.grog numbers x=1,000", "could be part of a number"],
    ["check comma.yaml", "needs quotes"],
    ["check rich.grog", "save it as plain text"],
    ["play s.yaml.txt --save nowhere/game.json", "no such folder"],
  ])("%s is refused with the cause", (command, cause) =>
    expect(given(command).diagnostics[0].message).toContain(cause),
  );
});
