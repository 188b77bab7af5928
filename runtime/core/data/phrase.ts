/** A value as players see it: a side or unit by its name, a length with its unit. */
export type Label = string | number | boolean | null;

/** An author's sentence and the values of its `{placeholders}`, kept apart so that it can be translated. */
export interface Phrase {
  readonly text: string;
  readonly values: Readonly<Record<string, Label>>;
}

export const PLACEHOLDER = /\{([^{}\s]+)\}/g;

export function fillIn({ text, values }: Phrase, show: (label: Label) => string = String): string {
  return text.replace(PLACEHOLDER, (whole, name: string) =>
    Object.hasOwn(values, name) ? show(values[name] ?? null) : whole,
  );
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
