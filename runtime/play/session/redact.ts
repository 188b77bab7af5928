// What each side may not see of a game's log and refusals.
import type { GameEvent } from "../../core/data/events.js";
import type { Phrase } from "../../core/data/phrase.js";
import type { NamedValue, TraceEntry, RollEntry, RuleEntry } from "../../core/data/trace.js";
import { holdsFigures } from "../../core/data/working.js";
import type { Json } from "../../core/data/value.js";
import { RuleError } from "../../core/errors/errors.js";
import { SECRET, withoutLines, withoutSecretTerms } from "./secret-modifiers.js";

/** What was secret for the whole of one step. */
export interface Veil {
  /** Hidden units by name, each with its side. */
  readonly hidden: ReadonlyMap<string, string>;
  /** The sides whose secret fields the step used outside any rule. */
  readonly secretsOf: readonly string[] | undefined;
}

export function untoldRefusal(): RuleError {
  return new RuleError("refused", "This cannot be done now.", "");
}

/** Looking among nobody, or finding nobody, may have been done only for the sake of hidden units. So it is never shown. */
const isEmptyList = (value: Json): boolean => Array.isArray(value) && value.length === 0;

export class Redactor {
  /** Set from another side's secret modifier to the end of the rule that acts on it. The totals in between would give it away. */
  private hidesTotals = false;

  constructor(
    private readonly veil: Veil,
    private readonly player: string,
  ) {}

  /** The side of a hidden enemy that a value names. A list in a sentence is text by the time it gets here. */
  keeperNamed(value: Json | undefined): string | undefined {
    if (typeof value === "object" && value !== null)
      return Object.values(value)
        .map((part: Json) => this.keeperNamed(part))
        .find((side) => side !== undefined);
    if (typeof value !== "string") return undefined;
    const listed = (name: string): boolean => `, ${value.slice(1, -1)}, `.includes(`, ${name}, `);
    const names = value.startsWith("[") ? [...this.veil.hidden.keys()].filter(listed) : [value];
    return names
      .map((name) => this.veil.hidden.get(name))
      .find((side) => (side ?? this.player) !== this.player);
  }

  trace(trace: readonly TraceEntry[]): TraceEntry[] {
    this.hidesTotals = false;
    return trace.flatMap((entry) =>
      this.isOthers(this.veil.secretsOf) ? this.effects(entry) : this.entry(entry),
    );
  }

  /** Passing is left out because it would count the units that were asked. */
  event(event: GameEvent): GameEvent[] {
    if (event.kind === "pass") return event.player === this.player ? [event] : [];
    if (!("trace" in event)) return [event];
    const trace = this.trace(event.trace);
    if (trace.length === 0) return [];
    const isWhole =
      event.kind === "action" && trace.some((entry) => entry.kind === "rule" && entry.name === event.action);
    return [isWhole ? { ...event, trace } : { kind: "ruling", trace }];
  }

  /** A refusal that rests on a secret says no more than that. */
  refusal(error: RuleError): RuleError {
    const metSecretLine = (entry: TraceEntry): boolean =>
      entry.kind === "rule" && (this.secretLinesOf(entry).length > 0 || entry.steps.some(metSecretLine));
    const usedSecret = (entry: TraceEntry): boolean =>
      entry.kind === "rule" &&
      (this.isSecret(entry) || (entry.result === undefined && entry.steps.some(usedSecret)));
    const named = [...this.veil.hidden].some(
      ([name, side]) => side !== this.player && error.message.includes(name),
    );
    const tells =
      named ||
      this.isOthers(this.veil.secretsOf) ||
      error.trace?.some((entry) => usedSecret(entry) || metSecretLine(entry));
    if (tells) return untoldRefusal();
    if (error.trace) error.trace = this.trace(error.trace);
    return error;
  }

  private isOthers(sides: readonly string[] | undefined): boolean {
    return sides?.some((side) => side !== this.player) ?? false;
  }

  private names(value: Json | undefined): boolean {
    return this.keeperNamed(value) !== undefined;
  }

  private tells({ values }: Phrase): boolean {
    return this.names(values);
  }

  /** Lists lose their hidden units. Anything else that names one has to go altogether. */
  private thinned<Shown extends Json | undefined>(value: Shown): Shown {
    return (Array.isArray(value) ? value.filter((item: Json) => !this.names(item)) : value) as Shown;
  }

  private thinnedAll(values: readonly NamedValue[]): NamedValue[] {
    return values.map(({ name, value }) => ({ name, value: this.thinned(value) }));
  }

  private isSecret(entry: TraceEntry & { kind: "rule" }): boolean {
    const shown = [...entry.arguments.map(({ value }) => value), entry.result ?? null];
    return this.isOthers(entry.secretsOf) || shown.some((value) => this.names(this.thinned(value)));
  }

  /** Of a ruling that is not for this player, only what it did to things in plain sight. */
  private effects(entry: TraceEntry): TraceEntry[] {
    if (entry.kind === "rule") return entry.steps.flatMap((step) => this.effects(step));
    return entry.kind === "change" ? this.entry(entry) : [];
  }

  private secretLinesOf({ secretLines = [] }: RuleEntry): string[] {
    return secretLines.filter(({ secretsOf }) => this.isOthers(secretsOf)).map(({ name }) => name);
  }

  private rule(entry: RuleEntry): TraceEntry[] {
    const { units = [], ...rest } = entry;
    const { role, result } = entry;
    const { hidesTotals } = this;
    const actsOn = role === "procedure" || role === "action";
    const isFedTotal = hidesTotals && holdsFigures(entry.arguments);
    if (this.isSecret(entry) || (isFedTotal && !actsOn)) return this.effects(entry);
    const given = this.thinnedAll(entry.arguments).filter((each) => !isFedTotal || !holdsFigures([each]));
    const secretLines = this.secretLinesOf(entry);
    const steps =
      secretLines.length > 0
        ? withoutLines(entry, secretLines)
        : entry.steps.flatMap((step) => this.entry(step));
    const isTotal =
      (secretLines.length > 0 || this.hidesTotals !== hidesTotals || isFedTotal) &&
      holdsFigures([{ value: result ?? null }]);
    this.hidesTotals = result === undefined ? hidesTotals : this.hidesTotals || secretLines.length > 0;
    if (!actsOn && given.some(({ value }) => isEmptyList(value))) return [];
    const seen = this.thinned(units);
    const shown: RuleEntry = { ...rest, arguments: given, steps, ...(seen.length > 0 && { units: seen }) };
    if (result !== undefined) shown.result = isTotal ? SECRET : this.thinned(result);
    if (secretLines.length > 0) {
      delete shown.secretLines;
      delete shown.start;
      delete shown.rounded;
    }

    return [shown];
  }

  private roll(roll: RollEntry): RollEntry {
    const { working, ...bare } = roll;
    const shown = this.hidesTotals && bare.needing ? { ...bare, needing: [null, null] } : bare;
    if (!working || this.names(working as Json)) return shown;
    return { ...shown, working: withoutSecretTerms(working, (sides) => this.isOthers(sides)) };
  }

  private entry(entry: TraceEntry): TraceEntry[] {
    switch (entry.kind) {
      case "rule":
        return this.rule(entry);
      case "change": {
        const [from, to] = [this.thinned(entry.from), this.thinned(entry.to)];
        const isSecret =
          (entry.secretOf ?? this.player) !== this.player || this.names([entry.subject, from, to]);
        return isSecret || JSON.stringify(from) === JSON.stringify(to) ? [] : [{ ...entry, from, to }];
      }
      case "choice": {
        const options = this.thinned(entry.options);
        const wasNoChoice = options.length < 2 && !entry.open;
        // That another side declined would tell that it could have done something.
        const isDeclined = entry.player !== this.player && (entry.answer === null || entry.answer === false);
        return wasNoChoice || isDeclined || this.tells(entry.prompt) || this.names(entry.answer)
          ? []
          : [{ ...entry, options }];
      }
      case "measurement": {
        const answer = this.thinned(entry.answer);
        return this.tells(entry.prompt) || this.names(answer) || isEmptyList(answer)
          ? []
          : [{ ...entry, answer }];
      }
      case "value":
        return this.hidesTotals || this.names(this.thinned(entry.value))
          ? []
          : [{ ...entry, value: this.thinned(entry.value) }];
      case "note":
        return this.tells(entry.phrase) ||
          (this.hidesTotals && holdsFigures(Object.values(entry.phrase.values).map((value) => ({ value }))))
          ? []
          : [entry];
      case "lookup":
        return this.hidesTotals && holdsFigures(entry.keys) ? [] : [entry];
      case "roll":
        return [this.roll(entry)];
      case "draw":
        return this.names(entry.drawn) ? [] : [entry];
      case "modifier":
      case "constant":
      case "cap":
      case "citation":
        return [entry];
    }
  }
}
