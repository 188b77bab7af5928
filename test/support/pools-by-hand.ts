// The problems of test/bench/pools.grog, worked out in floating point without the product. Each gives a Map of value to chance.
import assert from "node:assert/strict";

const upTo = (last, first = 0) => Array.from({ length: last - first + 1 }, (_, at) => first + at);
const choose = (among, some) => upTo(some, 1).reduce((ways, at) => (ways * (among - some + at)) / at, 1);
const binomial = (tries, some, chance) =>
  choose(tries, some) * chance ** some * (1 - chance) ** (tries - some);

/** Carries each state's chance to those that it leads to. States are numbers, or texts of JSON. */
function stepped(states, onward) {
  const next = new Map();
  for (const [state, chance] of states)
    for (const [after, share] of onward(state))
      if (share > 0) next.set(after, (next.get(after) ?? 0) + chance * share);
  return next;
}

const repeated = (start, times, onward) =>
  upTo(times, 1).reduce(
    (states, round) => stepped(states, (state) => onward(state, round)),
    new Map([[start, 1]]),
  );

const totalOf = (number) => repeated(0, number, (total) => upTo(6, 1).map((face) => [total + face, 1 / 6]));

/** From the tens down: how many dice have been placed, and the total of the first five. */
function bestFive(number) {
  const placed = repeated("[0,0]", 10, (state, round) => {
    const [[dice, total], face] = [JSON.parse(state), 11 - round];
    return upTo(number - dice).map((some) => [
      `[${dice + some},${total + face * Math.max(0, Math.min(some, 5 - dice))}]`,
      binomial(number - dice, some, 1 / face),
    ]);
  });
  return stepped(placed, (state) => [[JSON.parse(state)[1], 1]]);
}

/** The state is three for each model slain, and the damage on the next. */
function ontoModels(attacks, models) {
  const unsaved = (4 / 6) * (1 / 2) * (1 / 2);
  const states = repeated(0, attacks, (state) => [
    [state, 1 - unsaved],
    ...[1, 2, 3].map((damage) => [
      Math.min(state + damage, state - (state % 3) + 3, 3 * models),
      unsaved / 3,
    ]),
  ]);
  return stepped(states, (state) => [[Math.floor(state / 3), 1]]);
}

function meleeRound(attack, defence) {
  const throws = (dice) =>
    upTo(6 ** dice - 1).map((code) =>
      upTo(dice - 1)
        .map((place) => Math.floor(code / 6 ** place) % 6)
        .sort((a, b) => b - a),
    );
  const won = (ours, theirs) => ours.filter((face, pair) => face > (theirs[pair] ?? Infinity)).length;
  return repeated(0, 1, () =>
    throws(attack).flatMap((ours) =>
      throws(defence).map((theirs) => [won(ours, theirs), 6 ** -(attack + defence)]),
    ),
  );
}

function melee(attackers, defenders) {
  const rounds = upTo(3).map((attack) => upTo(2).map((defence) => meleeRound(attack, defence)));
  const ends = repeated(`[${attackers},${defenders}]`, attackers + defenders, (state) => {
    const [ours, theirs] = JSON.parse(state);
    const [attack, defence] = [Math.min(3, ours), Math.min(2, theirs)];
    const pairs = Math.min(attack, defence);
    return [...rounds[attack][defence]].map(([won, chance]) => [
      `[${ours - pairs + won},${theirs - won}]`,
      chance,
    ]);
  });
  return stepped(ends, (state) => [[JSON.parse(state).reduce((ours, theirs) => ours - theirs), 1]]);
}

function outrolled(ours, theirs) {
  const best = (dice, face) => (face / 20) ** dice - ((face - 1) / 20) ** dice;
  const beating = (dice, enemy, sign) =>
    upTo(20, 1).flatMap((face) =>
      upTo(dice, 1).map((some) => [sign * some, best(enemy, face) * binomial(dice, some, (20 - face) / 20)]),
    );
  const ties = upTo(20, 1).map((face) => [0, best(ours, face) * best(theirs, face)]);
  return repeated(0, 1, () => [...beating(ours, theirs, 1), ...beating(theirs, ours, -1), ...ties]);
}

/** From the twenties down. A red die wins its pair if blue has not reached that place when the face is done. */
function sortedPairs(number) {
  const ends = repeated("[0,0,0]", 20, (state, round) => {
    const [[red, blue, won], chance] = [JSON.parse(state), 1 / (21 - round)];
    return upTo(number - red).flatMap((reds) =>
      upTo(number - blue).map((blues) => [
        `[${red + reds},${blue + blues},${won + Math.max(0, red + reds - Math.max(red, blue + blues))}]`,
        binomial(number - red, reds, chance) * binomial(number - blue, blues, chance),
      ]),
    );
  });
  return stepped(ends, (state) => [[JSON.parse(state)[2], 1]]);
}

/** A 6 is a wound and two hits, and a 3 to 5 one hit. Half the hits wound, and a third of the wounds are saved. */
function onSixes(attacks) {
  const unsaved = (hits, wounds, chance) =>
    upTo(hits).flatMap((more) =>
      upTo(wounds + more).map((some) => [
        some,
        chance * binomial(hits, more, 1 / 2) * binomial(wounds + more, some, 2 / 3),
      ]),
    );
  const attack = [[0, 2 / 6], ...unsaved(1, 0, 3 / 6), ...unsaved(2, 1, 1 / 6)];
  return repeated(0, attacks, (total) => attack.map(([some, chance]) => [total + some, chance]));
}

/** There are 12 supplies, 8 assaults and 40 other cards. */
function openingHand(size) {
  return stepped(new Map([[0, 1]]), () =>
    upTo(size).flatMap((supplies) =>
      upTo(size - supplies).map((assaults) => [
        Math.min(supplies, assaults),
        (choose(12, supplies) * choose(8, assaults) * choose(40, size - supplies - assaults)) /
          choose(60, size),
      ]),
    ),
  );
}

function problem(rule, byHand, values) {
  const [given, named] = [Object.values(values), Object.entries(values).map((pair) => pair.join("="))];
  return { rule, given, named, byHand: () => byHand(...given) };
}

/** The six for which the command is timed too. */
export const EVERYDAY_POOLS = {
  "100d6": problem("total_of", totalOf, { number: 100 }),
  "best 5 of 30d10": problem("best_five", bestFive, { number: 30 }),
  "60 attacks, with damage on models": problem("onto_models", ontoModels, { attacks: 60, models: 10 }),
  "melee, 10 against 10": problem("melee", melee, { attackers: 10, defenders: 10 }),
  "3 d20 against 2": problem("outrolled", outrolled, { ours: 3, theirs: 2 }),
  "6 d20 against 5": problem("outrolled", outrolled, { ours: 6, theirs: 5 }),
};

export const POOLS = {
  ...EVERYDAY_POOLS,
  "10 d20 against 10": problem("outrolled", outrolled, { ours: 10, theirs: 10 }),
  "10 d20 against 10, in sorted pairs": problem("sorted_pairs", sortedPairs, { number: 10 }),
  "melee, 40 against 40": problem("melee", melee, { attackers: 40, defenders: 40 }),
  "120 attacks, with special rules on sixes": problem("on_sixes", onSixes, { attacks: 120 }),
  "a hand of 7 from a deck of 60": problem("opening_hand", openingHand, { size: 7 }),
};

/** Fails unless exact outcomes are those of a Map in floating point. */
export function assertSameChances(outcomes, chances, toNumber, name) {
  assert.equal(outcomes.length, chances.size, name);
  for (const { value, probability } of outcomes)
    assert(Math.abs(toNumber(probability) / chances.get(value) - 1) < 1e-9, `${name}: ${value}`);
}
