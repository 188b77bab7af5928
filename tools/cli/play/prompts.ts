import { createInterface } from "node:readline";
import { span } from "../../api/geometry.js";
import {
  actionMenu,
  settled,
  showAction,
  showOption,
  withArgument,
  type ActionAnswer,
  type ActionDecision,
  type Answer,
  type Decision,
  type Entry,
} from "../../api/play.js";
import { harmless } from "../../api/text.js";
import {
  asTyped,
  mainUnit,
  named,
  parsePosition,
  withMainUnit,
  type Choice,
  type Label,
  type Measurement,
  type Schema,
  type Type,
  type Wording,
} from "../../api/values.js";
import { colours, printError } from "../output/terminal.js";
import type { Say } from "./sentences.js";

const COMMANDS = ["undo", "redo", "state", "map", "quit"] as const;

export type Command = (typeof COMMANDS)[number];

export type Reply = { readonly answer: Answer; readonly partial?: boolean } | { readonly command: Command };

/** Numbered menus read line by line, so that they work from a keyboard and from a pipe alike. They go to standard error. */
export class Prompts {
  private readonly reader = createInterface({ input: process.stdin, output: process.stderr, prompt: "> " });
  private readonly lines = this.reader[Symbol.asyncIterator]();
  private closed = false;

  constructor(
    private readonly words: Wording,
    private readonly say: Say,
    private readonly schema: Schema,
    /** Draws the battlefield, with these spots numbered on it. */
    private readonly drawMap: (spots: readonly Label[]) => void,
  ) {
    this.reader.on("close", () => (this.closed = true)).on("SIGINT", () => this.close());
  }

  ask(decision: Decision): Promise<Reply> {
    switch (decision.kind) {
      case "action":
        return this.action(decision);
      case "choice":
        return this.among(
          `${decision.player}${decision.prompt.text && `: ${this.words.phrase(decision.prompt)}`}`,
          decision,
        );
      case "measurement":
        return this.measurement(decision);
      case "dice":
        return this.menu(this.say("roll", { dice: `${decision.count}d${decision.sides}` }), [], (line) =>
          line.split(/[\s,]+/).map(Number),
        );
    }
  }

  /** At a keyboard, clears the screen and waits for the other player to look away. */
  async handOver(player: string): Promise<void> {
    const notice = colours.bold(harmless(this.say("handOver", { player })));
    if (!process.stdin.isTTY) return printError(`\n${notice}`);
    printError(`\n${notice} ${this.say("enter")}`);
    await this.lines.next();
    process.stderr.write("\u001b[2J\u001b[3J\u001b[H");
  }

  close(): void {
    this.reader.close();
  }

  private async action(decision: ActionDecision): Promise<Reply> {
    const done = decision.mayPass ? [{ label: this.say("done"), answer: "done" }] : [];
    let reply = await this.menu(decision.player, [...actionMenu(decision, this.words), ...done]);
    while ("answer" in reply && reply.partial) {
      const soFar = settled(reply.answer as ActionAnswer, decision);
      const next = decision.next(soFar);
      if (!next) return { answer: soFar };
      const back = { label: this.say("back"), answer: null, partial: true };
      const picked = await this.among(
        `${showAction(soFar, this.words)}, ${this.words.name(next.parameter)}?`,
        next,
        [back],
      );
      if (!("answer" in picked)) return picked;
      if (picked.partial) return this.action(decision);
      reply = { answer: withArgument(soFar, next.parameter, picked.answer as Label), partial: true };
    }
    return reply;
  }

  private among(
    heading: string,
    { options, open }: Pick<Choice, "options" | "open">,
    more: Entry[] = [],
  ): Promise<Reply> {
    const entries = [
      ...options.map((answer) => ({ label: showOption(answer, this.words), answer })),
      ...more,
    ];
    if (!open) return this.menu(heading, entries);
    // A typed number could not be told from a place in a menu.
    if (open.kind !== "position")
      return this.menu(`${heading} (${this.wanted(open)})`, [], (line) =>
        withMainUnit(line, open, this.schema),
      );
    this.drawMap(options);
    return this.menu(`${heading}\n${this.say("position")}`, entries, (line) =>
      this.nearOption(withMainUnit(line, open, this.schema), options),
    );
  }

  /** Spots are shown rounded, so one that is typed as shown means that very spot. */
  private nearOption(typed: string, options: readonly Label[]): Label {
    const { units } = this.schema;
    const spot = parsePosition(typed, units);
    const isNear = (option: Label): boolean => {
      const other = parsePosition(String(option), units);
      if (!spot || !other || span(spot, other) > mainUnit(units).micrometres / 140) return false;
      return spot.facing === null || Math.abs(spot.facing - (other.facing ?? 0)) < 0.01;
    };
    return options.find(isNear) ?? typed;
  }

  private measurement({ prompt, type, options, orders }: Measurement): Promise<Reply> {
    const heading = this.words.phrase(prompt);
    const inner = "of" in type ? type.of : type;
    const labels =
      options ?? (inner.kind === "member" ? named(this.schema.kinds, inner.name).members : undefined);
    const entries = (labels ?? []).map((answer) => ({ label: showOption(answer, this.words), answer }));
    const find = (text: string): Label =>
      (entries[Number(text) - 1] ?? entries.find(({ label }) => asTyped(label) === asTyped(text)))?.answer ??
      text;
    if (type.kind === "list") {
      const items = (line: string): Answer =>
        /^(none|all)?$/i.test(line)
          ? line
          : line.split(/^[\d\s,]+$/.test(line) ? /[\s,]+/ : /\s*,\s*/).map(find);
      return this.menu(`${heading} ${this.say(orders ? "order" : "several")}`, entries, items, false);
    }
    if (labels)
      return this.menu(
        heading,
        type.kind === "optional" ? [...entries, { label: this.words.value(null), answer: null }] : entries,
      );
    const truths = [true, false].map((truth) => ({ label: this.words.value(truth), answer: truth }));
    const truthOf = (line: string): Answer =>
      truths.find(({ label }) => line !== "" && label.startsWith(line.toLowerCase()))?.answer ?? line;
    if (inner.kind === "boolean")
      return this.menu(`${heading} (${truths.map(({ label }) => label).join(", ")})`, [], truthOf);
    return this.menu(`${heading} (${this.wanted(inner)})`, [], (line) =>
      withMainUnit(line, inner, this.schema),
    );
  }

  private wanted({ kind }: Type): string {
    return this.say(kind === "length" ? "length" : "integer", { unit: mainUnit(this.schema.units).name });
  }

  /** `typed` reads whatever is not an entry, or with `picksOne` off, everything. */
  private async menu(
    heading: string,
    entries: readonly Entry[],
    typed?: (line: string) => Answer,
    picksOne = true,
  ): Promise<Reply> {
    printError(`\n${colours.bold(harmless(heading))}`);
    entries.forEach(({ label }, index) =>
      printError(`${colours.cyan(String(index + 1).padStart(4))}  ${harmless(label)}`),
    );
    for (;;) {
      if (!this.closed && process.stdin.isTTY) this.reader.prompt();
      const next = await this.lines.next();
      const line = next.done ? "quit" : next.value.trim();
      const command = COMMANDS.find((name) => name === line.toLowerCase());
      if (command) return { command };
      const entry = /^\d+$/.test(line)
        ? entries[Number(line) - 1]
        : entries.find(({ label }) => asTyped(label) === asTyped(line));
      if (entry && picksOne) return entry;
      if (typed) return { answer: typed(line) };
      const [only, other] = entries.filter(({ label }) => asTyped(label).startsWith(asTyped(line)));
      if (only && !other && /^\p{L}/u.test(line)) return only;
      printError(this.say("number", { last: entries.length, commands: COMMANDS.join(", ") }));
    }
  }
}
