// Printed names become the language's names, and keep their spelling as display words.
import { RESERVED_WORDS } from "../../../../grammar/text/tokens.js";
import { loosestSpelling } from "../../../../runtime/core/index.js";

const LONGEST = 60;
/** No name may be one of these. The last few would be read as a value or as an empty cell. */
const BARRED = new Set<string>([...RESERVED_WORDS, "yes", "no", "true", "false", "none", "aucun", "aucune"]);

function snakeCase(printed: string): string {
  const letters = printed.normalize("NFKC").toLowerCase().normalize("NFC").replace(/['’]/g, "");
  const words = letters.match(/[\p{L}\p{Nd}][\p{L}\p{M}\p{Nd}]*/gu) ?? [];
  return [...words.join("_")].slice(0, LONGEST).join("").replace(/_$/, "");
}

/** A name as a cell or a header may have it: as printed, if that is only its words. */
export function spelling(name: string, printed: string): string {
  return printed.toLowerCase().replaceAll(" ", "_") === name && !/ until /i.test(printed) ? printed : name;
}

export function quoted(text: string): string {
  return `"${text.replace(/"|\\(?![{}])/g, "\\$&")}"`;
}

/** In a sentence, braces would be taken for a value. */
export function sentence(text: string): string {
  return quoted(text.replace(/\{([^{}\s]+)\}/g, "\\{$1\\}"));
}

/** Hands out names that differ from one another, by numbering those that come later. */
export class Distinct {
  private readonly taken: Set<string>;
  private readonly counts = new Map<string, number>();

  constructor(reserved: readonly string[] = []) {
    this.taken = new Set(reserved.map(loosestSpelling));
  }

  take(
    wanted: readonly string[],
    numbered: (count: number) => string,
    fits?: (name: string) => boolean,
  ): string {
    const isFree = (name: string): boolean =>
      loosestSpelling(name) !== "" && !this.taken.has(loosestSpelling(name)) && (fits?.(name) ?? true);
    let [name, count] = [wanted.find(isFree), this.counts.get(numbered(0)) ?? 1];
    while (name === undefined) name = [numbered(++count)].find(isFree);
    this.counts.set(numbered(0), count);
    this.taken.add(loosestSpelling(name));
    return name;
  }
}

export class Vocabulary {
  private readonly english = new Map<string, string>();
  private readonly french = new Map<string, string>();

  /** A name for something printed, which is a `noun`. If the plain name is taken, `qualifier` is tried after it. */
  name(among: Distinct, printed: string, noun: string, qualifier = ""): string {
    const plain = snakeCase(printed);
    const isSound = /^\p{L}/u.test(plain) && !BARRED.has(plain) && !(plain in {}) && !/^d\d+$/.test(plain);
    const stem = isSound ? plain : snakeCase(`${noun} ${plain}`);
    const fits = (name: string): boolean =>
      (this.english.get(name) ?? printed).toLowerCase() === printed.toLowerCase();
    const wanted = [stem, ...(snakeCase(qualifier) ? [`${stem}_${snakeCase(qualifier)}`] : [])];
    const name = among.take(wanted, (count) => `${stem}_${count}`, fits);
    if (!this.english.has(name)) this.english.set(name, printed);
    return name;
  }

  typeName(among: Distinct, printed: string): string {
    const joined = snakeCase(printed).replace(/(?:^|_)(.)/gu, (_, letter: string) => letter.toUpperCase());
    const stem = /^\p{L}/u.test(joined) && !/^D\d+$/.test(joined) ? joined : `Profile${joined}`;
    const name = among.take([stem, `${stem}Profile`], (count) => `${stem}${count}`);
    if (!this.english.has(name)) this.english.set(name, printed);
    return name;
  }

  /** A word or a sentence of our own. It is given back as a rule file has it. */
  translated(english: string, french: string): string {
    this.french.set(english, french);
    return english;
  }

  get declarations(): string[] {
    const block = (language: string, lines: string[]): string[] =>
      lines.length > 0 ? [`words ${language} {\n${lines.join("\n")}\n}`] : [];
    const differing = [...this.english].filter(([name, printed]) => name.replaceAll("_", " ") !== printed);
    return [
      ...block(
        "en",
        differing.map(([name, printed]) => `${name} ${quoted(printed)}`),
      ),
      ...block(
        "fr",
        [
          ...new Map([
            ...differing.map(([name, printed]) => [name, quoted(printed)] as const),
            ...this.french,
          ]),
        ].map((line) => line.join(" ")),
      ),
    ];
  }
}
