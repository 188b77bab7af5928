import type { Choice, Measurement } from "../../core/data/inputs.js";
import { said, type Label } from "../../core/data/phrase.js";
import type { Site } from "../../core/data/places.js";
import type { Schema } from "../../core/data/types.js";
import type { Value } from "../../core/data/value.js";
import { RuleError } from "../../core/errors/errors.js";
import { showLabels } from "../../core/primitives/text.js";
import { findOption, readChoice } from "../../codec/choices.js";
import { fittingMeasurement, readMeasurement } from "../../codec/measurements.js";

export interface PolicyOptions {
  /**
   * Standing answers: each decision or question gets the first that it can take, and `distance=10cm` is for that
   * question alone. A function must always answer the same thing in the same way.
   */
  readonly answers?: readonly Label[] | ((decision: Choice | Measurement) => Label | undefined) | undefined;
  /** For a decision that the answers do not settle. */
  readonly choose?: "first" | "last" | "random" | undefined;
}

/** How decisions and questions are answered when a ruling is made many times over. */
export class Policy {
  /** The standing answers that something has taken. */
  readonly used = new Set<Label>();

  constructor(private readonly options: PolicyOptions) {}

  get unused(): Label[] {
    const { answers = [] } = this.options;
    return typeof answers === "function" ? [] : answers.filter((answer) => !this.used.has(answer));
  }

  /** The positions of the options taken, each as likely as the others, or undefined if the policy does not say. */
  picks(choice: Choice, site: Site): number[] | undefined {
    const answer = this.answer(choice, (standing) =>
      findOption(choice.options, standing) >= 0 ? standing : undefined,
    );
    if (answer !== undefined) return [readChoice(choice, answer, site) as number];
    const all = [...choice.options.keys()];
    const { choose } = this.options;
    return choose && (choose === "random" ? all : choose === "first" ? all.slice(0, 1) : all.slice(-1));
  }

  requiredPicks(choice: Choice, site: Site): number[] {
    const picks = this.picks(choice, site);
    if (picks) return picks;
    throw new RuleError(
      "missing-input",
      said`${choice.player} must choose one of ${showLabels(choice.options)} here, and nothing says how.`,
      site,
    );
  }

  measure(measurement: Measurement, schema: Schema, site: Site): Value {
    const own = `${measurement.question}=`;
    const answer =
      this.answer(measurement, (standing) =>
        String(standing).startsWith(own) ? String(standing).slice(own.length) : undefined,
      ) ??
      this.answer(measurement, (standing) =>
        fittingMeasurement(measurement, standing, schema) === undefined ? undefined : standing,
      );
    if (answer !== undefined) return readMeasurement(measurement, answer, schema, site);
    throw new RuleError(
      "missing-input",
      said`The rule asks "${measurement.prompt}", and no answer is given for ${measurement.question}.`,
      site,
    );
  }

  private answer(
    decision: Choice | Measurement,
    read: (standing: Label) => Label | undefined,
  ): Label | undefined {
    const { answers = [] } = this.options;
    if (typeof answers === "function") return answers(decision);
    const taken = answers.find((standing) => read(standing) !== undefined);
    if (taken === undefined) return undefined;
    this.used.add(taken);
    return read(taken);
  }
}
