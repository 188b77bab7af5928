// Says which lines of a modifier list applied, and why any of them did not count.
import { readSite } from "../core/data/places.js";
import type { DropReason, ModifierEntry, RuleEntry } from "../core/data/trace.js";
import type { Term } from "../core/data/working.js";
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
import type { Special } from "../core/data/special.js";
import type { Applying } from "../core/primitives/specials.js";

/** A line that would apply, if a special rule did not drop it. */
interface Ignored {
  readonly by: string;
  readonly contribution: () => Contribution;
}

/** Null for a line that does not apply. */
export type Worked = Contribution | Ignored | null;

export type ModifierLine = () => Worked;

export function ignoring(by: string | null, contribution: () => Contribution): Worked {
  return by === null ? contribution() : { by, contribution };
}

export interface Applied {
  readonly line: Entry;
  readonly total: number;
  readonly repeats: { times: number; counted: number } | undefined;
  /** The lines of the list that it calls. */
  readonly inner: readonly Term[] | undefined;
  dropped?: DropReason;
}

export const NUMBERS: Arithmetic<number> = { fixed: (value) => value, min, max, multiply, sum, sumKept };

function apply(line: Entry, contribution: Worked, referee: Referee): Applied | undefined {
  if (!contribution) return undefined;
  const tracer = tracerOf(referee);
  if ("by" in contribution) {
    const applied = glance(referee, tracer, () => apply(line, contribution.contribution(), referee));
    return applied && { ...applied, inner: undefined, dropped: { why: "ignored", by: contribution.by } };
  }
  const [, times, limit] = contribution;
  return {
    line,
    inner: tracer.reckoner.innerLines(),
    total: lineWorth(contribution, line.site, NUMBERS),
    repeats: times === undefined ? undefined : { times, counted: timesCounted(times, limit, NUMBERS) },
  };
}

/** A line after the winner of `first of` is looked at only to explain it, so it must not fail, ask or be traced. */
function glance(referee: Referee, tracer: Tracer, look: () => Applied | undefined): Applied | undefined {
  const unanswered = (): never => {
    throw new RuleError("missing-input", "", "");
  };
  const aside = (referee.tracer = new Tracer(tracer.schema, referee));
  try {
    return referee.withInputs({ die: unanswered, choose: unanswered, measure: unanswered }, look);
  } catch (error) {
    if (error instanceof RuleError) return undefined;
    throw error;
  } finally {
    referee.tracer = tracer;
    for (const side of [...(aside.secretsOf ?? []), ...aside.reckoner.secretsOf]) tracer.usingSecretOf(side);
  }
}

export function settleGroup(
  { pick, lines }: ModifierGroup,
  code: readonly ModifierLine[],
  referee: Referee,
): Applied[] {
  const [all, applying]: [Applied[], Applied[]] = [[], []];
  lines.forEach((line, index) => {
    const look = (): Applied | undefined => apply(line, code[index]?.() ?? null, referee);
    const decided = pick === "first" && applying.length > 0;
    const tracer = tracerOf(referee);
    const applied = tracer.modifierLine(line.name, () => (decided ? glance(referee, tracer, look) : look()));
    if (applied) all.push(applied);
    if (applied && !applied.dropped) applying.push(applied);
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
  return all;
}

/** Which special rules add a line may depend on a secret, so then all their lines are secret. */
function settleAdded(
  { added: entries = [] }: ModifiersHeading,
  added: () => readonly Special[],
  tracer: Tracer,
): Applied[] {
  const lines = tracer.modifierLine("", added) as readonly Applying[];
  const list = tracer.inHand;
  const secret = list.secretLines?.find(({ name }) => name === "");
  if (secret)
    list.secretLines = [...(list.secretLines ?? []), ...lines.map(({ rule }) => ({ ...secret, name: rule }))];
  return lines.map(({ clause, worth = 0, ignoredBy: by }) => ({
    line: entries[clause] as Entry,
    total: worth,
    repeats: undefined,
    inner: undefined,
    ...(by && { dropped: { why: "ignored", by } }),
  }));
}

function termsOf(applying: readonly Applied[], capped: number, { secretLines = [] }: RuleEntry): Term[] {
  const secretsOf = [...new Set(secretLines.flatMap((line) => line.secretsOf))];
  const terms = applying.flatMap(
    ({ line: { name }, total: value, inner, repeats, dropped }): readonly Term[] => {
      const secret = secretLines.find((line) => line.name === name);
      if (inner && !repeats && !dropped && secretsOf.length === 0) return inner;
      // A line that another of its group shuts out was only the other case.
      return value === 0 || (dropped?.why === "excluded" && secretsOf.length === 0)
        ? []
        : [
            {
              value,
              name,
              ...(dropped && { dropped: true }),
              ...(dropped?.why === "ignored" && { ignoredBy: dropped.by }),
              ...(secret && { secretsOf: secret.secretsOf }),
            },
          ];
    },
  );
  const veil = secretsOf.length > 0 && { secretsOf };
  // A secret line leaves a term even when it does not apply, or its absence would tell.
  return capped === 0 && !veil ? terms : [...terms, { value: capped, cap: true, ...veil }];
}

/** The entries for the lines that make a difference. `shown` gives a line's figures. */
export function traceLines(
  applying: readonly Applied[],
  tracer: Tracer,
  shown: (line: Applied) => Pick<ModifierEntry, "value" | "multiplies" | "total">,
): void {
  const shutsOut = ({ name }: Entry): boolean =>
    applying.some(({ dropped }) => dropped?.why === "excluded" && dropped.by === name);
  for (const applied of applying) {
    const { line, total, repeats, dropped } = applied;
    if (total === 0 && !shutsOut(line)) continue;
    const [{ name, citations }, { place }] = [line, readSite(line.site)];
    tracer.add({
      kind: "modifier",
      name,
      ...shown(applied),
      place,
      ...repeats,
      ...(dropped && { dropped }),
      citations,
    });
  }
}

/** The total of a modifier list, with a trace of each line that applied or was dropped. */
export function settleModifiers(
  heading: ModifiersHeading,
  code: readonly (readonly ModifierLine[])[],
  referee: Referee,
  added?: () => readonly Special[],
): number {
  const applying = heading.groups.flatMap((group, index) => settleGroup(group, code[index] ?? [], referee));
  if (added) applying.push(...settleAdded(heading, added, tracerOf(referee)));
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
  traceLines(applying, tracer, (line) => ({ value: tracer.show(line.total, returns) }));
  tracer.reckoner.listed(termsOf(applying, result - total, tracer.inHand), tracer.inHand);
  if (result !== total)
    tracer.add({ kind: "cap", total: tracer.show(total, returns), limit: tracer.show(result, returns) });
  return result;
}
