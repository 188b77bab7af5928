// A question with what a player needs to know to answer it.
import type { ComponentChildren, VNode } from "preact";
import type { Prompt } from "../../../api/play.js";
import { say } from "../browser/sentences.js";

export type Asked = Pick<Prompt, "question"> & Partial<Prompt>;

export interface Offer {
  readonly label: string;
  /** What it costs and does, or how a unit stands. */
  readonly note?: ComponentChildren;
  readonly onPick: () => void;
}

/** The children stand beside the question. */
export function PromptHeading({ prompt, children }: { prompt: Asked; children?: ComponentChildren }): VNode {
  const { happening = [], player, question } = prompt;
  return (
    <>
      {happening.length > 0 && <p class="happening">{happening.join(" ")}</p>}
      <div class="asked">
        <h3>{player === undefined ? question : say("asksOf", { player, question })}</h3>
        {children}
      </div>
    </>
  );
}

/** A row of buttons, or a list if any has a note. */
export function Offers({ offers }: { offers: readonly Offer[] }): VNode {
  const hasNotes = offers.some(({ note }) => note);
  return (
    <div class={hasNotes ? "options noted" : "options row"}>
      {offers.map(({ label, note, onPick }, index) => (
        <div key={label}>
          <button aria-describedby={note ? `note-${index}` : undefined} onClick={onPick}>
            {label}
          </button>
          {hasNotes && <small id={`note-${index}`}>{note}</small>}
        </div>
      ))}
    </div>
  );
}
