import type { VNode } from "preact";
import type { Line } from "../../../api/project.js";
import { RuleLink } from "./reports.js";

const MOST_LINES = 1_500;

/** Of a very long ruling, the end. */
export function Lines({ lines }: { lines: readonly Line[] }): VNode {
  return (
    <ol class="lines">
      {lines.length > MOST_LINES && <li>…</li>}
      {lines.slice(-MOST_LINES).map(({ depth, text, tone, link }) => (
        <li class={tone} style={{ "--depth": Math.min(depth, 12) }}>
          <RuleLink to={link}>{text}</RuleLink>
        </li>
      ))}
    </ol>
  );
}
