import type { LengthUnit } from "../data/types.js";
import type { Length } from "../data/value.js";
import { NUMERAL, plainSigns, termsOfNumeral } from "./numerals.js";

const INCH = 25_400;

export const STANDARD_UNITS: readonly LengthUnit[] = [
  { name: "in", micrometres: INCH },
  { name: "cm", micrometres: 10_000 },
  { name: "mm", micrometres: 1_000 },
  { name: "inch", micrometres: INCH },
  { name: "inches", micrometres: INCH },
];

export function micrometres(count: number): Length {
  const whole = Math.round(count);
  // As a 32-bit integer it stays unboxed in a record, and is never -0.
  return ((whole | 0) === whole ? whole | 0 : whole) as Length;
}

export function inches(count: number): Length {
  return micrometres(count * INCH);
}

export function cm(count: number): Length {
  return micrometres(count * 10_000);
}

export function mm(count: number): Length {
  return micrometres(count * 1_000);
}

export function unitNamed(name: string, units: readonly LengthUnit[]): LengthUnit | undefined {
  const wanted = name.toLowerCase();
  return [...units, ...STANDARD_UNITS].find((unit) => unit.name.toLowerCase() === wanted);
}

const LENGTH = new RegExp(`^([-+]?) ?(${NUMERAL}) ?(.*?)\\.?$`);
const LONGEST_TEXT = 200;

/** What people type for a unit, beyond what a rule file may say. */
const SPOKEN_UNITS: readonly (readonly [RegExp, micrometres: number])[] = [
  [/^(["”“″]|['’′]{2}|ins|po|pouces?)$/i, INCH],
  [/^(['’′]|ft|foot|feet)$/i, 12 * INCH],
  [/^(cms|centim[eè]t(re|er)s?)$/i, 10_000],
  [/^millim[eè]t(re|er)s?$/i, 1_000],
];

/** Reads `10cm`, `10 CM`, `4"`, `4 in`, `4½"` or `2,5 cm`. */
export function parseLength(text: string, units: readonly LengthUnit[]): Length | undefined {
  const [, sign, numeral, name = ""] = (text.length <= LONGEST_TEXT && LENGTH.exec(plainSigns(text))) || [];
  if (!numeral) return undefined;
  const [over, under] = termsOfNumeral(numeral);
  if (name === "") return over === 0n ? micrometres(0) : undefined;
  const size = unitNamed(name, units)?.micrometres ?? SPOKEN_UNITS.find(([spoken]) => spoken.test(name))?.[1];
  if (size === undefined) return undefined;
  const length = micrometres((sign === "-" ? -1 : 1) * lengthOf(over, under, { name, micrometres: size }));
  return Number.isSafeInteger(length) ? length : undefined;
}

/** So many of a unit, to the nearest micrometre. */
export function lengthOf(over: bigint, under: bigint, unit: LengthUnit): number {
  return Number((2n * over * BigInt(unit.micrometres) + under) / (2n * under));
}

export function mainUnit(units: readonly LengthUnit[]): LengthUnit {
  return (units[0] ?? STANDARD_UNITS[0]) as LengthUnit;
}

/** With digits enough to read back as the same length. */
export function inUnit(length: number, { name, micrometres: size }: LengthUnit): string {
  const count = Number((length / size).toFixed(String(size).length)) + 0;
  return name === "in" ? `${count}"` : `${count} ${name}`;
}

/** In the ruleset's main unit, unless only another gives a round number. */
export function showLength(length: number, units: readonly LengthUnit[]): string {
  const main = mainUnit(units);
  if ((length * 100) % main.micrometres === 0) return inUnit(length, main);
  const other = [...units, ...STANDARD_UNITS].find(({ micrometres: size }) => (length * 2) % size === 0);
  return inUnit(length, other ?? main);
}
