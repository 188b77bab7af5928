// Army lists: checking one, what a builder may offer, and writing one back.
export type { ArmyChange, ArmyEntry, ArmyList, ArmyPath, ArmyReview, ArmySource } from "./armies/model.js";
export { isArmy, rulesOfArmy } from "./armies/file.js";
export { offersFor, upgradesFor } from "./armies/offers.js";
export { reviewArmy } from "./armies/review.js";
export { changeArmy, writeArmy } from "./armies/writing.js";
