// A field that no rule reads still matters if another's default is worked out from it.
import type { Schema } from "../../../runtime/core/index.js";

/**
 * As `Record.field`, the fields that the defaults of those in `read` are worked out from.
 * `readBy` gives those that a default's own rule reads, inside the fields that it is given.
 */
export function fieldsFeeding(
  read: Iterable<string>,
  { records }: Schema,
  readBy: (rule: string) => Iterable<string>,
): Set<string> {
  const sources = new Map(
    records.flatMap(({ name: record, fields }) =>
      fields.flatMap(({ name, derived }) => (derived ? [[`${record}.${name}`, { record, derived }]] : [])),
    ),
  );
  const [wanted, feeding] = [new Set(read), new Set<string>()];
  for (const key of wanted) {
    const source = sources.get(key);
    if (!source) continue;
    const { reads, rule } = source.derived;
    for (const each of [...reads.map((name) => `${source.record}.${name}`), ...readBy(rule)]) {
      wanted.add(each);
      feeding.add(each);
    }
  }
  return feeding;
}
