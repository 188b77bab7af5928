import type { Label } from "../core/data/phrase.js";
import type { Site } from "../core/data/places.js";
import { needsCopy, type Schema, type Type } from "../core/data/types.js";
import type { Value } from "../core/data/value.js";
import { spend } from "../core/errors/meter.js";
import { without, type Shape } from "../core/primitives/equality.js";
import type { ExpressionOf } from "../core/program/code.js";
import { Bag, requireEnough } from "../chance/bag.js";
import { drawAll } from "../chance/chance.js";
import { labelsOf } from "../codec/item-labels.js";
import type { Referee } from "./referee.js";

const STEPS_FOR_ITEM = 20;

interface Items {
  readonly type: Type;
  readonly shape: Shape;
}

/** What is drawn from, and what it holds. */
export interface Drawing extends Items {
  readonly bag: string;
  readonly faceDown?: true | undefined;
  readonly schema: Schema;
}

export function itemsOf({ from: { type }, shape }: Pick<ExpressionOf<"draw">, "from" | "shape">): Items {
  return { type: "of" in type ? type.of : type, shape: (shape as ExpressionOf<"literal">).value as Shape };
}

/** Which items can stand for one another. A record that can change is like no other, whatever it holds now. */
export function likenessOf({ type, shape }: Items, schema: Schema): Shape {
  return needsCopy(type, schema) ? "same" : shape;
}

/** Gives them in the order drawn. What is left is the list less the first item that is like each. */
export function drawItems<Item>(
  count: number,
  items: readonly Item[],
  putBack: (rest: readonly Item[]) => void,
  drawing: Drawing,
  referee: Referee,
  site: Site,
): readonly Item[] {
  const { bag: name, faceDown, type, schema } = drawing;
  requireEnough(count, items.length, name, site);
  if (count === 0) return [];
  spend(count * STEPS_FOR_ITEM);
  let labels: Map<unknown, Label> | undefined;
  const labelOf = (item: Item): Label =>
    (labels ??= labelsOf(items as readonly Value[], type, schema)).get(item) as Label;
  const drawn = drawAll([new Bag(items, count, { name, faceDown, labelOf })], referee.inputs, site);
  const { tracer } = referee;
  tracer?.add({
    kind: "draw",
    bag: name,
    drawn: drawn.map((item) => tracer.show(item, type)),
    left: items.length - count,
  });
  putBack(without(items, drawn, likenessOf(drawing, schema)));
  return drawn;
}

export function drawItem<Item>(
  items: readonly Item[],
  putBack: (rest: readonly Item[]) => void,
  drawing: Drawing,
  referee: Referee,
  site: Site,
): Item {
  return drawItems(1, items, putBack, drawing, referee, site)[0] as Item;
}
