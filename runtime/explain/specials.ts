// Special rules as players hear of them.
import { encodeBriefly } from "../codec/encode.js";
import type { Label } from "../core/data/phrase.js";
import type { Special } from "../core/data/special.js";
import type { EntryOf, RuleEntry } from "../core/data/trace.js";
import { named } from "../core/data/types.js";
import type { Json, Value } from "../core/data/value.js";
import { capitalised, type Wording } from "./wording.js";

/** A holding as a unit's card has it: its name with its values, and its sentence with those filled in. */
export function describeSpecial(
  special: Special,
  words: Wording,
): { name: string; text: string | undefined } {
  const { schema } = words;
  const { parameters, text } = named(schema.specials ?? [], special.rule);
  const values = Object.fromEntries(
    parameters.map(({ name, type }, at) => [
      name,
      encodeBriefly(special.values[at] as Value, type, schema) as Label,
    ]),
  );
  return {
    name: capitalised(words.special(encodeBriefly(special, { kind: "special" }, schema) as string)),
    text: text === undefined ? undefined : words.phrase({ text, values }),
  };
}

/** `Fast 2" (Scouts)`, for the entry of a clause that has run. */
export function clauseHeading({ arguments: [special, holder] }: RuleEntry, words: Wording): string {
  const name = words.special(special?.value as string);
  // A record with no name is labelled by its type.
  return /^a \p{Lu}\S*$/u.test(holder?.value as string)
    ? name
    : `${name} (${words.value(holder?.value ?? null)})`;
}

/** What a clause made of a result, unless it left that as it was. */
export function resultChanged(
  { arguments: [, , original], result }: RuleEntry,
  words: Wording,
): string | undefined {
  if (!original || result === undefined || JSON.stringify(original.value) === JSON.stringify(result))
    return undefined;
  return `${words.value(original.value)} → ${words.value(result)}`;
}

/** "now pinned until the end of the turn, no longer enraged". Empty if the same rules are held as before. */
export function holdingsChanged({ from, to }: EntryOf<"change">, words: Wording): string {
  const [before = [], after = []] = [from, to].map((held) => (Array.isArray(held) ? (held as string[]) : []));
  const bare = (holding: Json): string => (holding as string).replace(/ until end of .*$/, "");
  const lacking = (ours: readonly string[], theirs: readonly string[]): string[] =>
    ours.filter((holding) => !theirs.map(bare).includes(bare(holding)));
  return [
    ...lacking(after, before).map((holding) => words.say("gains", { rule: words.special(holding) })),
    ...[...new Set(lacking(before, after).map(bare))].map((holding) =>
      words.say("loses", { rule: words.special(holding) }),
    ),
  ].join(", ");
}
