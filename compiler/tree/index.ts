// The nodes of the typed tree, for a file that also deals in those of the program.
export type * from "./declarations.js";
export type * from "./expressions.js";
export type * from "./statements.js";
