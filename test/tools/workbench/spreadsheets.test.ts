import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { fileContent, heldText } from "../../../tools/workbench/common/held-files.js";
import { armiesAmong, scenariosAmong } from "../../../tools/workbench/common/named-files.js";
import { asLinkText, fromLinkText } from "../../../tools/workbench/engine/links.js";
import { pathsAround } from "../../../tools/workbench/engine/loose-files.js";
import { REQUESTS } from "../../../tools/workbench/engine/requests.js";
import { DiskFolder } from "../../../tools/workbench/host/folder.js";
import { scratchFolder } from "../../support/modules.js";
import {
  ARMY,
  csvWith,
  gameFiles,
  rulesFrom,
  SCENARIO,
  SPREADSHEETS,
  workbookWith,
} from "../../support/spreadsheet-game.js";

function onDisk(files, entry = "main.grog") {
  const root = scratchFolder(files);
  return { root, disk: new DiskFolder(join(root, entry)) };
}

const errorsIn = (files) =>
  REQUESTS.problemsOfAll(files, ["main.grog"]).filter(({ severity }) => severity === "error");

describe.each(SPREADSHEETS)("%s", (name, withFigures, cell) => {
  const path = `data/${name}`;

  test("goes in a link with the army, and other spreadsheets do not", () => {
    const { disk } = onDisk({ ...gameFiles(name, withFigures(9)), "pay.csv": "x", "data/pay.xlsx": "x" });
    const { files } = fromLinkText(asLinkText("Ours", disk.read(), undefined), []);
    expect(Object.keys(files).sort()).toEqual([
      "armies/household.yaml",
      path,
      "main.grog",
      "scenarios/review.yaml",
    ]);
    expect(errorsIn(files)).toEqual([]);
  });

  test("is followed on the disk, and a fault in it is at its cell", () => {
    const { root, disk } = onDisk(gameFiles(name, withFigures(9)));
    expect(REQUESTS.inspect(disk.read().files, path).problems.filter(({ file }) => file === path)).toEqual(
      [],
    );
    writeFileSync(join(root, path), withFigures("many"));
    expect(REQUESTS.inspect(disk.read().files, path).problems).toContainEqual(
      expect.objectContaining({ severity: "error", file: path, line: 4, cell }),
    );
  });
});

test("a workbook leaves with the bytes that it came with", () => {
  const [bytes, { root, disk }] = [workbookWith(9), onDisk({ "main.grog": "" })];
  const text = heldText("t.xlsx", bytes);
  expect(fileContent("t.xlsx", text)).toEqual(bytes);
  expect(disk.write({ path: "t.xlsx", text, was: null })).toBe("written");
  expect(new Uint8Array(readFileSync(join(root, "t.xlsx")))).toEqual(bytes);
});

test("a CSV file keeps its encoding and line endings, and is not written over unseen", () => {
  const saved = (figures: number) =>
    Buffer.from(`\ufeff${csvWith(figures).replaceAll("\n", "\r\n")}`, "utf16le");
  const { root, disk } = onDisk({ "main.grog": "", "t.csv": saved(9) });
  expect(disk.write({ path: "t.csv", text: csvWith(8), was: null })).toBe("changed");
  expect(disk.read().files["t.csv"]).toBe(csvWith(9));
  expect(disk.write({ path: "t.csv", text: csvWith(8), was: csvWith(9) })).toBe("written");
  expect(readFileSync(join(root, "t.csv"))).toEqual(saved(8));
});

test("a house rule brings its base's spreadsheet, and nothing else from outside", () => {
  const house = 'use "../main.grog"\ncatalogue pay of Regiment from "../pay.csv"\n';
  const { disk } = onDisk(
    {
      ...gameFiles("troops.csv", csvWith(9)),
      "pay.csv": "x",
      "keys.yaml": "key: 1",
      "house/rule.grog": house,
      "house/s.yaml": "sides:\n  - army: ../keys.yaml\n  - army: ../armies/household.yaml",
    },
    "house/rule.grog",
  );
  expect(Object.keys(disk.read().files).sort()).toEqual([
    "../armies/household.yaml",
    "../data/troops.csv",
    "../main.grog",
    "rule.grog",
    "s.yaml",
  ]);
});

test("an army is no scenario, and its slips are its own", () => {
  const files = { ...gameFiles("troops.csv", csvWith(9)), "own.yaml": `ruleset: ./main.grog\n${ARMY}` };
  expect(scenariosAmong(files)).toEqual(["scenarios/review.yaml"]);
  expect(armiesAmong(files)).toEqual(["armies/household.yaml", "own.yaml"]);
  expect(errorsIn(files)).toEqual([]);
  const slips = {
    "armies/household.yaml": "regiments: [Nobody]",
    "own.yaml": files["own.yaml"].replace("Gardes à pied", "Nobody"),
  };
  expect(errorsIn({ ...files, ...slips }).map(({ file, line }) => `${file}:${line}`)).toEqual([
    "armies/household.yaml:1",
    "own.yaml:3",
  ]);
});

test("spreadsheets and armies that are picked with no folders go where they are looked for", () => {
  const paths = pathsAround(["main.grog"], {
    "household.yaml": `ruleset: ../main.grog\n${ARMY}`,
    "troops.xlsx": "",
    "main.grog": rulesFrom("troops.xlsx#Foot"),
    "review.yaml": SCENARIO,
  });
  expect([...paths.values()]).toEqual([
    "armies/household.yaml",
    "data/troops.xlsx",
    "main.grog",
    "scenarios/review.yaml",
  ]);
});
