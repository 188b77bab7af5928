import type { Referee } from "../referee.js";
import type { VictoryRules } from "./rules.js";

export interface GameResult {
  /** The winning side's name, or null for a draw. */
  readonly winner: string | null;
  /** In the author's words. */
  readonly reasons: readonly string[];
}

interface Side {
  readonly name: string;
}

/** Nearly always false, and asked after every change, so it is kept cheap. */
function anyIsMet(conditions: VictoryRules["conditions"], sides: readonly Side[], referee: Referee): boolean {
  for (const { outcome, atEnd, test } of conditions) {
    if (atEnd) continue;
    for (const side of sides) if (test(outcome === "draw" ? [] : [side], referee)) return true;
  }
  return false;
}

/** The result, if the game has one now. At its end it always does. If several sides win or all lose, it is a draw. */
export function judge(
  { conditions }: VictoryRules,
  sides: readonly Side[],
  ending: boolean,
  referee: Referee,
): GameResult | undefined {
  if (!ending && !anyIsMet(conditions, sides, referee)) return undefined;
  const reasons = new Set<string>();
  const meeting = (outcome: "wins" | "loses" | "draw", atEnd: boolean): Side[] =>
    sides.filter((side, index) => {
      const own = conditions.filter(
        (condition) => condition.outcome === outcome && condition.atEnd === atEnd,
      );
      const met = own.find(
        ({ test }) => (outcome !== "draw" || index === 0) && test(outcome === "draw" ? [] : [side], referee),
      );
      return met !== undefined && reasons.add(met.reason);
    });
  const resultOf = ([first, second]: readonly Side[]): GameResult => ({
    winner: first && !second ? first.name : null,
    reasons: [...reasons],
  });
  let standing = sides;
  for (const atEnd of ending ? [false, true] : [false]) {
    const losers = meeting("loses", atEnd);
    standing = standing.filter((side) => !losers.includes(side));
    const winners = meeting("wins", atEnd).filter((side) => standing.includes(side));
    if (winners.length > 0) return resultOf(winners);
    if (losers.length > 0 && standing.length <= 1) return resultOf(standing);
    if (meeting("draw", atEnd).length > 0) return resultOf([]);
  }
  return ending ? resultOf([]) : undefined;
}
