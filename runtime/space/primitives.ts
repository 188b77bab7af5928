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
  distanceAfter,
  turnMade,
  runBefore,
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
  terrainAfter,
  terrainAlong,
  terrainBetween,
  terrainUnder,
} from "./terrain.js";
