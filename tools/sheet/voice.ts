import { PLACEHOLDER } from "../../runtime/phrase.js";
import type { Citation } from "../../runtime/program/code.js";
import type { Program } from "../../runtime/program/program.js";
import { named, type Type } from "../../runtime/program/types.js";
import type { Untranslated } from "../../runtime/trace/untranslated.js";
import { Wording } from "../../runtime/trace/wording.js";
import { encode } from "../../runtime/values/encode.js";
import type { RecordValue, Value } from "../../runtime/values/value.js";
import type { Text } from "./model.js";
import { PHRASES, type Phrase } from "./phrases.js";

export const capitalised = (text: string): string =>
  text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());

/** A true minus sign, and dice as sheets print them. */
export const typeset = (text: string): string =>
  text
    .replace(/(?<![\p{L}\d])-(?=\d)/gu, "−")
    .replace(/\b(\d*)d(?=\d)/g, "$1D")
    .replace(/\b(\d+)xd(?=\d)/g, "$1×D");

/** Speaks one language for one sheet. It numbers the notes as they come, and remembers what it had no word for. */
export class Voice {
  readonly notes: Text[] = [];
  private readonly wording: Wording;
  private readonly lacking = { names: new Set<string>(), sentences: new Set<string>() };

  constructor(
    private readonly program: Program,
    readonly language: string,
  ) {
    this.wording = new Wording(program.schema, language);
  }

  get untranslated(): Untranslated {
    return { names: [...this.lacking.names], sentences: [...this.lacking.sentences] };
  }

  say(phrase: Phrase, ...values: readonly (string | number)[]): string {
    return PHRASES[phrase][this.language === "fr" ? 1 : 0]
      .replace(/ :/g, "\u00a0:")
      .replace(/\{(\d)\}/g, (_, index: string) => String(values[Number(index)]));
  }

  /** Joins items with commas, and a word before the last. */
  list(items: readonly string[], joiner: "and" | "or"): string {
    return items.length < 2
      ? items.join("")
      : this.say(joiner, items.slice(0, -1).join(", "), items.at(-1) as string);
  }

  name(name: string): string {
    if (!this.wording.knows(name)) this.lacking.names.add(name);
    return this.wording.name(name);
  }

  sentence(
    text: string,
    fill: (placeholder: string) => string = (name) => this.name(name.replace(/.*\./, "")),
  ): string {
    if (!this.wording.knows(text) && /\p{L}{2}/u.test(text)) this.lacking.sentences.add(text);
    return this.wording.phrase({ text, values: {} }).replace(PLACEHOLDER, (_, name: string) => fill(name));
  }

  /** A comment or a caption, in which braces are only braces. */
  plain(text: string): string {
    return /^[\p{L}_][\p{L}\p{M}\d_]*$/u.test(text)
      ? this.name(text)
      : this.sentence(text, (name) => `{${name}}`);
  }

  value(value: Value, type: Type): string {
    const { schema } = this.program;
    if (value === null) return this.wording.value(null);
    if (type.kind === "optional") return this.value(value, type.of);
    if (type.kind === "member") return this.name(value as string);
    if (type.kind === "text") return value as string;
    if (type.kind === "list")
      return (value as Value[]).map((item) => this.value(item, type.of)).join(", ") || this.say("nothing");
    if (type.kind !== "record")
      return typeset(this.wording.notation(this.wording.value(encode(value, type, schema))));
    return named(schema.records, type.name)
      .fields.map(
        (field) =>
          `${this.name(field.name)} ${this.value((value as RecordValue)[field.name] ?? null, field.type)}`,
      )
      .join(", ");
  }

  /** The numbers of the notes for what was assumed or amended. `about` says where, for a rule that is not printed. */
  marks(citations: readonly Citation[], about?: () => string | undefined): number[] {
    const numbers = citations.flatMap(({ kind, text: written }) => {
      if (kind === "source") return [];
      const text =
        kind === "amended"
          ? this.say("amended", written.replace(/ \([^()]*:\d+\)$/, ""))
          : this.plain(written);
      return (
        this.notes.findIndex((note) => note.text === text) + 1 || this.notes.push({ text, detail: about?.() })
      );
    });
    return [...new Set(numbers)];
  }

  source(citations: readonly Citation[]): string | undefined {
    const sources = citations.filter(({ kind }) => kind === "source").map(({ text }) => this.plain(text));
    return [...new Set(sources)].join(", ") || undefined;
  }
}
