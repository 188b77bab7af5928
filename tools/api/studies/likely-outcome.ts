// What to chart of a rule that gives no result.
import { named, type Field, type Schema } from "../../../runtime/core/index.js";

/** A count that starts at its least can only gain. */
const startsEmpty = ({ type, default: start }: Field): boolean =>
  type.kind === "integer" && start === (type.min ?? 0);

/**
 * `loss of target.figures` and the like, the likeliest first: what is acted on usually comes after what acts.
 * `changing` names, as `Record.field`, the fields that the rule can set.
 */
export function likelyChanges(
  parameters: readonly Field[],
  changing: readonly string[],
  schema: Schema,
): string[] {
  return parameters.toReversed().flatMap(({ name, type }) =>
    type.kind !== "record"
      ? []
      : named(schema.records, type.name)
          .fields.filter((field) => field.type.kind === "integer")
          .filter((field) => changing.includes(`${type.name}.${field.name}`))
          .map((field) => `${startsEmpty(field) ? "gain" : "loss"} of ${name}.${field.name}`),
  );
}
