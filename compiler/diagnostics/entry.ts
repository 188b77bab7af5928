export type Severity = "error" | "warning";

/** What is wrong in the author's words, and what to do about it. */
export type Advice = readonly [message: string, hint?: string | undefined];

export interface CatalogueEntry<Details> {
  readonly severity: Severity;
  /** For the reference of diagnostics. */
  readonly summary: string;
  readonly advise: (details: Details) => Advice;
}

export function error<Details = void>(
  summary: string,
  advise: (details: Details) => Advice,
): CatalogueEntry<Details> {
  return { severity: "error", summary, advise };
}

export function warning<Details = void>(
  summary: string,
  advise: (details: Details) => Advice,
): CatalogueEntry<Details> {
  return { severity: "warning", summary, advise };
}

export function didYouMean(suggestion: string | undefined): string | undefined {
  return suggestion === undefined ? undefined : `Did you mean ${suggestion}?`;
}

export function listed(items: readonly string[], joiner = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}`;
}

export function withArticle(noun: string): string {
  if (["dice", "text", "nothing", "none"].includes(noun) || noun.startsWith("dice of ")) return noun;
  return `${/^(?!uni)[aeioéè]|^u(?!ni)/i.test(noun) ? "an" : "a"} ${noun}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
