// The box for dice that are thrown at the table.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { DiceRequest } from "../../../api/play.js";
import { readTypedFaces } from "../../../api/table.js";
import { randomSeed } from "../../../api/values.js";
import { language, say } from "../browser/sentences.js";
import { Form, TextField } from "./controls.js";
import { PRESSED_OFTEN } from "./double-press.js";

const MOST_FACE_BUTTONS = 20;

export function DiceEntry({
  request,
  onAnswer,
}: {
  request: DiceRequest;
  onAnswer: (faces: number[]) => void;
}): VNode {
  const { count, sides } = request;
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState<string>();
  /** `added` gives the dice that follow those in the box. */
  const take = (added?: (missing: number) => number[]): void => {
    const read = readTypedFaces(typed, request, language.value, added !== undefined);
    setProblem(read.problem);
    if (read.problem !== undefined) return;
    const faces = [...read.faces, ...(added?.(count - read.faces.length) ?? [])];
    setTyped(faces.join(" "));
    if (faces.length === count) onAnswer(faces);
  };
  const rolled = (length: number): number[] => Array.from({ length }, () => (randomSeed() % sides) + 1);
  const soFar = readTypedFaces(typed, request, language.value, true);
  const endsRoll = soFar.problem === undefined && soFar.faces.length + 1 >= count;
  const hasButtons = sides <= MOST_FACE_BUTTONS;
  return (
    <Form onSubmit={() => take()}>
      <div class="row aim">
        <TextField
          name={say("faces")}
          value={typed}
          keypad={hasButtons || count === 1 ? "decimal" : undefined}
          onChange={(text) => (setTyped(text), setProblem(undefined))}
        />
        <button class="primary">{say("ok")}</button>
        <button type="button" onClick={() => take(rolled)}>
          {say(typed.trim() === "" ? "roll" : "rollRest")}
        </button>
      </div>
      {problem && (
        <p class="bad" role="alert">
          {problem}
        </p>
      )}
      <div class="row faces" {...(!endsRoll && PRESSED_OFTEN)}>
        {Array.from({ length: hasButtons ? sides : 0 }, (_, index) => (
          <button type="button" onClick={() => take(() => [index + 1])}>
            {index + 1}
          </button>
        ))}
      </div>
    </Form>
  );
}
