// The arrows that show the last moves, shots and charges.
import type { VNode } from "preact";
import { bearing, type Point } from "../../../api/geometry.js";
import type { Mark } from "../../../api/table.js";
import { across, down, pointsOf, type Canvas } from "./drawing.js";
import { tell } from "./sentences.js";

export function Arrows({ marks, canvas }: { marks: readonly Mark[]; canvas: Canvas }): VNode {
  const arrow = ({ kind, side, path, isOlder }: Mark): VNode => {
    const [last, end] = path.slice(-2) as [Point, Point];
    const size = canvas.em * (kind === "move" ? 0.45 : 0.7);
    return (
      <g class={`mark ${kind} side-${side % 4}${isOlder ? " older" : ""}`}>
        <polyline points={pointsOf(path, canvas)} />
        {kind === "move" ? (
          <circle cx={across(path[0] as Point)} cy={down(path[0] as Point, canvas)} r={size / 1.6} />
        ) : (
          <path
            transform={`translate(${across(end)} ${down(end, canvas)}) rotate(${bearing(last, end)})`}
            d={`M0 0l${size / 1.5} ${1.6 * size}h${(-2 * size) / 1.5}z`}
          />
        )}
      </g>
    );
  };
  return <>{marks.map(arrow)}</>;
}

/** Each sort of line goes by the ruleset's own names for what it stands for. */
export function Legend({ marks }: { marks: readonly Mark[] }): VNode {
  const kinds = [...new Set(marks.map(({ kind }) => kind))].sort();
  const names = (kind: Mark["kind"]): string[] =>
    marks.flatMap((mark) => (mark.kind === kind ? [mark.rule ?? tell("moved")] : []));
  return (
    <ul class="legend">
      {kinds.map((kind) => (
        <li class={kind}>{[...new Set(names(kind))].join(", ")}</li>
      ))}
    </ul>
  );
}
