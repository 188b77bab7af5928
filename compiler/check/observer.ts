import type * as ast from "../../grammar/ast/index.js";
import type { Expression, Type } from "../../runtime/core/index.js";
import type { Local, Scope } from "./scope.js";

/** How an editor learns what the checker made of each part of the text. */
export interface Observer {
  value(node: ast.Expression, value: Expression, scope: Scope, expected: Type | undefined): void;
  local(local: Local): void;
  /** A name that is none of those that could stand there. */
  unknown(word: ast.Word, what: string, known: readonly string[], owner?: string): void;
}
