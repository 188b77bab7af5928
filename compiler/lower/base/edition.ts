/**
 * A correction to the meaning of the language can change how a saved game replays, so a save says which meaning its rules had.
 *
 * 1. An action's guard is only the `require` lines of its own that stand above any `return` or deed.
 * 2. Its guard is every `require` that it is sure to meet before a die or a decision.
 */
export type Edition = 1 | 2;

export const EDITION: Edition = 2;
