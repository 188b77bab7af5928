import { error, listed, warning } from "./entry.js";

export interface Clash {
  readonly name: string;
  readonly other: string;
  readonly rule: string;
  readonly first: string;
}

const declareOrder = ({ name, other }: Clash): string =>
  `Write "applies after ${other}" or "applies before ${other}" in ${name}.`;

export const SPECIALS = {
  "order-undeclared": error(
    "Two special rules change one result, and their order matters.",
    (clash: Clash) => [
      `${clash.name} and ${clash.other} (at ${clash.first}) both change the result of ${clash.rule}, and it matters which goes first.`,
      declareOrder(clash),
    ],
  ),
  "order-may-matter": warning(
    "Two special rules run at one moment, and one changes what the other uses.",
    (clash: Clash & { when: string; shared: string }) => [
      `${clash.name} and ${clash.other} (at ${clash.first}) both run ${clash.when} ${clash.rule} and both touch ${clash.shared}, so it may matter which goes first.`,
      `${declareOrder(clash)} Until then they run in the order of their names.`,
    ],
  ),
  "wrong-holder": error(
    "A special rule is used on a record that it is not for.",
    ({ name, holders, found }: { name: string; holders: readonly string[]; found: string }) => [
      `${name} is a special rule for ${listed(holders, "or")}, but this is ${found}.`,
      'Name every record that may hold it after "for".',
    ],
  ),
  "bad-special": error(
    "A special rule is declared or used in a way that cannot work.",
    ({ problem, hint }: { problem: string; hint?: string | undefined }) => [problem, hint],
  ),
  "never-held": warning("Nothing holds a special rule.", ({ name }: { name: string }) => [
    `Nothing in the rules holds the special rule ${name}.`,
    'List it under Specials in a catalogue, hand it out with "give", or remove it.',
  ]),
  "never-applies": warning(
    "A special rule, a part of one or a reset can never take effect.",
    ({ what, why }: { what: string; why: string }) => [
      `${what} can never apply: ${why}.`,
      'Mend it or remove it. A special rule that the players apply is marked "not enforced".',
    ],
  ),
};
