export * from "./ast/declarations.js";
export * from "./ast/expressions.js";
export * from "./ast/statements.js";
