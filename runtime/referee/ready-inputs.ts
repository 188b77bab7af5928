import type { Choice, Picked, Measurement, Inputs } from "../core/data/inputs.js";
import { said, type Label } from "../core/data/phrase.js";
import type { Site } from "../core/data/places.js";
import type { Schema } from "../core/data/types.js";
import type { Value } from "../core/data/value.js";
import { RuleError } from "../core/errors/errors.js";
import { showLabels } from "../core/primitives/text.js";
import { randomSeed, rollDie, seededGenerator } from "../chance/seeded.js";
import { readChoice } from "../codec/choices.js";
import { readMeasurement } from "../codec/measurements.js";

export interface InputOptions {
  /** Dice come from a generator with this seed. With neither a seed nor dice, the seed is random. */
  readonly seed?: number;
  /** The faces to use in order, or a function that gives each one. */
  readonly dice?: readonly number[] | ((sides: number) => number);
  /** The answers to choices and measurements in order, or a function that gives each one. */
  readonly answers?: readonly Label[] | ((decision: Choice | Measurement) => Label);
}

export function checkFace(face: unknown, sides: number, site: Site): number {
  if (typeof face === "number" && face >= 1 && face <= sides && (face | 0) === face) return face;
  return unusualFace(face, sides, site);
}

/** Apart from `checkFace`, so that it stays small enough to be inlined. */
function unusualFace(face: unknown, sides: number, site: Site): number {
  // A d10 shows its 10 as 0, and percentile dice their 100 as 00.
  if (face === 0 && /^10+$/.test(String(sides))) return sides;
  if (face === undefined)
    throw new RuleError("missing-input", said`The rule rolls a d${sides}, but no dice are left.`, site);
  throw new RuleError("bad-dice", said`A d${sides} cannot show ${JSON.stringify(face)}.`, site);
}

/** Inputs that are all at hand: nothing waits for a player. */
export class ReadyInputs implements Inputs {
  readonly unusedDice: number[] = [];
  readonly unusedAnswers: Label[] = [];
  private readonly nextFace: (sides: number) => number | undefined;
  private readonly nextAnswer: (decision: Choice | Measurement) => Label | undefined;

  constructor({ seed, dice, answers = [] }: InputOptions) {
    if (typeof dice === "function") this.nextFace = dice;
    else if (dice) {
      this.unusedDice = [...dice];
      this.nextFace = () => this.unusedDice.shift();
    } else {
      const generator = seededGenerator(seed ?? randomSeed());
      this.nextFace = (sides) => rollDie(generator, sides);
    }
    if (typeof answers !== "function") this.unusedAnswers = [...answers];
    this.nextAnswer = typeof answers === "function" ? answers : () => this.unusedAnswers.shift();
  }

  die(sides: number, _left: number, site: Site): number {
    return checkFace(this.nextFace(sides), sides, site);
  }

  choose(choice: Choice, site: Site, schema?: Schema): Picked {
    return readChoice(choice, this.answer(choice, site), site, schema);
  }

  measure(measurement: Measurement, schema: Schema, site: Site): Value {
    return readMeasurement(measurement, this.answer(measurement, site), schema, site);
  }

  private answer(decision: Choice | Measurement, site: Site): Label {
    const answer = this.nextAnswer(decision);
    if (answer !== undefined) return answer;
    const { prompt } = decision;
    const quoted = said`"${prompt}"`;
    const asked =
      decision.kind === "choice" && said`${decision.player} for one of ${showLabels(decision.options)}`;
    const question = !asked ? quoted : prompt.text ? said`${asked}: ${quoted}` : asked;
    throw new RuleError("missing-input", said`The rule asks ${question}, but no answers are left.`, site);
  }
}
