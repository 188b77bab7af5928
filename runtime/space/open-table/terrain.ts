// The ground under a base, along a move and between two things.
import type { Site } from "../../core/data/places.js";
import { span, type Point } from "../../core/data/points.js";
import type { Position } from "../../core/data/value.js";
import { besideSeam, covered, stretchesIn, type Stretch } from "../geometry/crossings.js";
import { disc, gap, meet, TOUCH, type Shape } from "../geometry/shapes.js";
import { middleOf, rounded } from "./measures.js";
import { Path } from "./paths.js";
import { drawn, extent, featuresOf, footprint, requireShapes, requireStanding } from "./things.js";
import type { Battlefield, Feature, Thing } from "./things.js";

/** For each kind that hinders sight, how deep one sees into it. */
export type SightRules = readonly (readonly [kind: string, depth: number])[];

function kindsMet<Kind extends string>(
  field: Battlefield,
  meets: (shape: Shape) => boolean,
): readonly Kind[] {
  const kinds: Kind[] = [];
  for (const feature of featuresOf(field))
    if (!kinds.includes(feature.kind as Kind) && meets(extent(feature))) kinds.push(feature.kind as Kind);
  return kinds;
}

export function terrainUnder<Kind extends string>(
  thing: Thing,
  field: Battlefield,
  site: Site,
): readonly Kind[] {
  const shapes = requireStanding(thing, site).map(({ base, position }) => footprint(base, position, TOUCH));
  return kindsMet(field, (ground) => shapes.some((shape) => meet(shape, ground)));
}

export function terrainAfter<Kind extends string>(
  thing: Thing,
  to: Position,
  field: Battlefield,
  site: Site,
): readonly Kind[] {
  const path = new Path(requireStanding(thing, site), to);
  return terrainUnder(
    path.models.map((model) => ({ name: model.name, base: model.base, position: path.at(model, 1) })),
    field,
    site,
  );
}

export function terrainAlong<Kind extends string>(
  thing: Thing,
  to: Position,
  field: Battlefield,
  site: Site,
): readonly Kind[] {
  const path = new Path(requireStanding(thing, site), to);
  const shapes = path.models.flatMap((model) => path.swept(model, TOUCH));
  return kindsMet(field, (ground) => shapes.some((shape) => meet(shape, ground)));
}

export function terrainBetween<Kind extends string>(
  one: Thing,
  other: Thing,
  field: Battlefield,
  site: Site,
): readonly Kind[] {
  const [from, to] = [middleOf(requireShapes(one, site)), middleOf(requireShapes(other, site))];
  return kindsMet(field, (ground) => stretchesIn(from, to, ground).length > 0);
}

/** The furthest that the middle of any one base goes through these kinds. */
export function distanceThrough(
  thing: Thing,
  to: Position,
  kinds: readonly string[],
  field: Battlefield,
  site: Site,
): number {
  const path = new Path(requireStanding(thing, site), to);
  const grounds = featuresOf(field)
    .filter(({ kind }) => kinds.includes(kind))
    .map(extent);
  const through = ([from, end]: readonly [Point, Point]): number => {
    const stretches: Stretch[] = [];
    for (const ground of grounds)
      for (const stretch of stretchesIn(from, end, ground)) stretches.push(stretch);
    return span(from, end) * covered(stretches);
  };
  let most = 0;
  for (const model of path.models) {
    const line = [model.position, path.at(model, 1)] as const;
    const beside = besideSeam(...line, grounds);
    most = Math.max(most, beside ? Math.min(...beside.map(through)) : through(line));
  }
  return rounded(most);
}

export function sightDepth({ kind }: Feature, rules: SightRules): number | undefined {
  for (const [hindering, depth] of rules) if (hindering === kind) return depth;
  return undefined;
}

export const isRaised = ({ height, crest }: Feature): boolean => height > 0 || crest.length > 0;

/** The highest raised ground at a point. The height of what hinders sight is how tall it is, and lifts nobody. */
export function hillAt(point: Point, features: readonly Feature[], rules: SightRules): Feature | undefined {
  let highest: Feature | undefined;
  for (const feature of features) {
    if (
      !isRaised(feature) ||
      feature.height <= (highest?.height ?? -1) ||
      sightDepth(feature, rules) !== undefined
    )
      continue;
    if (meet(disc(point, 0), extent(feature))) highest = feature;
  }
  return highest;
}

export function heightOf(thing: Thing, field: Battlefield, rules: SightRules, site: Site): number {
  return hillAt(middleOf(requireShapes(thing, site)), featuresOf(field), rules)?.height ?? 0;
}

/** On higher ground, or on the same hill and nearer its crest. */
export function isUphill(
  thing: Thing,
  of: Thing,
  field: Battlefield,
  rules: SightRules,
  site: Site,
): boolean {
  const [ours, theirs] = [middleOf(requireShapes(thing, site)), middleOf(requireShapes(of, site))];
  const [hill, other] = [ours, theirs].map((point) => hillAt(point, featuresOf(field), rules));
  if (!hill || hill !== other) return (hill?.height ?? -1) > (other?.height ?? -1);
  if (hill.crest.length === 0) return false;
  const crest = drawn(hill.crest, false);
  return gap(disc(ours, 0), crest) < gap(disc(theirs, 0), crest) - TOUCH;
}
