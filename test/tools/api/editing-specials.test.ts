import { describe, expect, test } from "vitest";
import { textOf } from "../../../grammar/text/source.js";
import { coverageOf } from "../../../runtime/explain/coverage.js";
import { runExamples } from "../../../runtime/odds/examples.js";
import { formatRules } from "../../../tools/api/format/format.js";
import { withEdits } from "../../../tools/api/language/analysis.js";
import { LanguageService } from "../../../tools/api/language/service.js";
import { generateWithSpecials } from "../../support/generate-specials.js";
import { programOf } from "../../support/rules.js";
import { SQUADS } from "../../support/squads.js";

const RULES = `${SQUADS}
catalogue squads of Squad {
  | Name   | Specials                                  |
  | Scouts | Fast attack, Fast 2, Anti (Vehicle, 3+)   |
  | Guards | Furtif                                    |
}
special fast(extra: 1..3) for Squad "It moves {extra} further." {
  source "p. 3"
  as squad in move: original + extra
}
special fast_attack for Squad {
  applies after fast
  immune to stealthy
  as firer in to_hit: ignore cover, stealthy
  as squad after wound {
    give squad fast(extra: 1) until end of fire
  }
}
special anti(class: Class, score: 2..6) for Squad { as firer in to_hit: score if target.class is class }
special stealthy for Squad { as target in to_hit: -1 }
special scoped for Weapon
words fr {
  stealthy "furtif"
  fast "rapide"
}
sequence { each turn { phase fire { each squad in sides[1].squads takes shoot } } }
victory { draw after 2 turns }
`;

const SCENARIO = `rules: ./a.grog
sides:
  - name: Red
    squads:
      - { name: Fast, specials: "Fast attack, Fast 3" }
  - name: Blue
    squads:
      - { name: Other, specials: [fast (1)] }
`;

function serviceOver(text) {
  const files = { "a.grog": text, "a.yaml": SCENARIO };
  const scenariosOf = () => [{ path: "a.yaml", entry: "a.grog" }];
  return new LanguageService({ read: (path) => files[path], around: () => ["a.grog"], scenariosOf });
}

const service = serviceOver(RULES);

/** The place that ‸ marks in some words of the rules. */
const at = (words) => ["a.grog", RULES.indexOf(words.replace("‸", "")) + words.indexOf("‸")];

describe("names", () => {
  test.each([
    ["attack, ‸Fast 2", "special", "fast(extra"],
    ["| ‸Fast attack", "special", "fast_attack for"],
    ["‸Furtif", "special", "stealthy for"],
    ["(‸Vehicle", "member", "vehicle\n"],
    ["after ‸fast\n", "special", "fast(extra"],
    ["immune to ‸stealthy", "special", "stealthy for"],
    ["cover, ‸stealthy", "special", "stealthy for"],
    ["ignore ‸cover", "modifier", "cover: -1"],
    ["as ‸target in", "parameter", "target: Squad, cover"],
    ["after ‸wound", "rule", "wound(squad"],
    ["fast(‸extra: 1)", "parameter", "extra: 1..3"],
    ["{‸extra}", "parameter", "extra: 1..3"],
    ["end of ‸fire", "phase", "fire { each"],
    ["for ‸Weapon", "type", "Weapon {"],
  ])("%j is a %s", (words, role, declared) => {
    const [path, offset] = at(words);
    expect(service.definitions(path, offset).map(({ start }) => start)).toEqual([RULES.indexOf(declared)]);
    expect(service.highlights(path).find(({ start }) => start === offset).role).toBe(role);
  });

  test("the words of a clause are keywords", () => {
    const marked = service.highlights("a.grog").filter(({ role }) => role === "keyword");
    expect(marked.map(({ start, end }) => RULES.slice(start, end))).toEqual(
      expect.arrayContaining(["special", "as", "applies", "immune", "ignore", "give", "until"]),
    );
  });

  test("hover tells what it takes, says and cites", () => {
    expect(service.hover(...at("‸Fast 2"))).toMatchObject({
      heading: "special fast(extra: 1..3) for Squad",
      doc: "It moves {extra} further.",
      citations: [{ kind: "source", text: "p. 3" }],
    });
    expect(service.hover(...at("‸original")).heading).toBe("original: integer");
    expect(() => service.rename(...at("‸original"), "usual")).toThrow("part of the language");
  });

  test("references reach cells", () => {
    const found = service
      .references(...at("special ‸stealthy"))
      .toSorted((a, b) => a.span.start - b.span.start);
    expect(found.map(({ span }) => textOf(span))).toEqual(["Furtif", ...Array(4).fill("stealthy")]);
  });

  test("the outline has the clauses", () => {
    const { detail, children } = service.outline("a.grog").find(({ name }) => name === "fast_attack");
    expect([detail, ...children.map(({ name }) => name)]).toEqual([
      "special",
      "as firer in to_hit",
      "as squad after wound",
    ]);
  });
});

describe("renaming", () => {
  const renamed = (words, name, path = "a.grog") =>
    withEdits(
      path === "a.grog" ? RULES : SCENARIO,
      service.rename(...at(words), name).filter(({ span }) => span.source.path === path),
    );

  test("a special rule follows into cells and scenarios, and leaves a longer name alone", () => {
    expect(renamed("‸Fast 2", "very_quick")).toBe(
      RULES.replace(/\bfast\b/g, "very_quick").replace("Fast 2", "Very quick 2"),
    );
    expect(renamed("‸Fast 2", "quick", "a.yaml")).toBe(SCENARIO.replace(/fast(?= [3(])/gi, "quick"));
  });

  test.each([
    ["special ‸stealthy", /stealthy/g],
    ["ignore ‸cover", /cover(?=: -1|, stealthy)/g],
    ["{‸extra}", /extra/g],
    ["end of ‸fire", /fire\b/g],
    ["after ‸wound", /wound\b/g],
    ["unit ‸Squad", /Squad/g],
  ])("%j", (words, uses) => expect(renamed(words, "other")).toBe(RULES.replace(uses, "other")));

  test("a member follows into a holding's values", () =>
    expect(renamed("(‸Vehicle", "heavy_tank")).toContain("Anti (Heavy tank, 3+)"));

  test("is refused if two would have one name", () =>
    expect(() => service.rename(...at("‸Fast 2"), "anti")).toThrow("cannot be called anti"));
});

describe("completion", () => {
  const FOR_SQUADS = ["fast", "fast_attack", "anti", "stealthy"];
  const inSpecial = (line) => `special fresh for Squad {\n  ${line}\n}\n`;
  const inRule = (line) => `procedure p(squad: Squad) {\n  ${line}\n}\n`;
  test.each([
    ["spe‸", ["special"]],
    ["special fresh for ‸", ["Squad", "Weapon"]],
    ["remove special ‸", FOR_SQUADS],
    [inSpecial("‸"), ["as", "immune to", "held by", "applies after", "each counts"]],
    [inSpecial("as ‸"), ["firer", "target", "squad"]],
    [inSpecial("as firer.‸ in to_hit: 1"), ["weapon"]],
    [inSpecial("as firer ‸"), ["in", "before", "after", "gives"]],
    [inSpecial("as firer in ‸"), ["to_hit", "move"]],
    [inSpecial("as firer after ‸"), ["shoot"]],
    [inSpecial("as firer in to_hit: ‸"), ["ignore", "target"]],
    [inSpecial("as firer in shoot: ‸"), ["forbid"]],
    [inSpecial("as squad in move: ‸"), ["original"]],
    [inSpecial("as firer in to_hit: ignore ‸"), ["cover", "stealthy"]],
    [inSpecial("as squad after wound {\n‸\n}"), ["give", "take", "result"]],
    [inSpecial("as bearer gives ‸"), FOR_SQUADS],
    [inSpecial("immune to ‸"), FOR_SQUADS],
    [inSpecial("applies after ‸"), FOR_SQUADS],
    [inRule("if squad ‸"), ["has"]],
    [inRule("if squad has ‸"), FOR_SQUADS],
    [inRule("give ‸"), ["squad"]],
    [inRule("give squad ‸"), FOR_SQUADS],
    [inRule("give squad stealthy ‸"), ["until end of"]],
    [inRule("give squad fast(1) until end of ‸"), ["turn", "next turn", "phase", "fire"]],
    [inRule("take ‸"), FOR_SQUADS],
    [inRule("let other = Squad(specials: [‸"), FOR_SQUADS],
    ["record R {\n  ready: boolean = no ‸\n}", ["resets each"]],
    ["record R {\n  ready: boolean = no resets each ‸\n}", ["turn", "phase", "fire"]],
    ["catalogue more of Squad {\n| Name | Specials |\n| A | Fast 2, ‸ |\n}", ["Fast attack", "Stealthy"]],
    ["catalogue guns of Weapon {\n| Name | Specials |\n| A | ‸ |\n}", ["Scoped"]],
  ])("%j offers %j", (written, wanted) => {
    const text = RULES + written;
    const { items } = serviceOver(text.replace("‸", "")).completions("a.grog", text.indexOf("‸"));
    const labels = items.map(({ label }) => label);
    expect(labels).toEqual(expect.arrayContaining(wanted));
    if (written.startsWith("catalogue guns")) expect(labels).toEqual(wanted);
  });
});

describe("formatting", () => {
  const TIDY = `unit Squad {
  aimed: boolean = no resets each turn # again
}
special fast(extra: length) for Squad, Weapon "It moves." { # why
  # first
  as squad.weapon in move: original + extra if gap > 1
  as target in to_hit: -1 times flanks up to 2
  as firer in to_hit: ignore cover,
    smoke
  as firer in shoot: forbid "No."

  as squad after wound {
    give squad fast(2") until end of next turn
    take pinned from squad
    # last
  }
  as bearer gives fast(1") to friend in bearer.side.squads
    where not (friend has pinned)
  immune to pinned, shaken
  each counts
}
special flying for Squad
  "It flies." not enforced
remove special slow
`;

  test("lays out blocks and clauses, and keeps comments", () => {
    const messy = TIDY.replace(/^ +/gm, "")
      .replace(/([:,]) /g, "$1")
      .replace(/ (?=in|until|each|from|for|to)\b/g, "   ");
    expect(formatRules(messy)).toEqual({ text: TIDY, problems: [] });
    expect(formatRules(TIDY).text).toBe(TIDY);
  });

  test.each([1, 2])("settles at once on generated program %i", (seed) => {
    const { text, problems } = formatRules(generateWithSpecials(seed, 3).text);
    expect([problems, formatRules(text).text]).toEqual([[], text]);
  });
});

test("coverage counts the clauses that examples set off, apart from a list's own lines", () => {
  const program = programOf(`${RULES}example "a few" {
    expect move(squads("Scouts")) is 8
    expect to_hit(Squad(), squads("Guards")) is -1
  }`);
  const { modifierLines, clauses } = coverageOf(
    program,
    runExamples(program).map(({ trace }) => trace),
  );
  expect([modifierLines.total, clauses.total, clauses.reached]).toEqual([1, 4, 2]);
  expect(clauses.missed.map(({ rule, entry }) => `${rule} ${entry}`).sort()).toEqual([
    "anti in to_hit",
    "fast_attack after wound",
  ]);
});
