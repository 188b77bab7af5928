// The units on the battlefield, and their labels.
import type { VNode } from "preact";
import { cornersOf, shapeOf } from "../../../api/geometry.js";
import type { Ghost, Piece, Scene } from "../../../api/table.js";
import { across, BaseShape, down, tagOf, type Canvas } from "./drawing.js";
import { lineage, type Orders } from "./use-orders.js";

/** Figures that stand together share one label, and a base that stands alone has its own. */
export function Labels({ scene: { pieces }, canvas }: { scene: Scene; canvas: Canvas }): VNode {
  const groups = new Map<Piece, Ghost[]>();
  for (const piece of pieces) {
    const unit = (piece.model?.base.round && pieces.find(({ name }) => name === piece.holder)) || piece;
    if (piece.model) groups.set(unit, [...(groups.get(unit) ?? []), { ...piece.model, name: piece.name }]);
  }
  const label = ([unit, models]: [Piece, Ghost[]]): VNode => {
    const middle = shapeOf(
      models.map(({ position }) => position),
      false,
    );
    const [{ base }] = models as [Ghost];
    const foot = Math.max(
      ...models.flatMap((model) =>
        cornersOf(model.base, model.position).map((corner) => down(corner, canvas)),
      ),
    );
    if (base.round)
      return (
        <text class="name" x={across(middle)} y={foot + canvas.em}>
          {models.length > 1 ? unit.name : tagOf(unit.name)}
        </text>
      );
    const tag = tagOf(unit.name);
    const size = Math.min(
      canvas.em,
      (1.3 * Math.max(base.width, base.depth)) / 1000 / tag.length,
      (1.15 * Math.min(base.width, base.depth)) / 1000,
    );
    if (size < canvas.em / 2) return <></>;
    return (
      <text
        class={`tag side-${unit.side % 4}`}
        x={across(middle)}
        y={down(middle, canvas) + size * 0.36}
        font-size={size}
      >
        {tag}
      </text>
    );
  };
  return <g class="labels">{[...groups].map(label)}</g>;
}

export function Pieces({
  scene: { pieces },
  orders,
  canvas,
}: {
  scene: Scene;
  orders: Orders;
  canvas: Canvas;
}): VNode {
  const drawn = (piece: Piece, model: NonNullable<Piece["model"]>): VNode => {
    const line = lineage(piece.name, pieces);
    const units = pieces.filter(({ name, isSide }) => !isSide && line.includes(name));
    const wear = Math.max(...units.map((unit) => unit.wear));
    const classes = {
      selected: line.includes(orders.selected as string),
      able: line.some((name) => orders.actors.includes(name)),
      option: orders.asOption(piece.name) !== undefined,
      unseen: piece.isHidden,
    };
    const [{ x, y }] = cornersOf(model.base, model.position);
    return (
      <g
        key={piece.name}
        data-piece={piece.name}
        class={[
          `piece side-${piece.side % 4}`,
          ...Object.entries(classes).flatMap(([name, on]) => (on ? [name] : [])),
        ].join(" ")}
      >
        <title>{[piece.name, ...units.flatMap(({ states }) => states)].join(" · ")}</title>
        <BaseShape model={model} canvas={canvas} />
        {wear > 0 && (
          <circle
            class={wear > 0.5 ? "wear grave" : "wear"}
            cx={x / 1000}
            cy={down({ x, y }, canvas)}
            r={Math.min(canvas.em * 0.45, model.base.width / 3500)}
          />
        )}
      </g>
    );
  };
  return <>{pieces.map((piece) => piece.model && drawn(piece, piece.model))}</>;
}
