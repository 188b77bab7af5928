// Programs that draw from bags, in the ways that the odds take shortcuts for and in those that they must not.
// The bags are small, so that every order can be played.
import { rollDie, seededGenerator } from "../../runtime/chance/seeded.js";

const PRELUDE = `
kind Sort = probe, attack, assault, lull
record Card { rank: 1..4, sort: Sort }
record Chit { rank: 1..4, sort: Sort, marks: integer = 0 }
record Piles {
  sorts: list of Sort = [probe, attack, probe, assault, lull]
  numbers: list of integer = [3, 1, 2, 1, 4]
  cards: list of Card = [Card(1, probe), Card(2, attack), Card(1, probe), Card(3, attack), Card(4, lull)]
  chits: list of Chit = copies(Chit(1, probe), 2) + [Chit(2, assault), Chit(4, lull)]
  kept_sorts: list of Sort = []
  kept_numbers: list of integer = []
  kept_cards: list of Card = []
  kept_chits: list of Chit = []
  tally: integer = 0
}
table worth(sort: Sort) -> integer {
  | sort          | worth |
  | probe, lull   | 0     |
  | attack        | 1     |
  | assault       | 3     |
}
table risk(sort: Sort) -> integer {
  | sort    | risk |
  | probe   | 1    |
  | attack  | 2    |
  | assault | N/A  |
  | lull    | N/A  |
}
`;

const ofRecord = (type, field) => ({
  type,
  field,
  fresh: [`${type}(2, attack)`, `${type}(1, probe)`, `${type}(3, lull)`],
  numbers: (item) => [`${item}.rank`, `worth(${item}.sort)`],
  tests: (item) => [`${item}.sort is probe`, `${item}.rank > n`, `${item}.sort is wanted`],
});

const ITEMS = [
  {
    type: "Sort",
    field: "sorts",
    fresh: ["probe", "assault", "attack", "lull"],
    numbers: (item) => [`worth(${item})`, `worth(${item})`, `risk(${item})`],
    tests: (item) => [`${item} is probe`, `${item} is wanted`, `${item} is in [attack, lull]`],
  },
  {
    type: "integer",
    field: "numbers",
    fresh: ["2", "1", "5", "n"],
    numbers: (item) => [item, `min(${item}, 2)`],
    tests: (item) => [`${item} > 2`, `${item} is n`, `remainder(${item}, 2) is 0`],
  },
  ofRecord("Card", "cards"),
  ofRecord("Chit", "chits"),
];

const helpersFor = ({ type, field, tests }) => `
procedure next_of_${field}(piles: Piles) -> ${type} = draw from piles.${field}
procedure two_of_${field}(piles: Piles) -> list of ${type} = draw 2 from piles.${field}
define good_${field}(items: list of ${type}) -> integer = count(item in items where ${tests("item")[0]})
define like_${field}(item: ${type}, n: integer, wanted: Sort) -> boolean = ${tests("item")[1]}
`;

class DrawGenerator {
  names = 0;

  constructor(seed) {
    this.random = seededGenerator(seed);
  }

  /** A choice that is a function is made only if it is picked. */
  pick(...choices) {
    const choice = choices[rollDie(this.random, choices.length) - 1];
    return typeof choice === "function" ? choice() : choice;
  }

  name(stem) {
    return `${stem}${++this.names}`;
  }

  test(item, { of, items }) {
    const plain = () => this.pick(...of.tests(item));
    return this.pick(
      plain,
      plain,
      plain,
      `like_${of.field}(${item}, n, wanted)`,
      () => `${this.pick(...of.numbers(item))} ${this.pick(">= roll d2", "> total", "> 1")}`,
      () => (items.length > 0 ? `${item} is ${this.pick(...items)}` : plain()),
    );
  }

  item(scope) {
    const { of, bag, left, items } = scope;
    if (left.draws <= 0) return this.pick(...items, of.fresh[0]);
    const drawn = () => (
      left.draws--,
      this.pick(`(draw from ${bag})`, `(draw from ${bag})`, `next_of_${of.field}(piles)`)
    );
    return this.pick(drawn, drawn, ...items, ...scope.hands.map((hand) => `${hand}[1]`));
  }

  hand(scope) {
    const { of, bag, left, hands } = scope;
    if (left.draws <= 1) return this.pick(...hands, ...hands, ...hands, bag, `piles.kept_${of.field}`);
    const drawn = () => ((left.draws -= 2), `(draw ${this.pick(2, 2, 3, "n", "roll d2")} from ${bag})`);
    return this.pick(
      drawn,
      drawn,
      drawn,
      ...hands,
      ...hands,
      () => ((left.draws -= 2), `two_of_${of.field}(piles)`),
    );
  }

  list(scope) {
    const [item, hand] = [this.name("item"), () => this.hand(scope)];
    return this.pick(
      hand,
      hand,
      hand,
      hand,
      () => `(${item} in ${hand()} where ${this.test(item, scope)})`,
      () => this.pick(`reverse(${hand()})`, `first(${scope.bag}, 2)`),
      () => `(${hand()} ${this.pick("+", "-")} ${this.pick(hand, () => `[${this.item(scope)}]`)})`,
    );
  }

  number(scope) {
    const [{ of, bag }, item, list] = [scope, this.name("item"), () => this.list(scope)];
    const counted = () => `count(${item} in ${list()} where ${this.test(item, scope)})`;
    return this.pick(
      counted,
      counted,
      () =>
        `${this.pick("sum", "sum", "max", "min")}(${this.pick(...of.numbers(item))} for ${item} in ${list()})`,
      () => this.pick(...of.numbers(this.item(scope))),
      () => `good_${of.field}(${list()})`,
      () => `count(${this.pick(list, bag)})`,
      () => `(if ${this.truth(scope)} then 1 else 0)`,
    );
  }

  truth(scope) {
    const item = this.name("item");
    return this.pick(
      () => this.pick(...scope.of.tests(this.item(scope))),
      () => `${this.pick("any", "all")}(${item} in ${this.list(scope)} where ${this.test(item, scope)})`,
      () => `${this.pick(scope.of.fresh[1], () => this.item(scope))} is in ${this.list(scope)}`,
    );
  }

  /** What a round of a loop does with its item. */
  round(item, scope) {
    const { of, bag } = scope;
    const amount = () => this.pick(1, 1, ...of.numbers(item));
    const adding = () => `${this.pick("total +=", "total +=", "spare -=", "piles.tally +=")} ${amount()}`;
    const effect = () =>
      this.pick(
        adding,
        adding,
        adding,
        adding,
        () => this.pick(`total = max(total, ${amount()})`, "spare = 4"),
        () =>
          this.pick(
            `total = 2 * total + ${amount()}`,
            "stop",
            `${bag} += ${item}`,
            of.type === "Chit" ? `${item}.marks += 1` : "return spare",
          ),
      );
    return this.pick(
      effect,
      () => `if ${this.test(item, scope)} {\n${effect()}\n}`,
      () => `if ${this.test(item, scope)} {\n${effect()}\n} else {\n${effect()}\n}`,
    );
  }

  statement(scope) {
    const [{ of, bag, left }, name] = [scope, this.name("value")];
    const declare = (value, among) => (among.push(name), `let ${name} = ${value}`);
    const hand = () => declare(this.hand(scope), scope.hands);
    const repeated = () => {
      left.draws -= 2;
      return `repeat ${this.pick(2, 3, "n")} {\nlet ${name} = draw from ${bag}\n${this.round(name, scope)}\n}`;
    };
    return this.pick(
      hand,
      hand,
      () => declare(this.item(scope), scope.items),
      () => `total += ${this.number(scope)}`,
      () => `for ${name} in ${this.list(scope)} {\n${this.round(name, scope)}\n}`,
      () => `for ${name} in ${this.hand(scope)} {\n${this.round(name, scope)}\n}`,
      () =>
        `${this.pick(`piles.kept_${of.field}`, bag)} += ${this.pick(
          () => this.hand(scope),
          () => this.item(scope),
        )}`,
      ...(left.draws > 1 ? [repeated, repeated] : []),
    );
  }

  procedure(name) {
    const of = this.pick(...ITEMS);
    const bag = this.pick("bag", "bag", `piles.${of.field}`);
    const scope = { of, bag, hands: [], items: [], left: { draws: this.pick(2, 3, 4) } };
    const start = this.pick(
      `piles.${of.field}`,
      `copies(${of.fresh[0]}, n) + [${of.fresh.join(", ")}]`,
      `copies(${of.fresh[0]}, n) + [${of.fresh[1]}]`,
    );
    const lines = Array.from({ length: this.pick(1, 2, 3) }, () => this.statement(scope));
    return `procedure ${name}(n: 0..3, wanted: Sort, piles: Piles) -> integer {
${bag === "bag" ? `let bag: list of ${of.type} = ${start}` : ""}
let total = 0
let spare = 0
${lines.join("\n")}
return total * 100 + spare * 10 + ${this.pick(0, () => this.number(scope))}
}`;
  }
}

export function generateDraws(seed, size) {
  const generator = new DrawGenerator(seed);
  const rules = Array.from({ length: size }, (_, index) => `rule${index}`);
  const argumentsFor = (draw) => {
    const random = seededGenerator(draw);
    return {
      n: rollDie(random, 4) - 1,
      wanted: ["probe", "attack", "lull"][rollDie(random, 3) - 1],
      piles: {},
    };
  };
  return {
    text: [PRELUDE, ...ITEMS.map(helpersFor), ...rules.map((name) => generator.procedure(name))].join("\n"),
    rules,
    argumentsFor,
  };
}
