// At a real table a person has to place and measure to a bot's hidden units, so those stand there as numbered markers.
import type { Answer, Game } from "../../../runtime/play/index.js";
import {
  eachRecord,
  fillIn,
  hiddenNames,
  inLanguage,
  isList,
  type Label,
  type Measurement,
  type Schema,
} from "../../../runtime/core/index.js";
import { readMeasurement } from "../../../runtime/codec/index.js";

const MARKER = ["hidden marker {number}", "pion caché {number}"] as const;
const REVEALED = ["The {marker} is {unit}.", "Le {marker} est {unit}."] as const;

export class Markers {
  /** By the name of the outermost hidden unit, so that a marker does not tell how many models it stands for. */
  private readonly numbers = new Map<string, number>();
  private placed = 0;

  constructor(
    private readonly game: Game,
    private readonly schema: Schema,
    private readonly language: string | undefined,
  ) {}

  /** The measurement with a marker in place of each hidden unit. */
  masked(measurement: Measurement): Measurement {
    const { prompt, options } = measurement;
    const mask = this.mask();
    const values = Object.entries(prompt.values).map(([name, label]) => {
      const items =
        typeof label === "string" && /^\[.*\]$/.test(label) ? label.slice(1, -1).split(", ") : undefined;
      return [name, items ? `[${[...new Set(items.map(mask))].join(", ")}]` : mask(label)] as const;
    });
    return {
      ...measurement,
      prompt: { ...prompt, values: Object.fromEntries(values) },
      ...(options && { options: [...new Set(options.map(mask))] }),
    };
  }

  /** Reads an answer to the masked measurement as one to the real one. A refusal of it names only markers. */
  unmasked(measurement: Measurement, answer: Answer): Answer {
    const shown = this.masked(measurement);
    const value = readMeasurement(shown, answer, this.schema, "");
    const { options } = measurement;
    if (!options || value === null) return answer;
    const mask = this.mask();
    const behind = (index: unknown): Label[] =>
      options.filter((option) => mask(option) === shown.options?.[index as number]);
    return isList(value) ? value.flatMap(behind) : (behind(value)[0] ?? null);
  }

  /** Says what the markers that have been revealed since the last call turn out to be. */
  revealed(): string[] {
    const hidden = this.numbers.size > 0 ? hiddenNames(this.game.state, this.schema) : undefined;
    return [...this.numbers].flatMap(([unit, number]) => {
      if (hidden?.has(unit)) return [];
      this.numbers.delete(unit);
      return [
        fillIn({ text: inLanguage(REVEALED, this.language), values: { marker: this.named(number), unit } }),
      ];
    });
  }

  private named(number: number): string {
    return fillIn({ text: inLanguage(MARKER, this.language), values: { number } });
  }

  private mask(): (label: Label) => Label {
    const outermost = new Map<Label, string>();
    eachRecord(this.game.state, this.schema, (record, { type, owned }, keeper) => {
      if (keeper === undefined || type.role !== "unit") return;
      const name = record["name"] as string;
      const whole = outermost.get(name) ?? name;
      outermost.set(name, whole);
      for (const part of owned.flatMap(([field]) => record[field] as { name?: string }[]))
        outermost.set(part.name ?? name, whole);
    });
    return (label) => {
      const unit = outermost.get(label);
      if (unit === undefined) return label;
      if (!this.numbers.has(unit)) this.numbers.set(unit, ++this.placed);
      return this.named(this.numbers.get(unit) as number);
    };
  }
}
