/** A value as players see it: a side or unit by its name, a length with its unit. */
export type Label = string | number | boolean | null;

/** An author's sentence and the values of its `{placeholders}`, kept apart so that it can be translated. */
export interface Phrase {
  readonly text: string;
  readonly values: Readonly<Record<string, Label>>;
  /** Only the engine's own sentences have this. Their values are shown as they are, but for these, which are phrases too. */
  readonly parts?: Readonly<Record<string, Phrase>>;
}

export const PLACEHOLDER = /\{([^{}\s]*[^{}\s\\])\}/g;

/** `\{R\}` is no placeholder, and comes out as `{R}`. */
export function fillIn({ text, values }: Phrase, show: (label: Label) => string = String): string {
  return text.replace(/\\\{([^{}\s]+)\\\}|\{([^{}\s]+)\}/g, (whole, plain: string, name: string) =>
    plain ? `{${plain}}` : Object.hasOwn(values, name) ? show(values[name] ?? null) : whole,
  );
}

/**
 * One of the engine's sentences, as in said`A d${sides} cannot show ${face}.` Its placeholders are numbered from 1, and
 * its French is looked up by its text, so that a bundle that describes nothing holds none.
 */
export function said(pieces: readonly string[], ...given: readonly (Label | Phrase)[]): Phrase {
  const [values, parts]: [Record<string, Label>, Record<string, Phrase>] = [{}, {}];
  given.forEach((value, index) => {
    values[index + 1] =
      value !== null && typeof value === "object" ? fillIn((parts[index + 1] = value)) : value;
  });
  return { text: pieces.reduce((text, piece, index) => `${text}{${index}}${piece}`), values, parts };
}

/** A name or a value in one of the engine's sentences, which is to be shown by the ruleset's display word. */
export function inWords(word: Label): Phrase {
  return { text: "{word}", values: { word } };
}

/** The same for a piece of a rule as it is written. */
export function inCode(code: string): Phrase {
  return { text: "{code}", values: { code } };
}

/** A sentence without its full stop, to go on the end of another. */
export function asClause(sentence: Phrase): Phrase {
  return { ...said`${sentence}`, values: { 1: fillIn(sentence).replace(/\.$/, "") } };
}

/** Case, the form of accents and the choice of space or underscore do not matter in what people type. */
export function asTyped(text: string): string {
  return text
    .normalize("NFKC")
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, "_");
}

export function withoutAccents(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "");
}

/** Our own words come in two languages, and any other gets the English. */
export function inLanguage(
  [english, french]: readonly [string, string],
  language: string | undefined,
): string {
  return language === "fr" ? french : english;
}
