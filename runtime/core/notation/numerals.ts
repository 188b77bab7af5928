// Numbers as people type them.
import { said, type Phrase } from "../data/phrase.js";

const VULGAR = /(\d*) ?([¼½¾⅓⅔⅛⅜⅝⅞])/g;

/** With plain signs and spaces, and with ½ as 1/2. */
export function plainSigns(text: string): string {
  return text
    .normalize("NFC")
    .replace(/[−–—‑‒]/g, "-")
    .replace(/\s+/g, " ")
    .replace(
      VULGAR,
      (_, whole: string, part: string) => `${whole} ${part.normalize("NFKD").replace("⁄", "/")}`,
    )
    .trim();
}

/** As JSON and YAML may write a number. */
const SCIENTIFIC = String.raw`(?:\d+(?:\.\d*)?|\.\d+)[eE][-+]?\d{1,3}`;

/** `2.5`, `2,5`, `.5`, `5/2`, `2 1/2` or `25e-1`. A comma before three digits could be either kind, so it is left out. */
export const NUMERAL = String.raw`(?:${SCIENTIFIC}|(?:\d+ )?\d+/\d*[1-9]\d*|\d*\.\d+|\d+,(?:\d{1,2}|\d{4,})|0,\d{3}|\d+)(?![\d.,/])`;

/** The exact value of what NUMERAL matches. */
export function termsOfNumeral(numeral: string): [over: bigint, under: bigint] {
  const [, whole = "0", over, under] = /^(?:(\d+) )?(\d+)\/(\d+)$/.exec(numeral) ?? [];
  if (over && under) return [BigInt(whole) * BigInt(under) + BigInt(over), BigInt(under)];
  const [digits = "", exponent = "0"] = numeral.split(/e/i);
  const [units = "", decimals = ""] = digits.split(/[.,]/);
  const places = BigInt(decimals.length - Number(exponent));
  return places < 0n
    ? [BigInt(units + decimals) * 10n ** -places, 1n]
    : [BigInt(units + decimals), 10n ** places];
}

/** Why text that looks like a number was not taken for one. */
export function ambiguityIn(input: unknown, isWhole = false): Phrase | undefined {
  const [typed = "", units = "", mark, decimals = ""] =
    (typeof input === "string" && /(?<![\d.,])([1-9]\d{0,2})([.,])(\d{3})(?!\d)/.exec(input)) || [];
  if (typed && isWhole) return said`if ${typed} means ${units}${decimals}, write that`;
  return mark === ","
    ? said`${typed} could mean ${units}${decimals} or ${units}.${decimals}, so write one of those`
    : undefined;
}
