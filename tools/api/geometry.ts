// The battlefield, for a program that draws it or aims on it.
export {
  bearing,
  between,
  cornersOf,
  direction,
  disc,
  extent,
  featuresOf,
  meet,
  offset,
  outline,
  Path,
  shapeOf,
  span,
  standing,
  turnBetween,
  type Battlefield,
  type Feature,
  type Model,
  type Point,
} from "../../runtime/space/index.js";
export { tickOf } from "./games/scale.js";
