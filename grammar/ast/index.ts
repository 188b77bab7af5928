export * from "./declarations.js";
export * from "./expressions.js";
export * from "./statements.js";
export * from "./upgrades.js";
