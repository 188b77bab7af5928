// Programs for what the odds plan: questions about pools, chains of rolls, independent rounds, and rounds that come again.
// The dice are few and small, so that every way through can be played.
import { rollDie, seededGenerator } from "../../runtime/chance/seeded.js";

const PRELUDE = `
record Band { men: 0..4 = 3, tally: integer = 0, keen: boolean = no }
kind Sign = sword, shield, blank
die signs = sword, sword, shield
die lean = 1, 3, 3
record Mark { score: integer }
table worth(face: integer) -> integer {
  | face | worth |
  | <= 1 | 0     |
  | 2..3 | 1     |
  | 4    | 3     |
  | 5+   | N/A   |
}
define hits_in(faces: list of integer, needed: integer) -> integer = count(face in faces where face >= needed)
define best_of(faces: list of integer) -> integer = first(faces) otherwise 0
define paired(ours: list of integer, theirs: list of integer) -> integer = hits_in(ours, best_of(theirs))
procedure thrown(number: 0..3) -> list of integer = pool (number)d3
procedure scored(number: 0+) -> integer = roll (number)d2 needing 2
procedure weighed(faces: list of integer) -> integer {
  let total = 0
  for face in faces {
    total = 2 * total + (if face > 1 then 1 else 0)
  }
  return total
}
procedure clash(one: Band, other: Band) -> integer {
  let ours = pool (min(2, one.men))d2
  if best_of(ours) > roll d2 {
    other.men -= 1
    return 1
  }
  one.tally += 1
  return 0
}
`;

class PoolGenerator {
  names = 0;

  constructor(seed) {
    this.random = seededGenerator(seed);
  }

  upTo(most) {
    return rollDie(this.random, most);
  }

  /** A choice that is a function is made only if it is picked. */
  pick(...choices) {
    const choice = choices[this.upTo(choices.length) - 1];
    return typeof choice === "function" ? choice() : choice;
  }

  name(stem) {
    return `${stem}${++this.names}`;
  }

  comparison() {
    return this.pick(">", ">=", "<", "<=", "is", "is not");
  }

  /** Takes the dice out of what the rule may still throw. */
  dice(scope, counts = scope.counts) {
    scope.left.dice--;
    const count = () => this.pick(1, 2, 2, 3, "(n)", ...counts.map((name) => `(${name})`));
    const die = () => `${count()}${this.pick("d2", "d2", "d3", "d3", "d4", " lean")}`;
    const group = () => this.pick(die, die, die, () => `${die()} ${this.pick(...this.options())}`);
    return this.pick(
      group,
      group,
      group,
      () => `(${group()}) + d${this.upTo(3)}`,
      () => `(${group()}) keep ${this.pick("highest", "lowest")} ${this.upTo(2)}`,
    );
  }

  options() {
    return [
      "each +1",
      "rerolling 1",
      "dropping 1",
      "dropping 2",
      "exploding 2 up to 1",
      "exploding 3+ up to 2",
      "rerolling 3 dropping 4 exploding 1 up to 1",
    ];
  }

  test(face, scope) {
    const other = () => this.pick(this.upTo(4), "n", ...scope.numbers, () => this.summary(scope));
    const compared = () => `${face} ${this.comparison()} ${other()}`;
    return this.pick(
      compared,
      compared,
      `remainder(${face}, 2) is 0`,
      `worth(${face}) > 0`,
      () => `${compared()} or ${compared()}`,
    );
  }

  summary(scope) {
    const pool = this.pick(...scope.pools, "[2, 1]");
    return this.pick(
      `max(${pool})`,
      `min(${pool})`,
      `count(${pool})`,
      `${pool}[${this.upTo(2)}]`,
      `best_of(${pool})`,
    );
  }

  list(scope, depth = 2) {
    const [face, from] = [this.name("face"), () => this.list(scope, depth - 1)];
    if (depth === 0 || this.upTo(2) === 1) {
      if (scope.pools.length > 0 && (scope.left.dice <= 0 || this.upTo(6) > 1))
        return this.pick(...scope.pools);
      return scope.left.dice <= 0 ? "[3, 1]" : this.source(scope);
    }
    return this.pick(
      () => `(${face} in ${from()} where ${this.test(face, scope)})`,
      () =>
        `(${this.pick(`${face} + 1`, `worth(${face})`, `min(${face}, 2)`, `4 - ${face}`)} for ${face} in ${from()})`,
      () => `${this.pick("first", "last")}(${from()}, ${this.pick(0, 1, 2, "n")})`,
      () => `${this.pick("reverse", "sort")}(${from()})`,
    );
  }

  source(scope) {
    return this.pick(
      () => `(pool (${this.dice(scope)}))`,
      () => `(pool (${this.dice(scope)}))`,
      () => (scope.left.dice--, `thrown(${this.pick(2, "n")})`),
    );
  }

  /** A small number that is never below zero, so that it can be a number of dice. */
  count(scope) {
    const face = this.name("face");
    const counted = () => `count(${face} in ${this.list(scope)} where ${this.test(face, scope)})`;
    if (scope.left.dice <= 0) return counted();
    return this.pick(
      counted,
      () => `(roll (${this.dice(scope)}) needing ${this.pick("2+", 2, "at most 1")})`,
      () => {
        scope.left.dice--;
        const dice = `(${this.pick(1, 2, ...scope.counts)}) signs ${this.pick("", "rerolling sword", "exploding shield up to 1")}`;
        return this.pick(
          `(roll ${dice} ${this.pick("", "rerolling failures")} needing sword)`,
          `count(${face} in pool ${dice} where ${face} is not shield)`,
        );
      },
      () => (scope.left.dice--, `scored(${this.pick("n", ...scope.counts)})`),
      () => (
        scope.left.dice--,
        `count(${face} in ${this.list(scope)} where ${this.test(face, scope)} and roll d2 is 2)`
      ),
      ...scope.counts.map((name) => () => (scope.left.dice--, `(${name} - roll (${name})d2 needing 1)`)),
    );
  }

  number(scope, depth = 1) {
    const [face, list, other] = [
      this.name("face"),
      () => this.list(scope),
      () => this.number(scope, depth - 1),
    ];
    return this.pick(
      () => this.count(scope),
      () => this.summary(scope),
      () => `${this.pick("sum", "count", "max", "min", "weighed", "best_of")}(${list()})`,
      () => `${list()}[${this.pick(1, 2, "n")}]`,
      () => `hits_in(${list()}, 2)`,
      () => `paired(${list()}, ${list()})`,
      () => `sum(Mark(${face}).score for ${face} in ${list()})`,
      ...scope.numbers,
      ...(scope.left.dice > 0 ? [() => `(roll (${this.dice(scope)}))`] : []),
      ...(depth > 0
        ? [
            () => `(${other()} ${this.pick("+", "-")} ${other()})`,
            () => `(${this.pick(2, -1, "n")} * ${other()})`,
            () => `(if ${this.truth(scope, depth - 1)} then ${other()} else 0)`,
          ]
        : []),
    );
  }

  truth(scope, depth = 1) {
    const face = this.name("face");
    return this.pick(
      () => `${this.number(scope, depth)} ${this.comparison()} ${this.number(scope, 0)}`,
      () =>
        `${this.summary(scope)}${this.pick("", " + 1", " - n")} ${this.comparison()} ${this.summary(scope)}`,
      () => `${this.pick("any", "all")}(${face} in ${this.list(scope)} where ${this.test(face, scope)})`,
      () => `${this.upTo(3)} is in ${this.list(scope)}`,
      ...(scope.left.dice > 0 ? [() => (scope.left.dice--, `roll d3 ${this.comparison()} 2`)] : []),
    );
  }

  effect(scope, amount = () => this.pick(1, 1, 2, () => this.number(scope, 0))) {
    const band = this.pick("one", "other");
    return this.pick(
      () => `total += ${amount()}`,
      () => `total += ${amount()}`,
      () => `spare -= ${amount()}`,
      () => `total = 2 * total + ${amount()}`,
      () => `${band}.tally += ${amount()}`,
      `${band}.men -= 1`,
      `${band}.keen = not ${band}.keen`,
      ...(scope.isInLoop ? ["stop", "return total"] : []),
    );
  }

  block(scope, length, depth) {
    const own = { ...scope, pools: [...scope.pools], numbers: [...scope.numbers], counts: [...scope.counts] };
    const lines = Array.from({ length }, () => this.statement(own, depth));
    return [lines.join("\n"), own];
  }

  guarded(condition, scope) {
    return `if ${condition} {\n${this.effect(scope)}\n}${this.pick("", () => ` else {\n${this.effect({ ...scope, isInLoop: false })}\n}`)}`;
  }

  statement(scope, depth) {
    const [name, inLoop] = [this.name("value"), { ...scope, isInLoop: true }];
    const declare = (value, ...kinds) => (
      kinds.forEach((kind) => scope[kind].push(name)),
      `let ${name} = ${value}`
    );
    const rounds = () => this.block(inLoop, this.upTo(2), depth - 1)[0];
    const pool = () => this.pick(...scope.pools, "[2, 2]");
    const paired = (ours = pool(), theirs = pool()) =>
      `for ${name} in 1..min(count(${ours}), count(${theirs})${this.pick("", " + 1")}) {\n${this.guarded(`${ours}[${name}] ${this.comparison()} ${theirs}[${name}]`, inLoop)}\n}`;
    const simple = [
      () => declare(scope.left.dice > 0 ? this.source(scope) : this.list(scope), "pools"),
      () => declare(this.list(scope), "pools"),
      () => declare(this.count(scope), "numbers", "counts"),
      () => declare(this.number(scope), "numbers"),
      () => this.guarded(this.truth(scope), scope),
      () => `total += ${this.number(scope)}`,
      ...(scope.left.dice > 0
        ? [() => (scope.left.dice--, `spare += clash(${this.pick("one, other", "other, one", "one, one")})`)]
        : []),
    ];
    const walk = (body) => `for ${name} in ${this.list(scope)} {\n${body()}\n}`;
    const loops = [
      () => `repeat ${this.pick(2, 3, "n", ...scope.counts)} {\n${rounds()}\n}`,
      () => walk(() => this.guarded(this.test(name, scope), inLoop)),
      () => walk(() => `${this.guarded(`${this.test(name, scope)} and roll d2 is 1`, inLoop)}`),
      () => walk(() => this.block({ ...inLoop, numbers: [...scope.numbers, name] }, 1, 0)[0]),
      paired,
      paired,
      () => `let ${name} = 3\nwhile ${name} > 0 and one.men > 0 {\n${name} -= 1\n${rounds()}\n}`,
    ];
    return this.pick(...simple, ...(depth > 0 ? loops : []));
  }

  procedure(name) {
    const start = { pools: [], numbers: [], counts: [], left: { dice: 1 + this.upTo(2) } };
    const [lines, scope] = this.block(start, 1 + this.upTo(4), 2);
    const result = this.pick("total", "total * 100 + spare", () => `total + ${this.number(scope)}`);
    return `procedure ${name}(n: 0..3, one: Band, other: Band) -> integer {\nlet total = 0\nlet spare = 0\n${lines}\nreturn ${result}\n}`;
  }
}

export function generatePools(seed, size) {
  const generator = new PoolGenerator(seed);
  const rules = Array.from({ length: size }, (_, index) => `rule${index}`);
  const argumentsFor = (draw) => {
    const random = seededGenerator(draw);
    const band = () => ({ men: rollDie(random, 4) });
    return { n: rollDie(random, 4) - 1, one: band(), other: band() };
  };
  return {
    text: [PRELUDE, ...rules.map((name) => generator.procedure(name))].join("\n"),
    rules,
    argumentsFor,
  };
}
