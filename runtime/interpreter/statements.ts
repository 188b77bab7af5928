import type { Label } from "../core/data/phrase.js";
import { describeType } from "../core/data/types.js";
import type { RecordValue, Value } from "../core/data/value.js";
import { refusal } from "../core/errors/errors.js";
import type { Block, Statement, StatementOf } from "../core/program/code.js";
import { evaluator, phraseEvaluator, type Evaluate } from "./expressions.js";
import type { Frame } from "./frame.js";
import { holderIn, holdsAny } from "./holders.js";
import { metered } from "../core/errors/meter.js";

/** How a statement ended. Undefined carries on to the next. */
type Exit = "stop" | "return" | undefined | void;

export type Execute = Evaluate<Exit>;

const ANYONE = -1;

/** The slot of the record that must list a special rule for a statement to do anything. */
function slotOfHolder(statement: Statement, frame: Frame): number {
  const holder =
    statement.kind === "if" && statement.otherwise.length === 0 ? holderIn(statement.condition) : undefined;
  return holder === undefined ? ANYONE : frame.slotOf(holder);
}

function skippingUnheld(steps: readonly Execute[], holders: readonly number[]): Execute {
  return (slots, referee) => {
    for (let at = 0; at < steps.length; at++) {
      const holder = holders[at] as number;
      if (holder !== ANYONE && !holdsAny(slots, holder)) continue;
      const exit = (steps[at] as Execute)(slots, referee);
      if (exit) return exit;
    }
  };
}

export function executor(block: Block, frame: Frame): Execute {
  const steps = block.map((statement) => build(statement, frame));
  if (steps.length === 1) return steps[0] as Execute;
  const holders = block.map((statement) => slotOfHolder(statement, frame));
  if (holders.some((slot) => slot !== ANYONE)) return skippingUnheld(steps, holders);
  return (slots, referee) => {
    for (const step of steps) {
      const exit = step(slots, referee);
      if (exit) return exit;
    }
  };
}

function build(statement: Statement, frame: Frame): Execute {
  switch (statement.kind) {
    case "let":
    case "assign": {
      const { shown, value: expression } = statement;
      const [slot, value] = [frame.slotOf(statement.name), evaluator(expression, frame)];
      return (slots, referee) => {
        slots[slot] = value(slots, referee);
        if (shown !== undefined) referee.tracer?.value(shown, slots[slot], expression.type);
      };
    }
    case "set":
      return set(statement, frame);
    case "evaluate": {
      const value = evaluator(statement.value, frame);
      return (slots, referee) => void value(slots, referee);
    }
    case "if": {
      const condition = evaluator(statement.condition, frame);
      const [then, otherwise] = [executor(statement.then, frame), executor(statement.otherwise, frame)];
      return (slots, referee) =>
        condition(slots, referee) ? then(slots, referee) : otherwise(slots, referee);
    }
    case "while":
    case "for":
    case "count":
      return loop(statement, frame);
    case "stop":
      return () => "stop";
    case "return": {
      const value = statement.value && evaluator(statement.value, frame);
      return (slots, referee) => {
        slots[frame.resultSlot] = value ? value(slots, referee) : null;
        return "return";
      };
    }
    case "refuse": {
      const phrase = phraseEvaluator(statement.message, frame);
      return (slots, referee) => {
        throw refusal(phrase(slots, referee), statement.site);
      };
    }
    case "note": {
      const phrase = phraseEvaluator(statement.message, frame);
      return (slots, referee) =>
        referee.tracer?.add({
          kind: "note",
          phrase: phrase(slots, referee),
          ...(statement.told && { told: true }),
        });
    }
    case "cite":
      return (_, referee) => referee.tracer?.add({ kind: "citation", citation: statement.citation });
    case "moved": {
      const unit = evaluator<RecordValue>(statement.unit, frame);
      return (slots, referee) => referee.moved(unit(slots, referee));
    }
    case "script": {
      const values = evaluator<readonly Label[]>(statement.values, frame);
      return (slots, referee) => referee.script(statement.of, values(slots, referee));
    }
    case "phase":
    case "turn":
    case "offer":
      throw new Error(`A ${statement.kind} belongs to the sequence, which the game loop runs.`);
  }
}

function set(statement: StatementOf<"set">, frame: Frame): Execute {
  const { field } = statement;
  const [of, value] = [evaluator<RecordValue>(statement.of, frame), evaluator(statement.value, frame)];
  const subject = statement.subject && evaluator<string>(statement.subject, frame);
  return (slots, referee) => {
    const record = of(slots, referee);
    const next = value(slots, referee);
    if (subject && referee.tracer) {
      return referee.tracer.change(
        record,
        field,
        next,
        statement.type,
        subject(slots, referee),
        statement.hidden,
        describeType(statement.of.type),
      );
    }
    referee.remember(record, field, record[field]);
    record[field] = next;
  };
}

function loop(statement: StatementOf<"while" | "for" | "count">, frame: Frame): Execute {
  const { site } = statement;
  const body = executor(statement.body, frame);
  const steps = frame.interpreter.weights.ofRound(statement);
  const round: Execute =
    "brief" in statement ? body : (slots, referee) => (referee.round(site, steps), body(slots, referee));
  const after = (exit: Exit): Exit => (exit === "return" ? exit : undefined);
  if (statement.kind === "while") {
    const condition = evaluator(statement.condition, frame);
    return (slots, referee) => {
      let exit: Exit;
      while (!exit && condition(slots, referee)) exit = round(slots, referee);
      return after(exit);
    };
  }
  const slot = frame.slotOf(statement.variable);
  if (statement.kind === "for") {
    const items = evaluator<readonly Value[]>(statement.from, frame);
    const weight = statement.brief && frame.interpreter.weights.of(statement.body);
    return (slots, referee) => {
      for (const item of weight ? metered(items(slots, referee), weight) : items(slots, referee)) {
        slots[slot] = item;
        const exit = round(slots, referee);
        if (exit) return after(exit);
      }
    };
  }
  const [from, to] = [evaluator<number>(statement.from, frame), evaluator<number>(statement.to, frame)];
  return (slots, referee) => {
    for (let at = from(slots, referee), last = to(slots, referee); at <= last; at++) {
      slots[slot] = at;
      const exit = round(slots, referee);
      if (exit) return after(exit);
    }
  };
}
