// Where the names of units and terrain go on the map, so that none lies on another.
import {
  bearing,
  between,
  cornersOf,
  direction,
  extent,
  featuresOf,
  meet,
  offset,
  outline,
  shapeOf,
  span,
  turnBetween,
  type Battlefield,
  type Feature,
  type Point,
} from "../../../api/geometry.js";
import type { Ghost, Piece } from "../../../api/table.js";
import type { Position, Wording } from "../../../api/values.js";
import { tagsOf } from "./tags.js";

/** Its middle, its slant and the height of its letters are in the battlefield's own measure. */
export interface MapLabel {
  readonly text: string;
  readonly at: Position;
  readonly size: number;
  /** A tag lies on its base, a name beside its unit and a place on its terrain. */
  readonly kind: "tag" | "name" | "place";
  readonly side?: number;
}

type Shape = ReturnType<typeof shapeOf>;

/** A generous width for a letter, as a share of its height. */
const LETTER_WIDTH = 0.62;
/** Tags are bold and mostly capitals, and need a margin. */
const TAG_WIDENING = 1.3;
/** A tag that would be smaller than this share of the other lettering goes beside its base. */
const SMALLEST_TAG = 0.55;

const widthOf = (text: string, size: number): number => [...text].length * LETTER_WIDTH * size;

/** Writing that runs along a bearing, either way, and is never upside down. */
const slantOf = (along: number): number => turnBetween(0, 2 * (along - 90)) / 2;

const boxOf = ({ text, size, at }: MapLabel): Shape =>
  shapeOf(cornersOf({ round: false, width: widthOf(text, size), depth: size * 1.1 }, at), true);

function onBase(text: string, { base, position }: Ghost, side: number, em: number): MapLabel | undefined {
  const [long, short] = [Math.max(base.width, base.depth), Math.min(base.width, base.depth)];
  const size = Math.min(em, long / widthOf(text, TAG_WIDENING), 0.95 * short);
  if (size < SMALLEST_TAG * em) return undefined;
  const fitsUpright = Math.hypot(widthOf(text, size * TAG_WIDENING), size) <= short;
  const along = (position.facing ?? 0) + (base.width >= base.depth ? 90 : 0);
  return { kind: "tag", text, side, size, at: { ...position, facing: fitsUpright ? 0 : slantOf(along) } };
}

/** Below, above, to the right and to the left. */
function placesBeside(models: readonly Ghost[], text: string, em: number): Position[] {
  const corners = models.flatMap(({ base, position }) => cornersOf(base, position));
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [left, right, low, high] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const [x, y, aside] = [(left + right) / 2, (low + high) / 2, widthOf(text, em) / 2 + em / 4];
  return [
    { x, y: low - 0.7 * em },
    { x, y: high + 0.7 * em },
    { x: right + aside, y },
    { x: left - aside, y },
  ].map((point) => ({ ...point, facing: 0 }));
}

function placesOn(feature: Feature, em: number): Position[] {
  const { area, line, width } = feature;
  const middle = extent(feature);
  const towardEdge = (share: number): Point[] => area.map((corner) => between(middle, corner, share));
  if (area.length > 0)
    return [0, 1.3, -1.3]
      .map((lines): Point => ({ x: middle.x, y: middle.y + lines * em }))
      .concat(towardEdge(0.4), towardEdge(0.7))
      .map(({ x, y }) => ({ x, y, facing: 0 }));
  const along = line
    .slice(1)
    .map((to, index) => [line[index] as Point, to] as const)
    .sort((one, other) => span(...other) - span(...one))
    .flatMap(([from, to]) =>
      [0.5, 0.3, 0.7, 0.15, 0.85].map((share) => ({
        ...between(from, to, share),
        facing: slantOf(bearing(from, to)),
      })),
    );
  // A line thinner than the writing would strike it through.
  const clear = width / 2 + 0.65 * em;
  return (width > em ? [0, -clear, clear] : [-clear, clear]).flatMap((aside) =>
    along.map((at) => ({ ...offset(at, direction(at.facing), 0, aside), facing: at.facing })),
  );
}

export function terrainName({ name, kind }: Feature, words: Wording): string {
  return name && name !== kind ? `${name} (${words.name(kind)})` : words.name(kind);
}

/** Figures that stand together share one label, and a base that stands alone has its own. */
function groupsOf(pieces: readonly Piece[]): Map<Piece, Ghost[]> {
  const groups = new Map<Piece, Ghost[]>();
  for (const piece of pieces) {
    const unit = (piece.model?.base.round && pieces.find(({ name }) => name === piece.holder)) || piece;
    if (piece.model) groups.set(unit, [...(groups.get(unit) ?? []), { ...piece.model, name: piece.name }]);
  }
  return groups;
}

/** A label with no room is left out until the map is zoomed. */
export function labelsOf(
  pieces: readonly Piece[],
  field: Battlefield,
  em: number,
  words: Wording,
): MapLabel[] {
  const [tags, groups] = [tagsOf(pieces), groupsOf(pieces)];
  const bases = [...groups.values()].flat().map(outline);
  const [labels, boxes] = [[] as MapLabel[], [] as Shape[]];
  const isClear = (label: MapLabel, ofBases: boolean): boolean => {
    const box = boxOf(label);
    return (
      box.points.every(({ x, y }) => x >= 0 && y >= 0 && x <= field.width && y <= field.depth) &&
      ![...boxes, ...(ofBases ? bases : [])].some((other) => meet(box, other))
    );
  };
  const add = (label: MapLabel | undefined): void =>
    void (label && labels.push(label) && boxes.push(boxOf(label)));
  const beside: MapLabel[][] = [];
  for (const [{ name, side }, models] of groups) {
    const [model, text] = [models[0] as Ghost, tags.get(name) ?? name];
    const tag = model.base.round ? undefined : onBase(text, model, side, em);
    if (tag) add(tag);
    else beside.push(placesBeside(models, text, em).map((at) => ({ kind: "name", text, size: em, at })));
  }
  for (const tries of beside) add(tries.find((label) => isClear(label, true)));
  for (const feature of featuresOf(field)) {
    const tries = [terrainName(feature, words), words.name(feature.kind)].flatMap((text) =>
      placesOn(feature, em).map((at): MapLabel => ({ kind: "place", text, size: em, at })),
    );
    add(tries.find((label) => isClear(label, true)) ?? tries.find((label) => isClear(label, false)));
  }
  return labels;
}
