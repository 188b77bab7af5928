import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Progress } from "./parts/reports.js";
import { folder, workspace } from "./project/project.js";
import { language, say } from "./browser/sentences.js";
import { download, fileNameFor } from "./browser/storage.js";
import { useAnswer } from "./browser/use-answer.js";
import { engines } from "./browser/workers.js";

/** A browser prints only what shows of a frame. So on paper the page gives way to a copy of the sheet, until this is undone. */
function printInstead(html: string): () => void {
  const sheet = new DOMParser().parseFromString(html, "text/html");
  const own = document.getElementById("styles") as HTMLStyleElement;
  const styles = [...sheet.querySelectorAll("style"), document.createElement("style")];
  styles.at(-1)?.append("#page { display: none }");
  for (const style of styles) style.media = "print";
  const parts = [...styles, ...sheet.body.children];
  own.media = "screen";
  document.body.append(...parts);
  return () => {
    own.media = "all";
    for (const part of parts) part.remove();
  };
}

export function SheetView(): VNode {
  const [rules, shownIn] = [workspace.value, language.value];
  const pending = useAnswer(
    (signal) => engines.rulings.ask("sheet", [rules, shownIn], signal),
    [rules, shownIn],
  );
  const html = pending.value;
  useEffect(() => (html ? printInstead(html) : undefined), [html]);
  return (
    <div class="stack sheet">
      <div class="row">
        <button class="primary" disabled={!html} onClick={() => print()}>
          {say("print")}
        </button>
        <button
          disabled={!html}
          onClick={() => download(`${fileNameFor(folder.value.title)}.html`, html ?? "")}
        >
          {say("download")}
        </button>
      </div>
      <Progress of={pending} engine={engines.rulings} />
      {/* No script can run in the frame. The base keeps its links to notes inside it. */}
      {html && (
        <iframe
          title={say("sheet")}
          sandbox="allow-same-origin"
          srcdoc={html.replace("<head>", '<head><base href="about:srcdoc">')}
        />
      )}
    </div>
  );
}
