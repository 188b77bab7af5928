import type { Choice } from "../decisions.js";
import { RuleError } from "../errors.js";
import { eachRecord } from "../secrets/hiding.js";
import type { RecordValue } from "../values/value.js";
import { ownDecision, randomPicker, type Bot } from "./bots.js";
import type { ActionDecision, Answer, Picker } from "./decision.js";
import type { View } from "./view.js";

const MOST_CANDIDATES = 12;

/** After so many further actions the position is scored. The early ones show an answer's own effect with least noise. */
const LOOKS = [0, 2, 6, 14, 30, 60];

/** A win counts for this many times a side's whole force. */
const WIN = 1;

export interface SearchOptions {
  /** About how many games it imagines for each decision. */
  readonly effort?: number;
}

function candidates(decision: ActionDecision | Choice, pick: Picker): Answer[] {
  const { options } = decision.kind === "choice" ? decision : { options: undefined };
  if (options && options.length <= MOST_CANDIDATES) return [...options];
  const found = new Map<string, Answer>();
  for (let draws = 0; draws < 3 * MOST_CANDIDATES && found.size < MOST_CANDIDATES; draws++) {
    const answer =
      decision.kind === "action" ? decision.sample(pick) : (options?.[pick(options.length)] ?? null);
    found.set(JSON.stringify(answer), answer);
  }
  return [...found.values()];
}

/** The player's units in the game, and everybody else's. One that is made of others counts as those. */
function forces({ player, schema }: View, state: object): [own: number, others: number] {
  const count: [number, number] = [0, 0];
  eachRecord(state, schema, (record, { type, owned }) => {
    if (type.role === "unit" && owned.length === 0)
      count[(record["side"] as RecordValue)["name"] === player ? 0 : 1]++;
  });
  return count;
}

/** Undefined if the answer is refused, or the game cannot be imagined without a person to measure. */
function worthOf(answer: Answer, view: View, win: number, seed: number): number | undefined {
  let total: number | undefined;
  try {
    const game = view.rehearse(answer, seed);
    for (const actions of LOOKS) {
      game.playUntil(actions);
      const [own, others] = forces(view, game.state);
      const winner = game.result?.winner ?? null;
      total = (total ?? 0) + own - others + (winner === null ? 0 : winner === view.player ? win : -win);
    }
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    return undefined;
  }
  return total;
}

/**
 * Imagines each answer several times with random play after it, and keeps the better half until one is left. It knows
 * only that winning is good and so is having more units, and it sees only its own view.
 */
export function searchBot(seed: number, { effort = 96 }: SearchOptions = {}): Bot {
  const pick = randomPicker(seed);
  return (view) => {
    const answers = candidates(ownDecision(view), pick);
    if (answers.length <= 1) return answers[0] ?? null;
    const win = WIN * Math.max(1, ...forces(view, view.state));
    const perRound = effort / Math.ceil(Math.log2(answers.length));
    let running = answers.map((answer) => ({ answer, total: 0, trials: 0 }));
    while (running.length > 1) {
      for (let trial = 0; trial < Math.min(effort / 6, perRound / running.length); trial++) {
        // Every answer meets the same luck.
        const luck = pick(2 ** 30);
        for (const entry of running) {
          const worth = worthOf(entry.answer, view, win, luck);
          entry.total += worth ?? 0;
          entry.trials += Number(worth !== undefined);
        }
      }
      const imagined = running.filter(({ trials }) => trials > 0);
      if (imagined.length === 0) return running[pick(running.length)]?.answer ?? null;
      running = imagined
        .sort((a, b) => b.total / b.trials - a.total / a.trials)
        .slice(0, Math.ceil(running.length / 2));
    }
    return running[0]?.answer ?? null;
  };
}
