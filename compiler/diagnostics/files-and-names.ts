import { didYouMean, error, listed, warning, withArticle } from "./entry.js";

const SYNTAX_HINTS = new Map([
  ["==", 'Write "is" to compare two values.'],
  ["!=", 'Write "is not" to say that two values differ.'],
  ["≠", 'Write "is not" to say that two values differ.'],
  ["&&", 'Write "and".'],
  ["!", 'Write "not".'],
  [";", "A line needs no semicolon."],
  [
    '"',
    'Text needs a closing quote on the same line. An inch mark goes straight after its number, as in 4".',
  ],
]);

// prettier-ignore
export const DECLARATION_WORDS = [
  "ruleset", "use", "kind", "ladder", "record", "unit", "side", "game", "constant", "measure", "table", "modifiers",
  "define", "procedure", "action", "question", "phase", "sequence", "words", "example",
];

function syntaxHint(expected: string, found: string, suggestion: string | undefined): string | undefined {
  if (expected === "a declaration")
    return didYouMean(suggestion) ?? `A declaration starts with ${listed(DECLARATION_WORDS, "or")}.`;
  if (found === "=" && expected !== "a value") return 'To compare two values, write "is".';
  if (expected === "a name" && /^(and|or|not|is|if|then|else)$/.test(found))
    return `"${found}" is one of the few words that cannot be a name.`;
  if (expected === "a name" && /^d\d+$/i.test(found)) return `${found} is a die, so it cannot be a name.`;
  return SYNTAX_HINTS.get(found);
}

export const FILES_AND_NAMES = {
  syntax: error(
    "A line is not written as the language expects.",
    ({
      expected,
      found,
      suggestion,
    }: {
      expected: string;
      found: string;
      suggestion?: string | undefined;
    }) => [
      found === ""
        ? `The line ends where ${expected} should come.`
        : `Expected ${expected} here, but found ${found}`,
      syntaxHint(expected, found, suggestion),
    ],
  ),
  "unclosed-brace": error("A { has no matching }.", () => [
    "This { is never closed.",
    "Add a } where its block ends.",
  ]),
  "too-deep": error("Brackets, blocks or rules are nested past the limit.", ({ what }: { what: string }) => [
    `This is nested too deeply: ${what}.`,
    "Break it into smaller rules.",
  ]),
  "unreadable-file": error(
    "A rule file cannot be read.",
    ({ path, reason, used }: { path: string; reason: string; used: boolean }) => [
      `${path} cannot be read: ${reason}.`,
      used ? "A path after use is relative to the file that it is written in." : undefined,
    ],
  ),
  "circular-use": error("Files use one another in a ring.", ({ chain }: { chain: string[] }) => [
    `These files use one another in a ring: ${chain.join(" → ")}.`,
    "Remove this line. Every file of a ruleset already sees the names in all the others.",
  ]),
  "unknown-name": error(
    "A name is not declared.",
    ({ what, name, suggestion }: { what: string; name: string; suggestion: string | undefined }) => [
      `There is no ${what} called ${name}.`,
      didYouMean(suggestion),
    ],
  ),
  "unknown-part": error(
    "A record, kind or rule has no field, member or parameter of this name.",
    (details: {
      owner: string;
      what: string;
      name: string;
      known: readonly string[];
      suggestion: string | undefined;
    }) => [
      `${details.owner} has no ${details.what} called ${details.name}.`,
      didYouMean(details.suggestion) ??
        (details.known.length > 0 ? `It has ${listed(details.known)}.` : undefined),
    ],
  ),
  "ambiguous-member": error(
    "A member's name belongs to several kinds.",
    ({ name, kinds }: { name: string; kinds: string[] }) => [
      `${name} could be ${listed(kinds.map(withArticle), "or")}.`,
      `Say which, as in ${kinds[0]}.${name}.`,
    ],
  ),
  duplicate: error(
    "One name is declared or given twice.",
    ({ what, first }: { what: string; first: string }) => [
      `${what} appears twice. The first is at ${first}.`,
      "Remove one, or give it another name.",
    ],
  ),
  "name-clash": error(
    "Two names would be the same in a compiled module.",
    ({ name, other, first }: { name: string; other: string; first: string }) => [
      `${name} and ${other} (at ${first}) would have the same name in a compiled module.`,
      "Rename one of them.",
    ],
  ),
  "reserved-name": error(
    "A name is taken by the language or by JavaScript.",
    ({ name, why }: { name: string; why: string }) => [
      `${name} cannot be used as a name here: ${why}.`,
      "Choose another name.",
    ],
  ),
  "not-a-value": error(
    "A rule is named where a value is needed.",
    ({ name, role }: { name: string; role: string }) => [
      `${name} is ${withArticle(role)}, so it needs its values in brackets.`,
      `Write ${name}(...).`,
    ],
  ),
  circular: error("Definitions depend on one another in a ring.", ({ chain }: { chain: string[] }) => [
    `${chain[0]} is defined in terms of itself: ${chain.join(" → ")}.`,
    "Break the ring. Only a procedure or an action may lead back to itself.",
  ]),
  unused: warning(
    "Something is declared and never used.",
    ({ what, name }: { what: string; name: string }) => [
      `The ${what} ${name} is never used.`,
      what === "action" ? `Offer it in the sequence, as in: side takes ${name}` : "Use it, or remove it.",
    ],
  ),
  "unknown-word": warning(
    "A display word is given for something that the ruleset does not have.",
    ({ name, suggestion }: { name: string; suggestion: string | undefined }) => [
      `The ruleset has no ${name}, so this display word is never shown.`,
      didYouMean(suggestion),
    ],
  ),
  "placeholder-mismatch": error(
    "A translation has a {placeholder} that its original lacks.",
    ({ name }: { name: string }) => [
      `The original sentence has no {${name}}.`,
      "Use the same placeholders in both.",
    ],
  ),
};
