import { readSite } from "../core/data/places.js";
import type { DropReason } from "../core/data/trace.js";
import { RuleError } from "../core/errors/errors.js";
import { bestOf, keptPositions } from "../core/primitives/best.js";
import { sum } from "../core/primitives/lists.js";
import { multiply } from "../core/primitives/numbers.js";
import type { Entry, ModifierGroup, ModifiersHeading } from "../core/program/program.js";
import type { Referee } from "./referee.js";
import { Tracer, tracerOf } from "./tracer.js";

/** A line that applies: its value, and for one that repeats, how often and up to what. */
export type Contribution = readonly [value: number, times?: number, limit?: number];

/** Works out one line, giving null if it does not apply. */
export type ModifierLine = () => Contribution | null;

interface Applied {
  readonly line: Entry;
  readonly total: number;
  readonly repeats: { times: number; counted: number } | undefined;
  dropped?: DropReason;
}

function timesCounted([, times = 1, limit]: Contribution): number {
  return Math.max(0, Math.min(times, limit ?? times));
}

export function worthOf(contribution: Contribution, site: string): number {
  return contribution.length === 1
    ? contribution[0]
    : multiply(contribution[0], timesCounted(contribution), site);
}

export function capped(total: number, { atLeast = -Infinity, atMost = Infinity }: ModifiersHeading): number {
  return Math.max(atLeast, Math.min(atMost, total));
}

function apply(line: Entry, contribution: Contribution | null): Applied | undefined {
  if (!contribution) return undefined;
  const [, times] = contribution;
  return {
    line,
    total: worthOf(contribution, line.site),
    repeats: times === undefined ? undefined : { times, counted: timesCounted(contribution) },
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
  const { keep, returns, site } = heading;
  let counting = standing;
  if (keep) {
    const kept = keptPositions(
      standing.map(({ total }) => total),
      keep.end,
      keep.count,
    );
    counting = kept.map((position) => standing[position] as Applied);
    for (const line of standing) if (!counting.includes(line)) line.dropped = { why: "not kept", ...keep };
  }
  const total = sum(
    counting.map((line) => line.total),
    site,
  );
  const result = capped(total, heading);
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
