import { createInterface } from "node:readline";
import type { Answer, Decision } from "../../runtime/game/machine.js";
import type { Label } from "../../runtime/phrase.js";
import type { Schema } from "../../runtime/program/types.js";
import type { Wording } from "../../runtime/trace/wording.js";
import { expectation } from "../../runtime/values/scalars.js";
import { colours, harmless, printError } from "../cli/terminal.js";

export type Reply = { readonly answer: Answer } | { readonly command: "undo" | "redo" | "state" | "quit" };

const COMMANDS = ["undo", "redo", "state", "quit"] as const;

interface Entry {
  readonly label: string;
  readonly answer: Answer;
}

function entriesOf(decision: Decision, words: Wording): Entry[] {
  const show = (label: Label): string =>
    typeof label === "string" && /^\S+_\S+$/.test(label) ? words.name(label) : words.value(label);
  if (decision.kind === "choice") return decision.options.map((answer) => ({ label: show(answer), answer }));
  if (decision.kind !== "action") return [];
  const actions = decision.options.map((answer) => ({
    label: `${words.name(answer.action)}: ${Object.values(answer.arguments).map(show).join(", ")}`,
    answer,
  }));
  return decision.mayPass ? [...actions, { label: "done", answer: "done" }] : actions;
}

function heading(decision: Decision, words: Wording, schema: Schema): string {
  if (decision.kind === "dice") return `Roll ${decision.count}d${decision.sides} and type the faces.`;
  if (decision.kind === "measurement")
    return `${words.phrase(decision.prompt)} (${expectation(decision.type, schema)})`;
  return `${decision.player}${decision.kind === "choice" && decision.prompt.text ? `: ${words.phrase(decision.prompt)}` : ""}`;
}

/** Numbered menus read line by line, so that they work from a keyboard and from a pipe alike. They go to standard error. */
export class Prompts {
  private readonly reader = createInterface({ input: process.stdin, output: process.stderr, prompt: "> " });
  private readonly lines = this.reader[Symbol.asyncIterator]();
  private closed = false;

  constructor(
    private readonly words: Wording,
    private readonly schema: Schema,
  ) {
    this.reader.on("close", () => (this.closed = true)).on("SIGINT", () => this.close());
  }

  async ask(decision: Decision): Promise<Reply> {
    const entries = entriesOf(decision, this.words);
    printError(`\n${colours.bold(harmless(heading(decision, this.words, this.schema)))}`);
    entries.forEach(({ label }, index) =>
      printError(`${colours.cyan(String(index + 1).padStart(4))}  ${harmless(label)}`),
    );
    for (;;) {
      if (!this.closed && process.stdin.isTTY) this.reader.prompt();
      const next = await this.lines.next();
      const line = next.done ? "quit" : next.value.trim();
      const command = COMMANDS.find((name) => name === line.toLowerCase());
      if (command) return { command };
      if (decision.kind === "dice") return { answer: line.split(/[\s,]+/).map(Number) };
      if (decision.kind === "measurement") return { answer: line };
      const entry = /^\d+$/.test(line)
        ? entries[Number(line) - 1]
        : entries.find(({ label }) => label.toLowerCase() === line.toLowerCase());
      if (entry) return entry;
      printError(`Type a number from 1 to ${entries.length}, or ${COMMANDS.join(", ")}.`);
    }
  }

  close(): void {
    this.reader.close();
  }
}
