import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { isWorkbook } from "../../../api/text.js";
import type { Examples } from "../../engine/editing.js";
import { isEditablePath, isRuleFile } from "../../common/file-kinds.js";
import { Select } from "../parts/controls.js";
import { Progress, Reports } from "../parts/reports.js";
import { edits, entries, files, openFile, openPath, textOf } from "../project/project.js";
import { language, say } from "../browser/sentences.js";
import { useAnswer, type Pending } from "../browser/use-answer.js";
import { engines } from "../browser/workers.js";
import { Editor } from "./editor.js";
import { FileMenu } from "./file-menu.js";
import { NotInForce } from "./not-in-force.js";
import { SpreadsheetHints } from "./spreadsheet-hints.js";
import { WorkbookView } from "./workbook-view.js";

const folderIn = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);

function inOrder(paths: readonly string[]): string[] {
  const isMain = (path: string): number => Number(path === entries.value[0]);
  return paths.toSorted(
    (a, b) => isMain(b) - isMain(a) || folderIn(a).localeCompare(folderIn(b)) || a.localeCompare(b),
  );
}

function FileList({
  paths,
  faulty,
}: {
  paths: readonly string[];
  faulty: ReadonlySet<string | undefined>;
}): VNode {
  return (
    <nav class="files" aria-label={say("files")}>
      {paths.map((path, index) => (
        <>
          {folderIn(path) !== folderIn(paths[index - 1] ?? "") && <h3>{folderIn(path)}</h3>}
          <button
            key={path}
            class={faulty.has(path) ? "faulty" : ""}
            aria-label={path}
            aria-current={path === openPath.value}
            onClick={() => openFile(path)}
          >
            {path.slice(folderIn(path).length)}
            {path in edits.value && <span title={say("edited")}> •</span>}
          </button>
        </>
      ))}
    </nav>
  );
}

function ExampleCount({ of }: { of: Pending<Examples | undefined> }): VNode {
  if (of.isBusy || of.wasCancelled) return <Progress of={of} engine={engines.examples} />;
  if (!of.value) return <span class="hint">{say("examplesWait")}</span>;
  const { total, failures } = of.value;
  if (total === 0) return <span class="hint">{say("noExamples")}</span>;
  return (
    <span class={failures.length > 0 ? "bad" : "good"}>
      {say("examples", { passed: total - failures.length, total })}
    </span>
  );
}

export function EditView(): VNode {
  const [path, texts] = [openPath.value, files.value];
  const checked = useAnswer(
    (signal) => engines.editor.ask("inspect", [texts, path, language.value], signal),
    [texts, path, language.value],
    60,
  );
  const tested = useAnswer(
    (signal) => engines.examples.ask("examples", [texts, path], signal),
    [texts, path],
    300,
  );
  const surveyed = useAnswer(
    (signal) => engines.examples.ask("problemsOfAll", [texts, entries.value], signal),
    [texts],
    400,
  );
  const fresh = <Result,>({ isBusy, wasCancelled, reports, value }: Pending<Result>): Result | undefined =>
    isBusy || wasCancelled || reports.length > 0 ? undefined : value;
  const [inspected, examples] = [fresh(checked), fresh(tested)];
  const marks = useMemo(
    () => inspected && [...inspected.marks, ...(examples?.marks ?? [])],
    [inspected, examples],
  );
  const own = checked.value?.problems ?? [];
  // The quicker check has the last word on the open file.
  const elsewhere = (surveyed.value ?? []).filter(({ file }) => file !== path);
  const problems = [
    ...new Map(
      [...own, ...elsewhere].map((each) => [`${each.file} ${each.cell ?? each.line} ${each.message}`, each]),
    ).values(),
  ];
  const reports = [...checked.reports, ...problems, ...(tested.value?.failures ?? [])];
  const paths = inOrder([...new Set([...Object.keys(texts), path])]);
  return (
    <section class="edit" aria-label={say("edit")}>
      <FileList paths={paths} faulty={new Set(reports.map(({ file }) => file))} />
      <div class="row toolbar">
        <Select
          name={say("file")}
          value={path}
          options={paths}
          label={(each) => each + (each in edits.value ? " •" : "")}
          onPick={openFile}
        />
        {!isEditablePath(path) && <span class="hint">{say("readOnly")}</span>}
        <FileMenu path={path} />
      </div>
      {isWorkbook(path) ? (
        <WorkbookView key={path} path={path} problems={problems} />
      ) : (
        <Editor path={path} text={textOf(path) ?? ""} highlights={inspected?.highlights} marks={marks} />
      )}
      <footer>
        {isRuleFile(path) && isEditablePath(path) && <NotInForce path={path} />}
        <SpreadsheetHints path={path} />
        <div class="row" role="status">
          {checked.value && (
            <span class={problems.length > 0 ? "bad" : "good"}>
              {problems.length > 0 ? say("problems", { count: problems.length }) : say("sound")}
            </span>
          )}
          {isRuleFile(path) && <ExampleCount of={tested} />}
        </div>
        <Reports reports={reports} />
      </footer>
    </section>
  );
}
