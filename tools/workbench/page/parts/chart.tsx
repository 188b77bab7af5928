import type { VNode } from "preact";
import { heatColours, type Chart } from "../../../api/odds.js";
import { useFirst } from "./use-first.js";

/** As many as are drawn unasked. */
const MOST_BARS = 400;
const MOST_CELLS = 10_000;

function Bars({
  headers,
  bars,
  footer,
  fullBar,
}: Chart & { kind: "bars"; fullBar: number | undefined }): VNode {
  const [shown, showAll] = useFirst(bars, MOST_BARS);
  const longest =
    fullBar ?? (bars.reduce((most, { share, before = 0 }) => Math.max(most, share, before), 0) || 1);
  const bar = (share: number, kind: string): VNode => (
    <div class={kind} style={{ width: `${(100 * share) / longest}%` }} />
  );
  const keyOf = (column: number): string | undefined =>
    bars[0]?.before === undefined ? undefined : ["key before", "key"][column];
  return (
    <>
      <thead>
        <tr>
          <td colSpan={2} />
          {headers.map((header, column) => (
            <th scope="col" class={keyOf(column)}>
              {header}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {shown.map(({ label, share, before, notes }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td class="bars">
              {before !== undefined && bar(before, "bar before")}
              {bar(share, "bar")}
            </td>
            {notes.map((note) => (
              <td>{note}</td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <td colSpan={2 + headers.length}>
            {showAll} {footer}
          </td>
        </tr>
      </tfoot>
    </>
  );
}

function HeatMap({ corner, columns, rows }: Chart & { kind: "grid" }): VNode {
  const [shown, showAll] = useFirst(rows, Math.ceil(MOST_CELLS / columns.length));
  return (
    <>
      <thead>
        <tr>
          <td>{corner}</td>
          {columns.map((column) => (
            <th scope="col">{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {shown.map(({ label, cells }) => (
          <tr>
            <th scope="row">{label}</th>
            {cells.map(({ text, shade }) => (
              <td class="heat" style={{ ...heatColours(shade) }}>
                {text}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      {showAll && (
        <tfoot>
          <tr>
            <td colSpan={1 + columns.length}>{showAll}</td>
          </tr>
        </tfoot>
      )}
    </>
  );
}

/** A table, so that it can be read aloud and copied as well as seen. */
export function ChartTable({ chart, fullBar }: { chart: Chart; fullBar?: number }): VNode {
  return (
    <figure class={`chart ${chart.kind}-chart`}>
      <figcaption>{chart.title}</figcaption>
      <table>{chart.kind === "bars" ? <Bars {...chart} fullBar={fullBar} /> : <HeatMap {...chart} />}</table>
    </figure>
  );
}
