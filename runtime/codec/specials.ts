// Special rules as a book prints them and as JSON holds them: `Stealthy`, `Fast 2"`, `Anti (vehicle, 3+)`.
import { asTyped, said, type Phrase } from "../core/data/phrase.js";
import type { Special } from "../core/data/special.js";
import type { Field, Schema, SpecialRule, Type } from "../core/data/types.js";
import type { Value } from "../core/data/value.js";
import { makeSpecial } from "../core/primitives/specials.js";
import { misfitOf, readScalar, showInput } from "./scalars.js";
import { itemsIn } from "../core/notation/lists.js";
import { displayWordsOf, Spellings, suggest } from "../core/notation/spellings.js";
import { saysNothing } from "../core/notation/words.js";

/** Text that names no special rule gives `unknown` too, for a caller that can suggest one. */
export type Reading<Read> = Readonly<{ read: Read } | { problem: Phrase; unknown?: string }>;

/** Is told each name and each value as it is written, in order. `is` gives the rule or the member that it stands for. */
type Listener = (written: string, is: string | undefined, type: Type) => void;

const indexes = new WeakMap<object, Spellings<SpecialRule>>();

/** By name or by display word. More than one if it could be any of them. */
function rulesNamed(name: string, { specials = [], words }: Schema): readonly SpecialRule[] {
  const displayed = (): Map<string, string[]> => displayWordsOf(words);
  let index = indexes.get(specials);
  if (!index)
    indexes.set(
      specials,
      (index = new Spellings(
        specials.map((rule) => [rule.name, rule]),
        displayed(),
      )),
    );
  const found = index.find(name);
  // The marks in `Fast 2"` and `Fast 1.5` belong to a value, unless a rule is displayed with them.
  return /\d(["”′']|\.\d)/.test(name)
    ? found.filter((rule) =>
        displayed()
          .get(rule.name)
          ?.some((word) => asTyped(word) === asTyped(name)),
      )
    : found;
}

function valuesIn(text: string, { length }: readonly Field[]): string[] {
  const inner = /^[([](.*)[)\]]$/su.exec(text)?.[1]?.trim() ?? text;
  if (length <= 1) return inner === "" ? [] : [inner];
  const parts = itemsIn(inner).map((item) => item.text);
  // "Anti-vehicle 3+" and "Anti vehicle (3+)" have no commas.
  return parts.length > 1 ? parts : (/^(.+?)\s*[\s(]([-+−]?\d.*?)\)?$/u.exec(inner)?.slice(1) ?? parts);
}

function asWritten(text: string, { kind }: Type): string {
  if (kind === "text") return /^"(?:[^"\\]|\\["\\n])*"$/.test(text) ? (JSON.parse(text) as string) : text;
  return kind === "integer" ? text.replace(/(?<=\d)\+$/, "") : text;
}

function withValues(
  { name, parameters }: SpecialRule,
  text: string,
  schema: Schema,
  hear?: Listener,
): Reading<Special["values"]> {
  const given = valuesIn(text, parameters);
  const missing = parameters.slice(given.length).some((field) => field.default === undefined);
  if (missing || given.length > parameters.length)
    return {
      problem: said`${name} takes ${parameters.map((field) => field.name).join(", ") || said`nothing`}`,
    };
  const values: Value[] = [];
  for (const [at, { name: parameter, type, default: preset }] of parameters.entries()) {
    const written = given[at] === undefined ? undefined : asWritten(given[at], type);
    const value = written === undefined ? preset : readScalar(written, type, schema);
    if (value === undefined)
      return {
        problem: said`for the ${parameter} of ${name}, ${misfitOf(written ?? "", type, schema)}`,
      };
    if (written !== undefined) hear?.(written, type.kind === "member" ? (value as string) : undefined, type);
    values.push(value);
  }
  return { read: values };
}

function refusalOf(rule: SpecialRule, holder: string | undefined): Phrase | undefined {
  if (rule.heldByTest) return said`${rule.name} is held by whoever meets its test, and cannot be listed`;
  return holder === undefined || rule.holders.includes(holder)
    ? undefined
    : said`${rule.name} is a special rule for ${rule.holders.join(", ")}, and not for ${holder}`;
}

/** The longest start of the text that is a name is the rule's, and the rest is its values. */
function readSpecial(
  written: string,
  holder: string | undefined,
  schema: Schema,
  hear?: Listener,
): Reading<Special> {
  const [, text = "", until] = /^(.*?)(?: until (?:the )?end of (?:the )?([\p{L}\d_ ]+))?\.?$/isu.exec(
    written.normalize("NFC").trim(),
  ) as RegExpExecArray;
  const ends = [...text.slice(0, 200).matchAll(/[\s([:‑-]|(?<=\p{L})\d/gu)].map(({ index }) => index);
  for (const end of [text.length, ...ends.reverse()]) {
    const [name, rest] = [text.slice(0, end), text.slice(end)];
    const alike = rulesNamed(name, schema);
    const [rule, other] = alike;
    if (other) return { problem: said`${name} could be any of ${alike.map((each) => each.name).join(", ")}` };
    // "Fast attack" is not Fast with a value, and "AP-1" has a minus sign.
    if (!rule || (rule.parameters.length === 0 && /\p{L}/u.test(rest))) continue;
    hear?.(name.trim(), rule.name, { kind: "special" });
    const problem = refusalOf(rule, holder);
    const values = withValues(rule, rest.replace(/^\s*(:|[-‑](?=\p{L}))/u, "").trim(), schema, hear);
    if (problem || "problem" in values) return problem ? { problem } : (values as { problem: Phrase });
    const moment = until?.toLowerCase().match(/^(turn|next turn|phase)$/)?.[0] ?? until;
    if (moment !== undefined && !["turn", "next turn", "phase", ...(schema.phases ?? [])].includes(moment))
      return { problem: said`nothing lasts until the end of ${moment}` };
    return { read: makeSpecial(rule.name, values.read, moment ?? null) };
  }
  const unknown = text.replace(/\s*[([].*$|\s+[-+−]?\d.*$/su, "");
  const complaint = said`there is no special rule named ${showInput(unknown)}`;
  const nearest = suggest(
    asTyped(unknown.replace(/[-‑'’]/g, " ")),
    schema.specials?.map(({ name }) => name) ?? [],
  );
  return {
    problem: nearest === undefined ? complaint : said`${complaint}; did you mean ${nearest}?`,
    unknown,
  };
}

/** A list with commas or semicolons. A dash or N/A is an empty one. */
function readSpecials(
  text: string,
  holder: string | undefined,
  schema: Schema,
  hear?: Listener,
): Reading<Special[]> {
  if (saysNothing(text.trim()) && rulesNamed(text, schema).length === 0) return { read: [] };
  const list = /^\s*\[(.*)\]\s*$/su.exec(text)?.[1] ?? text;
  const read: Special[] = [];
  for (const { text: part } of itemsIn(list, { hasDecimals: true })) {
    const reading = readSpecial(part, holder, schema, hear);
    if ("problem" in reading) return reading;
    read.push(reading.read);
  }
  return { read };
}

/** Undefined unless the input is text, and the type is one special rule or a list of them. */
export function specialsIn(
  input: unknown,
  type: Type,
  schema: Schema,
  hear?: Listener,
): Reading<Special | Special[]> | undefined {
  const one = type.kind === "list" ? type.of : type;
  if (typeof input !== "string" || one.kind !== "special") return undefined;
  return (one === type ? readSpecial : readSpecials)(input, one.holder, schema, hear);
}
