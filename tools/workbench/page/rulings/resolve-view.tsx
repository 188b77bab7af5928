import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Contents } from "../../../api/rule.js";
import { randomSeed } from "../../../api/values.js";
import type { Attempt } from "../../engine/rulings.js";
import { language, say } from "../browser/sentences.js";
import { useAnswer } from "../browser/use-answer.js";
import { engines } from "../browser/workers.js";
import { KeepsFocus } from "../parts/controls.js";
import { QuestionForm } from "../parts/question.js";
import { Lines } from "../parts/lines.js";
import { CallRemarks, Progress, Reports } from "../parts/reports.js";
import { workspace } from "../project/project.js";
import { RuleForm, RulePicker, useRuleChoice } from "./rule-form.js";

type Throw = Pick<Attempt, "seed" | "answers"> & { readonly about: string };

export function ResolveView({ contents }: { contents: Contents }): VNode {
  const choice = useRuleChoice(contents);
  const { rule, given, words } = choice;
  const [rules, shownIn] = [workspace.value, language.value];
  const about = JSON.stringify([rule.name, given]);
  const [thrown, setThrown] = useState<Throw>();
  // Dice that were rolled for other values are not used for these. A rule with no dice needs no asking.
  const current =
    thrown?.about === about ? thrown : rule.rolls ? undefined : { about, seed: undefined, answers: [] };
  const pending = useAnswer(
    (signal) =>
      current &&
      engines.rulings.ask("resolve", [rules, { ...current, rule: rule.name, given }, shownIn], signal),
    [rules, about, JSON.stringify(current), shownIn],
    0,
  );
  const {
    lines = [],
    result,
    question,
    failure,
    ...remarks
  } = (current && pending.reports.length === 0 && pending.value) || {};
  const answers = current?.answers ?? [];
  // An answer that did not fit is asked for again.
  const accepted = failure && question ? answers.slice(0, -1) : answers;
  const outcome = useRef<HTMLDivElement>(null);
  const begin = (seed: number | undefined): void => {
    setThrown({ about, seed, answers: [] });
    // The keyboard goes on to the dice that are asked for.
    if (seed === undefined) (document.activeElement as HTMLElement | null)?.blur();
  };
  useEffect(() => void (thrown && outcome.current?.scrollIntoView({ block: "nearest" })), [pending.value]);
  return (
    <div class="study resolve">
      <RulePicker choice={choice} />
      <RuleForm choice={choice} />
      <div class="stack outcome" ref={outcome} aria-busy={pending.isBusy}>
        <Progress of={pending} engine={engines.rulings} />
        <KeepsFocus step={thrown && pending.value}>
          <div role="log" aria-label={say("ruling")} class="stack">
            {!current && <p class="hint">{say("resolveHint")}</p>}
            {result !== undefined && (
              <p class="result">
                <small>{say("result")}</small> {result}
              </p>
            )}
            <Lines lines={lines} />
            <CallRemarks {...remarks} />
            <Reports reports={failure ? [failure] : []} />
          </div>
          {question && current && (
            <div class="stack asking" key={`${about} ${accepted.length}`}>
              <QuestionForm
                question={question}
                words={words}
                schema={contents.schema}
                onAnswer={(answer) =>
                  pending.isBusy || setThrown({ ...current, answers: [...accepted, answer] })
                }
              />
            </div>
          )}
          <div class="row">
            {/* The dice box has its own, which keeps the dice that are typed. */}
            {rule.rolls && !(question && current?.seed === undefined) && (
              <button class={question ? "" : "primary"} onClick={() => begin(randomSeed())}>
                {say("roll")}
              </button>
            )}
            {rule.rolls && <button onClick={() => begin(undefined)}>{say("ownDice")}</button>}
            {current && accepted.length > 0 && (
              <button onClick={() => setThrown({ ...current, answers: accepted.slice(0, -1) })}>
                {say("back")}
              </button>
            )}
          </div>
        </KeepsFocus>
      </div>
    </div>
  );
}
