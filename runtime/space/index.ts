export { bearing, between, direction, offset } from "./geometry/angles.js";
export { Path } from "./open-table/paths.js";
export { disc, encloses, meet, shapeOf, TOUCH } from "./geometry/shapes.js";
export {
  cornersOf,
  extent,
  featuresOf,
  outline,
  standing,
  type Battlefield,
  type Feature,
  type Model,
  type Standing,
} from "./open-table/things.js";
export { span, turnBetween, type Point } from "../core/data/points.js";
export { areTouching } from "./questions.js";
