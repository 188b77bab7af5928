import { spendAt } from "../../core/errors/meter.js";
import type { Block } from "../../core/program/code.js";
import type { KeySet, Rule, RuleOf } from "../../core/program/program.js";
import { accepts } from "../../core/program/tables.js";
import { Interpreter } from "../../interpreter/interpreter.js";
import { modifiersAsValue } from "../../interpreter/lower-modifiers.js";
import type { Invoke } from "../../interpreter/rules.js";
import { isScriptable, quoted, Script, type Direct } from "./script.js";

/** Writing a function costs about as much as running the closures this often. */
const RUNS_BEFORE_WRITING = 150;

const MOST_CELLS_WRITTEN = 200;

function bodyOf(rule: Exclude<Rule, { kind: "table" }>): Block {
  if (rule.kind === "routine") return rule.body;
  return [{ kind: "return", value: rule.kind === "question" ? rule.answer : modifiersAsValue(rule) }];
}

function accepting(set: KeySet, key: string, script: Script): string {
  const { values, intervals, parts } = set;
  if (parts) return `${script.use(accepts)}(${script.use(set)}, ${key})`;
  const ranges = intervals.map(([low, high]) =>
    [
      `typeof ${key} === "number"`,
      low !== null && `${key} >= ${quoted(low)}`,
      high !== null && `${key} <= ${quoted(high)}`,
    ]
      .filter(Boolean)
      .join(" && "),
  );
  return `(${[...values.map((value) => `${key} === ${quoted(value)}`), ...ranges, "false"].join(" || ")})`;
}

/** It runs off its end where there is no cell. */
function lookUp(
  { heading, rows, columns }: RuleOf<"table">,
  keys: readonly string[],
  script: Script,
): string {
  const tests =
    columns.length > 0 ? columns.map((set) => accepting(set, keys.at(-1) as string, script)) : ["true"];
  const lines = rows.map(({ keys: sets, cells }) => {
    const across = tests.map((test, column) => {
      const value = cells[column]?.value;
      return `if (${test}) { ${value === undefined ? "" : `return ${script.fixed(value, heading.returns)};`} }`;
    });
    const test = [...sets.map((set, at) => accepting(set, keys[at] as string, script)), "true"].join(" && ");
    return `if (${test}) { ${across.join(" else ")} }`;
  });
  return lines.join(" else ");
}

/** An interpreter for the odds, which trace nothing. A rule that is run often is written out as a function. */
export class QuickInterpreter extends Interpreter {
  private readonly tiered = new Map<string, Invoke>();
  private readonly functions = new Map<string, Direct>();

  constructor(
    { source, chanceOf }: Interpreter,
    readonly runsBeforeWriting = RUNS_BEFORE_WRITING,
  ) {
    super(source, chanceOf);
  }

  override invoker(name: string): Invoke {
    let invoke = this.tiered.get(name);
    if (invoke) return invoke;
    const slow = super.invoker(name);
    let [runs, direct]: [number, Direct | undefined] = [0, undefined];
    invoke = (operands, referee) =>
      direct || ++runs > this.runsBeforeWriting
        ? (direct ??= this.direct(name))(referee, ...operands)
        : slow(operands, referee);
    this.tiered.set(name, invoke);
    return invoke;
  }

  script(local: (name: string) => string): Script {
    return new Script(this, local, this.direct);
  }

  private readonly direct = (name: string): Direct => {
    let direct = this.functions.get(name);
    if (!direct) this.functions.set(name, (direct = this.written(this.source.rule(name))));
    return direct;
  };

  private written(rule: Rule): Direct {
    const { name, site, parameters } = rule.heading;
    const invoke = super.invoker(name);
    const slow: Direct = (referee, ...operands) => invoke(operands, referee);
    const locals = new Map<string, string>();
    const local = (written: string): string =>
      locals.get(written) ?? (locals.set(written, `v${locals.size}`).get(written) as string);
    const [script, given] = [this.script(local), parameters.map((parameter) => local(parameter.name))];
    const head = ["w", ...given].join();
    if (rule.kind === "table") {
      if (rule.rows.length * (rule.columns.length || 1) > MOST_CELLS_WRITTEN) return slow;
      return (
        script.made(`(${head}) => { ${lookUp(rule, given, script)} return ${script.use(slow)}(${head}); }`) ??
        slow
      );
    }
    const block = bodyOf(rule);
    if (!isScriptable(block) || this.effects.isRecursive(name)) return slow;
    const steps = this.weights.onEntry(name);
    const entry = steps > 0 ? `${script.use(spendAt)}(${steps}, ${quoted(site)});` : "";
    const body = script.block(block, { stop: "return null;", return: (value) => `return ${value};` });
    const declared = [...locals.values()].slice(given.length).map((each) => `let ${each};`);
    return script.made(`(${head}) => { ${declared.join(" ")} ${entry} ${body} return null; }`) ?? slow;
  }
}
