// `repeat 7 { draw from deck }` is a loop over a hand of seven, where nothing depends on the order.
import type { Block, Expression, ExpressionOf, Statement, StatementOf } from "../../core/program/code.js";
import { contains, freeLocals, rewrite, spotsIn, type CodeNode, type Spot } from "../../core/program/walk.js";
import type { Outlook } from "./outlook.js";
import { applied, constant } from "./step-writer.js";
import { commutes } from "./draw-order.js";

/** One that the author wrote `oneByOne` fails only when the bag is empty. */
export type Draw = ExpressionOf<"draw"> & { readonly oneByOne?: true };

const ALWAYS_RUN: readonly string[] = ["value", "operands", "condition", "left", "of"];

const isAlwaysRun = ({ parent, part }: Spot): boolean =>
  !parent || (ALWAYS_RUN.includes(part) && isAlwaysRun(parent));

const isPath = (node: Expression): boolean =>
  node.kind === "field" ? isPath(node.of) : node.kind === "local" || node.kind === "game";

function asHand(loop: StatementOf<"count">, outlook: Outlook): Statement {
  const { variable, from, to, site } = loop;
  const [only, ...others] = spotsIn(loop.body).filter(({ node }) => node.kind === "draw");
  const draw = only?.node as Draw | undefined;
  if (!only || !draw || draw.count || others.length > 0 || !isAlwaysRun(only) || !isPath(draw.from))
    return loop;
  const item = { kind: "local", name: ` ${draw.rest}`, type: draw.type } as const;
  const body = rewrite(loop.body, (node) => (node === draw ? item : node));
  const reads = (code: unknown, name: string): boolean =>
    freeLocals(code).some((local) => local.name === name);
  const isBag = (node: CodeNode): boolean =>
    (node.kind === "local" || node.kind === "field") &&
    node.kind === draw.from.kind &&
    node.name === draw.from.name;
  const isSameBag = freeLocals(draw.from).every(({ name }) => name !== variable && reads(loop.body, name));
  const isCounted = from.kind === "literal" && from.value === 1 && !reads(body, variable);
  if (
    !isCounted ||
    !isSameBag ||
    contains(draw.from.kind === "field" ? [body, outlook.rulesIn(body)] : body, isBag)
  )
    return loop;
  const hand: Draw = {
    ...draw,
    count: applied("max", to, constant(0)),
    type: draw.from.type,
    oneByOne: true,
  };
  return commutes(body, outlook) ? { kind: "for", variable: item.name, from: hand, body, site } : loop;
}

export function withRepeatsAsHands(body: Block, outlook: Outlook): Block {
  return rewrite(body, (node) => (node.kind === "count" ? asHand(node, outlook) : node));
}
