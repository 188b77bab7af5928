import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Progress } from "./parts/reports.js";
import { folder, workspace } from "./project/project.js";
import { language, say } from "./browser/sentences.js";
import { download, fileNameFor } from "./browser/storage.js";
import { useAnswer } from "./browser/use-answer.js";
import { engines } from "./browser/workers.js";

export function SheetView(): VNode {
  const [rules, shownIn] = [workspace.value, language.value];
  const pending = useAnswer(
    (signal) => engines.rulings.ask("sheet", [rules, shownIn], signal),
    [rules, shownIn],
  );
  const frame = useRef<HTMLIFrameElement>(null);
  const html = pending.value;
  return (
    <div class="stack sheet">
      <div class="row">
        <button class="primary" disabled={!html} onClick={() => frame.current?.contentWindow?.print()}>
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
          ref={frame}
          title={say("sheet")}
          sandbox="allow-same-origin allow-modals"
          srcdoc={html.replace("<head>", '<head><base href="about:srcdoc">')}
        />
      )}
    </div>
  );
}
