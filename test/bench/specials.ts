import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createReferee } from "grognard/runtime";
import { checkRules } from "../../compiler/compile.js";
import { rollDie, seededGenerator } from "../../runtime/chance/seeded.js";
import { decodeArguments } from "../../runtime/codec/decode.js";
import { Interpreter, sourceOf } from "../../runtime/interpreter/interpreter.js";
import { createReferee as createOwnReferee } from "../../runtime/referee/referee.js";
import { explained } from "../../runtime/referee/tracer.js";
import { processorRatio } from "./timing.js";

const DECLARED = 500;
const CASES = 256;

const CORE = readFileSync("test/bench/volley.grog", "utf8");

/** Every sort of clause, on the rule that is measured and on each that it calls. */
const CLAUSES = [
  (n) => `as target in to_hit: -1 if range > ${n % 24}"`,
  () => "as firer in to_hit: ignore cover",
  (n) => `as firer in wound_score: min(original, ${2 + (n % 4)})`,
  (n) => `as firer in volley: forbid "Not now." if target.figures is ${n % 30}`,
  (n) => `as firer in volley: original + ${1 + (n % 3)}`,
  (n) => `as target before volley { require target.figures is not ${n % 30} }`,
  (n) => `as target after volley { note "It has lost {result}, by rule ${n}." }`,
];

const SPECIALS = Array.from(
  { length: DECLARED },
  (_, n) => `special rule_${n} for Squad {\n  ${CLAUSES[n % CLAUSES.length](n)}\n}\n`,
).join("");

function variedCases() {
  const random = seededGenerator(1944);
  const die = (sides) => rollDie(random, sides);
  const squad = () => ({
    skill: 1 + die(5),
    shots: 1 + die(4),
    armoured: die(4) === 1,
    has_moved: die(2) === 1,
  });
  return {
    cases: Array.from({ length: CASES }, () => ({
      firer: squad(),
      target: squad(),
      range: `${die(24)}"`,
      cover: die(2) === 1,
    })),
    faces: Int8Array.from({ length: 4096 }, () => die(6)),
  };
}

/** Each way to make a ruling, as a function that makes many and gives the sum of their results. */
async function contenders(name, text, folder, builtModule) {
  const { cases, faces } = variedCases();
  const path = join(folder, `${name}.grog`);
  writeFileSync(path, text);
  const module = await import((await builtModule(path, join(folder, name)))("index"));
  const { program } = checkRules(path, () => text);
  const interpreter = new Interpreter(sourceOf(program));
  const { parameters } = interpreter.source.rule("volley").heading;
  const repeated = (newReferee, rule) => {
    const all = cases.map((given) => decodeArguments(given, parameters, program.schema));
    let next = 0;
    const referee = newReferee({ dice: () => faces[next++ & (faces.length - 1)] });
    return (calls) => {
      let total = (next = 0);
      for (let call = 0; call < calls; call++) {
        const operands = all[call & (CASES - 1)];
        operands[1].figures = 10;
        total += rule(operands, referee);
      }
      return total;
    };
  };
  const interpreted = (operands, referee) => interpreter.call("volley", operands, referee);
  return {
    compiled: repeated(createReferee, (given, referee) =>
      module.volley(given[0], given[1], given[2], given[3], referee),
    ),
    "compiled, explained": repeated(
      createReferee,
      (operands, referee) => module.explain.volley(...operands, referee).result,
    ),
    interpreted: repeated(createOwnReferee, interpreted),
    "interpreted, explained": repeated(
      createOwnReferee,
      (operands, referee) => explained(program.schema, referee, () => interpreted(operands, referee)).result,
    ),
  };
}

/** The speed of a volley between units that hold none of the special rules, over its speed where none is declared. */
export async function raceSpecials(folder, builtModule) {
  const bare = await contenders("bare", CORE, folder, builtModule);
  const crowded = await contenders("crowded", CORE + SPECIALS, folder, builtModule);
  return Object.fromEntries(
    Object.keys(bare).map((way) => {
      assert(bare[way](CASES) > 0);
      assert.equal(crowded[way](CASES), bare[way](CASES));
      return [way, { speed: processorRatio(crowded[way], bare[way], 61) }];
    }),
  );
}
