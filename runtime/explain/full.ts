// The full working of a ruling: every step, with its sources.
import type { Citation, Place } from "../core/data/places.js";
import type { EntryOf, TraceEntry } from "../core/data/trace.js";
import { isObject, type Json } from "../core/data/value.js";
import { drawn } from "./draws.js";
import type { TraceLine } from "./lines.js";
import { lookup } from "./lookups.js";
import { endsOfList, listStep } from "./modifiers.js";
import { facesOf, given, scoresNeeded } from "./parts.js";
import type { Wording } from "./wording.js";
import { clauseHeading, resultChanged } from "./specials.js";

function roll(entry: EntryOf<"roll">, words: Wording): string {
  const { dice, thrown, needing, result } = entry;
  const faces = facesOf(thrown, words);
  const head = `${words.say("roll")} ${words.notation(dice)}${needing ? ` ${scoresNeeded(entry, words)}` : ""}`;
  if (!needing && faces === JSON.stringify(result)) return `${head} → ${faces}`;
  return `${head}${faces && `: ${faces}`} → ${words.value(result)}`;
}

function gives(result: Json | undefined, words: Wording): string {
  return result === undefined ? "" : ` → ${words.value(result)}`;
}

function describe(
  entry: Exclude<TraceEntry, { kind: "citation" }>,
  words: Wording,
): Omit<TraceLine, "depth"> {
  switch (entry.kind) {
    case "rule": {
      if (entry.role === "special") {
        const [label, text] = [clauseHeading(entry, words), resultChanged(entry, words)];
        return { tone: "plain", text: text === undefined ? label : words.say("labelled", { label, text }) };
      }
      const tone = entry.role === "procedure" || entry.role === "action" ? "heading" : "plain";
      return {
        tone,
        text: words.name(entry.name) + given(entry.arguments, words) + gives(entry.result, words),
      };
    }
    case "lookup":
      return { tone: "plain", text: lookup(entry, words) };
    case "modifier":
      return { tone: entry.dropped ? "faint" : "plain", text: listStep(entry, words) };
    case "cap":
      return { tone: "plain", text: listStep(entry, words) };
    case "roll":
      return { tone: "roll", text: roll(entry, words) };
    case "draw":
      return { tone: "roll", text: drawn(entry, words) };
    case "constant":
    case "value":
      return { tone: "plain", text: `${words.name(entry.name)} = ${words.value(entry.value)}` };
    case "change": {
      const { subject, field, from, to } = entry;
      return {
        tone: "change",
        text: `${words.value(subject)}: ${words.name(field)} ${words.value(from)} ⇒ ${words.value(to)}`,
      };
    }
    case "choice": {
      const { player, answer, prompt } = entry;
      const shown =
        typeof answer === "string" && !answer.includes(" ") ? words.name(answer) : words.value(answer);
      return {
        tone: "plain",
        text: `${words.phrase(prompt)} ${words.say("chooses", { player, answer: shown })}`.trim(),
      };
    }
    case "measurement":
      return { tone: "plain", text: `${words.phrase(entry.prompt)} ${words.value(entry.answer)}` };
    case "note":
      return { tone: "plain", text: words.phrase(entry.phrase) };
  }
}

const isWorking = (value: Json | undefined): boolean =>
  typeof value === "boolean" || (typeof value === "object" && value !== null);

/** Tests, lists and empty steps are how a rule is written, not what a player would check. */
function isBookkeeping(entry: TraceEntry): boolean {
  if (entry.kind === "value") return isWorking(entry.value);
  if (entry.kind === "change") return Array.isArray(entry.to) && entry.to.some(isObject);
  if (entry.kind === "roll") return entry.thrown.length === 0 && entry.result === 0;
  // The only option of a choice was not chosen.
  if (entry.kind === "choice") return entry.options.length === 1 && !entry.open;
  if (entry.kind !== "rule") return false;
  if (entry.role === "trigger") return true;
  if ((entry.role === "procedure" || entry.role === "special") && entry.result === undefined)
    return entry.steps.every((step) => step.kind === "citation" || showsNothing(step));
  if (entry.role === "modifiers")
    return (
      entry.start === undefined && !entry.steps.some(({ kind }) => kind === "modifier" || kind === "cap")
    );
  return entry.role === "define" && isWorking(entry.result) && entry.citations.length === 0;
}

function showsNothing(entry: TraceEntry): boolean {
  return (
    isBookkeeping(entry) &&
    (entry.kind !== "rule" || entry.steps.every((step) => step.kind === "citation" || showsNothing(step)))
  );
}

/** Picking a list out looks at every item. Of all that, a player would check only what was measured. */
function measurementsIn(entry: TraceEntry): TraceEntry[] {
  if (entry.kind === "rule" && entry.role !== "formula") return entry.steps.flatMap(measurementsIn);
  return entry.kind === "lookup" || entry.kind === "value" || entry.kind === "modifier" ? [] : [entry];
}

/** How the battlefield answered a question is left out, but what that rests on is not. */
export function citationsIn(entry: TraceEntry): readonly Citation[] {
  if (entry.kind === "citation") return [entry.citation];
  return [
    ...("citations" in entry ? entry.citations : []),
    ...(entry.kind === "rule" ? entry.steps.flatMap(citationsIn) : []),
  ];
}

export interface WorkingOptions {
  /** Show bookkeeping and repeats too. */
  readonly full?: boolean;
  /** The citations shown so far. Each is shown the first time that it bears on a ruling. */
  readonly cited?: Set<string>;
  /** Nobody asked for this ruling, so it need not be shown if nothing came of it. */
  readonly unasked?: boolean;
}

export function workingLines(
  trace: readonly TraceEntry[],
  words: Wording,
  { full = false, cited = new Set(), unasked = false }: WorkingOptions = {},
): TraceLine[] {
  const lines: TraceLine[] = [];
  // What has no place of its own takes that of the rule that it is a step of.
  let place: Place | undefined;
  const cite = ({ kind, text }: Citation, depth: number): void => {
    const line = `${words.say(kind)}: ${words.phrase({ text, values: {} })}`;
    if (kind === "amended" || !cited.has(line)) lines.push({ depth, text: line, tone: "faint", place });
    cited.add(line);
  };
  const add = (entry: TraceEntry, depth: number, read: Set<string>, asked = false): void => {
    const outer = place;
    if ("place" in entry && entry.place.line > 0) place = entry.place;
    addLines(entry, depth, read, asked);
    place = outer;
  };
  const addLines = (entry: TraceEntry, depth: number, read: Set<string>, asked: boolean): void => {
    if (entry.kind === "citation") return cite(entry.citation, depth);
    const steps = entry.kind === "rule" ? entry.steps : [];
    if (!full && entry.kind === "rule" && entry.role === "formula")
      return citationsIn(entry).forEach((citation) => cite(citation, depth));
    if (!full && !asked && entry.kind === "rule" && entry.role === "procedure" && showsNothing(entry)) return;
    if (!full && !asked && isBookkeeping(entry)) {
      const picksList = entry.kind === "rule" && entry.role === "define" && Array.isArray(entry.result);
      return (picksList ? measurementsIn(entry) : steps).forEach((step) => add(step, depth, read));
    }
    const line = { depth, place, ...describe(entry, words) };
    const isFact =
      ["lookup", "constant", "measurement"].includes(entry.kind) ||
      (entry.kind === "rule" && entry.role === "define" && !entry.steps.some(({ kind }) => kind === "rule"));
    if (!full && isFact && read.size === read.add(line.text).size) return;
    lines.push(line);
    if ("citations" in entry) for (const citation of entry.citations) cite(citation, depth + 1);
    const own = line.tone === "heading" ? new Set<string>() : read;
    const [opening = [], closing = []] = entry.kind === "rule" ? endsOfList(entry, words) : [];
    const say = (text: string): number => lines.push({ depth: depth + 1, place, tone: "plain", text });
    opening.forEach(say);
    for (const step of steps) add(step, depth + 1, own);
    closing.forEach(say);
  };
  const read = new Set<string>();
  for (const entry of trace) add(entry, 0, read, trace.length === 1 && !unasked);
  return lines;
}
