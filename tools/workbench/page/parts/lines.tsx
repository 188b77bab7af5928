import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Line } from "../../../api/project.js";
import { RuleLink } from "./reports.js";

/** What is inside is made only once it is opened, since the working of a charge runs to hundreds of lines. */
export function Opens({
  summary,
  children,
}: {
  summary: ComponentChildren;
  children: () => ComponentChildren;
}): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && children()}
    </details>
  );
}

export const lineStyle = ({ depth }: Line): Record<string, number> => ({ "--depth": Math.min(depth, 12) });

export function Lines({ lines }: { lines: readonly Line[] }): VNode {
  return (
    <ol class="lines">
      {lines.map((line) => {
        const { text, tone, link, opens } = line;
        return opens ? (
          <li class="opens">
            <Opens summary={text}>{() => <Lines lines={opens} />}</Opens>
          </li>
        ) : (
          <li class={tone} style={lineStyle(line)}>
            <RuleLink to={link}>{text}</RuleLink>
          </li>
        );
      })}
    </ol>
  );
}
