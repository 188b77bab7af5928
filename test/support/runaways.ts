// Rulesets and data that would run away. Each is the files, the command, and what its refusal must say.
const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index + 1)).join("\n");
const rule = (body, more = "") => ({
  "main.grog": `procedure p() -> integer {\n${body}\nreturn 1\n}\n${more}`,
});
const doubling = `define f0(n: integer) = n\n${lines(60, (n) => `define f${n}(n: integer) = max(f${n - 1}(n), f${n - 1}(n))`)}`;
const ARMY =
  "unit Band { parts: list of Part }\nunit Part { men: list of Man }\nunit Man { kit: list of integer }\nside { bands: list of Band }\n";
const game = (rules, sides = "[{ bands: [{}] }, {}]") => ({
  "main.grog": ARMY + rules,
  "s.yaml": `ruleset: main.grog\nsides: ${sides}`,
});
const CHAIN =
  "record Link { next: optional Link }\nprocedure chain() -> Link {\nlet link = Link()\nrepeat 50000 {\nlink = Link(next: link)\n}\nreturn link\n}\n";
const DEEP = `procedure deep(n: integer) -> integer = if n is 0 then 1 else ${"max(1, ".repeat(60)}deep(n - 1)${")".repeat(60)}\n`;
const IDLE = "sequence {\n}";
const STEPS = "more than 100000000 steps";

/** These are tried in the interpreter, the compiled module and the odds engine. The number is the line to be named. */
export const RULINGS = {
  "an endless loop": [rule("let n = 0\nwhile n >= 0 {\nn += 1\n}"), 3],
  "an endless loop over long lists": [
    rule("let all = 1..100000\nlet n = 0\nwhile n >= 0 {\nn += count(reverse(all))\n}"),
    4,
  ],
  "an endless loop of many dice": [rule("let n = 0\nwhile roll 10000d6 > n {\nn = 1\n}"), 3],
  "an endless loop of fractions": [
    rule("let x = 1/3\nlet n = 0\nwhile x > 0 {\nn += 1\nx += 1 / (remainder(n, 9000) + 1)\n}"),
    4,
  ],
  "queries inside queries": [
    rule("require sum(count(b in 1..100000 where b > a) for a in 1..100000) > 0"),
    1,
  ],
  "rules that each call the last twice": [rule("require f60(1) > 0", doubling), undefined],
  "text that doubles": [rule('let s = "ab"\nrepeat 60 {\ns = text("{s}{s}")\n}\nrequire s is not ""'), 4],
  "a rule that calls itself": [rule("require p() > 0"), 1],
  "a list that doubles": [rule("let all = [1]\nrepeat 60 {\nall += all\n}\nrequire count(all) > 0"), 4],
  "too many dice": [rule("let n = 10001\nrequire roll (n)d6 > 0"), 3],
};

export const COMMANDS = {
  "a long file": [{ "main.grog": "#".repeat(2_000_001) }, "check main.grog", "up to 2000000 letters"],
  "a long ruleset": [
    {
      "main.grog": lines(3, (n) => `use "${n}.grog"`),
      ...Object.fromEntries([1, 2, 3].map((n) => [`${n}.grog`, "#".repeat(1_100_000)])),
    },
    "check main.grog",
    "up to 2000000 letters",
  ],
  "too many files": [
    Object.fromEntries(
      Array.from({ length: 1002 }, (_, n) => [`${n}.grog`, n > 1000 ? "" : `use "${n + 1}.grog"`]),
    ),
    "check 0.grog",
    "up to 1000 files",
  ],
  "a file that is not rules": [
    { "main.grog": 'use "key.txt"', "key.txt": "private" },
    "check main.grog",
    "only a .grog file can be used",
  ],
  "deep brackets": [
    { "main.grog": `constant a = ${"(".repeat(100_000)}1${")".repeat(100_000)}` },
    "check main.grog",
    "nested too deeply",
  ],
  "a long chain of definitions": [
    { "main.grog": `${lines(20_000, (n) => `define f${n}() = f${n + 1}()`)}\ndefine f20001() = 1` },
    "check main.grog",
    "nested too deeply",
  ],
  "a constant that takes for ever": [
    { "main.grog": `constant c = f60(1)\n${doubling}` },
    "check main.grog",
    STEPS,
  ],
  "constants that double": [
    { "main.grog": `constant c0 = [1]\n${lines(60, (n) => `constant c${n} = [c${n - 1}, c${n - 1}]`)}` },
    "check main.grog",
    STEPS,
  ],
  "defaults that double": [
    {
      "main.grog": `record R0 { a: integer = 1 }\n${lines(60, (n) => `record R${n} { a: R${n - 1} = R${n - 1}(), b: R${n - 1} = R${n - 1}() }`)}`,
    },
    "check main.grog",
    STEPS,
  ],
  "records that double, compared": [
    {
      "main.grog": `record R0 { a: integer }\n${lines(60, (n) => `record R${n} { a: R${n - 1}, b: R${n - 1} }`)}\ndefine f(x: R60) = x is x`,
    },
    "check main.grog",
    STEPS,
  ],
  "phases that double": [
    {
      "main.grog": `sequence {\nphase p60\n}\nphase p0 {\n}\n${lines(60, (n) => `phase p${n} {\nphase p${n - 1}\nphase p${n - 1}\n}`)}`,
    },
    "check main.grog",
    STEPS,
  ],
  "a vast table": [
    {
      "main.grog": `table t(n: 1..50000) -> integer {\n| n | v |\n${lines(50_000, (n) => `| ${n} | 1 |`)}\n}`,
    },
    "check main.grog",
    STEPS,
  ],
  "nothing but unknown names": [
    { "main.grog": lines(30_000, (n) => `constant known${n} = unknown${n}`) },
    "check main.grog",
    "There is no value called unknown1",
  ],
  "a record inside itself": [
    { "main.grog": "record R { a: R, b: R }\ndefine f(r: R) = 1" },
    "run main.grog f",
    "nested more than 100 deep",
  ],
  "a long chain of records": [{ "main.grog": CHAIN }, "run main.grog chain --json", "nested too deeply"],
  "a long chain of records, in odds": [
    { "main.grog": `${CHAIN}procedure p() -> Link {\nrequire roll d6 > 0\nreturn chain()\n}` },
    "odds main.grog p",
    "nested too deeply",
  ],
  "deep brackets in deep recursion": [{ "main.grog": DEEP }, "run main.grog deep n=190", "nested too deeply"],
  "the same in an action": [
    game(
      `${DEEP}action a(band: Band) {\nrequire deep(189 + count(sides)) > 0\n}\nsequence {\nsides[1] takes a\n}`,
    ),
    "play s.yaml --bots",
    "nested too deeply",
  ],
  "a sequence with no decisions": [
    game("sequence {\neach turn {\n}\n}"),
    "play s.yaml --bots",
    "with nothing to decide",
  ],
  "a sequence of long rulings": [
    game("sequence {\neach turn {\nrepeat 900 {\nrequire roll 10000d6 > 0\n}\n}\n}"),
    "play s.yaml --bots",
    STEPS,
  ],
  "a game with no end": [
    game("action a(band: Band) {\nrequire roll d6 > 0\n}\nsequence {\neach turn {\nsides[1] takes a\n}\n}"),
    "play s.yaml --bots --json",
    "Give it a turn limit",
  ],
  "a game of long rulings with no end": [
    game(
      'action a(band: Band) {\nrepeat 50000 {\nnote "{band}"\n}\n}\nsequence {\neach turn {\nsides[1] takes a\n}\n}',
    ),
    "play s.yaml --bots --json",
    "Give it a turn limit",
  ],
  "an action with too many uses": [
    game(
      "action a(band: Band, b: 1..999, c: 1..999, d: 1..999, e: 1..999) {\nrequire b + c + d + e < 0\n}\nsequence {\nsides[1] takes a\n}",
    ),
    "play s.yaml --bots",
    STEPS,
  ],
  "too many units": [
    game(IDLE, "[{ bands: [{ copies: 200, parts: [{ copies: 200, men: [{ copies: 200 }] }] }] }]"),
    "check s.yaml",
    "limit of 5000 units",
  ],
  "aliases that multiply": [
    { ...game(IDLE), "s.yaml": `a0: &a0 [1]\n${lines(30, (n) => `a${n}: &a${n} [*a${n - 1}, *a${n - 1}]`)}` },
    "check s.yaml",
    "10000 aliases",
  ],
  "merges that multiply": [
    {
      ...game(IDLE),
      "s.yaml": `a0: &a0 { x: 1 }\n${lines(30, (n) => `a${n}: &a${n} { <<: [*a${n - 1}, *a${n - 1}] }`)}`,
    },
    "check s.yaml",
    "10000 aliases",
  ],
  "an alias inside itself": [game(IDLE, "&all [{ bands: *all }]"), "check s.yaml", "10000 aliases"],
  "deep data": [
    game(IDLE, "[".repeat(100_000) + "]".repeat(100_000)),
    "check s.yaml",
    "nested more than 100 deep",
  ],
  "long data": [game(IDLE, `[${"1,".repeat(600_000)}]`), "check s.yaml", "1000000 letters"],
  "odds with too many states": [
    rule("require sum(face * face * face for face in pool 80d20) > 5000"),
    "odds main.grog p",
    "over-budget",
  ],
  "odds with vast fractions": [
    rule("let n = 0\nrepeat 100000 {\nn = remainder(n + roll d9973, 2)\n}"),
    "odds main.grog p",
    "over-budget",
  ],
  "odds with long fractions": [
    rule("let n = 0\nrepeat 60000 {\nn = remainder(n + roll d7, 2)\n}\nrequire n is 0"),
    "odds main.grog p",
    "over-budget",
  ],
};
