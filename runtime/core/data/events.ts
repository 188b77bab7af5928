import type { TraceEntry } from "./trace.js";

export interface GameResult {
  /** The winning side's name, or null for a draw. */
  readonly winner: string | null;
  /** In the author's words. */
  readonly reasons: readonly string[];
}

export type GameEvent = Readonly<
  | { kind: "turn"; turn: number }
  | { kind: "phase"; name: string; side?: string }
  | { kind: "action"; player: string; action: string; trace: readonly TraceEntry[] }
  | { kind: "pass"; player: string }
  | ({ kind: "end" } & GameResult)
  /** Something that the sequence did by itself. */
  | { kind: "ruling"; trace: readonly TraceEntry[] }
>;
