import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { rollDie, seededGenerator } from "../../runtime/chance/seeded.js";
import { race } from "./timing.js";

// boardgame.io checks every state for plain JSON unless it is in production.
process.env.NODE_ENV = "production";
const { CreateGameReducer, InitializeGame, ProcessGameConfig } = createRequire(import.meta.url)(
  "boardgame.io/internal",
);

/** Pig on boardgame.io's bare reducer, with no client, log view or undo. `die` stands in for its generator when given. */
function peerPig(die) {
  const game = ProcessGameConfig({
    setup: () => ({ scores: [0, 0], atStake: 0 }),
    disableUndo: true,
    moves: {
      throw: ({ G, events, random }) => {
        const face = die ? die() : random.D6();
        G.atStake = face === 1 ? 0 : G.atStake + face;
        if (face === 1) events.endTurn();
      },
      hold: ({ G, ctx, events }) => {
        G.scores[ctx.currentPlayer] += G.atStake;
        G.atStake = 0;
        events.endTurn();
      },
    },
    endIf: ({ G }) => (G.scores.some((score) => score >= 50) ? { scores: [...G.scores] } : undefined),
  });
  const reduce = CreateGameReducer({ game });
  return (pick) => {
    let state = InitializeGame({ game, numPlayers: 2 });
    while (!state.ctx.gameover) {
      state = reduce(state, {
        type: "MAKE_MOVE",
        payload: { type: pick(2) === 0 ? "throw" : "hold", args: [], playerID: state.ctx.currentPlayer },
      });
    }
    return state.ctx.gameover.scores;
  };
}

function ourPig({ createGame, playOut }, pick, options) {
  const state = createGame();
  playOut(state, { ...options, pick });
  return state.sides.map(({ score }) => score);
}

/** Seconds for one random playout, once both have given the same scores from the same dice and choices. */
export async function raceGames(module, seconds) {
  const picker = (seed) => {
    const random = seededGenerator(seed);
    return (count) => rollDie(random, count) - 1;
  };
  for (let seed = 1; seed <= 20; seed++) {
    const random = seededGenerator(seed, 1);
    const dice = Array.from({ length: 2000 }, () => rollDie(random, 6));
    let next = 0;
    assert.deepEqual(peerPig(() => dice[next++])(picker(seed)), ourPig(module, picker(seed), { dice }));
  }
  const [peer, pick] = [peerPig(), picker(0)];
  const ours = (calls) => {
    for (let seed = 0; seed < calls; seed++) ourPig(module, pick, { seed });
  };
  const theirs = (calls) => {
    for (let call = 0; call < calls; call++) peer(pick);
  };
  return race({ ours, peer: theirs }, seconds);
}
