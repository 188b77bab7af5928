import type { VNode } from "preact";
import type { Chart } from "../../../api/odds.js";

const MOST_ROWS = 400;
const MOST_COLUMNS = 60;

function Bars({
  headers,
  bars,
  footer,
  fullBar,
}: Chart & { kind: "bars"; fullBar: number | undefined }): VNode {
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
        {bars.slice(0, MOST_ROWS).map(({ label, share, before, notes }) => (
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
            {bars.length > MOST_ROWS && "… "}
            {footer}
          </td>
        </tr>
      </tfoot>
    </>
  );
}

function HeatMap({ corner, columns, rows }: Chart & { kind: "grid" }): VNode {
  return (
    <>
      <thead>
        <tr>
          <td>{corner}</td>
          {columns.slice(0, MOST_COLUMNS).map((column) => (
            <th scope="col">{column}</th>
          ))}
          {columns.length > MOST_COLUMNS && <td>…</td>}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, cells }) => (
          <tr>
            <th scope="row">{label}</th>
            {cells.slice(0, MOST_COLUMNS).map(({ text, shade }) => (
              <td class={shade > 0.62 ? "heat deep" : "heat"} style={{ "--shade": shade }}>
                {text}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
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
