import { findOption } from "../decisions.js";
import { RuleError, type Site } from "../errors.js";
import type { Inputs } from "../inputs.js";
import type { Label } from "../phrase.js";
import { showLabels } from "../primitives/equality.js";
import { named, type Field } from "../program/types.js";
import type { Referee } from "../referee.js";
import { quietly } from "../trace/tracer.js";
import { encodeBriefly } from "../values/encode.js";
import { showInput } from "../values/scalars.js";
import type { Json, RecordValue, Value } from "../values/value.js";
import type { ActionRule, GameRules, OfferFlow } from "./rules.js";

/** An action, with a value for each parameter that the player picks. */
export interface ActionAnswer {
  readonly action: string;
  readonly arguments: Readonly<Record<string, Label>>;
}

export interface Move {
  readonly action: ActionRule;
  readonly operands: readonly unknown[];
}

const UNMEASURED = new Error("A measurement is not known yet.");

function unmeasured(): never {
  throw UNMEASURED;
}

const NO_INPUTS: Inputs = { die: unmeasured, choose: unmeasured, measure: unmeasured };

/** The actions open to one side at one point of the sequence. */
export class Offer {
  readonly side: RecordValue;
  private readonly starts: Move[];

  constructor(
    flow: OfferFlow<object>,
    scope: object,
    private readonly rules: GameRules<object>,
    private readonly referee: Referee,
  ) {
    this.side = quietly(referee, () => flow.side(scope, referee)) as RecordValue;
    this.starts = quietly(referee, () =>
      flow.actions
        .map(({ name, given }) => ({ action: named(rules.actions, name), operands: given(scope, referee) }))
        .filter((start) => this.actorIsInGame(start)),
    );
  }

  /** `most` stops the search early. */
  legalMoves(most = Infinity): Move[] {
    const moves: Move[] = [];
    quietly(this.referee, () => {
      for (const start of this.starts) this.complete(start, moves, most);
    });
    return moves;
  }

  legalAnswers(): ActionAnswer[] {
    return this.legalMoves().map(({ action, operands }) => {
      const picked = action.parameters.map((parameter, index): [string, Label] => [
        parameter.name,
        this.label(operands[index], parameter),
      ]);
      return { action: action.name, arguments: Object.fromEntries(picked) };
    });
  }

  /** Whether the action is allowed is left to the action itself, which refuses in its author's words. */
  read(answer: unknown, site: Site): Move {
    const illegal = (message: string): RuleError => new RuleError("illegal-answer", message, site);
    const { action: name, arguments: given = {} } = (answer ?? {}) as Partial<ActionAnswer>;
    const starts = this.starts.filter(({ action }) => action.name === name);
    const fits = ({ action, operands }: Move): boolean =>
      operands.every((operand, index) => {
        const parameter = action.parameters[index] as Field;
        return (
          given?.[parameter.name] === undefined ||
          findOption([this.label(operand, parameter)], given[parameter.name]) === 0
        );
      });
    const start = starts.find(fits);
    if (!start) {
      const names = showLabels(this.starts.map(({ action }) => action.name));
      throw illegal(
        starts.length > 0
          ? `${name} cannot be taken with those arguments now.`
          : `${showInput(name ?? answer)} is not one of ${names}.`,
      );
    }
    const { action } = start;
    const stray = Object.keys(given ?? {}).find(
      (key) => !action.parameters.some((parameter) => parameter.name === key),
    );
    if (stray !== undefined) throw illegal(`${action.name} has no argument named ${showInput(stray)}.`);
    const operands = [...start.operands];
    for (const parameter of action.parameters.slice(operands.length)) {
      const choices = quietly(this.referee, () => this.choices({ action, operands }));
      const labels = choices.map((choice) => this.label(choice, parameter));
      const index = findOption(labels, given?.[parameter.name]);
      if (index < 0)
        throw illegal(
          `${action.name} needs ${parameter.name} to be one of ${showLabels(labels)}, not ${showInput(given?.[parameter.name])}.`,
        );
      operands.push(choices[index]);
    }
    return { action, operands };
  }

  private complete(move: Move, found: Move[], most: number): void {
    const { action, operands } = move;
    if (operands.length < action.parameters.length) {
      for (const choice of this.choices(move))
        if (found.length < most) this.complete({ action, operands: [...operands, choice] }, found, most);
    } else if (found.length < most && this.mayBeAllowed(move)) found.push(move);
  }

  /** A unit that has left the game since its loop began does not act. */
  private actorIsInGame({ action, operands: [actor] }: Move): boolean {
    return (
      !actor ||
      !action.choices[0] ||
      this.roleOfActor(action) !== "unit" ||
      this.choices({ action, operands: [] }).includes(actor)
    );
  }

  /** A side acts only with its own units, and an action's first parameter is what acts. */
  private choices({ action, operands }: Move): readonly unknown[] {
    const all = action.choices[operands.length]?.(operands, this.referee) ?? [];
    const role = operands.length === 0 ? this.roleOfActor(action) : undefined;
    if (role === "side") return all.filter((side) => side === this.side);
    return role === "unit" ? all.filter((unit) => (unit as RecordValue)["side"] === this.side) : all;
  }

  private roleOfActor({ parameters: [actor] }: ActionRule): string | undefined {
    return actor?.type.kind === "record" ? named(this.rules.schema.records, actor.type.name).role : undefined;
  }

  /** Listing moves asks for no measurements: a move that depends on one is offered, and measured if chosen. */
  private mayBeAllowed({ action, operands }: Move): boolean {
    const { referee } = this;
    try {
      return referee.withInputs(NO_INPUTS, () => action.allowed(operands, referee));
    } catch (error) {
      if (error === UNMEASURED) return true;
      if (error instanceof RuleError && error.code === "not-allowed") return false;
      throw error;
    }
  }

  private label(value: unknown, { type }: Field): Label {
    const shown: Json = encodeBriefly(value as Value, type, this.rules.schema);
    if (typeof shown !== "object" || shown === null) return shown;
    return ((value as RecordValue)["name"] as Label | undefined) ?? JSON.stringify(shown);
  }
}
