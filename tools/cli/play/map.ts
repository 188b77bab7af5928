// The battlefield in characters, each twice as tall as it is wide.
import {
  disc,
  extent,
  featuresOf,
  meet,
  outline,
  standing,
  tickOf,
  type Battlefield,
  type Model,
} from "../../api/geometry.js";
import { harmless } from "../../api/text.js";
import {
  eachRecord,
  mainUnit,
  parsePosition,
  showPosition,
  type Label,
  type RecordValue,
  type Schema,
  type Wording,
} from "../../api/values.js";
import { colours } from "../output/terminal.js";

const COLUMNS = 72;
const MOST_ROWS = 40;
const SYMBOLS = { line: [..."=~-+*"], raised: [..."^'`"], area: [..."▒░#%:▓&"] };
const SIDE_COLOURS = [colours.red, colours.blue, colours.magenta, colours.yellow];

interface Marker {
  readonly unit: RecordValue;
  readonly models: Model[];
}

/** Each model goes under the unit that it is kept in, unless that holds more than it would be useful to draw as one. */
function markersOf(state: RecordValue, schema: Schema): Marker[] {
  const markers = new Map<RecordValue, Marker>();
  const holders = new Map<unknown, RecordValue>();
  eachRecord(state, schema, (record, { type, owned }) => {
    if (type.role === "unit")
      for (const [field] of owned) for (const held of [record[field]].flat()) holders.set(held, record);
    const model = record as object as Model;
    if (!type.fields.some((field) => field.type.kind === "base" && field.name === "base") || !model.position)
      return;
    const unit = (model.base.round && holders.get(record)) || record;
    markers.set(unit, { unit, models: [...(markers.get(unit)?.models ?? []), model] });
  });
  return [...markers.values()];
}

/** Undefined for a game with no positions. */
export function drawMap(
  state: RecordValue,
  schema: Schema,
  words: Wording,
  spots: readonly Label[] = [],
): string | undefined {
  const field = state["battlefield"] as object as Battlefield | null | undefined;
  if (!field) return undefined;
  const cell = Math.max(field.width / COLUMNS, field.depth / MOST_ROWS / 2);
  const [columns, rows] = [Math.ceil(field.width / cell - 1e-9), Math.ceil(field.depth / cell / 2 - 1e-9)];
  const cellOf = ({ x, y }: { x: number; y: number }): [number, number] => [
    Math.max(0, Math.min(rows - 1, Math.floor(y / cell / 2))),
    Math.max(0, Math.min(columns - 1, Math.floor(x / cell))),
  ];
  const features = featuresOf(field);
  const kinds = [...new Set(features.map(({ kind }) => kind))];
  const formOf = (kind: string): keyof typeof SYMBOLS => {
    const feature = features.find((each) => each.kind === kind);
    return feature?.line.length ? "line" : feature?.height ? "raised" : "area";
  };
  const symbolOf = (kind: string): string => {
    const symbols = SYMBOLS[formOf(kind)];
    return symbols[
      kinds.filter((other) => formOf(other) === formOf(kind)).indexOf(kind) % symbols.length
    ] as string;
  };
  const markers = markersOf(state, schema);
  const sides = state["sides"] as RecordValue[];
  const letterOf = (marker: Marker): string => {
    const side = sides.indexOf(marker.unit["side"] as RecordValue);
    const own = markers.filter(({ unit }) => unit["side"] === marker.unit["side"]).indexOf(marker);
    const letter = String.fromCharCode((side % 2 === 0 ? 65 : 97) + (own % 26));
    return colours.bold(SIDE_COLOURS[side % SIDE_COLOURS.length]?.(letter));
  };
  const bases = markers.flatMap((marker) =>
    standing(marker.models).map((model) => ({ model, shape: outline(model), letter: letterOf(marker) })),
  );
  const grid = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => {
      const middle = disc({ x: (column + 0.5) * cell, y: (row + 0.5) * cell * 2 }, 0);
      const ground = features.findLast((feature) =>
        meet(middle, extent(feature), feature.width > 0 ? Math.max(0, cell - feature.width / 2) : 0),
      );
      return (
        bases.find(({ shape }) => shape.filled && meet(middle, shape))?.letter ??
        (ground ? colours.green(symbolOf(ground.kind)) : colours.dim("·"))
      );
    }),
  );
  const put = ([row, column]: [number, number], text: string): void =>
    void ((grid[row] as string[])[column] = text);
  spots.forEach((label, index) => {
    const spot = typeof label === "string" ? parsePosition(label, schema.units) : undefined;
    const [row, column] = spot ? cellOf(spot) : [0, 0];
    const digits = spot ? [...String(index + 1)] : [];
    digits.forEach((digit, at) =>
      put([row, Math.min(column, columns - digits.length) + at], colours.cyan(digit)),
    );
  });
  for (const { model, letter } of bases) put(cellOf(model.position), letter);

  const unit = mainUnit(schema.units);
  const tick = tickOf(Math.max(field.width, field.depth) / unit.micrometres);
  const ticks = (length: number): number[] =>
    Array.from({ length: Math.floor(length / unit.micrometres / tick) + 1 }, (_, index) => index * tick);
  const at = (count: number): [number, number] =>
    cellOf({ x: count * unit.micrometres, y: count * unit.micrometres });
  const scale = ticks(field.width).reduce((line, count) => line.padEnd(at(count)[1]) + count, "");
  const lines = grid.map(
    (cells, row) =>
      `${String(ticks(field.depth).find((count) => at(count)[0] === row) ?? "").padStart(4)} ${cells.join("")}`,
  );
  const key = markers.map((marker) => {
    const where = words.value(
      showPosition(standing(marker.models)[0]?.position ?? { x: 0, y: 0, facing: null }, schema.units),
    );
    const size = marker.models.length > 1 ? ` ×${marker.models.length}` : "";
    return `   ${letterOf(marker)} ${harmless(`${marker.unit["name"] as string}${size}, ${where}`)}`;
  });
  const grounds = kinds.map((kind) => `${colours.green(symbolOf(kind))} ${harmless(words.name(kind))}`);
  return [
    ...lines.reverse(),
    `     ${scale} ${unit.name}`,
    ...(grounds.length > 0 ? [`   ${grounds.join("   ")}`] : []),
    ...key,
  ].join("\n");
}
