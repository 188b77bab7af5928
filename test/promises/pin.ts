// Run once for a release, as: tsx test/promises/pin.ts FOLDER. What it writes is never changed afterwards.
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { emitModule } from "../../compiler/emit/module.js";
import { Game } from "../../runtime/play/session/game.js";
import { project } from "../../tools/cli/input/project.js";
import { bundledRulesets } from "../../tools/files/bundled.js";
import { zipped } from "../../tools/api/input/archives.js";
import { playable } from "../../tools/api/games/carried-rules.js";
import { loadScenario } from "../../tools/cli/input/scenarios.js";
import { answerAtRandom } from "../support/playing.js";
import { factsOf, SEED } from "./facts.js";

/** The first random game that is still going after 25 dice. */
function midGame(rules, state) {
  for (let attempt = 1; attempt <= 20; attempt++) {
    const game = new Game(playable(rules), structuredClone(state), { seed: SEED });
    for (let answer = 0; answer < 500 && !game.finished; answer++) {
      if (factsOf(game, rules.program.schema).dice.length >= 25) return game;
      answerAtRandom(game, 1, attempt * 1000 + answer);
    }
  }
  throw new Error(`No game of ${rules.program.title} lasts long enough.`);
}

const [release] = process.argv.slice(2);
for (const name of bundledRulesets()) {
  const folder = `${release}/${name}`;
  if (existsSync(folder)) throw new Error(`${folder} is pinned already.`);
  mkdirSync(folder, { recursive: true });
  // One file, without the display words and the sheet, which decide nothing.
  const chapters = project.load(name).texts.filter((text) => !/^(words \w+|sheet ".*") \{/m.test(text));
  writeFileSync(`${folder}/rules.grog`, chapters.join("\n").replace(/^use .*\n/gm, ""));
  const scenario = readdirSync(`rules/${name}/scenarios`).toSorted(
    (a, b) => statSync(`rules/${name}/scenarios/${b}`).size - statSync(`rules/${name}/scenarios/${a}`).size,
  )[0];
  writeFileSync(`${folder}/scenario.yaml`, readFileSync(`rules/${name}/scenarios/${scenario}`));
  const { rules, state } = loadScenario(`${folder}/scenario.yaml`);
  writeFileSync(
    `${folder}/module.zip`,
    zipped(Object.fromEntries(await emitModule(project.load(`${folder}/rules.grog`).program))),
  );
  const game = midGame(rules, state);
  writeFileSync(`${folder}/save.json`, `${JSON.stringify({ ...game.save(), rulesPath: name })}\n`);
  writeFileSync(`${folder}/facts.json`, `${JSON.stringify(factsOf(game, rules.program.schema))}\n`);
}
