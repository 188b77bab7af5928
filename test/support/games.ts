import { expect } from "vitest";
import { Game } from "../../runtime/play/session/game.js";
import { interpretedRules } from "../../runtime/interpreter/game-rules.js";
import { decode } from "../../runtime/codec/decode.js";
import { compile, typeErrors } from "./modules.js";

/** `start(state, options)`, with `start.load(save)` beside it. */
export function interpreted(program) {
  const rules = interpretedRules(program);
  const start = (state, options) =>
    new Game(rules, decode(state, { kind: "record", name: "Game" }, program.schema), options);
  return Object.assign(start, { load: (save) => Game.load(rules, save) });
}

export async function compiled(program, { checksTypes = true } = {}) {
  const { load, entry } = await compile(program);
  const module = await load();
  if (checksTypes) expect(typeErrors([entry])).toEqual([]);
  return Object.assign((state, options) => module.startGame(module.parseGame(state), options), {
    load: module.loadGame,
    module,
    plainRules: (await load("play")).plainGameRules(),
  });
}
