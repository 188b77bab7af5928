// Files made by a release must work in every later one. They record what that release did, and are never made again.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { runExamples } from "../../runtime/odds/examples.js";
import { Game } from "../../runtime/play/session/game.js";
import { createReferee } from "../../runtime/index.js";
import { loadWithSavedRules } from "../../tools/api/index.js";
import { unzipped } from "../../tools/api/input/archives.js";
import { playable } from "../../tools/api/games/carried-rules.js";
import { loadScenario } from "../../tools/cli/input/scenarios.js";
import { grognard } from "../support/cli.js";
import { scratchFolder, typeErrors } from "../support/modules.js";
import { factsOf, SEED } from "./facts.js";

const PINNED = readdirSync("test/promises")
  .filter((name) => /^\d/.test(name))
  .flatMap((release) =>
    readdirSync(`test/promises/${release}`).map((game) => `test/promises/${release}/${game}`),
  );

const unpackedModule = (folder) =>
  scratchFolder(Object.fromEntries(unzipped(readFileSync(`${folder}/module.zip`), () => true)));

describe.each(PINNED)("%s", (folder) => {
  const [save, facts] = ["save", "facts"].map((name) =>
    JSON.parse(readFileSync(`${folder}/${name}.json`, "utf8")),
  );

  test("the rule file passes its examples, and plays the scenario with the same dice", () => {
    const { rules, state } = loadScenario(`${folder}/scenario.yaml`, { rules: `${folder}/rules.grog` });
    const results = runExamples(rules.program);
    expect(results.length).toBeGreaterThan(10);
    expect(results.filter(({ failure }) => failure)).toEqual([]);
    const game = new Game(playable(rules), state, { seed: SEED });
    for (const { answer } of save.answers) game.answer(answer);
    expect(factsOf(game, rules.program.schema)).toEqual(facts);
  });

  test("the scenario fits today's bundled ruleset, and the save opens", () => {
    expect(loadScenario(`${folder}/scenario.yaml`).state.sides).toHaveLength(2);
    expect(grognard(["replay", `${folder}/save.json`, "--json"]).json().state).toEqual(facts.state);
    const game = loadWithSavedRules(save);
    expect(game.rulesChanged).toBe(false);
    expect(factsOf(game, game.viewFor(null).schema)).toEqual(facts);
  });

  test("the compiled module runs on today's runtime", async () => {
    const module = await import(join(unpackedModule(folder), "index.ts"));
    const game = module.loadGame(save);
    expect(factsOf(game, game.viewFor(null).schema)).toEqual(facts);
    expect(module.describe(game.events)).toContain("roll ");
    const state = module.parseGame(save.start);
    const { winner } = module.playOut(state, { seed: SEED });
    expect([null, ...state.sides.map(({ name }) => name)]).toContain(winner);
    expect(state).not.toEqual(module.parseGame(save.start));
  });
});

test("the compiled modules still type-check, and give exact odds", async () => {
  const folders = PINNED.map(unpackedModule);
  expect(
    typeErrors(
      folders.flatMap((folder) => ["index.ts", "odds.ts"].map((file) => join(folder, file))),
      { noUnusedLocals: false, noUnusedParameters: false },
    ),
  ).toEqual([]);
  const folder = folders[PINNED.findIndex((name) => name.endsWith("deadly-field"))];
  const [{ createUnit, createSituation }, { odds }] = await Promise.all(
    ["index.ts", "odds.ts"].map((file) => import(join(folder, file))),
  );
  // Trained troops in three bases hold on 5 or more with 2D6.
  expect(odds.moraleCheck(createUnit(), createSituation()).outcomes[0]).toEqual({
    value: "good_order",
    probability: "5/6",
  });
});

test("a program's seed gives the dice that a game's does", () => {
  const { dice } = JSON.parse(readFileSync("test/promises/0.1/dbm/facts.json", "utf8"));
  const referee = createReferee({ seed: SEED });
  expect(dice.map(() => referee.roll(1, 6, ""))).toEqual(dice);
});
