import { walk, type Block, type Field } from "../../runtime/core/index.js";
import { camelCase } from "../resolve/naming.js";
import type { KnownLocals } from "./bounds.js";
import type { ModuleFile } from "./module-file.js";
import type { NamePool } from "./names.js";
import { Narrowing } from "./narrowing.js";

/** The state of writing one function. */
export class FunctionWriter {
  readonly narrowing = new Narrowing();
  readonly reassigned = new Set<string>();
  readonly ranges: KnownLocals;
  private readonly pool: NamePool;

  /** `trace` is the code that reaches the tracer, or undefined for a function that explains nothing. */
  constructor(
    readonly file: ModuleFile,
    code: unknown,
    public trace?: string,
  ) {
    const { names, bounds } = file.plan;
    const called = new Set<string>();
    walk(code, (node) => {
      if (node.kind === "call") called.add(names.rule(node.callee));
      if (node.kind === "foreseen") called.add(names.rule(node.rule));
      if (node.kind === "assign") this.reassigned.add(node.name);
    });
    // A local may have the name of a rule that this function does not call.
    this.pool = names.pool.inner((name) => names.ofRules.has(name) && !called.has(name));
    this.ranges = bounds.localsOf(code as Block);
  }

  /** For code that runs with the tracer set aside. */
  untraced(write: () => string): string {
    const { trace } = this;
    this.trace = undefined;
    const code = write();
    this.trace = trace;
    return code;
  }

  local(name: string): string {
    return this.pool.of(name, camelCase(name));
  }

  /** A local of the emitted code's own. */
  spare(wanted: string, key = wanted): string {
    return this.pool.of(` ${key}`, wanted);
  }

  parameters(parameters: readonly Field[], withReferee: boolean): { name: string; type: string }[] {
    const own = parameters.map(({ name, type }) => ({ name: this.local(name), type: this.file.type(type) }));
    return withReferee ? [...own, { name: "referee", type: this.file.grog("Referee") }] : own;
  }

  operands(parameters: readonly Field[]): string {
    return parameters.map(({ name }) => this.local(name)).join(", ");
  }
}
