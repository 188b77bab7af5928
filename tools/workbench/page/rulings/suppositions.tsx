// The choices and measurements that some odds rest on.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { showOption } from "../../../api/play.js";
import { withMainUnit, type Label } from "../../../api/values.js";
import type { Supposition } from "../../engine/charts.js";
import { say } from "../browser/sentences.js";
import { LabelledSelect, TextField } from "../parts/controls.js";
import { listedAnswers, promptOf, typeWanted } from "../parts/question.js";
import { useFirst } from "../parts/use-first.js";
import type { RuleChoice } from "./rule-form.js";

const MOST_SHOWN = 30;

function Answer({
  choice: { words, entered, enter },
  supposition,
}: {
  choice: RuleChoice;
  supposition: Supposition;
}): VNode {
  const { key, question, answer, isGuess } = supposition;
  // What is being typed stands while the box has the focus, even if it is nothing.
  const [typed, setTyped] = useState<string>();
  const onPick = (label: Label): void => enter({ answers: { ...entered.answers, [key]: label } });
  const prompt = promptOf(question, words);
  const name = isGuess ? say("guessed", { question: prompt }) : prompt;
  const own = entered.answers?.[key];
  const value = own === undefined || own === "" ? answer : own;
  const listed = listedAnswers(question, words.schema);
  const takesSeveral = question.kind === "measurement" && question.type.kind === "list";
  const options = listed && takesSeveral ? ["none", ...listed, ...(question.options ? ["all"] : [])] : listed;
  const label = (each: Label): string =>
    takesSeveral && (each === "none" || each === "all") ? say(`${each} of them`) : showOption(each, words);
  if (options)
    return <LabelledSelect name={name} value={value} options={options} label={label} onPick={onPick} />;
  const isOptional = question.kind === "measurement" && question.type.kind === "optional";
  const onChange = (text: string): void => {
    setTyped(text);
    onPick(
      text.trim() === "" ? (isOptional ? null : "") : withMainUnit(text, typeWanted(question), words.schema),
    );
  };
  return (
    <div onFocusOut={() => setTyped(undefined)}>
      <TextField name={name} value={typed ?? String(value ?? "")} onChange={onChange} />
    </div>
  );
}

export function Suppositions({
  choice,
  suppositions,
}: {
  choice: RuleChoice;
  suppositions: readonly Supposition[];
}): VNode {
  const [shown, showAll] = useFirst(suppositions, MOST_SHOWN);
  return (
    <fieldset class="stack supposing">
      <legend>{say("supposing")}</legend>
      {shown.map((supposition) => (
        <Answer key={supposition.key} choice={choice} supposition={supposition} />
      ))}
      {showAll}
    </fieldset>
  );
}
