// Two games of a bundled scenario that differ only in one side's secrets, played in step until one of them comes out.
import { expect, test } from "vitest";
import { randomBot } from "../../runtime/play/bots/bots.js";
import { GAME_TYPE } from "../../runtime/core/data/types.js";
import { hiddenNames } from "../../runtime/core/state/hiding.js";
import { encode } from "../../runtime/codec/encode.js";
import { randomPicker } from "../../runtime/play/play-out/picker.js";
import { interpreted } from "../support/games.js";
import { programAt } from "../support/rules.js";
import { positionedScenarios } from "../support/scenarios.js";

const SEEDS = Number(process.env.SECRET_GAMES ?? 3);
const MOST_ANSWERS = 40;

const side = (state, name) => state.sides.find((each) => each.name === name);
const marchers = (state) => side(state, "Saracen").elements.filter(({ command }) => command === "Turcomans");

const CASES = [
  [
    "dbm/desert-camp",
    "Frank",
    "which flank is marched round",
    (state) => (side(state, "Saracen").commands[2].flank = "left"),
  ],
  [
    "dbm/desert-camp",
    "Frank",
    "who is on the flank march",
    (state) => Object.assign(marchers(state).at(-1), { name: "Ghazis", troops: "cavalry", copies: 7 }),
  ],
  [
    "dbm/desert-camp",
    "Frank",
    "an ambush",
    (state) =>
      side(state, "Saracen").elements.push({
        name: "Lurkers",
        command: "Levy",
        troops: "psiloi",
        base: "40 x 20 mm",
        hidden: true,
        position: "3 2 cm",
      }),
  ],
  [
    "rules-of-engagement/ambush",
    "American",
    "a hidden squad's figures",
    (state) =>
      Object.assign(side(state, "German").squads[1], {
        name: "Pioneers",
        figures: [{ weapon: "machine_gun", copies: 3 }],
      }),
  ],
  [
    "rules-of-engagement/ambush",
    "American",
    "a further hidden squad",
    (state) =>
      side(state, "German").squads.push({
        name: "Reserve",
        hidden: true,
        starts_at: "10 55 cm",
        figures: [{ copies: 4 }],
      }),
  ],
  [
    "zone-de-combat/bocage",
    "American",
    "a further hidden element",
    (state) => {
      const { éléments } = side(state, "German");
      éléments.push({ ...éléments.findLast(({ caché }) => caché), name: "Embusqués", position: "3 3 cm" });
    },
  ],
];

/** The keeper of the secrets does as little as it can, and every die shows the same, so that only the secrets differ. */
function playOnTo(player, game, face) {
  for (let { decision } = game; decision && decision.player !== player; { decision } = game) {
    if (decision.kind === "dice") game.answer(Array(decision.count).fill(face));
    else if (decision.kind === "choice")
      game.answer(decision.options.includes(null) ? null : decision.options[0]);
    else game.answer(decision.mayPass ? "done" : decision.sample(() => 0));
  }
}

function seen(game, player, first) {
  const events = game.eventsFor(player, first);
  const { state, rulingSoFar, decision, phase, result, schema } = game.viewFor(player);
  const asked = decision?.kind === "action" ? decision.sample(randomPicker(1)) : decision;
  return { state: encode(state, GAME_TYPE, schema), events, rulingSoFar, asked, phase, result };
}

test.each(CASES)("in %s, %s cannot tell %s", (name, player, _, alter) => {
  const { ruleset, state } = positionedScenarios().find((scenario) => scenario.name === name);
  const program = programAt(ruleset);
  const start = interpreted(program);
  const other = structuredClone(state);
  alter(other);
  let compared = 0;
  for (let seed = 1; seed <= SEEDS; seed++) {
    const games = [state, other].map((each) => start(each, { dice: "ask" }));
    const bot = randomBot(seed);
    const hidden = () => games.map((game) => hiddenNames(game.state, program.schema));
    let secrets;
    let read = [0, 0];
    for (let answers = 0; answers < MOST_ANSWERS; answers++) {
      for (const game of games) playOnTo(player, game, 2 + (seed % 4));
      secrets ??= hidden();
      if (hidden().some((now, index) => [...secrets[index].keys()].some((unit) => !now.has(unit)))) break;
      expect(seen(games[1], player, read[1])).toEqual(seen(games[0], player, read[0]));
      read = games.map(({ events }) => events.length);
      compared++;
      if (!games[0].decision) break;
      const answer = bot(games[0].viewFor(player));
      for (const game of games) game.answer(answer);
    }
  }
  expect(compared).toBeGreaterThan(5 * SEEDS);
});
