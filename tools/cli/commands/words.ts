import { missingWords } from "../../api/print.js";
import { harmless } from "../../api/text.js";
import { project } from "../input/project.js";
import { print, printJson } from "../output/terminal.js";

export function words(file: string, { lang, json }: { lang: string; json?: boolean }): number {
  const { title, ...missing } = missingWords(project, file, lang);
  const lines = [...missing.names, ...missing.sentences.map((sentence) => JSON.stringify(sentence))];
  if (json) printJson(missing);
  else if (lines.length === 0) print(harmless(`# ${title} has all its words in ${lang}.`));
  else print(harmless([`words ${lang} {`, ...lines.map((line) => `  ${line} ""`), "}"].join("\n")));
  return 0;
}
