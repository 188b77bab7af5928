import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Scene } from "../../../api/table.js";
import { say } from "../browser/sentences.js";
import { useAnswer } from "../browser/use-answer.js";
import { engines } from "../browser/workers.js";
import { Lines, lineStyle, Opens } from "../parts/lines.js";
import { Reports } from "../parts/reports.js";

type Entry = Scene["log"][number];

/** It is asked for afresh when `version` changes. */
function Ruling({ event, version }: { event: number; version: unknown }): VNode {
  const {
    value = [],
    reports,
    isBusy,
  } = useAnswer((signal) => engines.game.ask("logged", [event], signal), [event, version], 0);
  return (
    <div class="ruling" aria-busy={isBusy}>
      <Lines lines={value} />
      <Reports reports={reports} />
    </div>
  );
}

function Logged({ entry: { lines, event }, version }: { entry: Entry; version: unknown }): VNode {
  const told = lines.map((line) => (
    <span class={`line ${line.tone}`} style={lineStyle(line)}>
      {line.text}
    </span>
  ));
  return (
    <li>
      {event === undefined ? (
        told
      ) : (
        <Opens summary={told}>{() => <Ruling event={event} version={version} />}</Opens>
      )}
    </li>
  );
}

/** Each viewer has a log of their own, so that a ruling which one has opened is not left open for the other. */
export function Log({ scene }: { scene: Scene }): VNode {
  const entries = useMemo(
    () => scene.log.map((entry, at) => <Logged key={at} entry={entry} version={scene} />),
    [scene],
  );
  return (
    <div class="log" role="region" aria-label={say("log")} tabindex={0}>
      <ol class="story" key={scene.viewer}>
        {entries}
      </ol>
    </div>
  );
}
