import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { describe as inWords } from "../../../runtime/explain/describe.js";
import { FRENCH_PHRASES, FRENCH_SENTENCES } from "../../../runtime/explain/french-sentences.js";
import { FRENCH_REPORTS } from "../../../tools/api/input/french-reports.js";
import { programOf, run, thrownBy } from "../../support/rules.js";
import { allSentences, sentencesIn } from "../../support/sentences.js";

describe("the engine's sentences", () => {
  const files = allSentences();
  const ofRuntime = new Map([...FRENCH_PHRASES, ...FRENCH_SENTENCES]);
  const ofTools = new Map([...ofRuntime, ...FRENCH_REPORTS]);

  test("each has its French", () => {
    const missing = files.flatMap(({ path, sentences }) =>
      sentences
        .filter((text) => !(path.startsWith("tools") ? ofTools : ofRuntime).has(text))
        .map((text) => `${path}: ${text}`),
    );
    expect(files.flatMap(({ sentences }) => sentences).length).toBeGreaterThan(150);
    expect(missing).toEqual([]);
  });

  test("none is put together as plain text", () => {
    expect(files.flatMap(({ untranslatable }) => untranslatable)).toEqual([]);
  });

  test("each reason why a file cannot be used has its French", () => {
    const source = readFileSync("tools/files/text.ts", "utf8");
    const reasons = [...source.matchAll(/(?:E[A-Z]+: |new Error\()"(.*)"/g)].map(([, reason]) => reason);
    expect(reasons).toContain("it is a folder");
    expect(reasons.filter((reason) => !ofTools.has(reason))).toEqual([]);
  });

  test("the French has the same placeholders", () => {
    const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort().join();
    expect(
      [...ofTools].filter(([english, french]) => placeholders(english) !== placeholders(french)),
    ).toEqual([]);
  });

  test("the search finds a new one, however it is written", () => {
    const { sentences, untranslatable } = sentencesIn(
      "new.ts",
      `throw new RuleError("limit", said\`Only \${most} of \${what}.\`, site);
       throw new RuleError("limit", "Too many.", site);
       function fail(count) { const message = \`Not \${count}.\`; throw new RuleError("limit", message, site); }
       throw new InputError([{ path, message: "is odd" }]);`,
    );
    expect(sentences).toEqual(["Only {1} of {2}.", "Too many."]);
    expect(untranslatable).toHaveLength(2);
  });
});

describe("a failure", () => {
  const program = programOf(`
    kind Ground = open_ground, marsh
    record Band { men: 0..4 = 2, steady: boolean = no }
    table pace(ground: Ground, men: 0..5) -> integer {
      | ground      | men  | pace |
      | open_ground | 0..4 | 2    |
      | open_ground | 5    | n/a  |
      | marsh       | 0..5 | 1    |
    }
    procedure march(ground: Ground, men: 0..5) -> integer { return pace(ground, men) }
    procedure lose(band: Band, lost: integer) { band.men -= lost }
    procedure stand(band: Band) { require band.steady and band.men is not 0 }
    procedure throw() -> integer { return roll d6 }
    words fr {
      pace "allure"
      ground "sol"
      open_ground "plaine"
      men "hommes"
      band "bande"
      steady "ferme"
    }`);

  test.each([
    [
      "march",
      { ground: "open_ground", men: 5 },
      {},
      "pace does not allow ground open_ground and men 5.",
      "La table « allure » n'autorise pas sol plaine et hommes 5.",
    ],
    [
      "lose",
      { lost: 3 },
      {},
      "men must be from 0 to 4, but would be -1.",
      "hommes doit valoir entre 0 et 4, mais vaudrait -1.",
    ],
    [
      "stand",
      {},
      {},
      "This is only allowed if band.steady and band.men is not 0.",
      "Ce n'est permis que si bande.ferme et bande.hommes n'est pas 0.",
    ],
    ["throw", {}, { dice: [7] }, "A d6 cannot show 7.", "Un d6 ne peut pas donner 7."],
  ])(
    "in %s keeps its English message, and is described in French with the ruleset's words",
    (rule, given, inputs, english, french) => {
      const { message, phrase } = thrownBy(() => run(program, rule, given, inputs));
      expect([message, inWords(phrase, program.schema, "fr")]).toEqual([english, french]);
    },
  );

  test("of the input names values as they have to be typed, and its JSON has no phrase", () => {
    const [problem] = thrownBy(() => run(program, "march", { ground: "bog", men: 1 })).problems;
    expect(JSON.stringify(problem)).toBe(
      JSON.stringify({ path: "ground", message: 'expected one of open_ground, marsh, but got "bog"' }),
    );
    expect(inWords(problem.phrase, program.schema, "fr")).toBe(
      'il faut une valeur parmi open_ground, marsh, et non "bog"',
    );
  });
});
