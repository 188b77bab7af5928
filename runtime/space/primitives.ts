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
} from "./open-table/measures.js";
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
} from "./open-table/moves.js";
export * from "./open-table/positions.js";
export { sightOf } from "./open-table/sight.js";
export {
  distanceThrough,
  heightOf,
  isUphill,
  terrainAfter,
  terrainAlong,
  terrainBetween,
  terrainUnder,
} from "./open-table/terrain.js";
