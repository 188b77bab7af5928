import type { Site } from "../../core/data/places.js";
import { span, type Point } from "../../core/data/points.js";
import { offset } from "../geometry/angles.js";
import { besideSeam, covered, meetings, stretchesIn, type Stretch } from "../geometry/crossings.js";
import { around, leftOf, meet, shapeOf, TOUCH, type Shape } from "../geometry/shapes.js";
import { hillAt, isRaised, sightDepth, type SightRules } from "./terrain.js";
import { drawn, extent, featuresOf, outline, requireStanding, standing } from "./things.js";
import type { Battlefield, Feature, Thing } from "./things.js";

export type Sight = "clear" | "obscured" | "blocked";

/** One end of a line of sight. */
interface End {
  readonly shape: Shape;
  readonly height: number;
}

/** The middle of a base, and its outermost points as seen from `eye`. */
function outlinePoints(eye: Point, shape: Shape): Point[] {
  const distance = span(eye, shape);
  if (shape.reach === 0 || distance === 0) return [shape];
  const ahead = { x: (shape.x - eye.x) / distance, y: (shape.y - eye.y) / distance };
  if (!shape.filled)
    return [shape, offset(shape, ahead, -shape.radius, 0), offset(shape, ahead, shape.radius, 0)];
  const outermost = (side: number): Point =>
    shape.points.reduce((best, corner) => (side * leftOf(eye, best, corner) > 0 ? corner : best));
  return [shape, outermost(1), outermost(-1)];
}

function crossesCrest({ crest, height }: Feature, viewer: End, target: End, to: Point): boolean {
  if (crest.length < 2 || Math.max(viewer.height, target.height) > height) return false;
  const line = drawn(crest, false);
  if (meet(viewer.shape, line, TOUCH) || meet(target.shape, line, TOUCH)) return false;
  return meetings(viewer.shape, to, line).length > 0;
}

function alongLine(
  viewer: End,
  target: End,
  [from, to]: readonly [Point, Point],
  features: readonly Feature[],
  rules: SightRules,
): Sight {
  const heightAt = (share: number): number => viewer.height + (target.height - viewer.height) * share;
  let depths: Map<string, Stretch[]> | undefined;
  let sight: Sight = "clear";
  for (const feature of features) {
    const ground = extent(feature);
    const depth = sightDepth(feature, rules);
    let stretches = stretchesIn(from, to, ground);
    if (feature.height > 0)
      stretches = stretches.filter(
        ([enters, leaves]) => Math.min(heightAt(enters), heightAt(leaves)) < feature.height,
      );
    if (crossesCrest(feature, viewer, target, to)) return "blocked";
    if (stretches.length === 0 || (depth === undefined && feature.height === 0)) continue;
    const [looksOut, looksIn] = [meet(viewer.shape, ground, TOUCH), meet(target.shape, ground, TOUCH)];
    if (!depth && !looksOut && !looksIn) return "blocked";
    if (depth === undefined) continue;
    if (looksIn || !looksOut) sight = "obscured";
    if (depth === 0 || depth === Number.MAX_SAFE_INTEGER) continue;
    depths ??= new Map();
    const all = [...(depths.get(feature.kind) ?? []), ...stretches];
    if (covered(all) * span(from, to) > depth + TOUCH) return "blocked";
    depths.set(feature.kind, all);
  }
  return sight;
}

/** The best that any base of `viewer` has of any base of `target`. A base that is partly out of sight is obscured. */
export function lineOfSight(
  viewer: Thing,
  target: Thing,
  past: Thing,
  field: Battlefield,
  rules: SightRules,
  site: Site,
): Sight {
  const [viewers, targets] = [requireStanding(viewer, site), requireStanding(target, site)];
  const [ours, theirs] = [viewers.map(outline), targets.map(outline)];
  const [here, there] = [around(ours), around(theirs)];
  const corridor = shapeOf([here, there], false, Math.max(here.reach, there.reach));
  const isNear = (shape: Shape): boolean => meet(corridor, shape, TOUCH);
  const features = featuresOf(field).filter(
    (feature) => (isRaised(feature) || sightDepth(feature, rules) !== undefined) && isNear(extent(feature)),
  );
  const screens = standing(past)
    .filter((model) => !viewers.includes(model) && !targets.includes(model))
    .map(outline)
    .filter(isNear);
  if (features.length + screens.length === 0) return "clear";
  const endOf = (shape: Shape): End => ({ shape, height: hillAt(shape, features, rules)?.height ?? 0 });
  const solids = [...screens, ...features.map(extent)];
  const ends = theirs.map(endOf);
  let best: Sight = "blocked";
  for (const eye of ours.map(endOf)) {
    for (const end of ends) {
      let wholly = true;
      for (const point of outlinePoints(eye.shape, end.shape)) {
        const along = (line: readonly [Point, Point]): Sight =>
          screens.some((screen) => stretchesIn(...line, screen).length > 0)
            ? "blocked"
            : alongLine(eye, end, line, features, rules);
        const [left, right] = besideSeam(eye.shape, point, solids)?.map(along) ?? [along([eye.shape, point])];
        const sight =
          !right || left === right ? left : left === "clear" || right === "clear" ? "clear" : "obscured";
        if (sight !== "blocked") best = "obscured";
        wholly &&= sight === "clear";
        if (!wholly && best === "obscured") break;
      }
      if (wholly) return "clear";
    }
  }
  return best;
}
