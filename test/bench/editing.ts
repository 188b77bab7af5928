// The time from an edit to its diagnostics, through a real client of the language server.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "../../grammar/parse.js";
import { Source } from "../../grammar/text/source.js";
import { LIMITS } from "../../runtime/core/errors/limits.js";
import { ruleFilesIn } from "../../tools/files/find.js";
import { analysisOf, withEdits } from "../../tools/api/language/analysis.js";
import { namesOf } from "../../tools/api/language/names.js";
import { startEditor } from "../support/editor.js";
import { median } from "./timing.js";

const COPIED = ["table", "modifiers", "define", "procedure", "action", "question", "constant", "example"];
const read = (path) => readFileSync(path, "utf8");
const sizeOf = (folder) => ruleFilesIn(folder).reduce((size, path) => size + read(path).length, 0);

/** Adds renamed copies of every rule and example, which share the types, until the ruleset is so many times its size or nears the limit. */
function enlarge(folder, times) {
  const main = join(folder, "main.grog");
  const analysis = analysisOf(main, (path) => parse(new Source(path, read(path))));
  const { rules, constants } = analysis.symbols;
  const uses = namesOf(analysis).all.filter(
    ({ meaning: { role, name } }) =>
      (role === "rule" && rules.has(name)) || (role === "constant" && constants.has(name)),
  );
  for (
    let [copy, wanted] = [1, Math.min(times * sizeOf(folder), 0.8 * LIMITS.rulesetLetters)];
    sizeOf(folder) < wanted;
    copy++
  ) {
    analysis.files.forEach(({ source }, index) => {
      const edits = uses
        .filter(({ span }) => span.source === source)
        .map(({ span, meaning }) => ({ span, text: `${meaning.name}_${copy}` }));
      const text = withEdits(source.text, edits);
      const kept = parse(new Source("", text)).declarations.filter(({ kind }) => COPIED.includes(kind));
      writeFileSync(
        join(folder, `copy-${copy}-${index}.grog`),
        kept.map(({ span }) => text.slice(span.start, span.end)).join("\n\n"),
      );
      writeFileSync(main, `${read(main)}use "./copy-${copy}-${index}.grog"\n`);
    });
  }
}

async function timeEdits(cli, folder, file, rounds) {
  const editor = await startEditor(cli, folder);
  const errors = (found) => found.filter(({ severity }) => severity === 1).length;
  await editor.open(file, `${read(join(folder, file))}constant timed = 1\n`);
  await editor.diagnostics(file, (found) => errors(found) === 0);
  const times = [];
  for (let round = 0; round < rounds; round++) {
    const [before, after] = round % 2 ? ["timed = x", "timed = 1"] : ["timed = 1", "timed = x"];
    const start = performance.now();
    await editor.replace(file, before, after);
    await editor.diagnostics(file, (found) => errors(found) !== round % 2);
    times.push(performance.now() - start);
  }
  await editor.stop();
  return { kilobytes: sizeOf(folder) / 1000, ms: median(times) };
}

export async function raceEdits(cli, ruleset, scratch, quick) {
  const folder = join(scratch, "edited");
  cpSync(join("rules", ruleset), folder, { recursive: true });
  const file = "rulings/moves.grog";
  const own = await timeEdits(cli, folder, file, quick ? 5 : 31);
  if (quick) return { own };
  enlarge(folder, 10);
  return { own, tenfold: await timeEdits(cli, folder, file, 31) };
}
