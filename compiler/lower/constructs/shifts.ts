// A shifted key becomes one that is in the row or column where the shift ends, so the look-up itself is an ordinary one.
import type { Expression, WorkingStep } from "../../../runtime/core/index.js";
import type * as typed from "../../tree/index.js";
import { listOf } from "../../tree/types.js";
import * as build from "../base/build.js";
import type { Frame } from "../base/frame.js";
import { inWholeParts, isAmong } from "./match.js";

type LookUp = typed.ExpressionOf<"call" | "allowed">;

/** `table` is given for a look-up that a trace will show. */
function shiftedKey(
  { name, stops, type }: typed.ExpressionOf<"shifted">,
  key: Expression,
  by: Expression,
  table: string | undefined,
  frame: Frame,
): Expression {
  const told = (value: Expression, step: WorkingStep): Expression =>
    table === undefined ? value : { ...value, working: [step] };
  const placeOf = (subject: Expression): Expression =>
    stops.reduceRight(
      (otherwise, { keys }, at) => build.choose(isAmong(subject, keys, ""), build.integer(at), otherwise),
      build.integer(-1),
    );
  const parts = stops[0]?.keys.parts;
  const from = frame.sharing(parts ? inWholeParts(key, parts) : key, placeOf);
  const operands = [
    told(key, { is: "unshifted" }),
    told(from, { is: "unshifted" }),
    told(by, { is: "shift", table: table ?? "", key: name, headings: stops.map(({ heading }) => heading) }),
    build.literal(
      stops.map((stop) => stop.key),
      listOf(type),
    ),
  ];
  return stops.length === 0 ? key : { kind: "primitive", name: "shiftedKey", operands, type };
}

/** All that is given is worked out first, so that nothing comes between a shift and its look-up in a trace. */
export function lowerCall(node: LookUp, frame: Frame): Expression {
  if (!node.operands.some(({ kind }) => kind === "shifted"))
    return { ...node, operands: node.operands.map(frame.of) };
  const held: { variable: string; value: Expression }[] = [];
  const hold = (part: typed.Expression, wanted: string): Expression => {
    const value = frame.of(part);
    if (value.kind === "literal" || value.kind === "local") return value;
    const local = frame.local(wanted, value.type);
    held.push({ variable: local.name, value });
    return build.read(local);
  };
  const table = node.kind === "call" ? node.callee : undefined;
  const operands = node.operands.map((part) =>
    part.kind === "shifted"
      ? shiftedKey(part, hold(part.key, part.name), hold(part.by, "shift"), table, frame)
      : hold(part, "key"),
  );
  return held.reduceRight(
    (body: Expression, { variable, value }) => ({
      kind: "bind",
      value,
      within: { variable, body },
      type: body.type,
    }),
    { ...node, operands },
  );
}
