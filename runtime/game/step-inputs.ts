import type { Choice, Measurement } from "../decisions.js";
import { RuleError, type Site } from "../errors.js";
import { checkFace, type Inputs } from "../inputs.js";
import { fillIn } from "../phrase.js";
import type { Schema } from "../program/types.js";
import { rollDie, seededGenerator } from "../seeded.js";
import type { Value } from "../values/value.js";
import type { Picker } from "./bots.js";

type Generator = ReturnType<typeof seededGenerator>;

/** The players must roll these dice, and answer with the faces. */
export interface DiceRequest {
  readonly kind: "dice";
  readonly count: number;
  readonly sides: number;
}

export function readFaces({ count, sides }: DiceRequest, answer: unknown, site: Site): number[] {
  const faces: unknown[] = Array.isArray(answer) ? answer : [answer];
  if (faces.length !== count)
    throw new RuleError(
      "illegal-answer",
      `This roll is of ${count}d${sides}, so it needs ${count} faces and not ${faces.length}.`,
      site,
    );
  return faces.map((face) => checkFace(face ?? null, sides, site));
}

/** Thrown through a step that needs an answer. The step is taken back and run again when it comes. */
export class Pause extends Error {
  constructor(
    readonly decision: Choice | Measurement | DiceRequest,
    readonly site: Site,
  ) {
    super("The game is waiting for an answer.");
  }
}

/** The inputs of the step in hand. Each time the step is run again, it is given the same ones. */
export class StepInputs implements Inputs {
  readonly answers: Value[] = [];
  private answered = 0;
  private generator: Generator;
  private generatorAtStart: Generator | undefined;
  private drawn = 0;
  private drawnAtStart = 0;

  constructor(
    seed: number,
    private readonly script: readonly number[] | "ask" | undefined,
    private readonly pick: Picker | undefined,
  ) {
    this.generator = seededGenerator(seed);
  }

  /** The step is done and its inputs are spent. */
  commit(): void {
    if (this.answers.length > 0) this.answers.length = this.answered = 0;
    this.generatorAtStart = undefined;
    this.drawnAtStart = this.drawn;
  }

  /** The step is about to run again from its start. Gives a way to come back here from any later step. */
  rewind(): (answers: readonly Value[]) => void {
    const [generator, drawn] = [this.generatorAtStart ?? this.generator, this.drawnAtStart];
    const restore = (answers: readonly Value[]): void => {
      this.answers.splice(0, Infinity, ...answers);
      this.generator = generator.clone();
      this.generatorAtStart = undefined;
      this.drawn = this.drawnAtStart = drawn;
      this.answered = 0;
    };
    restore([...this.answers]);
    return restore;
  }

  die(sides: number, left: number, site: Site): number {
    if (this.script === "ask") return this.next({ kind: "dice", count: left, sides }, site) as number;
    if (this.script) return checkFace(this.script[this.drawn++], sides, site);
    this.generatorAtStart ??= this.generator.clone();
    return rollDie(this.generator, sides);
  }

  choose(choice: Choice, site: Site): number {
    return this.pick ? this.pick(choice.options.length) : (this.next(choice, site) as number);
  }

  measure(measurement: Measurement, _schema: Schema, site: Site): Value {
    if (!this.pick) return this.next(measurement, site);
    throw new RuleError(
      "missing-input",
      `The game asks "${fillIn(measurement.prompt)}", which only a person at the table can answer.`,
      site,
    );
  }

  private next(decision: Choice | Measurement | DiceRequest, site: Site): Value {
    const answer = this.answers[this.answered++];
    if (answer === undefined) throw new Pause(decision, site);
    return answer;
  }
}
