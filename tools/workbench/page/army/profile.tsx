import type { VNode } from "preact";
import type { Card, Grid } from "../../../api/builder.js";

/** A unit's own figures wrap, where a table of them would run off a phone. */
function Figures({ head, rows: [row] }: Grid): VNode {
  return (
    <dl class="figures">
      {head.map(({ text }, column) => (
        <div>
          <dt>{text}</dt>
          <dd>{row?.cells[column]?.text}</dd>
        </div>
      ))}
    </dl>
  );
}

function Kit({ head, rows }: Grid): VNode {
  return (
    <div class="kit">
      <table>
        <thead>
          <tr>
            {head.map(({ text }) => (
              <th scope="col">{text}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ cells }) => (
            <tr>
              {cells.map(({ text }, column) =>
                column === 0 ? <th scope="row">{text}</th> : <td>{text}</td>,
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** What its card would say. The special rules' names unfold to their text. */
export function Profile({ card: { grids = [], steps = [] } }: { card: Card }): VNode {
  return (
    <div class="profile">
      {grids.map((grid) => (grid.keys === 0 ? <Figures {...grid} /> : <Kit {...grid} />))}
      {steps.length > 0 && (
        <details>
          <summary>{steps.flatMap(({ term }) => term ?? []).join(", ")}</summary>
          {steps.map(({ term, text, detail }) => (
            <p>
              {term && <b>{term}.</b>} {text} <small>{detail}</small>
            </p>
          ))}
        </details>
      )}
    </div>
  );
}
