import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { tell } from "./sentences.js";
import type { Session } from "./session.js";

/** It counts seconds and not decisions, whose number could tell of hidden units. */
function Clock(): VNode {
  const [count, setCount] = useState(0);
  useEffect(() => {
    const began = Date.now();
    const timer = setInterval(() => setCount(Math.round((Date.now() - began) / 1000)), 1000);
    return () => clearInterval(timer);
  }, []);
  return <span class="hint">{count > 0 && tell("seconds", { count })}</span>;
}

/** In place of a person's orders, while it is a bot's turn. */
export function BotTurn({ session, player }: { session: Session; player: string }): VNode {
  const isThinking = session.isThinking.value;
  return (
    <>
      <h3 aria-live="polite">{tell(isThinking ? "thinking" : "stopped", { player })}</h3>
      {isThinking && (
        <div class="row toolbar">
          <progress aria-label={tell("thinking", { player })} />
          <Clock />
        </div>
      )}
      <div class="row">
        <button onClick={() => void (isThinking ? session.cancel() : session.think())}>
          {tell(isThinking ? "stop" : "thinkOn")}
        </button>
        {session.scene.value?.canHurry && (
          <button onClick={() => void session.hurry()}>{tell("hurry")}</button>
        )}
      </div>
    </>
  );
}
