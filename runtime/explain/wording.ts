import { fillIn, type Label, type Phrase } from "../core/data/phrase.js";
import type { Schema } from "../core/data/types.js";
import type { Json } from "../core/data/value.js";
import { diceWordsInFrench } from "../chance/words.js";
import { FRENCH_PHRASES } from "./french-sentences.js";

const ENGLISH = {
  true: "yes",
  false: "no",
  null: "none",
  source: "source",
  assumed: "assumed",
  amended: "amended by",
  roll: "roll",
  needing: "needing",
  orLess: "or less",
  row: "row",
  column: "column",
  excluded: "dropped, {by} counts instead",
  highest: "dropped, only the highest {count} count",
  lowest: "dropped, only the lowest {count} count",
  limited: "{counted} of {times} count",
  cap: "the total of {total} is capped at {limit}",
  chooses: "{player} chooses {answer}",
  turn: "Turn",
  wins: "{winner} wins",
  draw: "The game is a draw",
  passes: "{player} is done",
  facing: "facing",
};

type EngineWord = keyof typeof ENGLISH;

const FRENCH: Record<EngineWord, string> = {
  true: "oui",
  false: "non",
  null: "aucun",
  source: "source",
  assumed: "supposé",
  amended: "modifié par",
  roll: "jet de",
  needing: "pour",
  orLess: "ou moins",
  row: "ligne",
  column: "colonne",
  excluded: "écarté, {by} compte à sa place",
  highest: "écarté, seuls les {count} plus hauts comptent",
  lowest: "écarté, seuls les {count} plus bas comptent",
  limited: "{counted} sur {times} comptent",
  cap: "le total de {total} est limité à {limit}",
  chooses: "{player} choisit {answer}",
  turn: "Tour",
  wins: "{winner} gagne",
  draw: "La partie est nulle",
  passes: "{player} a terminé",
  facing: "orienté à",
};

const FRENCH_KEY_WORDS = [
  ["up to", "jusqu'à"],
  ["over", "plus de"],
  ["under", "moins de"],
  ["at least", "au moins"],
  ["at most", "au plus"],
] as const;

/** Shows a ruleset's names, values and sentences in one language. What has no display word keeps its own. */
export class Wording {
  private readonly words: Map<string, string>;
  private readonly engine: Record<EngineWord, string>;
  private readonly members: Set<string>;

  constructor(
    schema: Schema,
    readonly language = "en",
  ) {
    const own = schema.words.filter((vocabulary) => vocabulary.language === language);
    this.words = new Map([
      ...(language === "fr" ? FRENCH_PHRASES : []),
      // One that is left empty is still to be written.
      ...own.flatMap(({ entries }) => entries.filter(([, display]) => display !== "")),
    ]);
    this.engine = language === "fr" ? FRENCH : ENGLISH;
    this.members = new Set(schema.kinds.flatMap(({ members }) => members));
  }

  knows(text: string): boolean {
    return this.words.has(text);
  }

  name(name: string): string {
    return this.words.get(name) ?? this.unlisted(name);
  }

  /** What an amendment replaced goes by its own name. */
  private unlisted(name: string): string {
    const [, amended] = /^(.+)\.original\.\d+$/.exec(name) ?? [];
    return amended === undefined ? name.replaceAll("_", " ") : this.name(amended);
  }

  /** Dice or a key cell, as the language writes them. */
  notation(text: string): string {
    if (this.language !== "fr") return text;
    const french = new Map([...diceWordsInFrench(), ...FRENCH_KEY_WORDS]);
    return text.replace(
      new RegExp(`\\b(${[...french.keys()].join("|")})\\b`, "g"),
      (words) => french.get(words) ?? words,
    );
  }

  /** One of the engine's own words or sentences. */
  say(word: EngineWord, values: Readonly<Record<string, Label>> = {}): string {
    return fillIn({ text: this.engine[word], values });
  }

  phrase({ text, values }: Phrase): string {
    return fillIn({ text: this.words.get(text) ?? text, values }, (label) => this.value(label));
  }

  /** Measured lengths run to micrometres. A lone one is rounded up, so that one just over a limit does not look like it. */
  private shortened(text: string): string {
    if (/^\[.*\]$/.test(text)) return this.listed(text === "[]" ? [] : text.slice(1, -1).split(", "));
    if (!/^-?\d/.test(text)) return text;
    const round = text.includes(", ") ? Math.round : Math.ceil;
    return text
      .replace(/\d+\.(?![1368][27]5\b)\d{3,}/g, (digits) => String(round(Number(digits) * 100 - 1e-9) / 100))
      .replace(/ facing (?=\d)/, ` ${this.say("facing")} `);
  }

  /** Three or more names that are numbered in a row are shown as one, as in Able 1–8. */
  private listed(items: readonly Json[]): string {
    const shown = items.map((item) => this.value(item));
    const parts: string[] = [];
    for (let at = 0; at < shown.length; at++) {
      const [, stem, first] = /^(.+ )(\d+)$/.exec(shown[at] as string) ?? [];
      let run = 1;
      while (stem && shown[at + run] === `${stem}${Number(first) + run}`) run++;
      parts.push(run < 3 ? (shown[at] as string) : `${stem}${first}–${Number(first) + run - 1}`);
      if (run >= 3) at += run - 1;
    }
    return parts.join(", ") || this.say("null");
  }

  value(value: Json): string {
    if (value === null || typeof value === "boolean") return this.say(`${value}`);
    if (typeof value === "number") return String(value);
    if (typeof value === "string")
      return this.members.has(value) || this.words.has(value) ? this.name(value) : this.shortened(value);
    if (Array.isArray(value))
      return value.length === 0 ? this.listed([]) : `[${this.listed(value as Json[])}]`;
    const fields = Object.entries(value).filter(([, part]) => part !== null);
    return fields.map(([field, part]) => `${this.name(field)} ${this.value(part)}`).join(", ");
  }
}
