import {
  RuleError,
  type Choice,
  type Inputs,
  type Lot,
  type Measurement,
  type Picked,
  type Schema,
  type Site,
  type Value,
} from "../../../runtime/core/index.js";
import { diceRequest, readFaces, type Answer, type DiceRequest } from "../../../runtime/play/index.js";
import { readChoice, readMeasurement } from "../../../runtime/codec/index.js";
import { ReadyInputs } from "../../../runtime/referee/index.js";

export type Question = Choice | Measurement | DiceRequest;

/** Gives the answers so far, and then stops the ruling with the question that it needs next. */
export class AnswersSoFar implements Inputs {
  question: Question | undefined;
  private readonly answers: Answer[];
  private readonly seeded: Inputs | undefined;
  private faces: number[] = [];

  constructor(answers: readonly Answer[], seed: number | undefined) {
    this.answers = [...answers];
    this.seeded = seed === undefined ? undefined : new ReadyInputs({ seed });
  }

  die(sides: number, left: number, site: Site, lot?: Lot): number {
    if (this.seeded) return this.seeded.die(sides, left, site);
    const request = diceRequest(left, sides, lot);
    if (this.faces.length === 0) this.faces = readFaces(request, this.next(request, site), site);
    return this.faces.shift() as number;
  }

  choose(choice: Choice, site: Site, schema?: Schema): Picked {
    return readChoice(choice, this.next(choice, site), site, schema);
  }

  measure(measurement: Measurement, schema: Schema, site: Site): Value {
    return readMeasurement(measurement, this.next(measurement, site), schema, site);
  }

  private next(question: Question, site: Site): Answer {
    this.question = question;
    if (this.answers.length === 0) throw new RuleError("missing-input", "", site);
    return this.answers.shift() as Answer;
  }
}
