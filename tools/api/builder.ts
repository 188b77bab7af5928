// What a screen needs to build an army, beyond the jobs of armies.ts.
export type { Card, Grid } from "../../compiler/wording/model.js";
export { scenarioWithArmy, type Enlistment } from "./builder/enlisting.js";
export { openEntry, type OpenEntry } from "./builder/open-entry.js";
export type { Setting } from "./builder/settings.js";
export { Shelves, type Found, type Ware } from "./builder/shelves.js";
export { upgradeSets, type UpgradeChoice, type UpgradeSet } from "./builder/upgrade-sets.js";
