// Says which lines of a modifier list applied, and why any of them did not count.
import { readSite } from "../core/data/places.js";
import type { DropReason } from "../core/data/trace.js";
import { RuleError } from "../core/errors/errors.js";
import { bestOf, keptPositions, sumKept } from "../core/primitives/best.js";
import { sum } from "../core/primitives/lists.js";
import { multiply, min, max } from "../core/primitives/numbers.js";
import type { Entry, ModifierGroup, ModifiersHeading } from "../core/program/program.js";
import {
  type Contribution,
  type Arithmetic,
  lineWorth,
  timesCounted,
  stacked,
} from "../core/program/stacking.js";
import type { Referee } from "./referee.js";
import { Tracer, tracerOf } from "./tracer.js";

/** Works out one line, giving null if it does not apply. */
type ModifierLine = () => Contribution | null;

interface Applied {
  readonly line: Entry;
  readonly total: number;
  readonly repeats: { times: number; counted: number } | undefined;
  dropped?: DropReason;
}

const NUMBERS: Arithmetic<number> = { fixed: (value) => value, min, max, multiply, sum, sumKept };

function apply(line: Entry, contribution: Contribution | null): Applied | undefined {
  if (!contribution) return undefined;
  const [, times, limit] = contribution;
  return {
    line,
    total: lineWorth(contribution, line.site, NUMBERS),
    repeats: times === undefined ? undefined : { times, counted: timesCounted(times, limit, NUMBERS) },
  };
}

/** A line after the winner of `first of` is looked at only to explain it, so it must not fail, ask or be traced. */
function glance(referee: Referee, tracer: Tracer, look: () => Applied | undefined): Applied | undefined {
  const unanswered = (): never => {
    throw new RuleError("missing-input", "", "");
  };
  referee.tracer = new Tracer(tracer.schema, referee);
  try {
    return referee.withInputs({ die: unanswered, choose: unanswered, measure: unanswered }, look);
  } catch (error) {
    if (error instanceof RuleError) return undefined;
    throw error;
  } finally {
    referee.tracer = tracer;
  }
}

function settleGroup(
  { pick, lines }: ModifierGroup,
  code: readonly ModifierLine[],
  referee: Referee,
): Applied[] {
  const applying: Applied[] = [];
  lines.forEach((line, index) => {
    const look = (): Applied | undefined => apply(line, code[index]?.() ?? null);
    const decided = pick === "first" && applying.length > 0;
    const applied = !decided ? look() : glance(referee, tracerOf(referee), look);
    if (applied) applying.push(applied);
  });
  const best =
    pick === "first"
      ? applying[0]?.total
      : bestOf(
          applying.map(({ total }) => total),
          pick,
        );
  const winner = applying.find(({ total }) => total === best);
  for (const other of applying)
    if (winner && other !== winner) other.dropped = { why: "excluded", by: winner.line.name };
  return applying;
}

/** The total of a modifier list, with a trace of each line that applied or was dropped. */
export function settleModifiers(
  heading: ModifiersHeading,
  code: readonly (readonly ModifierLine[])[],
  referee: Referee,
): number {
  const applying = heading.groups.flatMap((group, index) => settleGroup(group, code[index] ?? [], referee));
  const standing = applying.filter(({ dropped, total }) => !dropped && total !== 0);
  const worths = standing.map(({ total }) => total);
  const { total, capped: result } = stacked(heading, worths, NUMBERS);
  const { keep, returns } = heading;
  if (keep) {
    const kept = keptPositions(worths, keep.end, keep.count);
    for (const [position, line] of standing.entries())
      if (!kept.includes(position)) line.dropped = { why: "not kept", ...keep };
  }
  const tracer = tracerOf(referee);
  const shutsOut = ({ name }: Entry): boolean =>
    applying.some(({ dropped }) => dropped?.why === "excluded" && dropped.by === name);
  for (const { line, total: value, repeats, dropped } of applying) {
    if (value === 0 && !shutsOut(line)) continue;
    const { name, citations } = line;
    const shown = { value: tracer.show(value, returns), place: readSite(line.site).place };
    tracer.add({ kind: "modifier", name, ...shown, ...repeats, ...(dropped && { dropped }), citations });
  }
  if (result !== total)
    tracer.add({ kind: "cap", total: tracer.show(total, returns), limit: tracer.show(result, returns) });
  return result;
}
