// A card that is bound for a hidden hand is a secret from the moment that it is drawn. So the hand is read first, which
// marks the working as its side's own, even if the rule then waits for an answer before it puts the card away.
import {
  declaredBy,
  holdsRecords,
  innermost,
  rewrite,
  spotsIn,
  type CodeNode,
  type Expression,
  type Program,
  type Rule,
  type Secrecy,
  type Spot,
  type StatementOf,
  type Type,
} from "../../../runtime/core/index.js";
import { INTEGER, TEXT } from "../../tree/types.js";
import * as build from "../base/build.js";

export const FACE_DOWN: Secrecy = { hidesWhen: true, faceDown: true };

/** For when it is not yet known whose a card will be. */
const SECRET_FROM_ALL: Expression = {
  kind: "field",
  of: build.GAME,
  name: "turn",
  type: INTEGER,
  hidden: FACE_DOWN,
};

const rootOf = (node: Expression): Expression => (node.kind === "field" ? rootOf(node.of) : node);

const rerooted = (node: Expression, root: Expression): Expression =>
  node.kind === "field" ? { ...node, of: rerooted(node.of, root) } : root;

const isWithin = (spot: Spot | undefined, test: (outer: Spot) => boolean): boolean =>
  !!spot && (test(spot) || isWithin(spot.parent, test));

function mayHold(type: Type, item: Type): boolean {
  const [held, sought] = [innermost(type), innermost(item)];
  return held.kind === sought.kind && (!("name" in held) || held.name === (sought as typeof held).name);
}

interface Fate {
  /** For each secret place that it may be put in, an expression that reads that place. */
  readonly places: Expression[];
  isReturned: boolean;
}

class Dealing {
  private readonly rules: ReadonlyMap<string, Rule>;
  private readonly spots = new Map<unknown, Spot[]>();
  private readonly passed = new Map<string, Fate>();

  constructor(private readonly program: Program) {
    this.rules = new Map(program.rules.map((rule) => [rule.heading.name, rule]));
  }

  /** For each draw, or call that gives what is drawn, what to read before it. */
  glances(): Map<CodeNode, Expression[]> {
    const { rules, sequence } = this.program;
    const [glances, dealers] = [new Map<CodeNode, Expression[]>(), new Map<string, Type>()];
    for (let known = -1; known < dealers.size;) {
      known = dealers.size;
      for (const code of [...rules, sequence?.body ?? []])
        for (const spot of this.spotsOf(code)) {
          const { node } = spot;
          const item = node.kind === "draw" ? node.type : node.kind === "call" && dealers.get(node.callee);
          if (!item) continue;
          const { places, isReturned } = this.fateOf([spot], item, code);
          if (isReturned && "heading" in code) dealers.set(code.heading.name, item);
          const inReach = places.map((place) => (this.canRead(place, spot, code) ? place : SECRET_FROM_ALL));
          const different = new Map(inReach.map((place) => [JSON.stringify(place), place]));
          // If it may go to either of two, it is not yet either's.
          const owners = new Set(inReach.map((place) => JSON.stringify((place as { of?: unknown }).of)));
          if (places.length > 0)
            glances.set(node, owners.size > 1 ? [SECRET_FROM_ALL] : [...different.values()]);
        }
    }
    return glances;
  }

  private spotsOf(code: unknown): Spot[] {
    if (!this.spots.has(code)) this.spots.set(code, spotsIn(code));
    return this.spots.get(code) as Spot[];
  }

  private readsOf(name: string | undefined, code: unknown): Spot[] {
    return this.spotsOf(code).filter(({ node }) => node.kind === "local" && node.name === name);
  }

  private fateOf(start: readonly Spot[], item: Type, code: unknown): Fate {
    const [fate, reached]: [Fate, Set<Spot>] = [{ places: [], isReturned: false }, new Set(start)];
    for (const { parent, part, index, node: own } of reached) {
      if (!parent) continue;
      const { node } = parent;
      const isBound = part === "from" || (part === "value" && node.kind !== "set");
      const name = node.kind === "assign" ? node.name : isBound ? declaredBy(node) : undefined;
      for (const read of this.readsOf(name, code)) reached.add(read);
      if (node.kind === "return") fate.isReturned = true;
      else if (node.kind === "set") fate.places.push(...(part === "value" ? this.secretPlace(node) : []));
      else if (node.kind === "call") {
        const inner = this.passedTo(node.callee, index, item);
        fate.places.push(...inner.places.map((place) => this.asCalled(place, node.callee, node.operands)));
        if (inner.isReturned) reached.add(parent);
      } else if (node.kind === "field") {
        // A field of a unit that was drawn is not itself drawn.
        if (mayHold(node.type, item) && !mayHold((own as Expression).type, item)) reached.add(parent);
      } else if ("type" in node && node.kind !== "let" && part !== "condition") {
        const isPacked =
          node.kind === "record" || (holdsRecords(node.type) && mayHold(node.type, (own as Expression).type));
        if (isPacked || mayHold(node.type, item)) reached.add(parent);
      }
    }
    return fate;
  }

  private passedTo(callee: string, index: number, item: Type): Fate {
    const [rule, key] = [this.rules.get(callee), JSON.stringify([callee, index, innermost(item)])];
    if (!this.passed.has(key)) {
      this.passed.set(key, { places: [], isReturned: false });
      this.passed.set(
        key,
        this.fateOf(this.readsOf(rule?.heading.parameters[index]?.name, rule), item, rule),
      );
    }
    return this.passed.get(key) as Fate;
  }

  private asCalled(place: Expression, callee: string, operands: readonly Expression[]): Expression {
    const root = rootOf(place);
    if (root.kind !== "local") return place;
    const parameters = this.rules.get(callee)?.heading.parameters ?? [];
    const given = operands[parameters.findIndex(({ name }) => name === root.name)];
    return given ? rerooted(place, given) : SECRET_FROM_ALL;
  }

  private secretPlace({ of, field: name, type }: StatementOf<"set">): Expression[] {
    const record = this.program.schema.records.find(
      (each) => "name" in of.type && each.name === of.type.name,
    );
    if (record?.fields.some((field) => field.name === name && field.hidden))
      return [build.field(of, name, type)];
    return record?.hidden ? [{ kind: "field", of, name: "name", type: TEXT, hidden: record.hidden }] : [];
  }

  /** Whether its owner is known where the draw is, and stays the same. */
  private canRead(place: Expression, at: Spot, code: unknown): boolean {
    const [root, spots] = [rootOf(place), this.spotsOf(code)];
    if (root.kind !== "local") return root.kind === "game";
    if (spots.some(({ node }) => node.kind === "assign" && node.name === root.name)) return false;
    const declared = spots.find(({ node }) => declaredBy(node) === root.name);
    const follows = ({ parent, part, index }: Spot): boolean =>
      declared?.node.kind === "let"
        ? parent === declared.parent && part === declared.part && index > declared.index
        : parent === declared && part !== "from" && part !== "value";
    return !declared || isWithin(at, follows);
  }
}

export function withSecretDrawsMarked(program: Program): Program {
  const glances = new Dealing(program).glances();
  if (glances.size === 0) return program;
  let names = 0;
  const marked = <Code>(code: Code): Code =>
    rewrite(code, (node, original) =>
      (glances.get(original) ?? []).reduce(
        (body, value): Expression => ({
          kind: "bind",
          value,
          within: { variable: `secret ${++names}`, body },
          type: body.type,
        }),
        node as Expression,
      ),
    );
  const { rules, sequence } = program;
  return {
    ...program,
    rules: marked(rules),
    ...(sequence && { sequence: { ...sequence, body: marked(sequence.body) } }),
  };
}
