// The choices, measurements and dice that a ruling stops for.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { showOption, type Answer, type Prompt, type PromptOption } from "../../../api/play.js";
import type { Question } from "../../../api/rule.js";
import { showRequest } from "../../../api/table.js";
import {
  mainUnit,
  named,
  withMainUnit,
  type Choice,
  type Label,
  type Measurement,
  type Schema,
  type Type,
  type Wording,
} from "../../../api/values.js";
import { say } from "../browser/sentences.js";
import { Check, Form, misfit, TextField } from "./controls.js";
import { DiceEntry } from "./dice-entry.js";
import { PRESSED_ONCE } from "./double-press.js";
import { Offers, PromptHeading, type Offer } from "./prompt.js";

interface QuestionProps<Asked> {
  readonly question: Asked;
  readonly words: Wording;
  readonly schema: Schema;
  readonly onAnswer: (answer: Answer) => void;
}

/** Undefined if the answer has to be typed. */
export function listedAnswers(question: Choice | Measurement, schema: Schema): readonly Label[] | undefined {
  if (question.kind === "choice") return question.options;
  const { type } = question;
  const inner = "of" in type ? type.of : type;
  const labels =
    question.options ??
    (inner.kind === "member"
      ? named(schema.kinds, inner.name).members
      : inner.kind === "boolean"
        ? [true, false]
        : undefined);
  return labels && type.kind === "optional" ? [...labels, null] : labels;
}

export function typeWanted(question: Choice | Measurement): Type {
  const type = question.kind === "choice" ? (question.open ?? { kind: "text" }) : question.type;
  return "of" in type ? type.of : type;
}

export function promptOf(question: Choice | Measurement, words: Wording): string {
  return [question.kind === "choice" && question.player, words.phrase(question.prompt)]
    .filter(Boolean)
    .join(": ");
}

function Several({ question, words, schema, onAnswer }: QuestionProps<Measurement>): VNode {
  const [ticked, setTicked] = useState<readonly Label[]>([]);
  const place = (label: Label): string =>
    question.orders && ticked.includes(label) ? `${ticked.indexOf(label) + 1}. ` : "";
  return (
    <Form onSubmit={() => onAnswer(ticked)}>
      {question.orders && <p class="hint">{say("inOrder")}</p>}
      <div class="row">
        {listedAnswers(question, schema)?.map((label) => (
          <Check
            name={place(label) + showOption(label, words)}
            value={ticked.includes(label)}
            onChange={(on) => setTicked(on ? [...ticked, label] : ticked.filter((other) => other !== label))}
          />
        ))}
      </div>
      <div>
        <button class="primary">{say("ok")}</button>
      </div>
    </Form>
  );
}

function Typed({ question, schema, onAnswer }: QuestionProps<Choice | Measurement>): VNode {
  const [typed, setTyped] = useState("");
  const type = typeWanted(question);
  return (
    <Form onSubmit={() => onAnswer(withMainUnit(typed, type, schema))}>
      <div class="row">
        <TextField
          name={type.kind === "integer" ? "#" : mainUnit(schema.units).name}
          value={typed}
          keypad={type.kind === "position" ? undefined : "decimal"}
          problem={typed === "" ? undefined : misfit(typed, type, schema)}
          onChange={setTyped}
        />
        <button
          class="primary"
          disabled={
            typed.trim() === "" && !(question.kind === "measurement" && question.type.kind === "optional")
          }
        >
          {say("ok")}
        </button>
      </div>
    </Form>
  );
}

function Asking({
  notes,
  ...props
}: QuestionProps<Choice | Measurement> & { notes: readonly PromptOption[] }): VNode {
  const { question, words, schema, onAnswer } = props;
  const listed = listedAnswers(question, schema);
  const takesSeveral = question.kind === "measurement" && question.type.kind === "list";
  const offerOf = (answer: Label): Offer => ({
    label: showOption(answer, words),
    ...notes.find((option) => option.answer === answer),
    onPick: () => onAnswer(answer),
  });
  return (
    <>
      {takesSeveral ? (
        <Several {...props} question={question} />
      ) : (
        listed && <Offers offers={listed.map(offerOf)} />
      )}
      {(!listed || (question.kind === "choice" && question.open)) && <Typed {...props} />}
    </>
  );
}

/** In a game it has a `prompt`, which knows what is going on. */
function requestInWords(request: Question & { kind: "dice" }, words: Wording): string {
  const { lot, count } = request;
  return lot?.drawn
    ? say("drawThese", { count, bag: words.name(lot.name) })
    : say("rollThese", { dice: showRequest(request, words) });
}

export function QuestionForm({
  question,
  prompt,
  ...props
}: QuestionProps<Question> & { prompt?: Prompt }): VNode {
  const bare =
    question.kind === "dice" ? requestInWords(question, props.words) : promptOf(question, props.words);
  return (
    <div class="stack" {...PRESSED_ONCE}>
      <PromptHeading prompt={prompt ?? { question: bare }} />
      {question.kind === "dice" ? (
        <DiceEntry request={question} words={props.words} onAnswer={props.onAnswer} />
      ) : (
        <Asking {...props} question={question} notes={prompt?.options ?? []} />
      )}
    </div>
  );
}
