import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { describeAt } from "../../runtime/explain/describe.js";
import { Wording } from "../../runtime/explain/wording.js";
import { runExamples } from "../../runtime/odds/examples.js";
import { check, codes, errors, holds, programOf, run, thrownBy } from "../support/rules.js";
import { SQUADS } from "../support/squads.js";

const DATASHEETS = readFileSync("test/fixtures/special-rules.grog", "utf8");

const given = (specials, lines) => holds(lines, SQUADS + specials);
const problems = (specials) => errors(SQUADS + specials).map(({ code, message }) => `${code}: ${message}`);
const warnings = (specials) =>
  check(SQUADS + specials)
    .diagnostics.filter(({ code }) => code !== "unused")
    .map(({ code, message }) => `${code}: ${message}`);

test("the datasheets file has no problem, and its examples pass", () => {
  expect(codes(DATASHEETS)).toEqual([]);
  expect(runExamples(programOf(DATASHEETS)).map(({ failure }) => failure?.message)).toEqual(
    Array(5).fill(undefined),
  );
});

describe("in a modifier list", () => {
  test("added lines take part in keep and caps, and may repeat", () => {
    given(
      `modifiers fear(squad: Squad, hits: 0..9) keep lowest 2 at least -6 {
         hit: -1 if hits > 0
         alone: -2
       }
       special green for Squad { as squad in fear: -1 times hits up to 5 }
       special brave for Squad { as squad in fear: +1 }`,
      `expect fear(Squad(), 3) is -3
       expect fear(Squad(specials: [green]), 3) is -5
       expect fear(Squad(specials: [green]), 9) is -6
       expect fear(Squad(specials: [brave]), 0) is -1
       expect fear(Squad(specials: [brave]), 1) is -3`,
    );
  });

  test("an ignored line gives way to the next of its group, and a special rule's line can be ignored", () => {
    given(
      `modifiers sight(firer: Squad, target: Squad) {
         lowest of {
           smoke: -2
           dusk: -1
         }
       }
       special hidden for Squad { as target in sight: -4 }
       special thermal for Weapon { as firer.weapon in sight: ignore smoke, hidden }`,
      `let target = Squad(specials: [hidden])
       expect sight(Squad(), target) is -6
       expect sight(Squad(weapon: Weapon(specials: [thermal])), target) is -1`,
    );
  });

  test("a holder that is none holds nothing", () => {
    given(
      "special scoped for Weapon { as firer.spare in to_hit: firer.spare.shots }",
      `expect to_hit(Squad(), Squad()) is 0
       expect to_hit(Squad(spare: Weapon(shots: 2, specials: [scoped])), Squad()) is 2`,
    );
  });
});

describe("in a result", () => {
  const FAST = "special fast(extra: 0..20) for Squad { as squad in move: original + extra }\n";
  const SLOW = "special slow(less: 0..20) for Squad { as squad in move: original - less }\n";

  test("only the last result has to be in range", () => {
    given(
      FAST + SLOW,
      `expect move(Squad(specials: [fast(20), slow(10)])) is 16
       expect refused(move(Squad(specials: [fast(20)])))`,
    );
  });

  test.each([
    ["", "[fast(1), fast(3), fast(3)]", 9],
    ["", "[fast(3), fast(1)]", 9],
    ["lowest counts", "[fast(3), fast(1)]", 7],
    ["each counts", "[fast(1), fast(3), fast(3)]", 13],
  ])("a rule held several times, with %j", (line, held, wanted) => {
    given(FAST.replace("{", `{\n${line}\n`), `expect move(Squad(specials: ${held})) is ${wanted}`);
  });

  test.each([
    ["", "d3", "d6", "d6"],
    ["lowest counts", "d3", "d6", "d3"],
    ["", "d8", "d6 + 2", "d6 + 2"],
    // The better of two d6 has a mean of 161/36, and the worse 91/36. A d6 that re-rolls 1 has 47/12, and one that drops 6 has 5/2.
    ["", "2d6 keep highest 1", "d8", "d8"],
    ["", "2d6 keep highest 1", "d7", "2d6 keep highest 1"],
    ["", "2d6 keep lowest 1", "d4", "2d6 keep lowest 1"],
    ["", "2d6 keep lowest 1", "d5", "d5"],
    ["", "d6 rerolling 1", "d6", "d6 rerolling 1"],
    ["", "d6 dropping 6", "d5", "d5"],
  ])("dice are ranked by their mean: with %j, of %s and %s", (line, one, other, wanted) =>
    given(
      `special brutal(extra: dice) for Squad {\n${line}\nas firer in to_hit: if extra is (${wanted}) then 1 else 10\n}`,
      `expect to_hit(Squad(specials: [brutal(${one}), brutal(${other})]), Squad()) is 1
       expect to_hit(Squad(specials: [brutal(${other}), brutal(${one})]), Squad()) is 1`,
    ),
  );

  test("text that looks like a number is not ranked, and a fraction is", () =>
    given(
      `special mk(mark: text) for Squad { as firer in to_hit: +1 }
       special share(part: fraction) for Squad { as firer in to_hit: round_down(12 * part) }`,
      `expect to_hit(Squad(specials: [mk("1"), mk("2"), mk("2")]), Squad()) is 2
       expect to_hit(Squad(specials: [share(1/2), share(1/3)]), Squad()) is 6`,
    ));

  test("of two numbers, a holding must be as good in both", () => {
    const rules = `special blast(a: 1..6, b: 1..6) for Squad { as firer in to_hit: 10 * a + b }
      special anti(score: 2..6, hits: 1..6) for Squad "On {score}+." { as firer in to_hit: 10 * score + hits }`;
    given(
      rules,
      `expect to_hit(Squad(specials: [blast(2, 1), blast(1, 6), blast(2, 6)]), Squad()) is 26
       expect to_hit(Squad(specials: [anti(4, 1), anti(3, 2), anti(3, 1)]), Squad()) is 32`,
    );
    const firer = { specials: "blast (2, 1), blast (1, 6)" };
    expect(() => run(programOf(SQUADS + rules), "to_hit", { firer, target: {} })).toThrow(
      "blast is held twice",
    );
  });

  test("holdings against different targets both count, and the best against one", () => {
    given(
      `define score(weapon: Weapon, class: Class) -> integer = 6
       special anti(foe: Class, needs: 2..6) for Weapon { as weapon in score: min(original, needs) if class is foe }`,
      `let weapon = Weapon(specials: [anti(vehicle, 4), anti(infantry, 5), anti(vehicle, 2)])
       expect score(weapon, vehicle) is 2
       expect score(weapon, infantry) is 5`,
    );
  });

  test("a table takes its holder beside its keys", () => {
    given(
      `table save(squad: Squad, class: Class) -> 2..7 {
         | Class    | Save |
         | infantry | 5+   |
         | vehicle  | n/a  |
       }
       special tough for Squad { as squad in save: original - 1 }`,
      `expect save(Squad(), infantry) is 5
       expect save(Squad(specials: [tough]), infantry) is 4
       expect allowed(save(Squad(), infantry)) and not allowed(save(Squad(), vehicle))`,
    );
  });

  test("in a procedure it may roll, and the odds know it", () => {
    // A 4+ with a second try: 1/2 + 1/4.
    given(
      `procedure hits(squad: Squad) -> boolean = roll d6 >= 4
       special twin for Squad { as squad in hits: original or roll d6 >= 4 }`,
      "expect chance(hits(Squad(specials: [twin]))) is 3/4",
    );
  });

  test("a six that wounds at once also scores an extra hit, which still rolls to wound", () => {
    // Hit on 4+ and wound on 4+. Two wounds need a six and then a 4+: 1/6 × 1/2. None: 1/2 + 2/6 × 1/2.
    given(
      `define hits_of(weapon: Weapon, face: 1..6) -> integer = if face >= 4 then 1 else 0
       define wounds_at_once(weapon: Weapon, face: 1..6) -> integer = 0
       procedure attack(weapon: Weapon) -> integer {
         let face = roll d6
         let sure = wounds_at_once(weapon, face)
         return sure + roll (hits_of(weapon, face) - sure)d6 needing 4+
       }
       special sustained for Weapon { as weapon in hits_of: original + 1 if face is 6 }
       special lethal for Weapon { as weapon in wounds_at_once: 1 if face is 6 }`,
      `let weapon = Weapon(specials: [sustained, lethal])
       expect chance(attack(weapon) is 2) is 1/12
       expect chance(attack(weapon) is 0) is 2/3`,
    );
  });

  test("each of 100 rules at one point is found", () => {
    const numbers = Array.from({ length: 100 }, (_, at) => at + 1);
    const program = programOf(
      `${SQUADS}define total(squad: Squad) -> integer = 0\n${numbers.map((n) => `special rule_${n} for Squad { as squad in total: original + ${n * n} }`).join("\n")}`,
    );
    const totalOf = (held) =>
      run(program, "total", { squad: { specials: held.map((n) => `rule_${n}`) } }).result;
    expect(numbers.map((n) => totalOf([n]))).toEqual(numbers.map((n) => n * n));
    expect(totalOf(numbers)).toBe((100 * 101 * 201) / 6);
  });
});

describe("order", () => {
  const pair = (first, second, line = "") =>
    `special a for Squad { as squad in move: ${first} }\nspecial b for Squad {\n${line}\nas squad in move: ${second}\n}\n`;

  test.each([
    ["original + 1", "original - 2"],
    ["2 + original", "if squad.figures > 2 then original + 1 else original"],
    ["original * 2", "3 * original"],
    ["min(original, 4)", "min(3, original)"],
    ["4", "4"],
    ["4 if squad.class is vehicle", "5 if squad.class is infantry and squad.figures > 1"],
    ["4 if squad.figures > 2", "5 if not (squad.figures > 2)"],
    ["4", "5", "immune to a"],
    ["4", "5", "applies last"],
  ])("%s and %s need no more", (...rules) => expect(problems(pair(...rules))).toEqual([]));

  test.each([
    ["original + 1", "original * 2"],
    ["original + 1", "10 - original"],
    ["original + 1", "original + original"],
    ["original + 1", "original + 1 if original < 7"],
    ["min(original, 4)", "max(original, 5)"],
    ["4", "5"],
    ["4 if squad.figures > 2", "5 if squad.figures > 3"],
  ])("%s and %s need an order", (...rules) =>
    expect(problems(pair(...rules))).toEqual([expect.stringContaining("order-undeclared: b and a")]),
  );

  test.each([
    ["applies after a", 14],
    ["applies before a", 13],
    ["applies first", 13],
  ])("with %s", (line, wanted) =>
    given(
      pair("original + 1", "original * 2", line),
      `expect move(Squad(specials: [a, b])) is ${wanted}\nexpect move(Squad(specials: [b, a])) is ${wanted}`,
    ),
  );

  test("steps that only add, or that touch different fields, need no order", () => {
    const after = (name, line) => `special ${name} for Squad { as squad after wound { ${line} } }\n`;
    const held = "procedure p() -> Squad = Squad(specials: [a, b, c])";
    expect(
      warnings(
        after("a", "squad.figures += 1") +
          after("b", "squad.figures -= 1") +
          after("c", "squad.sector = 2") +
          held,
      ),
    ).toEqual([]);
  });

  test("a ring of orders is refused", () => {
    expect(problems(pair("4", "5", "applies after a\napplies before a"))[0]).toContain("runs in a ring");
  });
});

describe("holding", () => {
  const PINNED = 'special pinned for Squad { as firer in shoot: forbid "{firer} is pinned." }\n';
  const BOLD = "special bold for Squad { as firer in to_hit: +1 }\n";
  const BANNER =
    "special banner for Squad { as bearer gives bold to friend in bearer.side.squads where friend.sector is bearer.sector }\n";

  test("one aura from two bearers counts once, and ends when they leave play", () => {
    given(
      BOLD + BANNER,
      `let squad = enlist(Squad(), sides[1])
       let foe = enlist(Squad(), sides[2])
       repeat 2 {
         enlist(Squad(specials: [banner]), sides[1])
       }
       expect to_hit(squad, foe) is 1 and to_hit(foe, squad) is 0
       sides[1].squads = [squad]
       expect not (squad has bold)`,
    );
  });

  test("an aura can give an immunity, and a test can give an aura", () => {
    given(
      `${PINNED}special steady for Squad { immune to pinned }
       special rallying for Squad {
         held by squad where squad.class is vehicle
         as bearer gives steady to friend in bearer.side.squads where friend is not bearer
       }`,
      `let squad = enlist(Squad(specials: [pinned]), sides[1])
       expect squad has pinned
       let tank = enlist(Squad(vehicle, specials: [pinned]), sides[1])
       expect not (squad has pinned) and tank has pinned`,
    );
  });

  test("what is given to an immune unit does not wait for the immunity to end", () => {
    given(
      `${PINNED}special steady for Squad { immune to pinned }`,
      `let squad = Squad(specials: [steady])
       give pinned to squad
       take steady from squad
       expect not (squad has pinned)`,
    );
  });

  test("has can ask for values", () => {
    given(
      "special fast(extra: 0..9 = 1) for Squad",
      `let squad = Squad(specials: [fast(2)])
       expect squad has fast and squad has fast(2) and not (squad has fast(3))
       expect Squad(specials: [fast]) has fast(1)`,
    );
  });

  test("a side's rule reaches its units' rules", () => {
    given(
      "special drilled for Side { as firer.side in to_hit: +2 }",
      `let squad = enlist(Squad(), sides[1])
       give sides[1] drilled
       expect to_hit(squad, Squad()) is 2 and to_hit(Squad(), squad) is 0`,
    );
  });

  test("an effect runs out, and leaves a lasting holding of the same rule", () => {
    given(
      `${BOLD}${PINNED}special hot for Weapon`,
      `let squad = enlist(Squad(specials: [bold]), sides[1])
       give squad bold until end of turn
       give squad pinned until end of next turn
       give squad.weapon hot until the end of the turn
       end of turn
       expect squad has bold and squad has pinned and not (squad.weapon has hot)
       end of turn
       expect squad.specials is [bold]`,
    );
  });

  test("steps run after the guard, and can read the result", () => {
    given(
      `special eager for Squad { as firer before shoot { firer.sector += 1 } }
       special stubborn for Squad { as squad after wound { if result is 0 { squad.figures = 1 } } }`,
      `let firer = enlist(Squad(specials: [eager]), sides[1])
       let foe = enlist(Squad(figures: 1, specials: [stubborn]), sides[2])
       expect not allowed(shoot(firer, firer))
       shoot(firer, foe)
       expect firer.sector is 2 and foe.figures is 1`,
    );
  });

  test("an action is not legal if a special rule would refuse it later", () => {
    given(
      'special sacred for Squad { as squad after wound { require result > 0 else "It cannot fall." } }',
      `let firer = enlist(Squad(), sides[1])
       expect allowed(shoot(firer, enlist(Squad(figures: 2, specials: [sacred]), sides[2])))
       expect not allowed(shoot(firer, enlist(Squad(figures: 1, specials: [sacred]), sides[2])))`,
    );
  });
});

describe("mistakes", () => {
  test.each([
    ["special a for Sqaud", "Sqaud"],
    ["special a", "does not say what may hold it"],
    ["special a for Squad { as squad in mvoe: 1 }", "mvoe"],
    ["special a for Squad { as unit in move: 1 }", "unit"],
    ["special a for Squad { as firer in to_hit: ignore smoke }", "smoke"],
    ["special a for Squad { as squad in move: forbid }", "an action or a procedure"],
    ["special a for Squad { as squad in move: roll d6 }", "cannot roll"],
    ["special a(wounds: 0..1) for Squad { as squad after wound { } }", "both have a value named wounds"],
    ["special a(foe: Squad) for Squad", "could not print"],
    ["special a for Squad not enforced { as squad in move: 1 }", "its lines enforce it"],
    [
      "special a for Weapon\nprocedure p() -> Squad = Squad(specials: [a])\nspecial b for Squad",
      "for Weapon",
    ],
    [
      "special a for Squad { held by s where s.figures > 1 }\nprocedure p(s: Squad) { give s a }",
      "cannot be given",
    ],
    ["special a for Squad\nprocedure p(s: Squad) { give s a until end of lunch }", "lunch"],
    ["special a for Squad\ndefine f(s: Squad) -> integer {\ngive s a\nreturn 1\n}", "cannot give a"],
    [
      "special a for Squad { immune to b }\nspecial b for Squad { immune to a }",
      "depends on whether it holds",
    ],
    [
      "special a for Squad { as squad in move: 9 }\nspecial b for Squad { as x gives a to y in x.side.squads where move(y) > 1 }",
      "a → move → a",
    ],
    [
      "special a for Squad { as squad in move: 9 }\nspecial b for Squad { as x gives a to y in x.side.squads }\nconstant c = move(Squad())",
      "on an aura",
    ],
    ["record Flag { up: boolean resets each turn }", "what it resets to"],
    ["procedure p() { end of turn }", "in an example"],
  ])("%s", (specials, wanted) => expect(problems(specials)).toEqual([expect.stringContaining(wanted)]));

  test("a rule that only an unheld rule gives is not held either", () => {
    const text =
      "special a for Squad { as squad after wound { give squad b } }\nspecial b for Squad { as squad in move: 1 }";
    expect(warnings(text).map((line) => line.replace(/:.* (\w+)\.$/, " $1"))).toEqual([
      "never-held a",
      "never-held b",
    ]);
  });

  test("a line whose test contradicts itself can never apply", () => {
    const text =
      "special a for Squad {\nheld by s where s.class is vehicle\nas squad in move: 1 if squad.class is infantry\n}";
    expect(warnings(text)).toEqual([expect.stringContaining("never-applies: This line of a")]);
  });

  test("the new words are still names", () => {
    holds(
      `let give = Gift(has: 2)
       let take = give.has + special
       give.has += resets(take)
       expect give.has is 5`,
      "record Gift { has: integer, held: boolean = no }\nconstant special = 1\ndefine resets(last: integer) -> integer = last",
    );
  });
});

describe("in a fixed value", () => {
  test("a rule has its special rules, listed or held by a test, in order and less immunities", () =>
    given(
      `constant moves = [move(Squad()), move(Squad(specials: [fast(2)], figures: 1)), move(Squad(specials: [tireless], figures: 1))]
       constant is_few = Squad(figures: 1) has few
       constant sight = seen(Squad(specials: [tireless]))
       constant saves = [save(Squad(), 1), save(Squad(figures: 1), 1)]
       constant can_save = allowed(save(Squad(), 2))
       record Order { reach: integer = move(Squad(figures: 1)) }
       modifiers seen(squad: Squad) { dusk: -1 }
       table save(squad: Squad, cover: 1..2) -> integer {
         | cover | save |
         | 1     | 5    |
         | 2     | n/a  |
       }
       special fast(extra: 1..3) for Squad { as squad in move: original + extra }
       special few for Squad {
         held by squad where squad.figures < 2
         applies after fast
         as squad in move: original * 2
         as squad in save: original + 1
       }
       special tireless for Squad {
         immune to few
         as squad in seen: +3
       }`,
      `expect moves is [6, 16, 6]
       expect is_few and not can_save
       expect sight is 2
       expect saves is [5, 6]
       expect Order().reach is 12`,
    ));

  test.each([
    ["as squad in move: count(sides[1].squads)", "not-fixed"],
    ["as squad in move: nonsense", "unknown-name"],
    ["as squad in move: c", "circular"],
    ["held by s where move(s) > 1\nas squad in move: 9", "bad-special"],
  ])("%j is refused", (lines, code) =>
    expect(problems(`special a for Squad {\n${lines}\n}\nconstant c = move(Squad())`)).toContainEqual(
      expect.stringContaining(code),
    ),
  );
});

describe("as typed", () => {
  const program = programOf(
    `${SQUADS}special fast(extra: length) for Squad not enforced
     special fast_attack for Squad not enforced
     special anti(foe: Class, score: 2..6) for Squad not enforced
     special ap(by: integer) for Squad not enforced
     special hatred(of: text) for Squad not enforced
     special heavy for Weapon not enforced
     words fr { fast "rapide" }`,
  );
  const read = (specials) => run(program, "move", { squad: { specials } }).after.squad.specials;

  test.each([
    ['Fast 2"', ['fast (2")']],
    ['FAST (2"); fast attack', ['fast (2")', "fast_attack"]],
    ["Rapide 5,08 cm, Fast-attack.", ['fast (2")', "fast_attack"]],
    [
      "Anti (Vehicle, 3+), anti-infantry 4+, Anti vehicle (2+)",
      ["anti (vehicle, 3)", "anti (infantry, 4)", "anti (vehicle, 2)"],
    ],
    ["AP(1), AP-1, AP2, ap: 3", ["ap (1)", "ap (-1)", "ap (2)", "ap (3)"]],
    ["Hatred (orcs, goblins)", ['hatred ("orcs, goblins")']],
    ["fast attack until end of turn", ["fast_attack until end of turn"]],
    ["—", []],
  ])("%s", (typed, wanted) => {
    expect(read(typed)).toEqual(wanted);
    expect(read(wanted)).toEqual(wanted);
  });

  test.each([
    ["Fsat 2in", "did you mean fast?"],
    ["Fast", "fast takes extra"],
    ["Fast 2", "a length with its unit"],
    ["Anti (vehicle, 7+)", "from 2 to 6"],
    ["Fast attack 2", "fast_attack takes nothing"],
    ["Heavy", "for Weapon, and not for Squad"],
    ["fast attack until end of lunch", "end of lunch"],
  ])("%s is refused", (typed, wanted) => expect(thrownBy(() => read(typed)).message).toContain(wanted));
});

describe("a house rule", () => {
  const club = (lines) => ({
    "main.grog": `ruleset "Club"\nuse "./base.grog"\n${lines}`,
    "base.grog": DATASHEETS,
  });
  const scoutsMove = (lines) => run(programOf(club(lines)), "move_allowance", { squad: "Scouts" });

  test("amends one, and is credited", () => {
    const { result, trace } = scoutsMove(
      "amend special fast { as squad in move_allowance: original + 2 * extra }",
    );
    expect(result).toBe('10"');
    expect(trace[0].steps[0]).toMatchObject({
      role: "special",
      name: "fast",
      citations: [{ kind: "amended" }],
    });
  });

  test("keeps which holding counts", () => {
    const files = {
      "main.grog":
        'ruleset "Club"\nuse "./base.grog"\namend special slow { as squad in move: original - by }',
      "base.grog": `${SQUADS}special slow(by: 1..3) for Squad {\nlowest counts\nas squad in move: original - 2 * by\n}`,
    };
    expect(run(programOf(files), "move", { squad: { specials: "slow 1, slow 3" } }).result).toBe(5);
  });

  test("removes one", () => {
    expect(scoutsMove("remove special fast").result).toBe('6"');
    expect(codes(club("remove special stealthy\nremove special pinned"))).toEqual([]);
  });

  test("adds one, and is told in its own file if the order matters", () => {
    const added = (line) =>
      `special awkward for Squad {\n${line}\nheld by s where s.skill is 3\nas squad in move_allowance: original / 2\n}`;
    expect(scoutsMove(added("applies last")).result).toBe('4"');
    expect(errors(club(added("")))).toMatchObject([{ code: "order-undeclared", file: "main.grog" }]);
  });

  test("clashes with another that changes the same one", () => {
    const files = {
      ...club('use "./one.grog"\nuse "./two.grog"'),
      "one.grog": 'ruleset "One"\nuse "./base.grog"\nremove special fast',
      "two.grog": 'ruleset "Two"\nuse "./base.grog"\namend special fast { }',
    };
    expect(errors(files).map(({ code }) => code)).toEqual(["amendments-clash"]);
  });
});

describe("a value that is a score to reach", () => {
  const TOUGH = `procedure taken(squad: Squad, damage: dice) -> integer = roll damage
    special tough(score: 2..6) for Squad { as squad in taken: original - roll (original)d6 needing at least score }`;

  test("is better when it is lower", () =>
    given(TOUGH, "expect chance(taken(Squad(specials: [tough(6), tough(4)]), 1) is 0) is 1/2"));

  test("is told with its plus, after damage that is a fixed number", () => {
    const program = programOf(SQUADS + TOUGH);
    const { trace } = run(
      program,
      "taken",
      { squad: { specials: "tough 5" }, damage: "2" },
      { dice: [5, 1] },
    );
    expect(describeAt(trace, program.schema)).toContain("2 − 1 tough = 1");
    expect(new Wording(program.schema).special("tough (5)")).toBe("tough 5+");
  });
});

test("a sentence cannot show a constant, which a card would print as its name", () => {
  expect(problems('constant reach = 6\nspecial far for Squad "It sees {reach} inches."')).toEqual([
    "bad-special: The sentence of far can show only its own values, and {reach} is not one.",
  ]);
});

test("what a special rule with no clause assumes can be translated", () => {
  expect(
    warnings(`special sullen for Squad { assumed "The book is silent." }
              procedure sulk(squad: Squad) { give squad sullen }
              define mopes(squad: Squad) -> boolean = squad has sullen
              words fr { "The book is silent." "Le livre se tait." }`),
  ).toEqual([]);
});
