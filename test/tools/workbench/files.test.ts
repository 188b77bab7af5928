import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { mainFiles } from "../../../tools/workbench/common/house-rules.js";
import { pathsAround } from "../../../tools/workbench/engine/loose-files.js";
import { REQUESTS } from "../../../tools/workbench/engine/requests.js";
import { DiskFolder } from "../../../tools/workbench/host/folder.js";

function folderWith(files) {
  const root = mkdtempSync(join(tmpdir(), "workbench-"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, name), text);
  return { root, disk: new DiskFolder(join(root, "main.grog")) };
}

test.each([
  ["a changed line", "a\r\nb\nc\r\nd\n", "a\nB\nc\nd\n", "a\r\nB\nc\r\nd\n"],
  ["changes at both ends", "a\r\nb\n\r\nc\n\nd\r", "A\nb\n\nc\n\nD\n", "A\r\nb\n\r\nc\n\nD\r"],
  ["a new line", "a\r\nb\nc\r\n", "a\nb\nnew\nc\n", "a\r\nb\nnew\nc\r\n"],
  ["a line that goes", "a\r\nb\nc\r\nd", "b\nc\nd", "b\nc\r\nd"],
  ["a line after the last", "a\nb\r\nc", "a\nb\nc\nd\n", "a\nb\r\nc\r\nd\r\n"],
])("saving keeps mixed line endings around %s", (_, old, text, expected) => {
  const { root, disk } = folderWith({ "main.grog": old });
  expect(disk.write({ path: "main.grog", text, was: disk.read().files["main.grog"] })).toBe("written");
  expect(readFileSync(join(root, "main.grog"), "utf8")).toBe(expected);
});

test("a scenario stays in the folder through a slip, and other YAML stays out", () => {
  const { disk } = folderWith({ "main.grog": "", "a.yaml": "rulset: x\nsides: []", "b.yaml": "port: 1" });
  expect(Object.keys(disk.read().files)).toEqual(["main.grog", "a.yaml"]);
  disk.write({ path: "a.yaml", text: "", was: "rulset: x\nsides: []" });
  expect(disk.read().files["a.yaml"]).toBe("");
});

test("a ruleset's files, picked with no folders, find their places", () => {
  const paths = pathsAround(["main.grog"], {
    "main.grog": 'use "base/troops.grog"',
    "troops.grog": 'use "../shared/dice.grog"',
    "dice.grog": "",
    "club.grog": 'use "../main.grog"',
    "ford.yaml": "ruleset: ../club.grog # ours",
    "hill.json": '{"ruleset": "."}',
  });
  expect([...paths.values()]).toEqual([
    "main.grog",
    "base/troops.grog",
    "shared/dice.grog",
    "house-rules/club.grog",
    "house-rules/scenarios/ford.yaml",
    "hill.json",
  ]);
});

test("the plain rules come first, whichever file the folder was opened on", () => {
  const files = {
    "club.grog": 'ruleset "Club"\nuse "../main.grog"\nuse "part.grog"',
    "part.grog": 'use "../main.grog"',
    "untitled.grog": 'use "club.grog"',
    "stray.grog": "constant a = 1",
    "../main.grog": 'ruleset "Base"',
  };
  expect(mainFiles(files, "club.grog")).toEqual(["../main.grog", "club.grog", "untitled.grog"]);
});

test("a scenario that names a bundled ruleset is checked by the edited copy", () => {
  const rules = 'ruleset "Game"\nside { }\nsequence { }\n';
  REQUESTS.provideBundled({ "grognard:game/main.grog": rules });
  const files = {
    "main.grog": rules.replace("side { }", "side { gold: integer = 0 }"),
    "a.yaml": "ruleset: game\nsides: [{ gold: 2 }, {}]",
  };
  expect(REQUESTS.inspect(files, "a.yaml").problems).toEqual([]);
});

test("a scenario that names no ruleset that there is has the fault at that line", () => {
  const files = { "main.grog": "", "scenarios/a.yaml": "title: A\nruleset: ../mian.grog\nsides: [{}]" };
  expect(REQUESTS.problemsOfAll(files, ["main.grog"])).toMatchObject([
    { file: "scenarios/a.yaml", line: 2, message: expect.stringMatching(/^mian\.grog /) },
  ]);
});
