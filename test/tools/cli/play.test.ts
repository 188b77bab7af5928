import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { grognard } from "../../support/cli.js";
import { scratchFolder } from "../../support/modules.js";

const fixture = (name) => readFileSync(`test/fixtures/${name}`, "utf8");
const raid = (more = {}) =>
  scratchFolder({ "game/raid.grog": fixture("raid.grog"), "game/raid.yaml": fixture("raid.yaml"), ...more });
const START = ["play", "game/raid.yaml", "--seed", "1"];

describe("play", () => {
  test("bots play to a result that a replay repeats", () => {
    const folder = raid();
    const played = grognard([...START, "--bots", "--save", "a.json", "--json"], folder).json();
    expect(played.finished).toBe(true);
    expect(played.state.sides.map(({ name }) => name)).toEqual(["Red", "Blue"]);
    expect(grognard(["replay", "../a.json", "--json"], join(folder, "game")).json()).toEqual(played);
    expect(grognard(["replay", "a.json"], folder).stdout).toMatch(
      /^Turn 1\n[^]*\n(Red wins|Blue wins|The game is a draw)\n/,
    );
    expect(readdirSync(folder).sort()).toEqual(["a.json", "game"]);
  });

  test("an entry is picked by its first words, if no other has them", () => {
    const played = (input) => grognard([...START, "--json"], raid(), input).json();
    expect(played("Advance: R1, 1\n")).toEqual(played("1\n"));
    expect(played("do\n")).toEqual(played("4\n"));
    expect(played("adv\n")).toEqual(played(""));
  });

  test("people answer menus, undo, quit inside a reaction and go on from the save", () => {
    const folder = raid();
    const first = grognard([...START, "--save", "a.json"], folder, "9\n1\nundo\n2\n");
    expect(first.stderr).toMatch(
      /Red: What does R1 do\?\n +1 {2}advance: R1, 1\n[^]*Type a number from 1 to 4[^]*Blue: Who reacts to R1\?/,
    );
    expect(first.stdout).toContain("grognard play a.json");
    const { finished, state } = grognard(["play", "a.json", "--json"], folder, "none\nnone\n").json();
    expect([finished, state.sides[0].teams[0].space]).toEqual([false, 2]);
  });

  test("one person plays a bot, with their own dice", () => {
    const { stdout, stderr } = grognard(
      [...START, "--bot", "blue", "--own-dice", "--detail", "full"],
      raid(),
      "3\n6 6\n6 6 6 6\n",
    );
    expect(stderr).toContain("Dice to throw: 4. Typed: 2.");
    expect(stderr).not.toContain("Blue:");
    expect(stdout).toContain("figures 4 ⇒ 2");
  });

  test("a table game asks for its measurements", () => {
    const { stderr } = grognard(["play", "zone-de-combat/patrouille", "--seed", "1"], ".", "2\n5 cm\n");
    expect(stderr).toMatch(/How far is Platoon HQ from First group\?[^]*First group is in command/);
  });

  test("a new game never overwrites a save, and a damaged save is left alone", () => {
    const folder = raid();
    grognard([...START, "--bots", "--save", "a.json"], folder);
    const cut = readFileSync(join(folder, "a.json"), "utf8").slice(0, 400);
    writeFileSync(join(folder, "a.json"), cut);
    expect(grognard([...START, "--bots", "--save", "a.json"], folder)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("already exists"),
    });
    expect(grognard(["play", "a.json"], folder)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("damaged"),
    });
    expect(readFileSync(join(folder, "a.json"), "utf8")).toBe(cut);
  });

  test("with changed rules it says where the replay first differs", () => {
    const folder = raid({ "other.grog": fixture("raid.grog").replace("needing 5+", "needing 2+") });
    grognard([...START, "--bots", "--save", "a.json"], folder);
    expect(grognard(["replay", "a.json", "--rules", "other.grog"], folder)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/answers\[\d+\]: the rules have changed.*in turn 1/),
    });
  });
});

describe("a battlefield", () => {
  const AMBUSH = ["play", "rules-of-engagement/ambush", "--seed", "1"];
  const ORDERS = "3\ndone\n1\ndone\n";

  test("a person sees a map with no hidden enemies, and types a position", () => {
    const folder = scratchFolder();
    const input = `${ORDERS}1\n26 40\n1\n26 20\nstate\n`;
    const { stdout, stderr } = grognard(
      [...AMBUSH, "--bot", "german", "--save", "a.json", "--detail", "full"],
      folder,
      input,
    );
    expect(stderr).toMatch(/A Able ×8, 26 cm, 16 cm[^]*Able may move up to 20 cm/);
    expect(stdout).toContain("⇒ 26 cm, 20 cm facing 0");
    expect(stdout + stderr).not.toMatch(/Gun team|Riflemen/);
    const { stdout: seen } = grognard(["replay", "a.json", "--as", "american"], folder);
    expect([seen.includes("Able"), seen.includes("Gun team")]).toEqual([true, false]);
    expect(grognard(["replay", "a.json"], folder).stdout).toContain("Gun team");
  });

  test("the screen changes hands between two people with secrets", () => {
    const { stdout, stderr } = grognard(AMBUSH, ".", "1\ndone\n1\ndone\n");
    const [before, after] = stderr.split("Only German should look now.");
    expect([before.includes("Gun team"), after.includes("Gun team"), stdout.includes("Gun team")]).toEqual([
      false,
      true,
      true,
    ]);
  });

  test("--tabletop asks for measurements in place of positions, in French too", () => {
    const { stderr } = grognard([...AMBUSH, "--tabletop", "--lang", "fr"], ".", "3\n2\n1\n2\n1\n25\n");
    expect(stderr).toMatch(/De combien Able 1–8 se déplace-t-il \? \(une longueur[^]*20 cm/);
  });
});

describe("simulate", () => {
  test("gives win rates that do not depend on the workers, and the rules that never fired", () => {
    const folder = raid({ "game/raid.grog": `${fixture("raid.grog")}\nprocedure parley() {\n}\n` });
    const simulated = (workers) =>
      grognard(
        ["simulate", "game/raid.yaml", "--games", "120", "--seed", "1", "--workers", workers, "--json"],
        folder,
      ).json();
    const { games, results, turns, neverFired } = simulated("1");
    expect([
      games,
      results.map(({ winner }) => winner),
      results.reduce((total, { count }) => total + count, 0),
    ]).toEqual([120, ["Red", "Blue", null], 120]);
    // Crossing six spaces takes three turns at the least, and the scenario stops at eight.
    expect([turns.mean > 3, turns.most]).toEqual([true, 8]);
    expect(neverFired.map(({ rule }) => rule)).toEqual(["parley"]);
    expect(simulated("2").results).toEqual(results);
  });

  test("says when a game needs a person to measure", () => {
    expect(
      grognard(["simulate", "rules/zone-de-combat/scenarios/patrouille.yaml", "--seed", "1"]),
    ).toMatchObject({ status: 1, stderr: expect.stringContaining("only a person at the table") });
  });
});

describe("scenarios", () => {
  test("every problem is reported with its line", () => {
    const wrong = fixture("raid.yaml")
      .replace("turns: 8", "turns: 80")
      .replace("{ name: R2 }", "{ name: R2, figurs: 2 }")
      .replace("title", "titel");
    const { diagnostics } = grognard(
      ["check", "game/bad.yaml", "--json"],
      raid({ "game/bad.yaml": wrong }),
    ).json();
    expect(diagnostics.map(({ line, column, message }) => [line, column, message.split(":")[0]])).toEqual([
      [2, 1, "titel"],
      [4, 3, "game.turns"],
      [9, 21, "sides[0].teams[1].figurs"],
    ]);
    expect(grognard(["check", "game/raid.yaml"], raid()).status).toBe(0);
  });

  test("one with old line endings and no-break spaces reads the same", () => {
    const folder = raid({
      "game/odd.yaml": fixture("raid.yaml").replaceAll("\n", "\r").replaceAll(": ", ":\u00a0"),
    });
    const played = (file) => grognard(["play", file, "--bots", "--seed", "1", "--json"], folder).json();
    expect(played("game/odd.yaml")).toEqual(played("game/raid.yaml"));
  });

  test("a ruleset gives their JSON Schema", () => {
    const { properties, $defs } = grognard(["schema", "game/raid.grog"], raid()).json();
    expect(properties.game.properties.turns).toEqual({
      type: "integer",
      minimum: 1,
      maximum: 20,
      default: 6,
    });
    expect($defs.Side.properties.teams.items.anyOf).toEqual([{ $ref: "#/$defs/Team" }, { type: "string" }]);
  });
});
