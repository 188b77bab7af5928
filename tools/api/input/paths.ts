// Values by their dotted paths, as in unit.quality.
import { asTyped, isObject, named, type Field, type Schema, type Type } from "../../../runtime/core/index.js";

/** The type that a dotted path leads to, or undefined if it leads nowhere. Decoding reports that. */
export function typeAt(path: readonly string[], fields: readonly Field[], schema: Schema): Type | undefined {
  const [name = "", ...rest] = path;
  const type = fields.find((field) => asTyped(field.name) === asTyped(name))?.type;
  if (rest.length === 0) return type;
  const inner = type?.kind === "optional" ? type.of : type;
  return inner?.kind === "record"
    ? typeAt(rest, named(schema.records, inner.name).fields, schema)
    : undefined;
}

/** A field that is set on a name changes the unit or entry of that name. */
function asObject(given: unknown): Record<string, unknown> {
  return isObject(given) ? given : typeof given === "string" ? { is: given } : {};
}

/** A copy of `given` with a value at a dotted path. */
export function withValue(given: unknown, [name, ...rest]: readonly string[], value: unknown): unknown {
  if (name === undefined) return value;
  const owner = asObject(given);
  return { ...owner, [name]: withValue(Object.hasOwn(owner, name) ? owner[name] : undefined, rest, value) };
}

export function laidOver(under: unknown, over: unknown): unknown {
  if (!isObject(under) || !isObject(over) || "is" in over) return over;
  const own = (name: string): unknown => (Object.hasOwn(under, name) ? under[name] : undefined);
  return {
    ...under,
    ...Object.fromEntries(Object.entries(over).map(([name, value]) => [name, laidOver(own(name), value)])),
  };
}

export function commaList(text: string): string[] {
  return text
    .split(",")
    .map((item) => item.trim())
    .filter((item) => item !== "");
}

/** Splits at the commas that are outside any brackets. */
export function splitOutcomes(text: string, earlier: readonly string[] = []): string[] {
  const parts = [""];
  let depth = 0;
  for (const letter of text) {
    depth += Number("([".includes(letter)) - Number(")]".includes(letter));
    if (letter === "," && depth === 0) parts.push("");
    else parts.push(`${parts.pop()}${letter}`);
  }
  return [...earlier, ...parts.map((part) => part.trim())];
}
