import { spawn } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { loadWithSavedRules } from "../../../tools/api/index.js";
import { CLI, grognard } from "../../support/cli.js";
import { startEditor } from "../../support/editor.js";
import { scratchFolder } from "../../support/modules.js";
import { csvWith, gameFiles, rulesFrom, SPREADSHEETS } from "../../support/spreadsheet-game.js";

describe.each(SPREADSHEETS)("%s", (name, withFigures, cell) => {
  const path = `data/${name}`;

  test("a save opens whole after it is changed or deleted, and its army too", () => {
    const cwd = scratchFolder(gameFiles(name, withFigures(9)));
    const play = "play scenarios/review.yaml --bots --seed 1 --save game.json --json";
    const played = grognard(play.split(" "), cwd).json();
    const replay = () => grognard(["replay", "game.json", "--json"], cwd);
    writeFileSync(join(cwd, path), withFigures(2));
    expect(replay().json()).toEqual(played);
    for (const folder of ["data", "armies"]) rmSync(join(cwd, folder), { recursive: true });
    const late = replay();
    expect(late.json()).toEqual(played);
    expect(late.stderr).toContain(`${name} cannot be read`);
    const save = JSON.parse(readFileSync(join(cwd, "game.json"), "utf8"));
    expect(save.start.sides[0].regiments).toMatchObject([{ name: "Gardes à pied", figures: 9 }]);
    expect(loadWithSavedRules(save).save().answers).toEqual(save.answers);
  });

  test("the language server marks a cell once it has changed on the disk", async () => {
    const folder = scratchFolder(gameFiles(name, withFigures(9)));
    const editor = await startEditor(CLI, folder);
    onTestFinished(editor.stop);
    await editor.open("main.grog", rulesFrom(name));
    await editor.diagnostics("main.grog", () => true);
    writeFileSync(join(folder, path), withFigures("many"));
    await editor.changedOnDisk(path);
    const [{ range, message }] = await editor.diagnostics(path, (found) => found.length > 0);
    expect(range.start.line).toBe(3);
    expect(message).toContain(cell);
  });
});

test("build --watch follows a spreadsheet, from before it is there", async () => {
  const cwd = scratchFolder({ "main.grog": rulesFrom("troops.csv"), "data/other.txt": "" });
  const watcher = spawn(process.execPath, [CLI, "build", "main.grog", "--out", "out", "--watch"], { cwd });
  onTestFinished(() => void watcher.kill());
  let output = "";
  for (const stream of [watcher.stdout, watcher.stderr]) stream.on("data", (text) => (output += text));
  const shows = (text: string) => vi.waitFor(() => expect(output).toContain(text), { timeout: 60_000 });
  await shows("unreadable-spreadsheet");
  for (const figures of ["many", "some"]) {
    writeFileSync(join(cwd, "data/troops.csv"), csvWith(figures));
    await shows(figures);
  }
  expect(output).toContain("troops.csv:4:3 (cell C4)");
});
