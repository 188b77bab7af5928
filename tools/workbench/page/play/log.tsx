import type { VNode } from "preact";
import type { Scene } from "../../../api/table.js";
import { say } from "../browser/sentences.js";
import { Lines } from "../parts/lines.js";
import type { Session } from "./session.js";

export function Log({ scene }: { session: Session; scene: Scene }): VNode {
  return (
    <div class="log" role="region" aria-label={say("log")} tabindex={0}>
      <Lines lines={scene.log} />
    </div>
  );
}
