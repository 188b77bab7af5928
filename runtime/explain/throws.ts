// A throw in words: whole, with the terms of its score and of its target, or in brief.
import type { RollEntry } from "../core/data/trace.js";
import type { Term } from "../core/data/working.js";
import type { Throw } from "./happenings.js";
import { facesOf, given, scoresNeeded } from "./parts.js";
import { capitalised, typeset, type Wording } from "./wording.js";

const counting = (terms: readonly Term[]): Term[] =>
  terms.filter(({ dropped, cap, value }) => !dropped && !(cap && value === 0));

const hasDice = (terms: readonly Term[]): boolean =>
  terms.some(({ dice, from }) => dice !== undefined || (from && hasDice(from)));

const ownerOf = (terms: readonly Term[]): string | undefined =>
  terms.find(({ unit }) => unit !== undefined)?.unit;

/** Undefined if a term is secret. */
function totalOf(terms: readonly Term[]): number | undefined {
  return terms.some(({ value }) => value === null)
    ? undefined
    : counting(terms).reduce((sum, { value }) => sum + (value ?? 0), 0);
}

const figure = (total: number | undefined): string => typeset(String(total ?? "?"));

function diceThrown({ dice = "", thrown = [] }: Pick<Term, "dice" | "thrown">, words: Wording): string {
  // Dice may be a fixed number, as damage often is.
  if (thrown.length === 0) return /^-?(\d+)$/.exec(dice)?.[1] ?? words.say("noDice");
  return `${words.notation(dice)} (${facesOf(thrown, words)})`;
}

function term(each: Term, words: Wording): string {
  const { value, name, keys = [], dice, from, cap } = each;
  if (value === null) return words.say("secret");
  if (dice !== undefined) return diceThrown(each, words);
  const label = cap ? words.say("capped") : name && words.name(name) + given(keys, words);
  return [Math.abs(value), label, from && `(${words.say("from", { terms: added(from, words) })})`]
    .filter((part) => part !== undefined)
    .join(" ");
}

const signed = (each: Term, words: Wording, gap = ""): string =>
  `${(each.value ?? 0) < 0 ? "−" : "+"}${gap}${term(each, words)}`;

function added(terms: readonly Term[], words: Wording): string {
  const sum = counting(terms)
    .map((each) => signed(each, words, " "))
    .join(" ");
  return sum.replace(/^\+ /, "").replace(/^− /, "−") || "0";
}

/** "3 factor + d6 (4) = 7" */
function score(terms: readonly Term[], words: Wording): string {
  const [text, total] = [added(terms, words), totalOf(terms)];
  return total === undefined || (text.endsWith(`(${total})`) && terms.length === 1)
    ? text
    : `${text} = ${figure(total)}`;
}

/** " [5 basic + 2 disordered]", or nothing for a bare number. */
function reasons(terms: readonly Term[] = [], words: Wording): string {
  const text = added(terms, words);
  if (!/\p{L}/u.test(text)) return "";
  // A lone term's number has just been said, and where it is from needs no brackets of its own.
  return ` [${terms.length === 1 ? text.replace(/^−?\d+ (?:\((.*)\)$)?/, "$1") : text}]`;
}

function compared(
  { working = {} }: RollEntry,
  rule: Throw["rule"],
  words: Wording,
  isBrief: boolean,
): string {
  const { score: own = [], against = [], needs } = working;
  const [ours, theirs] = [totalOf(own), totalOf(against)];
  const shown = (terms: readonly Term[]): string => (isBrief ? figure(totalOf(terms)) : score(terms, words));
  if (hasDice(against)) {
    const owners = [own, against].map(ownerOf);
    const side = (terms: readonly Term[], at: number): string =>
      owners[0] === owners[1] || owners[at] === undefined
        ? shown(terms)
        : isBrief
          ? words.say("scoreOf", { score: shown(terms), who: words.value(owners[at]) })
          : words.say("labelled", { label: words.value(owners[at]), text: shown(terms) });
    return words.say("against", { score: side(own, 0) + (isBrief ? "" : ","), target: side(against, 1) });
  }
  const why = isBrief ? "" : reasons(against, words);
  if (needs && typeof rule?.result === "boolean") {
    const label = `${shown(own)}, ${words.say("needing")} ${words.say(needs, { target: figure(theirs) })}${why}`;
    return isBrief
      ? `${words.say(rule.result ? "passed" : "failed")}, ${label.replace(", ", " ")}`
      : words.say("labelled", { label, text: words.say(rule.result ? "passed" : "failed") });
  }
  const label = words.say("against", { score: shown(own), target: figure(theirs) + why });
  if (isBrief || ours === undefined || theirs === undefined) return label;
  return words.say("labelled", {
    label,
    text: words.say(ours === theirs ? "level" : ours > theirs ? "over" : "under", {
      margin: Math.abs(ours - theirs),
    }),
  });
}

function counted(roll: RollEntry, words: Wording, isBrief: boolean): string {
  const { result, working = {} } = roll;
  const count =
    working.name === undefined
      ? words.say("successes", { count: Number(result) })
      : `${words.name(working.name)} ${Number(result)}`;
  if (isBrief) return count;

  return `${diceThrown(roll, words)} ${scoresNeeded(roll, words)}${reasons(working.against, words)} → ${count}`;
}

/** What the tables made of the score, and the word that its rule gave for it. */
function readings({ roll, rule }: Throw, words: Wording, isBrief: boolean): string {
  const { reads = [], needs, against } = roll.working ?? {};
  const shown = reads.flatMap(({ name, value }) =>
    typeof value === "string" && reads.length === 1
      ? words.value(value)
      : isBrief && against
        ? []
        : `${words.name(name)} ${words.value(value)}`,
  );
  const isLast = rule?.steps.findLast(({ kind }) => kind === "roll") === roll;
  const isWord =
    typeof rule?.result === "boolean" || (typeof rule?.result === "string" && !/^-?\d/.test(rule.result));
  const verdict =
    !isBrief && !needs && reads.length === 0 && isLast && isWord ? [words.value(rule.result ?? null)] : [];
  const all = [...shown, ...verdict];
  return all.length > 0 ? ` → ${all.join(", ")}` : "";
}

function outcome(thrown: Throw, words: Wording, isBrief: boolean): string {
  const { roll, rule } = thrown;
  const { result, working = {} } = roll;
  if (roll.needing) return counted(roll, words, isBrief);
  if (typeof result !== "number") return isBrief ? facesOf(roll.thrown, words) : diceThrown(roll, words);
  const terms = working.score ?? [{ ...roll, value: result }];
  const text = working.against
    ? compared(roll, rule, words, isBrief)
    : isBrief
      ? figure(totalOf(terms))
      : score(terms, words);
  return text + readings(thrown, words, isBrief);
}

/** The units that a throw is about. */
export function unitsAt({ roll, rule }: Throw): readonly string[] {
  const { score: own = [], against = [] } = roll.working ?? {};
  return rule?.units ?? [own, against].flatMap((terms) => ownerOf(terms) ?? []);
}

/** The names of all the terms that a throw quotes. */
export function namesQuoted({ working = {} }: RollEntry): string[] {
  const names = (terms: readonly Term[] = []): string[] =>
    terms.flatMap(({ name, from }) => [...(name === undefined ? [] : [name]), ...names(from)]);
  return [working.score, working.against, working.count].flatMap(names);
}

/** It goes by the name of its rule, unless it is `under` that rule's heading. */
export function throwInFull(thrown: Throw, words: Wording, under: Throw["rule"]): string {
  const { rule, roll } = thrown;
  const { count = [], score: own = [], against = [] } = roll.working ?? {};
  const [unit] = hasDice(against) && ownerOf(against) !== undefined ? [] : (rule?.units ?? []);
  const dropped = [...own, ...against, ...count]
    .filter((each) => each.dropped)
    .map(
      (each) =>
        signed(each, words) + (each.ignoredBy === undefined ? "" : ` (${words.name(each.ignoredBy)})`),
    );
  const text = [
    outcome(thrown, words, false),
    ...(count.length > 0 ? [words.say("diceCount", { terms: added(count, words) })] : []),
    ...(dropped.length > 0 ? [words.say("notCounted", { terms: dropped.join(", ") })] : []),
  ].reduce((first, second) => words.runOn(first, second));
  if (!rule || rule === under) return text;
  const label = capitalised(words.name(rule.name)) + (unit === undefined ? "" : ` (${words.value(unit)})`);
  return words.say("labelled", { label, text });
}

/** Throws of one rule, as the reason for what followed: "morale check: 4 against 7". */
export function throwsInBrief(throws: readonly Throw[], words: Wording): string {
  const text = throws.map((thrown) => outcome(thrown, words, true)).join(", ");
  const name = throws[0]?.rule?.name;
  return words.say("labelled", {
    label: name === undefined ? words.notation(throws[0]?.roll.dice ?? "") : words.name(name),
    text,
  });
}
