// A page to print or download, shown in a frame.
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { say } from "../browser/sentences.js";
import { download } from "../browser/storage.js";
import type { Pending } from "../browser/use-answer.js";
import { engines } from "../browser/workers.js";
import { Progress } from "./reports.js";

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

export function Printable({
  name,
  stem,
  page,
}: {
  name: string;
  stem: string;
  page: Pending<string>;
}): VNode {
  const html = page.value;
  useEffect(() => (html ? printInstead(html) : undefined), [html]);
  return (
    <div class="stack sheet">
      <div class="row">
        <button class="primary" disabled={!html} onClick={() => print()}>
          {say("print")}
        </button>
        <button disabled={!html} onClick={() => download(`${stem}.html`, html ?? "")}>
          {say("download")}
        </button>
      </div>
      <Progress of={page} engine={engines.rulings} />
      {/* No script can run in the frame. The base keeps its links to notes inside it. */}
      {html && (
        <iframe
          title={name}
          sandbox="allow-same-origin"
          srcdoc={html.replace("<head>", '<head><base href="about:srcdoc">')}
        />
      )}
    </div>
  );
}
