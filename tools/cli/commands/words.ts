import { untranslated } from "../../../runtime/explain/index.js";
import { readRules } from "../../files/bundled.js";
import { analysedForSheet } from "../../api/sheet/load.js";
import { sheetOf } from "../../../compiler/wording/sheet.js";
import { rulesFile } from "../input/load.js";
import { harmless, print, printJson } from "../output/terminal.js";

export function words(file: string, { lang, json }: { lang: string; json?: boolean }): number {
  const checked = analysedForSheet(rulesFile(file), readRules);
  const { program } = checked;
  const [inRulings, onSheet] = [untranslated(program, lang), sheetOf(checked, lang).untranslated];
  const missing = {
    names: [...new Set([...inRulings.names, ...onSheet.names])],
    sentences: [...new Set([...inRulings.sentences, ...onSheet.sentences])],
  };
  const lines = [...missing.names, ...missing.sentences.map((sentence) => JSON.stringify(sentence))];
  if (json) printJson(missing);
  else if (lines.length === 0) print(harmless(`# ${program.title} has all its words in ${lang}.`));
  else print(harmless([`words ${lang} {`, ...lines.map((line) => `  ${line} ""`), "}"].join("\n")));
  return 0;
}
