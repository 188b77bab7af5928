import type { Dice } from "../core/data/dice.js";
import type { Label, Phrase } from "../core/data/phrase.js";
import { named, needsCopy } from "../core/data/types.js";
import type { RecordValue, Value } from "../core/data/value.js";
import { metered } from "../core/errors/meter.js";
import { sortBy } from "../core/primitives/lists.js";
import type { Expression, ExpressionOf, Lambda, Message } from "../core/program/code.js";
import { copy, freeze } from "../core/state/copying.js";
import { drawItem, drawItems, itemsOf } from "../referee/draws.js";
import type { Referee } from "../referee/referee.js";
import { rollCount, rollPool, rollSum } from "../referee/rolls.js";
import type { Frame, Slots } from "./frame.js";
import { primitive } from "./primitives.js";
import { executor } from "./statements.js";

/** Each expression is turned into a closure once, so running it does no dispatch on its kind. */
export type Evaluate<Result = Value> = (slots: Slots, referee: Referee) => Result;

type Apply = (item: Value, slots: Slots, referee: Referee) => Value;

export function evaluator<Result extends Value = Value>(
  expression: Expression,
  frame: Frame,
): Evaluate<Result> {
  return build(expression, frame) as Evaluate<Result>;
}

export function listEvaluator(expressions: readonly Expression[], frame: Frame): Evaluate<Value[]> {
  const parts = expressions.map((expression) => build(expression, frame));
  return (slots, referee) => {
    const values: Value[] = [];
    for (const part of parts) values.push(part(slots, referee));
    return values;
  };
}

export function phraseEvaluator({ text, values }: Message, frame: Frame): Evaluate<Phrase> {
  const parts = values.map(({ name, value }) => [name, evaluator<Label>(value, frame)] as const);
  return (slots, referee) => ({
    text,
    values: Object.fromEntries(parts.map(([name, part]) => [name, part(slots, referee)])),
  });
}

export function lambdaEvaluator({ variable, body }: Lambda, frame: Frame): Apply {
  const slot = frame.slotOf(variable);
  const evaluate = build(body, frame);
  return (item, slots, referee) => {
    slots[slot] = item;
    return evaluate(slots, referee);
  };
}

function build(expression: Expression, frame: Frame): Evaluate {
  const [evaluate, { working }] = [construct(expression, frame), expression];
  if (!working) return evaluate;
  return (slots, referee) => {
    const value = evaluate(slots, referee);
    return referee.tracer ? referee.tracer.work(value, ...working) : value;
  };
}

function construct(expression: Expression, frame: Frame): Evaluate {
  const { interpreter } = frame;
  switch (expression.kind) {
    case "literal":
      return fixed(expression.value, expression, frame);
    case "local": {
      const slot = frame.slotOf(expression.name);
      return (slots) => slots[slot] as Value;
    }
    case "constant": {
      const constant = interpreter.source.constant(expression.name);
      const value = fixed(constant.value, expression, frame);
      if (constant.citations.length === 0) return value;
      return (slots, referee) => (referee.tracer?.constant(constant, constant.value), value(slots, referee));
    }
    case "game":
      return (_, referee) => interpreter.gameOf(referee);
    case "lengthUnits":
      return () => interpreter.schema.units as unknown as Value;
    case "members": {
      const { members } = named(interpreter.schema.kinds, expression.of);
      return () => members;
    }
    case "rank": {
      const { members } = named(interpreter.schema.kinds, expression.ladder);
      const of = evaluator<string>(expression.of, frame);
      return (slots, referee) => members.indexOf(of(slots, referee));
    }
    case "field": {
      const { name, hidden } = expression;
      const of = evaluator<RecordValue>(expression.of, frame);
      if (!hidden) return (slots, referee) => of(slots, referee)[name] as Value;
      return (slots, referee) => {
        const record = of(slots, referee);
        return (referee.tracer?.usingSecret(record, hidden) ?? record)[name] as Value;
      };
    }
    case "record": {
      const fields = expression.fields.map(({ name, value }) => [name, build(value, frame)] as const);
      return (slots, referee) => {
        const record: RecordValue = {};
        for (const [name, value] of fields) record[name] = value(slots, referee);
        return record;
      };
    }
    case "list":
      return listEvaluator(expression.items, frame);
    case "call": {
      const callee = interpreter.invoker(expression.callee);
      const operands = listEvaluator(expression.operands, frame);
      return (slots, referee) => callee(operands(slots, referee), referee);
    }
    case "allowed": {
      const allows = interpreter.allows(expression.table);
      const operands = listEvaluator(expression.operands, frame);
      return (slots, referee) => allows(operands(slots, referee));
    }
    case "foreseen": {
      const { rule } = expression;
      const [callee, operands] = [interpreter.invoker(rule), listEvaluator(expression.operands, frame)];
      return (slots, referee) => referee.foresees(rule, () => callee(operands(slots, referee), referee));
    }
    case "primitive":
      return primitiveCall(expression, frame);
    case "and":
    case "or":
    case "otherwise": {
      const [left, right] = [build(expression.left, frame), build(expression.right, frame)];
      if (expression.kind === "and") return (slots, referee) => left(slots, referee) && right(slots, referee);
      if (expression.kind === "or") return (slots, referee) => left(slots, referee) || right(slots, referee);
      return (slots, referee) => left(slots, referee) ?? right(slots, referee);
    }
    case "if": {
      const condition = build(expression.condition, frame);
      const [then, otherwise] = [build(expression.then, frame), build(expression.otherwise, frame)];
      return (slots, referee) =>
        condition(slots, referee) ? then(slots, referee) : otherwise(slots, referee);
    }
    case "bind": {
      const [value, within] = [build(expression.value, frame), lambdaEvaluator(expression.within, frame)];
      return (slots, referee) => within(value(slots, referee), slots, referee);
    }
    case "query":
      return query(expression, frame);
    case "roll":
      return roll(expression, frame);
    case "draw":
      return draw(expression, frame);
    case "ask":
      return ask(expression, frame);
    case "measure":
      return measure(expression, frame);
    case "refusal": {
      const of = build(expression.of, frame);
      return (slots, referee) => referee.refusalOf(() => of(slots, referee));
    }
    case "chance":
      if (!interpreter.chanceOf)
        throw new Error("chance belongs to examples, which are run with the odds engine.");
      return interpreter.chanceOf(expression, frame);
  }
}

function fixed(value: Value, { type }: Expression, frame: Frame): Evaluate {
  if (needsCopy(type, frame.interpreter.schema)) return () => copy(value);
  const shared = freeze(copy(value));
  return () => shared;
}

function primitiveCall({ name, operands, site }: ExpressionOf<"primitive">, frame: Frame): Evaluate {
  const run = primitive(name);
  const [first, second, third] = operands.map((operand) => build(operand, frame));
  if (first && !second) return (slots, referee) => run(first(slots, referee), site);
  if (first && second && !third)
    return (slots, referee) => run(first(slots, referee), second(slots, referee), site);
  const all = listEvaluator(operands, frame);
  return (slots, referee) => run(...all(slots, referee), site);
}

function query({ operation, from, each }: ExpressionOf<"query">, frame: Frame): Evaluate {
  const items = evaluator<readonly Value[]>(from, frame);
  const apply = lambdaEvaluator(each, frame);
  const steps = frame.interpreter.weights.of(each);
  return (slots, referee) => {
    const list = metered(items(slots, referee), steps);
    const visit = (item: Value): Value => apply(item, slots, referee);
    return operation === "sortBy"
      ? sortBy(list, visit as (item: Value) => number)
      : list[operation as "map"](visit);
  };
}

function roll({ as, site, ...expression }: ExpressionOf<"roll">, frame: Frame): Evaluate {
  const operands = listEvaluator([expression.dice, ...expression.needing], frame);
  return (slots, referee) => {
    const [dice, low = null, high = null] = operands(slots, referee) as [
      Dice,
      (number | null)?,
      (number | null)?,
    ];
    const { tracer } = referee;
    if (as === "sum") return tracer ? tracer.rollSum(dice, site) : rollSum(dice, referee, site);
    if (as === "pool") return tracer ? tracer.rollPool(dice, site) : rollPool(dice, referee, site);
    return tracer ? tracer.rollCount(dice, low, high, site) : rollCount(dice, low, high, referee, site);
  };
}

function draw({ bag, faceDown, site, ...expression }: ExpressionOf<"draw">, frame: Frame): Evaluate {
  const count = expression.count && evaluator<number>(expression.count, frame);
  const from = evaluator<readonly Value[]>(expression.from, frame);
  const [slot, store] = [frame.slotOf(expression.rest), executor(expression.store, frame)];
  const about = { bag, faceDown, ...itemsOf(expression), schema: frame.interpreter.schema };
  return (slots, referee) => {
    const putBack = (rest: readonly Value[]): void => void ((slots[slot] = rest), store(slots, referee));
    return count
      ? drawItems(count(slots, referee), from(slots, referee), putBack, about, referee, site)
      : drawItem(from(slots, referee), putBack, about, referee, site);
  };
}

function ask(expression: ExpressionOf<"ask">, frame: Frame): Evaluate {
  const player = evaluator<string>(expression.player, frame);
  const prompt = phraseEvaluator(expression.prompt, frame);
  const options = evaluator<readonly Value[]>(expression.options, frame);
  const label = lambdaEvaluator(expression.label, frame);
  return (slots, referee) => {
    const labelOf = (option: Value): Label => label(option, slots, referee) as Label;
    return referee.ask(
      player(slots, referee),
      prompt(slots, referee),
      expression.open
        ? referee.suggest(player(slots, referee), () => options(slots, referee))
        : options(slots, referee),
      labelOf,
      expression.site,
      expression.open && { type: expression.open, schema: frame.interpreter.schema },
    );
  };
}

function measure(
  { question, type, traits, known, site, ...expression }: ExpressionOf<"measure">,
  frame: Frame,
): Evaluate {
  const [prompt, about] = [phraseEvaluator(expression.prompt, frame), listEvaluator(expression.about, frame)];
  const [when, worked] = known ? [build(known.when, frame), build(known.value, frame)] : [];
  return (slots, referee) => {
    const value = when?.(slots, referee) ? worked?.(slots, referee) : undefined;
    if (value !== undefined && !referee.tracer) return value;
    const measurement = {
      kind: "measurement",
      question,
      prompt: prompt(slots, referee),
      type,
      ...traits,
    } as const;
    return referee.measure(
      measurement,
      about(slots, referee),
      frame.interpreter.schema,
      site,
      value,
    ) as Value;
  };
}
