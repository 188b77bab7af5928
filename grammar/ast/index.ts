export * from "./declarations.js";
export * from "./expressions.js";
export * from "./specials.js";
export * from "./statements.js";
export * from "./upgrades.js";
