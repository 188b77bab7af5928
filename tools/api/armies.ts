// Army lists: checking one, what a builder may offer, and writing one back.
export type {
  ArmyChange,
  ArmyEntry,
  ArmyList,
  ArmyOffer,
  ArmyPath,
  ArmyReview,
  ArmySource,
  TakenUpgrade,
  UpgradeOffer,
  WrittenArmy,
} from "./armies/model.js";
