import type * as ast from "../../../grammar/ast/index.js";
import type { Type } from "../../../runtime/core/index.js";
import type { Scope } from "./scope.js";

/** How an editor learns what could stand at the cursor. */
export interface Observer {
  value(node: ast.Expression, scope: Scope, expected: Type | undefined): void;
  /** A name that is none of those that could stand there. */
  unknown(word: ast.Word, what: string, known: readonly string[], owner?: string): void;
}
