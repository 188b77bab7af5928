import { Die } from "dice-pool-calc";
import { toNumber } from "grognard/runtime";
import { assertSameChances } from "../support/pools-by-hand.js";
import { moraleCheckByHand } from "./morale-by-hand.js";
import { race, warm } from "./timing.js";

const add = (a, b) => a + b;
const total = (count, sides) => Die.pool(add, 0, Die.nd(count, sides));
const difference = (count) => {
  const each = total(count, 6);
  return Die.pair((a, b) => a - b, each, each);
};
const succeeds = (test) => Die.d(6).interpret((face) => Number(test(face)));

const TRAINED = {
  arm: "infantry",
  quality: "trained",
  formation: "line",
  morale: "good_order",
  bases: 3,
  falls_back: 0,
};
const NO_MODIFIERS = {
  cover: "open",
  leader_bonus: 0,
  leader_distance: 0,
  supports: 0,
  brigade_losses: 0,
  charged_from: null,
};
/** For each fire result: the highest total that gives it, its losses and its morale penalty. */
const HARM = [
  [10, 0, null],
  [13, 0, 0],
  [14, 0, 1],
  [16, 0, 2],
  [19, 1, 2],
  [25, 2, 2],
  [29, 3, 3],
  [Infinity, 4, 3],
];

function fireThenMorale() {
  const [firer, shot, at] = [
    { figures: 8, quality: "trained" },
    { distance: 4 },
    { ...NO_MODIFIERS, fired_from: "front" },
  ];
  const dice = shot.distance <= 1 ? 4 : shot.distance <= 2 ? 3 : shot.distance <= 4 ? 2 : 1;
  const results = total(dice, 6).interpret((roll) =>
    HARM.findIndex(([upTo]) => firer.figures + roll <= upTo),
  );
  return results.reroll((result) => {
    const [, losses, penalty] = HARM[result];
    const check = (natural) =>
      moraleCheckByHand({ ...TRAINED, figures: 8 - losses, losses }, at, penalty, () => natural / 2);
    return penalty === null ? Die.singleOutcome("good_order") : total(2, 6).interpret(check);
  });
}

function shots() {
  const passing = (test) => (count) => Die.pool(add, 0, Array(count).fill(succeeds(test)));
  return passing((face) => face >= 4)(20)
    .reroll(passing((face) => face <= 4))
    .reroll(passing((face) => face >= 4));
}

/** How many dice show each score from 2 to 7 are the digits of one number in base 11. */
function sortedOntoModels() {
  const coded = (bonus) => Die.d(6).interpret((face) => (face === 1 ? 0 : 11 ** (face + bonus - 2)));
  const pools = Die.pool(add, 0, [...Array(8).fill(coded(0)), ...Array(2).fill(coded(1))]);
  return pools.reroll((code) =>
    lossesFrom(
      [7, 6, 5, 4, 3, 2].flatMap((score) => Array(Math.floor(code / 11 ** (score - 2)) % 11).fill(score)),
    ),
  );
}

function lossesFrom(scores) {
  const unsaved = succeeds((face) => face < 5);
  const models = [0, 1, 2, 3].map((model) => {
    const dealt = scores.filter((score, index) => index % 4 === model && score >= 4);
    return dealt[0] >= 6
      ? Die.singleOutcome(1)
      : Die.pool(
          Math.max,
          0,
          dealt.map(() => unsaved),
        );
  });
  return Die.pool(add, 0, models);
}

// The same three after a person has simplified each by hand, which is the restating that Grognard spares an author.

function fireThenMoraleSimplified() {
  const twoDice = total(2, 6);
  const penalty = twoDice.interpret((roll) => (roll <= 2 ? -1 : roll <= 5 ? 0 : roll === 6 ? 1 : 2));
  const check = (extra, natural) =>
    extra < 0
      ? "good_order"
      : natural === 2
        ? "routed"
        : natural === 3
          ? "shaken"
          : natural < 5 + extra
            ? "disordered"
            : "good_order";
  return Die.pair(check, penalty, twoDice);
}

function shotsSimplified() {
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

function sortedOntoModelsSimplified() {
  const classed = (bonus) =>
    Die.d(6).interpret((face) => (face + bonus >= 6 ? 100 : face + bonus >= 4 ? 1 : 0));
  const pools = Die.pool(add, 0, [...Array(8).fill(classed(0)), ...Array(2).fill(classed(1))]);
  return pools.reroll((code) =>
    lossesFrom([...Array(Math.floor(code / 100)).fill(6), ...Array(code % 100).fill(4)]),
  );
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
  "fire then morale": {
    rule: "fireThenMorale",
    given: [],
    peer: fireThenMorale,
    simplified: fireThenMoraleSimplified,
  },
  "20 shots": { rule: "shots", given: [20], tenfold: [200], peer: shots, simplified: shotsSimplified },
  "10 dice sorted onto 4 models": {
    rule: "sortedOntoModels",
    given: [8, 2],
    tenfold: [80, 20],
    peer: sortedOntoModels,
    simplified: sortedOntoModelsSimplified,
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

const repeated = (solve) => (calls) => {
  for (let call = 0; call < calls; call++) solve();
};

/** Seconds for each problem, ours and the peer's, once both have given the same chances and had as long to warm up. */
export async function raceOdds(odds, seconds) {
  const races = Object.entries(PROBLEMS).map(([name, { rule, given, peer, simplified }]) => {
    const ours = () => odds[rule](...given);
    const { outcomes } = ours();
    for (const theirs of simplified ? [peer, simplified] : [peer])
      assertSameChances(outcomes, theirs().outcomes, toNumber, name);
    const contenders = {
      ours: repeated(ours),
      peer: repeated(peer),
      ...(simplified && { simplified: repeated(simplified) }),
    };
    return { name, contenders };
  });
  // All are warmed before any is timed, since each engine's problems share its code.
  for (const { contenders } of races) for (const run of Object.values(contenders)) warm(run, seconds);
  const times = {};
  for (const { name, contenders } of races) times[name] = await race(contenders, seconds);
  return times;
}
