import type { Place } from "../../core/data/places.js";
import type { RuleError, RuleErrorCode } from "../../core/errors/errors.js";

/** A place in the rules where a step of a bot's game failed, and had to be taken back and tried another way. */
export interface DeadEnd {
  readonly code: RuleErrorCode;
  readonly message: string;
  readonly place: Place;
  count: number;
}

/** By place alone: the values in a message may differ from one time to the next. */
export function addDeadEnd<Entry extends DeadEnd>(found: Entry[], entry: Entry): void {
  const { file, line, column } = entry.place;
  const known = found.find(
    ({ place }) => place.file === file && place.line === line && place.column === column,
  );
  if (known) known.count += entry.count;
  else found.push(entry);
}

export function deadEndOf({ code, message, place }: RuleError): DeadEnd {
  return { code, message, place, count: 1 };
}
