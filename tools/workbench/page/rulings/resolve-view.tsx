import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { hashOf, randomSeed } from "../../../api/values.js";
import type { Catalogue } from "../../engine/rulings.js";
import { language, say } from "../browser/sentences.js";
import { useAnswer } from "../browser/use-answer.js";
import { engines } from "../browser/workers.js";
import { KeepsFocus } from "../parts/controls.js";
import { QuestionForm } from "../parts/question.js";
import { Lines } from "../parts/lines.js";
import { CallRemarks, Progress, Reports } from "../parts/reports.js";
import { workspace } from "../project/project.js";
import { Guesses, Misfits, Wants } from "./form-remarks.js";
import { RuleForm, RulePicker, useRuleChoice, type Throw } from "./rule-form.js";

export function ResolveView({ contents }: { contents: Catalogue }): VNode {
  const choice = useRuleChoice(contents);
  const { rule, filled, words } = choice;
  const [rules, shownIn] = [workspace.value, language.value];
  const about = hashOf([rule.name, filled?.given]);
  // It is kept with the form, so that the ruling outlasts a look at the rules, and a reload.
  const { thrown } = choice.entered;
  const setThrown = (next: Throw): void => choice.enter({ thrown: next });
  // Dice that were rolled for other values are not used for these. A rule with no dice needs no asking.
  const current =
    filled &&
    (thrown?.about === about ? thrown : rule.rolls ? undefined : { about, seed: undefined, answers: [] });
  const pending = useAnswer(
    (signal) =>
      filled &&
      current &&
      engines.rulings.ask("resolve", [rules, { ...filled, ...current }, shownIn], signal),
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
  const failures = failure ? [failure] : [];
  // An answer that did not fit is asked for again.
  const accepted = failure && question ? answers.slice(0, -1) : answers;
  const isTyping = question !== undefined && current?.seed === undefined;
  const told = useRef<HTMLDivElement>(null);
  const begin = (seed: number | undefined): void => {
    setThrown({ about, seed, answers: [] });
    // The keyboard goes on to the dice that are asked for.
    if (seed === undefined) (document.activeElement as HTMLElement | null)?.blur();
  };
  useEffect(() => told.current?.scrollTo(0, question ? told.current.scrollHeight : 0), [pending.value]);
  return (
    <div class="study resolve">
      <RulePicker choice={choice} />
      <RuleForm choice={choice} />
      <div class="answer">
        <div class="stack outcome" aria-busy={pending.isBusy}>
          <Progress of={pending} engine={engines.rulings} />
          <KeepsFocus step={thrown && pending.value}>
            <div role="status" class="stack">
              {result !== undefined && (
                <p class="result">
                  <small>{say("result")}</small> {result}
                </p>
              )}
              <Misfits choice={choice} />
              <Reports reports={failures} />
            </div>
            <div role="log" aria-label={say("ruling")} class="stack told" ref={told}>
              {filled && !current && <p class="hint">{say("resolveHint")}</p>}
              <Wants choice={choice} failures={failures} />
              <Guesses choice={choice} />
              <Lines lines={lines} />
              <CallRemarks {...remarks} />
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
            <div class="row actions">
              {/* The dice box has its own, which keeps the dice that are typed. */}
              {rule.rolls && !isTyping && (
                <button
                  class={question ? "" : "primary"}
                  disabled={!filled}
                  onClick={() => begin(randomSeed())}
                >
                  {say("roll")}
                </button>
              )}
              {rule.rolls && (
                <button disabled={!filled} onClick={() => begin(undefined)}>
                  {say(isTyping ? "startAgain" : "ownDice")}
                </button>
              )}
              {current && accepted.length > 0 && (
                <button onClick={() => setThrown({ ...current, answers: accepted.slice(0, -1) })}>
                  {say("back")}
                </button>
              )}
            </div>
          </KeepsFocus>
        </div>
      </div>
    </div>
  );
}
