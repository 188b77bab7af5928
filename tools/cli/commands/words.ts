import { untranslated } from "../../../runtime/trace/untranslated.js";
import { loadProgram } from "../load.js";
import { harmless, print, printJson } from "../terminal.js";

export function words(file: string, { lang, json }: { lang: string; json?: boolean }): number {
  const { program } = loadProgram(file);
  const missing = untranslated(program, lang);
  const lines = [...missing.names, ...missing.sentences.map((sentence) => JSON.stringify(sentence))];
  if (json) printJson(missing);
  else if (lines.length === 0) print(harmless(`# ${program.title} has all its words in ${lang}.`));
  else print(harmless([`words ${lang} {`, ...lines.map((line) => `  ${line} ""`), "}"].join("\n")));
  return 0;
}
