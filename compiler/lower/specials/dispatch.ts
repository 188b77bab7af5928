// Runs the clauses that some holders' special rules bring to one point. The work done depends on what they hold, and
// not on how many rules there are: a look-up finds each one's clause, and a tree of tests leads to its code.
import type {
  Block,
  Clauses,
  Expression,
  Rule,
  Site,
  Statement,
  Type,
  Value,
} from "../../../runtime/core/index.js";
import type * as typed from "../../tree/index.js";
import { HOLDINGS, SPECIAL } from "../../tree/specials.js";
import { BOOLEAN, INTEGER, NOTHING, UNKNOWN } from "../../tree/types.js";
import * as build from "../base/build.js";
import { fallsThrough } from "../base/flow.js";
import type { Frame, Local, NewFrame } from "../base/frame.js";

/** A rule is counted by its whole size, so each is kept to this many branches. */
const BRANCHES = 8;

export interface Leaf {
  readonly frame: Frame;
  readonly given: readonly Expression[];
  readonly special: Expression;
  /** What the clauses before it have come to. */
  readonly soFar: Expression;
}

export interface Point {
  readonly name: string;
  readonly site: Site;
  readonly given: readonly typed.Variable[];
  /** What each clause is handed and hands on. */
  readonly carries: Type;
  readonly clauses: Clauses;
  /** The lines for one clause. They return what it carries on, or run off their end to leave that as it is. */
  code(clause: number, leaf: Leaf): Block;
}

export const letBe = (local: Local, value: Expression): Statement => ({ kind: "let", ...local, value });

export const giveBack = (value: Expression): Statement => ({ kind: "return", value });

/** Declares a special rule's own values, from one holding of it. */
export function valuesIn(special: Expression, values: readonly typed.Variable[], frame: Frame): Block {
  return values.map((variable, at) =>
    letBe(frame.declare(variable), build.apply("specialValue", [special, build.integer(at)], variable.type)),
  );
}

/** The rules that are added to the program for its special rules. */
export class Dispatcher {
  readonly rules: Rule[] = [];

  constructor(readonly newFrame: NewFrame) {}

  add(name: string, site: Site, parameters: readonly Local[], returns: Type, body: Block): void {
    const helper = build.helper(name, site, parameters, returns, body);
    this.rules.push({ ...helper, heading: { ...helper.heading, role: "dispatch" } });
  }

  /** The lines that run a point's clauses for what is `held`, each with `soFar` as the last one left it. */
  running(
    point: Point,
    held: readonly Expression[],
    given: readonly Expression[],
    soFar: Local | undefined,
    frame: Frame,
  ): Block {
    const name = this.branch(point, 0, point.clauses.length);
    const special = frame.local("special", SPECIAL);
    const clauses = build.literal(point.clauses as object as Value, UNKNOWN);
    const found = build.apply("clausesOf", [build.list(held, HOLDINGS), clauses], HOLDINGS);
    const hasNumbers = point.clauses.some(([, , { scales }]) => scales.some(Boolean));
    const from = hasNumbers ? build.apply("strongest", [found, clauses], HOLDINGS, point.site) : found;
    const value = build.call(
      name,
      [...given, ...[special, soFar ?? []].flat().map(build.read)],
      point.carries,
    );
    const step: Statement = soFar ? { kind: "assign", name: soFar.name, value } : { kind: "evaluate", value };
    const loop: Statement = {
      kind: "for",
      brief: true,
      variable: special.name,
      from,
      body: [step],
      site: point.site,
    };
    return [build.when(held.map(build.hasAny).reduce(build.either), loop)];
  }

  /** Adds the rule for a stretch of a point's clauses, and gives its name. */
  private branch(point: Point, first: number, end: number): string {
    const { given: variables, carries, site } = point;
    const name = `${point.name}.${first}.${end - 1}`;
    const frame = this.newFrame();
    const given = variables.map((variable) => frame.declare(variable));
    const special = frame.local("special", SPECIAL);
    const soFar = carries === NOTHING ? [] : [frame.local("so_far", carries)];
    const parameters = [...given, special, ...soFar];
    let width = 1;
    while (width * BRANCHES < end - first) width *= BRANCHES;
    const leaf = {
      frame,
      given: given.map(build.read),
      special: build.read(special),
      soFar: soFar.map(build.read)[0] ?? build.NONE,
    };
    const clause = frame.local("clause", INTEGER);
    const between = (low: number, high: number): Block => {
      const middle = low + Math.ceil((high - low) / width / 2) * width;
      if (high - low > width) {
        const condition = build.apply("below", [build.read(clause), build.integer(middle)], BOOLEAN);
        return [{ kind: "if", condition, then: between(low, middle), otherwise: between(middle, high) }];
      }
      if (high - low === 1) return point.code(low, leaf);
      const value = build.call(this.branch(point, low, high), parameters.map(build.read), carries);
      return [carries === NOTHING ? { kind: "evaluate", value } : giveBack(value)];
    };
    const which = end - first > 1 ? [letBe(clause, build.apply("clauseOf", [leaf.special], INTEGER))] : [];
    const lines = [...which, ...between(first, end)];
    const unchanged = fallsThrough(lines) ? soFar.map((local) => giveBack(build.read(local))) : [];
    this.add(name, site, parameters, carries, [...lines, ...unchanged]);
    return name;
  }
}
