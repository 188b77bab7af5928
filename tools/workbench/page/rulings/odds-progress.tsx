import type { VNode } from "preact";
import { say } from "../browser/sentences.js";
import type { Pending } from "../browser/use-answer.js";
import { engines } from "../browser/workers.js";
import { Reports } from "../parts/reports.js";

/** It changes too often to be read aloud as it does. */
function Gauge(): VNode {
  const progress = engines.odds.progress.value;
  if (!progress) return <progress aria-label={say("working")} />;
  const { done, total, share, isEstimating } = progress;
  return (
    <>
      <progress aria-label={say("working")} value={total > 1 ? done / total : share} />
      <span aria-live="off">
        {total > 1
          ? say("caseOf", { number: done + 1, total })
          : say(isEstimating ? "estimating" : "budgetUsed", { percent: Math.floor(share * 100) })}
      </span>
    </>
  );
}

export function OddsProgress({ of }: { of: Pending<unknown> }): VNode {
  return (
    <div role="status" class="progress">
      {of.isBusy && (
        <p class="working gauged">
          <Gauge />
          <button onClick={() => engines.odds.cancel()}>{say("stop")}</button>
        </p>
      )}
      {of.wasCancelled && (
        <p>
          {say("stopped")} <button onClick={of.retry}>{say("retry")}</button>
        </p>
      )}
      <Reports reports={of.reports} />
    </div>
  );
}
