// Finds the values given to a rule that can make no difference to it, however the dice fall.
import {
  contains,
  named,
  walk,
  type CodeNode,
  type Expression,
  type Rule,
  type Schema,
  type Type,
} from "../../../runtime/core/index.js";
import { fieldsFeeding } from "./feeding.js";
import type { GivenValue } from "./given.js";
import type { Reach } from "./reach.js";

/** The fields that are read of one local, or "all" if it goes where it cannot be followed. */
type Use = ReadonlySet<string> | "all";

/** The engine reads these for itself. */
const ENGINE_FIELDS = ["name", "side", "base", "position", "turn"];

const COMPARING = ["equal", "isIn", "without"];

const isLocal = (node: Expression, name: string): boolean => node.kind === "local" && node.name === name;

function fieldKey({ of }: { readonly of: Expression }, field: string): string {
  return of.type.kind === "record" ? `${of.type.name}.${field}` : "";
}

/** Every field inside a plain record. A unit in it is only itself. */
function fieldsWithin(type: Type, schema: Schema, found: Set<string>): void {
  if ("of" in type) return fieldsWithin(type.of, schema, found);
  const record = type.kind === "record" ? named(schema.records, type.name) : undefined;
  for (const field of record?.role === "record" ? record.fields : [])
    if (found.size < found.add(`${record?.name}.${field.name}`).size) fieldsWithin(field.type, schema, found);
}

/** As `Record.field`. Copying a field to the same place in another record is no reading of it. */
function fieldsRead(code: unknown, schema: Schema): Set<string> {
  const [read, copies] = [new Set<string>(), new Set<CodeNode>()];
  walk(code, (node) => {
    if (node.kind === "record" && node.type.kind === "record")
      for (const { name, value } of node.fields)
        if (value.kind === "field" && fieldKey(value, value.name) === `${node.type.name}.${name}`)
          copies.add(value);
    if (node.kind === "field" && !copies.has(node)) read.add(fieldKey(node, node.name));
    if (node.kind === "primitive" && COMPARING.includes(node.name))
      for (const { type } of node.operands) fieldsWithin(type, schema, read);
  });
  return read;
}

export class Readings {
  private readonly uses = new Map<string, Use>();
  private readonly read: Set<string>;
  private readonly feeding: Set<string>;

  constructor(private readonly reach: Reach) {
    const { roots, rules, schema } = reach;
    this.read = fieldsRead(rules, schema);
    for (const { heading } of roots) fieldsWithin(heading.returns, schema, this.read);
    for (const { name, hidden, fields } of schema.records)
      for (const secrecy of [hidden, ...fields.map((field) => field.hidden)])
        this.read.add(`${name}.${secrecy?.flag}`);
    this.feeding = fieldsFeeding(this.read, schema, (name) =>
      fieldsRead([reach.rule(name), reach.rulesRunBy(reach.rule(name))], schema),
    );
  }

  isRead({ path: [parameter = "", field], owners }: GivenValue): boolean {
    const keys = owners.flatMap(({ record, name }) =>
      ENGINE_FIELDS.includes(name) ? [] : [`${record.name}.${name}`],
    );
    if (keys.some((key) => !this.read.has(key) && !this.feeding.has(key))) return false;
    if (keys.some((key) => this.feeding.has(key))) return true;
    const [first] = owners;
    if (first?.record.role === "game") return true;
    if (first && first.record.role !== "record") return !this.isOverwritten(parameter, keys[0], field);
    return (
      this.reach.roots.some((root) => {
        const use = this.useOf(root, parameter);
        return use === "all" || (field === undefined ? use.size > 0 : use.has(field));
      }) && !this.isOverwritten(parameter, keys[0], field)
    );
  }

  /** Whether the rule's own lines are sure to set the field before anything reads it. */
  private isOverwritten(parameter: string, key: string | undefined, field: string | undefined): boolean {
    const [rule] = this.reach.roots;
    const body = rule?.kind === "routine" && key !== undefined ? rule.body : [];
    const at = body.findIndex(
      (step) => step.kind === "set" && step.field === field && isLocal(step.of, parameter),
    );
    const earlier = body.slice(0, at + 1);
    const mayDiffer = contains(
      earlier,
      (node) => node.kind === "return" || (node.kind === "assign" && node.name === parameter),
    );
    return (
      at >= 0 &&
      !mayDiffer &&
      !fieldsRead([earlier, this.reach.rulesRunBy(earlier)], this.reach.schema).has(key ?? "")
    );
  }

  private useOf(rule: Rule, local: string): Use {
    const key = `${rule.heading.name} ${local}`;
    if (rule.kind === "table") return "all";
    if (!this.uses.has(key)) this.uses.set(key, "all").set(key, this.followed(rule, local));
    return this.uses.get(key) as Use;
  }

  private followed(rule: Rule, local: string): Use {
    const fields = new Set<string>();
    let mentions = 0;
    let escapes = false;
    const account = (use: Use): void => {
      mentions--;
      if (use === "all") escapes = true;
      else for (const name of use) fields.add(name);
    };
    walk(rule, (node) => {
      if (node.kind === "local" && node.name === local) mentions++;
      if ((node.kind === "field" || node.kind === "set") && isLocal(node.of, local))
        account(new Set(node.kind === "field" ? [node.name] : []));
      if (node.kind !== "call" && node.kind !== "foreseen") return;
      const callee = this.reach.rule(node.kind === "call" ? node.callee : node.rule);
      node.operands.forEach((operand, index) => {
        if (isLocal(operand, local))
          account(this.useOf(callee, callee.heading.parameters[index]?.name ?? ""));
      });
    });
    return escapes || mentions > 0 ? "all" : fields;
  }
}
