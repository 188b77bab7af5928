import { fstatSync, writeFileSync } from "node:fs";
import { createColors } from "picocolors";
import { harmless, jsonText } from "../../api/text.js";
import type { TraceLine } from "../../api/values.js";

const { NO_COLOR, FORCE_COLOR, TERM } = process.env;

/** Not picocolors' own default, which also colours a pipe whenever CI is set. */
export const colours = createColors(
  !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== "0" : process.stdout.isTTY === true && TERM !== "dumb"),
);

/** Node's own stream says nothing when only part of a text fits in a file, so a file is written directly. */
export function write(text: string): void {
  if (!fstatSync(process.stdout.fd).isFile()) return void process.stdout.write(text);
  try {
    writeFileSync(process.stdout.fd, text);
  } catch (error) {
    process.stdout.destroy(error as Error);
  }
}

export function print(text = ""): void {
  write(`${text}\n`);
}

export function printError(text: string): void {
  process.stderr.write(`${text}\n`);
}

export function printJson(data: unknown): void {
  print(jsonText(data, 2));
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
