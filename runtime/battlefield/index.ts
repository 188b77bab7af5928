// The battlefield's primitives.
export {
  angleBetween,
  arcOf,
  areInLine,
  areTouching,
  distanceApart,
  distanceToEdge,
  facingOf,
  edgeTouched,
  isInArc,
  isInside,
  isInZone,
  nearestFirst,
  nearestOne,
  thoseWithin,
} from "./measures.js";
export {
  allModels,
  endOfMove,
  fitsAt,
  inRanks,
  leavesTable,
  standingModels,
  thoseInTheWay,
  travelOf,
} from "./moves.js";
export * from "./positions.js";
export { sightOf } from "./sight.js";
export {
  distanceThrough,
  heightOf,
  isUphill,
  terrainAlong,
  terrainBetween,
  terrainUnder,
} from "./terrain.js";
