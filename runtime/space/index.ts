export { bearing, between, direction, offset, span, turnBetween, type Point } from "./angles.js";
export { areTouching } from "./measures.js";
export { Path } from "./paths.js";
export { disc, meet, shapeOf, TOUCH } from "./shapes.js";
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
} from "./things.js";
