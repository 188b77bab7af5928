import type { Span } from "../../grammar/text/source.js";
import type { Reporter } from "../diagnostics/reporter.js";
import type { Symbols } from "./symbols.js";

/** What has been amended so far, so that order never decides between two amendments. */
export class Claims {
  private readonly claimed = new Map<string, Span[]>();

  constructor(
    readonly symbols: Symbols,
    readonly reporter: Reporter,
  ) {}

  /** Gives false, and reports, if an amendment that this one does not build on has changed the same thing. */
  claim(what: string, span: Span): boolean {
    const earlier = this.claimed.get(what) ?? [];
    this.claimed.set(what, [...earlier, span]);
    return earlier.every((other) => this.mayOverride(what, span, other));
  }

  mayOverride(what: string, span: Span, earlier: Span): boolean {
    if (this.symbols.layers.buildsOn(span, earlier)) return true;
    this.reporter.report("amendments-clash", span, { what, first: this.symbols.place(earlier) });
    return false;
  }
}
