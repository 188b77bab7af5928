import { counted, error, listed, warning, withArticle } from "./entry.js";

export const TYPES_AND_RULES = {
  "type-mismatch": error(
    "A value is not of the type needed.",
    ({
      what,
      wanted,
      found,
      hint,
    }: {
      what: string;
      wanted: string;
      found: string;
      hint?: string | undefined;
    }) => [`${what} must be ${wanted}, but this is ${found}.`, hint],
  ),
  "bad-operands": error(
    "An operator does not work on these types.",
    ({
      verb,
      left,
      right,
      hint,
    }: {
      verb: string;
      left: string;
      right: string;
      hint: string | undefined;
    }) => [`Cannot ${verb} ${left} and ${right}.`, hint],
  ),
  "needs-rounding": error(
    "A fraction is used where a whole number is needed.",
    ({ what }: { what: string }) => [
      `${what} must be a whole number, but this may be a fraction.`,
      "Say how it rounds, with round_down(...), round_up(...) or round(...).",
    ],
  ),
  "may-be-none": error(
    "An optional value is used without checking for none.",
    ({ text }: { text: string }) => [
      `${text} may be none here.`,
      /[([]/.test(text)
        ? `Keep it with "let value = ${text}" and check "value is not none", or give a fallback with "otherwise".`
        : `Check "${text} is not none" first, or give a fallback with "otherwise".`,
    ],
  ),
  "needs-type": error(
    "A type cannot be worked out.",
    ({ name, example }: { name: string; example: string }) => [
      `The type of ${name} cannot be worked out.`,
      `Give it one, as in: ${example}`,
    ],
  ),
  "bad-value": error(
    "A fixed value is out of range or cannot be worked out.",
    ({ message }: { message: string }) => [message],
  ),
  "not-fixed": error(
    "A value that must be known in advance depends on play.",
    ({ what }: { what: string }) => [
      `${what} must be known before play, but this depends on the game, on a question or on an aura.`,
      "Use a define for a value that varies.",
    ],
  ),
  "wrong-arguments": error(
    "A rule is given too many or too few values.",
    ({ name, takes, given }: { name: string; takes: string; given: number }) => [
      `${name} takes ${takes}, but is given ${counted(given, "value")}.`,
    ],
  ),
  "missing-value": error(
    "A field or parameter with no default is left out.",
    ({ name, missing }: { name: string; missing: string[] }) => [
      `${name} needs a value for ${listed(missing)}.`,
      `Add ${missing[0]}: ... between the brackets.`,
    ],
  ),
  "needs-default": error(
    "A field of the sides or the game, or one that is hidden or resets, has no default.",
    ({ name, why }: { name: string; why: string }) => [
      `${name} needs a default, because ${why}.`,
      "Add = and a value.",
    ],
  ),
  impure: error(
    "A definition, table or modifier list rolls dice, asks a player or changes something.",
    ({ owner, does }: { owner: string; does: string }) => [
      `${owner} cannot ${does}: it only works a value out.`,
      "Do this in a procedure, and pass the result in.",
    ],
  ),
  "no-battlefield": error(
    "A battlefield function is used in a ruleset that has no bases, or no terrain.",
    ({ name, needsTerrain }: { name: string; needsTerrain: boolean }) =>
      needsTerrain
        ? [
            `${name} needs kinds of terrain, and this ruleset has none.`,
            "Declare them, as in: terrain Ground { woods, road }",
          ]
        : [
            `${name} needs units with bases, and this ruleset has none.`,
            "Give a unit the field: base: base = round_base(25 mm)",
          ],
  ),
  "secret-shown": warning("A secret passes through a variable of the sequence.", () => [
    "This passes a secret through a variable of the sequence, where the other side's log could show it.",
    "Do it in a procedure.",
  ]),
  misplaced: error(
    "Something is written where it does not belong.",
    ({ what, where }: { what: string; where: string }) => [`${what} belongs ${where}.`],
  ),
  "not-assignable": error(
    "Something that cannot change is assigned to.",
    ({ text, why }: { text: string; why: string }) => [`${text} cannot be changed: ${why}.`],
  ),
  "fixed-bag": error("A draw is from a list that cannot change.", ({ text }: { text: string }) => [
    `A draw takes items out of its list, and ${text} cannot be changed.`,
    `Give it a name first, and draw from that: let bag = ${text}`,
  ]),
  "drawn-from-play": warning("A draw takes a unit out of the game.", ({ text }: { text: string }) => [
    `Whatever is drawn from ${text} leaves that list, and so leaves the game.`,
    `To pick one at random, draw from a copy: let bag = ${text}. Remove it with -= if it is lost.`,
  ]),
  "face-down-menu": error(
    "An action's parameter is chosen by looking at a face-down deck.",
    ({ deck, parameter, choices }: { deck: string; parameter: string; choices: string }) => [
      `The choices of ${parameter} depend on what is in ${deck}, which is face down, so no menu can show them.`,
      `Take the parameter out, and ask inside the action, where only the chooser is shown them: let ${parameter} = ask SIDE for one of ${choices} "Which?"`,
    ],
  ),
  "no-effect": error(
    "A line works a value out and does nothing with it.",
    ({ comparison }: { comparison: boolean }) => [
      "This line works a value out and then does nothing with it.",
      comparison
        ? 'To change something write "=". To check it write "require" or "expect".'
        : 'Keep it with "let", or give it back with "return".',
    ],
  ),
  "missing-return": error(
    "A rule can end without giving its result.",
    ({ name, type }: { name: string; type: string }) => [
      `${name} can reach its end without returning ${type}.`,
      "Add a return to every path through it.",
    ],
  ),
  "unexpected-return": error(
    "A rule with no result type returns a value.",
    ({ name, type }: { name: string; type: string }) => [
      `${name} returns a value, but its heading does not say so.`,
      `Add -> ${type} after its parameters.`,
    ],
  ),
  unreachable: warning(
    "A line, row or modifier can never be reached.",
    ({ what, why }: { what: string; why: string }) => [
      `This ${what} can never be reached: ${why}.`,
      "Remove it, or mend what keeps it out.",
    ],
  ),
  "doubtful-dice": warning(
    "Dice are written in a way that is probably not meant.",
    ({ sides, face, bonus }: { sides: number; face?: number; bonus?: number }) => {
      if (bonus !== undefined)
        return [
          "This bonus goes to every die that is added, too.",
          `For a bonus on the total, write (d${sides} exploding ${sides}) ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}. For one on every die, write "each".`,
        ];
      return face === undefined
        ? [
            `This is one die with ${sides} sides.`,
            `For dice that are read as tens and units, write: ${String(sides).length}d6 as digits`,
          ]
        : [
            `No die here shows ${face}: the highest face is ${sides}.`,
            "These are natural faces, before any bonus.",
          ];
    },
  ),
  "match-gap": error(
    "A match leaves some values out.",
    ({ values, pattern }: { values: string; pattern: string }) => [
      `This match has no line for ${values}.`,
      `Add a line such as  ${pattern}: ...  or end with  otherwise: ...`,
    ],
  ),
  "table-gap": error(
    "A table has no row or column for some key.",
    (gap: { table: string; line: "row" | "column"; keys: string; cells: string[]; inHeader: boolean }) => {
      const cells = `| ${gap.cells.join(" | ")} |`;
      const hint = gap.line === "row" ? `Add a row such as  ${cells} ... |` : `Add a column headed  ${cells}`;
      return [
        `${gap.table} has no ${gap.line} for ${gap.keys}.`,
        gap.inHeader ? "The first row is always read as the header. Add a header above it." : hint,
      ];
    },
  ),
  "table-overlap": error(
    "Two rows or columns of a table take the same key.",
    ({
      table,
      line,
      keys,
      first,
      isOdds,
    }: {
      isOdds: boolean;
      table: string;
      line: "row" | "column";
      keys: string;
      first: string;
    }) => [
      `${table} has two ${line}s for ${keys}. The other is at ${first}.`,
      isOdds
        ? 'Write "under" only with the lowest odds, and + only with the highest.'
        : 'Narrow one of them. To start a band just past a length, write: over 4" up to 8"',
    ],
  ),
  "table-shape": error(
    "A table's grid does not fit its heading.",
    ({ problem, hint }: { problem: string; hint: string }) => [problem, hint],
  ),
  "bad-key": error("A type cannot be a table's key or a match's subject.", ({ type }: { type: string }) => [
    `${withArticle(type).replace(/^./, (letter) => letter.toUpperCase())} cannot be sorted into rows or cases.`,
    "Use a kind, a ladder, a whole number, a length or a boolean. A table may also go by a fraction, as odds.",
  ]),
  "not-choosable": error(
    "A player is to choose among values that cannot be listed or named.",
    ({ what, hint }: { what: string; hint: string }) => [`A player cannot choose ${what}.`, hint],
  ),
};
