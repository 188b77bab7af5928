// Follows the numbers that bear on a throw through a ruling, and writes their terms on the throw's entry.
import type { EntryOf, RollEntry, RuleEntry } from "../core/data/trace.js";
import { holdsFigures, type Comparison, type Term, type Working } from "../core/data/working.js";
import type { WorkingStep } from "../core/program/working.js";

interface Figure {
  readonly value: number;
  readonly terms: readonly Term[];
  /** The throws that are added into it. */
  readonly rolls: readonly RollEntry[];
}

interface Passed {
  readonly to: string;
  readonly parameter: string;
  readonly figure: Figure;
}

/** What one running rule has in hand. */
class Slate {
  readonly stack: Figure[] = [];
  readonly locals = new Map<string, Figure>();
  readonly passed: Passed[] = [];
  /** The terms of a modifier list. */
  readonly lines: Term[] = [];
  readonly given: Partial<Record<"result" | "line" | "count" | "need", Figure | undefined>> = {};
}

/** A loop may add up any number of terms, and nobody would read them. */
const MOST_TERMS = 40;

const MIRRORED = { below: "above", atMost: "atLeast", above: "below", atLeast: "atMost" } as const;

const plain = (value: number, term: Omit<Term, "value"> = {}): Figure => ({
  value,
  terms: [{ value, ...term }],
  rolls: [],
});
const isBare = ({ name, dice }: Term): boolean => name === undefined && dice === undefined;
const secretsIn = (terms: readonly Term[]): string[] => [
  ...new Set(terms.flatMap(({ secretsOf = [] }) => secretsOf)),
];
const workingOf = (roll: RollEntry): Working => (roll.working ??= {});

/** Gives a name to a figure of one term. One that has a name keeps it, unless it was only read from a field and `renames`. */
function called(figure: Figure, name: string | undefined, renames = false): Figure {
  const [term, ...others] = figure.terms;
  const takes = term && (isBare(term) || (renames && Object.keys(term).length === 2 && !term.dice));
  return name !== undefined && takes && others.length === 0
    ? { ...figure, terms: [{ ...term, name }] }
    : figure;
}

export class Reckoner {
  private readonly slates = [new Slate()];
  private readonly rolls: RollEntry[] = [];
  private outcome = plain(0);
  /** The last roll, if nothing has been worked out since. */
  private thrown: RollEntry | undefined;
  /** How much the use that is recorded for each throw tells. */
  private readonly worth = new Map<RollEntry, number>();
  /** The sides whose secret modifiers have been met. What is worked out afterwards may give them away. */
  secretsOf: readonly string[] = [];

  private get slate(): Slate {
    return this.slates.at(-1) as Slate;
  }

  unwind(depth: number): void {
    this.slates.length = depth + 1;
  }

  /** A figure that was only read from a field takes the name of its parameter, if the author gave that name. */
  enter(name: string, renames: boolean): void {
    const slate = new Slate();
    for (const { parameter, figure } of this.passedTo(name))
      slate.locals.set(parameter, renames ? called(figure, parameter, true) : figure);
    this.slates.push(slate);
  }

  leave({ name, role, result, units, arguments: given }: RuleEntry): void {
    const { lines, given: own, locals } = this.slates.pop() as Slate;
    this.thrown = undefined;
    if (typeof result !== "number") return;
    if (role === "special")
      return void (this.outcome = this.changed(locals.get("original"), own.result, name, result));
    const whole = role === "modifiers" ? { value: result, terms: lines, rolls: [] } : own.result;
    const figure = called(
      whole?.value === result ? whole : plain(result, this.veil(holdsFigures(given))),
      name,
    );
    const [unit] = units ?? [];
    this.outcome =
      unit === undefined ? figure : { ...figure, terms: figure.terms.map((term) => ({ unit, ...term })) };
  }

  /** Leaves a rule that only passes a result on. */
  handBack(result: unknown): unknown {
    const figure = this.slates.pop()?.given.result;
    if (typeof result === "number")
      this.outcome = figure?.value === result ? figure : plain(result, this.veil(true));
    return result;
  }

  /** `callee` is the table's name in the program. */
  lookedUp({ table, keys, result }: EntryOf<"lookup">, callee: string): void {
    const score = this.passedTo(callee).find(({ figure }) => figure.rolls.length > 0)?.figure;
    if (score) {
      const working = this.use(score, undefined, 0.25);
      working.reads = [...(working.reads ?? []), { name: table, value: result }];
    }
    // Odds and shifts get a line of their own.
    const quotes = !score && !keys.some(({ reading }) => reading);
    const term = { name: table, ...(quotes && { keys }), ...this.veil(holdsFigures(keys)) };
    this.thrown = undefined;
    if (typeof result === "number") this.outcome = plain(result, term);
  }

  rolled(roll: RollEntry, isSum: boolean): void {
    const { given } = this.slate;
    const { dice, thrown, result } = roll;
    const { terms = [] } = given.count ?? {};
    const isLastResult = terms.length === 1 && terms[0]?.name === this.rolls.at(-1)?.working?.name;
    if (!terms.every(isBare) && !isLastResult) workingOf(roll).count = terms;
    if (given.need) workingOf(roll).against = given.need.terms;
    given.count = given.need = undefined;
    this.thrown = roll;
    this.rolls.push(roll);
    if (typeof result !== "number") return;
    this.outcome = isSum
      ? { ...plain(result, { dice, thrown }), rolls: [roll] }
      : plain(result, this.veil(true));
  }

  /** The terms of the list that the modifier line just worked out has called, if it did. */
  innerLines(): readonly Term[] | undefined {
    const { given } = this.slate;
    const terms = given.line?.terms;
    given.line = undefined;
    return terms;
  }

  /** The terms of the modifier list in hand, whose entry this is. */
  listed(terms: readonly Term[], { arguments: given }: RuleEntry): void {
    const veil = this.veil(holdsFigures(given));
    this.slate.lines.push(...terms.map((term) => ({ ...term, ...veil })));
    this.secretsOf = [...new Set([...this.secretsOf, ...secretsIn(terms)])];
  }

  take(step: Exclude<WorkingStep, { is: "unshifted" | "shift" }>, value: number): void {
    const { stack, locals, passed, given } = this.slate;
    const pop = (): Figure => stack.pop() ?? plain(value);
    switch (step.is) {
      case "number":
        this.thrown = undefined;
        return void stack.push(plain(value, { name: step.name, ...this.veil(!step.fixed) }));
      case "local": {
        const kept = locals.get(step.name);
        this.thrown = undefined;
        return void stack.push(
          kept?.value === value ? kept : plain(value, { name: step.written, ...this.veil(true) }),
        );
      }
      case "outcome":
        return void stack.push(this.outcome);
      case "sum":
      case "picked":
      case "derived": {
        const parts = stack.splice(-(step.is === "sum" ? step.signs.length : step.count));
        this.thrown = undefined;
        return void stack.push(
          step.is === "sum"
            ? this.sum(parts, step.signs, value)
            : this.derived(parts, value, step.is === "picked"),
        );
      }
      case "kept":
        if (this.thrown && step.written !== undefined) workingOf(this.thrown).name = step.written;
        return void locals.set(step.name, called(this.scored(pop()), step.written));
      case "passed":
        return void passed.push({ ...step, figure: this.scored(pop()) });
      case "result":
      case "line":
      case "count":
      case "need":
        return void (given[step.is] = this.scored(pop()));
      case "spent":
        return void this.scored(pop());
      case "compared": {
        const [right, left] = [pop(), pop()];
        return this.compare(left, right, step.decides);
      }
    }
  }

  /** A special rule is one more term if it adds to a result, and the only one if it gives another. */
  private changed(
    original: Figure | undefined,
    whole: Figure | undefined,
    name: string,
    value: number,
  ): Figure {
    if (original?.value === value) return original;
    const isAdded =
      original &&
      whole?.value === value &&
      original.terms.every((term, at) => whole.terms[at]?.value === term.value);
    if (!isAdded) return plain(value, { name, ...this.veil(true) });
    const rolled = whole.rolls.length > original.rolls.length;
    return rolled
      ? whole
      : { ...whole, terms: [...original.terms, { value: value - original.value, name, ...this.veil(true) }] };
  }

  private veil(isDerived: boolean): Pick<Term, "secretsOf"> {
    return isDerived && this.secretsOf.length > 0 ? { secretsOf: this.secretsOf } : {};
  }

  private passedTo(name: string): Passed[] {
    const { passed } = this.slate;
    const taken: Passed[] = [];
    const isNext = (last: Passed | undefined): boolean =>
      last?.to === name && !taken.some(({ parameter }) => parameter === last.parameter);
    while (isNext(passed.at(-1))) taken.unshift(passed.pop() as Passed);
    return taken;
  }

  private sum(parts: readonly Figure[], signs: readonly number[], value: number): Figure {
    const [left, right] = parts;
    if (left?.rolls.length && right?.rolls.length && signs[1] === -1) {
      this.compare(left, right, undefined);
      return plain(value, this.veil(true));
    }
    const terms = parts
      .flatMap(({ terms }, at) =>
        terms.map((term) => (signs[at] === 1 ? term : { ...term, value: 0 - (term.value ?? 0) })),
      )
      .filter((term) => term.value !== 0 || term.dice !== undefined || term.secretsOf);
    return terms.length > MOST_TERMS
      ? plain(value, this.veil(true))
      : { value, terms, rolls: parts.flatMap(({ rolls }) => rolls) };
  }

  private derived(parts: readonly Figure[], value: number, picks: boolean): Figure {
    const from = parts.flatMap(({ terms }) => terms);
    const secretsOf = secretsIn(from);
    if (secretsOf.length > 0) return plain(value, { secretsOf });
    const picked = picks ? parts.find((part) => part.value === value) : undefined;
    if (picked) return picked;
    const telling = parts.filter(({ terms }) => !terms.every(isBare));
    const [only] = telling;
    const isClear = only && telling.length === 1 && only.terms.every((term) => !term.from);
    return isClear ? { ...plain(value, { from: only.terms }), rolls: only.rolls } : plain(value);
  }

  private scored(figure: Figure): Figure {
    if (figure.rolls.length > 0) this.use(figure, undefined, 0);
    return figure;
  }

  private compare(left: Figure, right: Figure, decides: Comparison | undefined): void {
    if (left.rolls.length > 0) this.use(left, right, 0.5, decides);
    else if (right.rolls.length > 0) this.use(right, left, 0.5, decides && MIRRORED[decides]);
  }

  /** A throw may be tested several times. The use with the most terms is the one that a player would quote. */
  private use(score: Figure, against: Figure | undefined, bonus: number, needs?: Comparison): Working {
    const rolls = [...score.rolls, ...(against?.rolls ?? [])];
    const last = rolls.reduce((latest, roll) =>
      this.rolls.lastIndexOf(roll) > this.rolls.lastIndexOf(latest) ? roll : latest,
    );
    const working = workingOf(last);
    const worth = bonus + [...score.terms, ...(against?.terms ?? [])].filter((term) => !isBare(term)).length;
    if (worth <= (this.worth.get(last) ?? 0)) return working;
    this.worth.set(last, worth);
    for (const roll of rolls) if (roll !== last) workingOf(roll).joined = true;
    return Object.assign(working, { score: score.terms, against: against?.terms, needs });
  }
}
