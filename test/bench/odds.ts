import assert from "node:assert/strict";
import { Die } from "dice-pool-calc";
import { toNumber } from "grognard/runtime";
import { race } from "./timing.js";

const add = (a, b) => a + b;
const total = (count, sides) => Die.pool(add, 0, Die.nd(count, sides));
const difference = (count) => {
  const each = total(count, 6);
  return Die.pair((a, b) => a - b, each, each);
};
const succeeds = (test) => Die.d(6).interpret((face) => Number(test(face)));

function fireThenMorale() {
  const twoDice = total(2, 6);
  const penalty = twoDice.interpret((roll) => (roll <= 2 ? -1 : roll <= 5 ? 0 : roll === 6 ? 1 : 2));
  const check = (extra, natural) => {
    const margin = natural - 5 - extra;
    return extra < 0
      ? "good_order"
      : natural === 2
        ? "routed"
        : natural === 3 || margin <= -5
          ? "shaken"
          : margin < 0
            ? "disordered"
            : "good_order";
  };
  return Die.pair(check, penalty, twoDice);
}

/** The peer's quickest way: one shot through all three rolls, then twenty of those. */
function shots() {
  const both = (a, b) => Die.pair(Math.min, a, b);
  const kills = both(
    both(
      succeeds((face) => face >= 4),
      succeeds((face) => face <= 4),
    ),
    succeeds((face) => face >= 4),
  );
  return Die.pool(add, 0, Array(20).fill(kills));
}

/** Only the number of kills and of hits matters, since they are dealt in that order. The peer is given that insight. */
function sortedOntoModels() {
  const classed = (bonus) =>
    Die.d(6).interpret((face) => (face === 1 ? 0 : face + bonus >= 6 ? 100 : face + bonus >= 4 ? 1 : 0));
  const unsaved = succeeds((face) => face < 5);
  return Die.pool(add, 0, [...Array(8).fill(classed(0)), ...Array(2).fill(classed(1))]).reroll((code) => {
    const [kills, hits] = [Math.floor(code / 100), code % 100];
    const dealt = (model) =>
      Array.from({ length: hits }, (_, index) => (kills + index) % 4).filter((to) => to === model);
    const models = [0, 1, 2, 3].map((model) =>
      model < kills
        ? Die.singleOutcome(1)
        : Die.pool(
            Math.max,
            0,
            dealt(model).map(() => unsaved),
          ),
    );
    return Die.pool(add, 0, models);
  });
}

/** The five best so far are the digits of one number in base 11. */
function bestFive() {
  const digits = (code) => [4, 3, 2, 1, 0].map((place) => Math.floor(code / 11 ** place) % 11);
  const insert = (code, face) =>
    face <= code % 11
      ? code
      : digits(code)
          .with(4, face)
          .sort((a, b) => b - a)
          .reduce((all, digit) => all * 11 + digit);
  return Die.pool(insert, 0, Die.nd(30, 10)).interpret((code) => digits(code).reduce(add));
}

/** For each problem: our procedure, its arguments, the same at ten times the dice, and the peer's way. */
export const PROBLEMS = {
  "fire then morale": { rule: "fireThenMorale", given: [], peer: fireThenMorale },
  "20 shots": { rule: "shots", given: [20], tenfold: [200], peer: shots },
  "10 dice sorted onto 4 models": {
    rule: "sortedOntoModels",
    given: [8, 2],
    tenfold: [80, 20],
    peer: sortedOntoModels,
  },
  "charge impact": {
    rule: "chargeImpact",
    given: [],
    peer: () => difference(2).interpret((margin) => margin + 6),
  },
  "5d6 against 5d6": { rule: "opposed", given: [5], tenfold: [50], peer: () => difference(5) },
  "100d6": { rule: "totalOf", given: [100], tenfold: [1000], peer: () => total(100, 6) },
  "best 5 of 30d10": { rule: "bestFive", given: [30], tenfold: [300], peer: bestFive },
};

/** Seconds for each problem, ours and the peer's, once both have given the same chances. */
export async function raceOdds(odds, seconds) {
  const times = {};
  for (const [name, { rule, given, peer }] of Object.entries(PROBLEMS)) {
    const ours = () => odds[rule](...given);
    const [{ outcomes }, theirs] = [ours(), peer().outcomes];
    assert.equal(outcomes.length, theirs.size, name);
    for (const { value, probability } of outcomes)
      assert(Math.abs(toNumber(probability) / theirs.get(value) - 1) < 1e-9, `${name}: ${value}`);
    const repeated = (solve) => (calls) => {
      for (let call = 0; call < calls; call++) solve();
    };
    times[name] = await race({ ours: repeated(ours), peer: repeated(peer) }, seconds);
  }
  return times;
}
