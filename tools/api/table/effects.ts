// What a ruling does to the units, and how likely each of those things is.
import type { Model } from "../../../runtime/space/index.js";
import {
  eachRecord,
  isObject,
  type Choice,
  type Label,
  type Measurement,
  type RecordType,
  type RecordValue,
  type Schema,
  type Value,
} from "../../../runtime/core/index.js";
import type { Interpreter } from "../../../runtime/interpreter/index.js";
import { OddsEngine, OverBudget, toNumber } from "../../../runtime/odds/index.js";
import { Wording } from "../../../runtime/explain/index.js";
import { createReferee } from "../../../runtime/referee/index.js";
import { percent } from "../studies/tabulate.js";
import { outcomesFor, type Rank } from "./outcomes.js";

interface Effect {
  readonly subject: string;
  readonly text: string;
  readonly share: number;
  readonly percent: string;
}

export interface Prospects {
  readonly effects: readonly Effect[];
  /** Set when there are too many cases to count, and the shares come from so many trials. */
  readonly trials?: number;
}

const BUDGET = 10_000;
const COUNTING_MILLISECONDS = 700;
const TRIALS = 1_000;
const TRIAL_MILLISECONDS = 1_000;
const FEWEST_TRIALS = 50;
/** A unit that the rule does not name is shown only if something at least this likely happens to it. */
const BYSTANDER_SHARE = 0.05;
const MOST_EFFECTS = 24;

const TOO_SLOW = new Error("The player has waited long enough for exact odds.");

/** A state that measures the battlefield costs far more than one that adds up dice, so time is limited too. */
function hurry(): () => void {
  const deadline = Date.now() + COUNTING_MILLISECONDS;
  return () => {
    if (Date.now() > deadline) throw TOO_SLOW;
  };
}

/** Nobody reacts or takes up an option, and any other choice is the first. */
export function passiveChoice({ options }: Choice): number {
  return Math.max(0, options.indexOf(null), options.indexOf(false));
}

/** Gives a function that lists how the units differ from now, in JSON: a name, a change and its rank for each. */
function changeLister(game: object, words: Wording, schema: Schema): () => string {
  const units: { record: RecordValue; type: RecordType; before: RecordValue; isPart: boolean }[] = [];
  const parts = new Set<unknown>();
  const members = (): Set<unknown> => {
    const found = new Set<unknown>();
    eachRecord(game, schema, (record) => found.add(record));
    return found;
  };
  eachRecord(game, schema, (record, { type, owned }) => {
    if (type.role !== "unit") return;
    // The figures of a squad are counted, not followed one by one.
    const isPart = parts.has(record) && (record as Partial<Model>).base?.round === true;
    for (const [field] of owned) for (const held of [record[field]].flat()) parts.add(held);
    units.push({ record, type, before: { ...record }, isPart });
  });
  return () => {
    const present = members();
    const changes = units.flatMap(({ record, type, before, isPart }) => {
      if (isPart) return [];
      const after = present.has(record) ? record : undefined;
      return outcomesFor(type.fields, before, after, words).map(({ text, rank }) => [
        record["name"],
        text,
        rank,
      ]);
    });
    return JSON.stringify(changes);
  };
}

/** What happens in every case is a cost or bookkeeping, and is left out. */
function likelihoods(
  outcomes: readonly (readonly [changes: string, share: number])[],
  parties: readonly string[],
  words: Wording,
): Effect[] {
  const found = new Map<
    string,
    { subject: string; text: string; rank: Rank; share: number; cases: number }
  >();
  const lists = outcomes.map(([changes]) => JSON.parse(changes) as [string, string, Rank][]);
  lists.forEach((changes, index) => {
    for (const [subject, text, rank] of changes) {
      const { share = 0, cases = 0 } = found.get(`${subject}\n${text}`) ?? {};
      found.set(`${subject}\n${text}`, {
        subject,
        text,
        rank,
        share: share + (outcomes[index]?.[1] ?? 0),
        cases: cases + 1,
      });
    }
  });
  const uncertain = [...found.values()].filter(({ cases }) => cases < outcomes.length);
  if (uncertain.length === 0) return [];
  const calm = outcomes.find((_, index) => lists[index]?.length === found.size - uncertain.length);
  const order = new Intl.Collator("en", { numeric: true });
  const place = (subject: string): number =>
    parties.includes(subject) ? parties.indexOf(subject) : parties.length;
  const exposed = new Set(
    uncertain.flatMap(({ subject, share }) => (share >= BYSTANDER_SHARE ? [subject] : [])),
  );
  const likeliest = uncertain
    .filter(({ subject }) => parties.includes(subject) || exposed.has(subject))
    .sort((a, b) => b.share - a.share)
    .slice(0, MOST_EFFECTS);
  return [
    ...(calm ? [{ subject: "", text: words.say("noEffect"), share: calm[1] }] : []),
    ...likeliest.sort(
      (a, b) =>
        place(a.subject) - place(b.subject) ||
        order.compare(a.subject, b.subject) ||
        a.rank[0] - b.rank[0] ||
        a.rank[1] - b.rank[1] ||
        order.compare(a.text, b.text),
    ),
  ].map(({ subject, text, share }) => ({ subject, text, share, percent: percent(share, false) }));
}

/** The game is as it was afterwards. Throws Unforeseeable if the rule needs a measurement. */
export function prospectsOf(
  interpreter: Interpreter,
  rule: string,
  operands: readonly Value[],
  game: object,
  words: Wording,
): Prospects {
  // What is acted on comes last among the values, and first among the effects.
  const parties = operands
    .flat()
    .flatMap((value) => (isObject(value) && "name" in value ? [value["name"] as string] : []))
    .reverse();
  const changes = changeLister(game, words, interpreter.schema);
  const answers = (question: Choice | Measurement): Label => {
    if (question.kind === "choice") return question.options[passiveChoice(question)] ?? null;
    throw new Unforeseeable();
  };
  try {
    const { outcomes } = new OddsEngine(interpreter).odds(rule, operands, {
      game,
      of: changes,
      answers,
      budget: BUDGET,
      onProgress: hurry(),
    });
    return {
      effects: likelihoods(
        outcomes.map(({ value, probability }) => [value, toNumber(probability)]),
        parties,
        words,
      ),
    };
  } catch (error) {
    if (error !== TOO_SLOW && !(error instanceof OverBudget)) throw error;
  }
  const referee = createReferee({ seed: 1, game, answers });
  const counts = new Map<string, number>();
  const deadline = Date.now() + TRIAL_MILLISECONDS;
  let trials = 0;
  for (; trials < TRIALS && (trials < FEWEST_TRIALS || Date.now() < deadline); trials++) {
    referee.refusalOf(() => {
      interpreter.call(rule, operands, referee);
      const outcome = changes();
      counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
    });
  }
  return {
    trials,
    effects: likelihoods(
      [...counts].map(([outcome, count]) => [outcome, count / trials]),
      parties,
      words,
    ),
  };
}

/** Only a person at the table could say what happens next. */
export class Unforeseeable extends Error {}
