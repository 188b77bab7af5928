// What a screen needs to build an army, beyond the jobs of armies.ts.
export type { Card, Grid } from "../../compiler/wording/model.js";
export { hasPoints } from "./armies/review.js";
export { scenarioWithArmy, type Enlistment } from "./builder/enlisting.js";
export { openEntry, type OpenEntry } from "./builder/open-entry.js";
export type { Setting } from "./builder/settings.js";
export { Shelves, type Found, type Ware } from "./builder/shelves.js";
export type { UpgradeChoice, UpgradeSet } from "./builder/upgrade-sets.js";
