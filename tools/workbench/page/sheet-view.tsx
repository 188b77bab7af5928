import type { VNode } from "preact";
import { language, say } from "./browser/sentences.js";
import { fileNameFor } from "./browser/storage.js";
import { useAnswer } from "./browser/use-answer.js";
import { engines } from "./browser/workers.js";
import { Printable } from "./parts/printable.js";
import { folder, workspace } from "./project/project.js";

export function SheetView(): VNode {
  const [rules, shownIn] = [workspace.value, language.value];
  const pending = useAnswer(
    (signal) => engines.rulings.ask("sheet", [rules, shownIn], signal),
    [rules, shownIn],
  );
  return <Printable name={say("sheet")} stem={fileNameFor(folder.value.title)} page={pending} />;
}
