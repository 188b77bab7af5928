// A workbook's cells, as the checker reads them.
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Report } from "../../../api/project.js";
import { cellName } from "../../../api/text.js";
import type { Worksheet } from "../../../api/workbooks.js";
import { say } from "../browser/sentences.js";
import { useAnswer } from "../browser/use-answer.js";
import { engines } from "../browser/workers.js";
import { LabelledSelect } from "../parts/controls.js";
import { Progress } from "../parts/reports.js";
import { useFirst } from "../parts/use-first.js";
import { destination } from "../project/navigation.js";
import { textOf } from "../project/project.js";

const CELLS_AT_FIRST = 5_000;

function Cells({
  worksheet: { name, rows },
  faults,
  reach,
}: {
  worksheet: Worksheet;
  faults: readonly Report[];
  reach: number;
}): VNode {
  const columns = Array.from(
    { length: rows.reduce((most, row) => Math.max(most, row.length), 0) },
    (_, at) => at + 1,
  );
  const [shown, showAll] = useFirst(rows, Math.max(reach, Math.ceil(CELLS_AT_FIRST / columns.length)));
  const faultAt = new Map(faults.map((fault) => [fault.cell, fault]));
  return (
    <>
      <table>
        <thead>
          <tr>
            <td />
            {columns.map((column) => (
              <th scope="col">{cellName(1, column).slice(0, -1)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((row, at) => (
            <tr>
              <th scope="row">{at + 1}</th>
              {columns.map((column) => {
                const fault = faultAt.get(`${name}!${cellName(at + 1, column)}`);
                return (
                  <td class={fault?.severity} title={fault?.message}>
                    {row[column - 1]}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      {showAll}
    </>
  );
}

export function WorkbookView({ path, problems }: { path: string; problems: readonly Report[] }): VNode {
  const [held, goal] = [textOf(path) ?? "", destination.value];
  const pending = useAnswer(
    (signal) => engines.editor.ask("worksheets", [path, held], signal),
    [path, held],
    0,
  );
  const [place, setPlace] = useState<{ name?: string | undefined; row?: number }>({});
  const box = useRef<HTMLDivElement>(null);
  const all = (pending.reports.length === 0 ? (pending.value ?? []) : []).filter(
    ({ rows }) => rows.length > 0,
  );
  const faults = problems.filter(({ file }) => file === path);
  const nameAt = (row: number): string | undefined =>
    faults.find(({ line }) => line === row)?.cell?.replace(/![^!]*$/, "");
  const worksheet =
    all.find(({ name }) => name === place.name) ?? all.find(({ hidden }) => !hidden) ?? all[0];
  useEffect(() => {
    if (goal?.file !== path) return;
    setPlace({ name: nameAt(goal.line), row: goal.line });
    destination.value = undefined;
  }, [goal]);
  useEffect(
    () =>
      box.current
        ?.querySelector(`tbody tr:nth-child(${place.row ?? 0})`)
        ?.scrollIntoView({ block: "center" }),
    [place, worksheet],
  );
  return (
    <div class="workbook" ref={box} tabIndex={0} role="region" aria-label={path}>
      <Progress of={pending} engine={engines.editor} />
      {worksheet && all.length > 1 && (
        <LabelledSelect
          name={say("worksheet")}
          value={worksheet.name}
          options={all.map(({ name }) => name)}
          label={(name) => name}
          onPick={(name) => setPlace({ name })}
        />
      )}
      {worksheet && (
        <Cells key={worksheet.name} worksheet={worksheet} faults={faults} reach={place.row ?? 0} />
      )}
    </div>
  );
}
