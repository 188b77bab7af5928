// The box for dice that are thrown at the table.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { DiceRequest } from "../../../api/play.js";
import { facesLeft, isNumbered, readTypedFaces } from "../../../api/table.js";
import { randomSeed, type Label, type Wording } from "../../../api/values.js";
import { say } from "../browser/sentences.js";
import { Form, TextField } from "./controls.js";
import { PRESSED_OFTEN } from "./double-press.js";

const MOST_FACE_BUTTONS = 20;

export function DiceEntry({
  request,
  words,
  onAnswer,
}: {
  request: DiceRequest;
  words: Wording;
  onAnswer: (faces: Label[]) => void;
}): VNode {
  const { count, sides, lot } = request;
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState<string>();
  /** `added` gives the dice that follow those in the box. */
  const take = (added?: (before: readonly Label[]) => Label[]): void => {
    const read = readTypedFaces(typed, request, words, added !== undefined);
    setProblem(read.problem);
    if (read.problem !== undefined) return;
    const faces = [...read.faces, ...(added?.(read.faces) ?? [])];
    setTyped(lot ? faces.map((face) => words.value(face)).join(", ") : faces.join(" "));
    if (faces.length === count) onAnswer(faces);
  };
  const possibleAfter = (before: readonly Label[]): readonly Label[] =>
    lot ? facesLeft(lot, before) : Array.from({ length: sides }, (_, index) => index + 1);
  const rolled = (before: readonly Label[]): Label[] => {
    const faces = [...before];
    while (faces.length < count) {
      const possible = possibleAfter(faces);
      faces.push(possible[randomSeed() % possible.length] ?? null);
    }
    return faces.slice(before.length);
  };
  const soFar = readTypedFaces(typed, request, words, true);
  const endsRoll = soFar.problem === undefined && soFar.faces.length + 1 >= count;
  const offered = [...new Set(possibleAfter(soFar.problem === undefined ? soFar.faces : []))];
  const hasButtons = offered.length <= MOST_FACE_BUTTONS;
  const isNumbers = !lot || isNumbered(lot);
  return (
    <Form onSubmit={() => take()}>
      <div class="row aim">
        <TextField
          name={say(lot?.drawn ? "itemsDrawn" : "faces")}
          value={typed}
          keypad={isNumbers && (hasButtons || count === 1) ? "decimal" : undefined}
          onChange={(text) => (setTyped(text), setProblem(undefined))}
        />
        <button class="primary">{say("ok")}</button>
        {!lot?.faceDown && (
          <button type="button" onClick={() => take(rolled)}>
            {say(lot?.drawn ? "drawAtRandom" : typed.trim() === "" ? "roll" : "rollRest")}
          </button>
        )}
      </div>
      {problem && (
        <p class="bad" role="alert">
          {problem}
        </p>
      )}
      <div class="row faces" {...(!endsRoll && PRESSED_OFTEN)}>
        {(hasButtons ? offered : []).map((face) => (
          <button type="button" onClick={() => take(() => [face])}>
            {words.value(face)}
          </button>
        ))}
      </div>
    </Form>
  );
}
