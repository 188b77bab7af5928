import { createColors } from "picocolors";
import type { TraceLine } from "../../runtime/trace/text.js";

const { NO_COLOR, FORCE_COLOR, TERM } = process.env;

/** Not picocolors' own default, which also colours a pipe whenever CI is set. */
export const colours = createColors(
  !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== "0" : process.stdout.isTTY === true && TERM !== "dumb"),
);

const CONTROLS = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;

/** An author's text must not be able to drive the terminal. */
export function harmless(text: string): string {
  return text.replace(CONTROLS, "\ufffd");
}

export function print(text = ""): void {
  process.stdout.write(`${text}\n`);
}

export function printError(text: string): void {
  process.stderr.write(`${text}\n`);
}

export function printJson(data: unknown): void {
  const escaped = (control: string): string => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`;
  print(JSON.stringify(data, undefined, 2).replace(CONTROLS, escaped));
}

const TONES: Record<TraceLine["tone"], (text: string) => string> = {
  heading: colours.bold,
  plain: String,
  roll: colours.cyan,
  change: colours.yellow,
  faint: colours.dim,
};

export function showTrace(lines: readonly TraceLine[], indent = 0): string {
  return lines
    .map(({ depth, text, tone }) => "  ".repeat(depth + indent) + TONES[tone](harmless(text)))
    .join("\n");
}

const PROGRESS_WIDTH = 30;

/** Drawn on standard error, and only for a person. */
export function progressBar(total: number): { update: (done: number) => void; clear: () => void } {
  const draw = (text: string): void =>
    void (process.stderr.isTTY && process.stderr.write(`\r\u001b[K${text}`));
  const update = (done: number): void => {
    const filled = "█".repeat(Math.round((done / total) * PROGRESS_WIDTH));
    draw(`${filled.padEnd(PROGRESS_WIDTH, "░")} ${Math.floor((done / total) * 100)}%`);
  };
  update(0);
  return { update, clear: () => draw("") };
}
