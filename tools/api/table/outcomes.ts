// What has become of a unit, as a player would say it of something that may happen.
import {
  fillIn,
  inLanguage,
  isList,
  named,
  type Field,
  type Label,
  type Position,
  type RecordValue,
  type Value,
} from "../../../runtime/core/index.js";
import { encodeBriefly } from "../../../runtime/codec/index.js";
import { isTracked, type Wording } from "../../../runtime/explain/index.js";
import { bearing, span, TOUCH, turnBetween } from "../../../runtime/space/index.js";

/** None of them has to agree with a number or a gender, which the names of fields do not give. */
const SENTENCES = {
  loses: ["loses {count} of its {all} {name}", "perd {count} de ses {all} {name}"],
  losesAll: ["has no {name} left", "{name} : il n’en reste plus"],
  gains: ["{name} +{count}", "{name} +{count}"],
  becomes: ["{name}: {value}", "{name} : {value}"],
  endsUp: ["ends up {state}", "se retrouve {state}"],
  noLonger: ["is no longer {state}", "n’est plus {state}"],
  forward: ["goes forward", "avance"],
  back: ["falls back", "recule"],
  aside: ["goes to one side", "se décale"],
  turns: ["turns", "pivote"],
  placed: ["comes on to the table", "entre sur la table"],
  removed: ["is removed from play", "quitte le jeu"],
} as const;

function say(sentence: keyof typeof SENTENCES, words: Wording, values: Record<string, Label> = {}): string {
  return fillIn({ text: inLanguage(SENTENCES[sentence], words.language), values });
}

function moveOf(from: Position | null, to: Position, words: Wording): string | undefined {
  if (!from) return say("placed", words);
  if (span(from, to) <= TOUCH) return from.facing === to.facing ? undefined : say("turns", words);
  const away = Math.abs(turnBetween(from.facing ?? 0, bearing(from, to)));
  return say(away < 80 ? "forward" : away > 100 ? "back" : "aside", words);
}

const countOf = (value: Value, { type }: Field): number | undefined =>
  isList(value) ? value.length : type.kind === "integer" ? (value as number) : undefined;

/** Points that are spent, and flags that go back to rest, are no part of the outcome. */
function isNews(field: Field, to: Value, { schema }: Wording): boolean {
  const { type } = field;
  if (!isTracked(field) || (type.kind === "list" && !field.owns)) return false;
  return (
    !field.routine ||
    to !== (field.default ?? null) ||
    (type.kind === "member" && named(schema.kinds, type.name).ladder)
  );
}

function stateOf({ name, type }: Field, to: Value, words: Wording): string {
  if (typeof to === "boolean") return say(to ? "endsUp" : "noLonger", words, { state: words.name(name) });
  const value = words.value(encodeBriefly(to, type, words.schema));
  return type.kind === "member" && named(words.schema.kinds, type.name).ladder
    ? say("endsUp", words, { state: value })
    : say("becomes", words, { name: words.name(name), value });
}

interface Change {
  readonly field: Field;
  readonly from: Value;
  readonly to: Value;
  /** For a number or a list of units. */
  readonly gain: number | undefined;
}

function textOf({ field, from, to, gain }: Change, words: Wording): string | undefined {
  const [name, all] = [words.name(field.name), countOf(from, field) ?? 0];
  if (field.name === "position") return moveOf(from as Position | null, to as Position, words);
  if (gain === undefined || all + gain < 0) return stateOf(field, to, words);
  if (gain > 0) return say("gains", words, { name, count: gain });
  return gain === 0
    ? undefined
    : say(all + gain === 0 ? "losesAll" : "loses", words, { name, count: -gain, all });
}

/** Losses come first, then states from the best to the worst, and then moves. */
function rankOf({ field: { name, type }, to, gain }: Change, { schema }: Wording): Rank {
  if (name === "position") return [3, 0];
  if (gain !== undefined) return [gain < 0 ? 0 : 2, Math.abs(gain)];
  return [1, type.kind === "member" ? named(schema.kinds, type.name).members.indexOf(to as string) : 0];
}

export type Rank = readonly [sort: number, step: number];

/** `after` is undefined for a unit that has left the game. */
export function outcomesFor(
  fields: readonly Field[],
  before: RecordValue,
  after: RecordValue | undefined,
  words: Wording,
): { text: string; rank: Rank }[] {
  if (!after || (before["position"] && after["position"] === null))
    return [{ text: say("removed", words), rank: [4, 0] }];
  const changes = fields.flatMap((field): Change[] => {
    const [from = null, to = null] = [before[field.name], after[field.name]];
    if (from === to || (field.name !== "position" && !isNews(field, to, words))) return [];
    const [had, has] = [countOf(from, field), countOf(to, field)];
    return [{ field, from, to, gain: had === undefined || has === undefined ? undefined : has - had }];
  });
  // A tally of what another field has lost says nothing new.
  const isTally = ({ gain = 0 }: Change): boolean =>
    gain > 0 && changes.some((other) => other.gain === -gain);
  return changes.flatMap((change) => {
    const text = isTally(change) ? undefined : textOf(change, words);
    return text === undefined ? [] : [{ text, rank: rankOf(change, words) }];
  });
}
