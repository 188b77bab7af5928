// A side's purchases against its limit, for an army file and for a side that a scenario writes out.
import { said, type Phrase, type Program, type RecordValue } from "../../../runtime/core/index.js";
import { fits, numberField, type Member } from "./fields.js";
import type { Line } from "./lines.js";
import { Outfitter } from "./outfitter.js";

export interface Outfit {
  readonly outfitter: Outfitter;
  readonly points: number;
  /** The fields through which rules read the total and the limit, as they were filled in. */
  readonly totals: Readonly<Record<string, number>>;
  /** What those fields cannot hold. */
  readonly misfits: readonly Phrase[];
  readonly overLimit: Phrase | undefined;
}

/** Buys a side's upgrades. They may read the limit, so it is filled in before, and the total after. */
export function outfit(
  program: Program,
  game: RecordValue,
  side: Member,
  line: Line,
  limit: number | undefined,
): Outfit {
  const [totals, misfits]: [Record<string, number>, Phrase[]] = [{}, []];
  const tell = (name: string, number: number | undefined): void => {
    const field = numberField(name, side.type);
    if (!field || number === undefined) return;
    if (fits(number, field, program.schema)) side.value[name] = totals[name] = number;
    else misfits.push(said`The side's field ${name} cannot hold ${number}`);
  };
  tell("army_limit", limit);
  const outfitter = new Outfitter(program, game, side, line);
  const points = outfitter.costs.get(side.value) ?? 0;
  tell("army_points", points);
  const overLimit =
    limit !== undefined && points > limit
      ? said`The army costs ${points} points, which is ${points - limit} over its limit of ${limit}.`
      : undefined;
  return { outfitter, points, totals, misfits, overLimit };
}
