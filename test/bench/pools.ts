import assert from "node:assert/strict";
import { toNumber } from "grognard/runtime";
import { assertSameChances, EVERYDAY_POOLS, POOLS } from "../support/pools-by-hand.js";
import { firstCall, median, race, timeCommand } from "./timing.js";

const RULES = "test/bench/pools.grog";
const MOST_MEGABYTES = 512;
const SPELLING_SIZES = { hits: 100, sixes: 100, kills: 60, best: 30, melee: 20, beat: 6, slain: 60, hand: 7 };

const camelCase = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

/** The first call of each, in a process of its own, once its chances have been checked. */
export async function reachOfPools(url, runs) {
  const { odds } = await import(url);
  return Object.fromEntries(
    Object.entries(POOLS).map(([name, { rule, given, byHand }]) => {
      assertSameChances(odds[camelCase(rule)](...given).outcomes, byHand(), toNumber, name);
      const { ms, mb } = firstCall(url, camelCase(rule), given, runs);
      assert(mb <= MOST_MEGABYTES, `${name} took ${mb} MB`);
      return [name, { ms, mb }];
    }),
  );
}

/** The processor time of `grognard odds` over that of `grognard check` on the same file. */
export function oddsAgainstCheck(cli, rounds) {
  const commands = [
    ["check", RULES],
    ...Object.values(EVERYDAY_POOLS).map(({ rule, named }) => ["odds", RULES, rule, ...named]),
  ];
  const runs = Array.from({ length: rounds }, () =>
    commands.map((words) => timeCommand(cli, words).processorMs),
  );
  const [check, ...odds] = commands.map((_, at) => median(runs.map((run) => run[at])));
  return Object.fromEntries(Object.keys(EVERYDAY_POOLS).map((name, at) => [name, odds[at] / check]));
}

/** For each rule of spellings.grog, the time of its slowest spelling over that of its quickest. */
export async function raceSpellings(odds, seconds) {
  const ratios = {};
  for (const [rule, size] of Object.entries(SPELLING_SIZES)) {
    const spellings = Object.keys(odds).filter((name) => name.startsWith(rule));
    const contenders = spellings.map((name) => [
      name,
      (calls) => {
        for (let call = 0; call < calls; call++) odds[name](size);
      },
    ]);
    const times = Object.values(await race(Object.fromEntries(contenders), seconds));
    ratios[rule] = Math.max(...times) / Math.min(...times);
  }
  return ratios;
}
