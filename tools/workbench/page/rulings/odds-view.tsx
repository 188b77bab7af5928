import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Chart } from "../../../api/odds.js";
import { csvFileText } from "../../../api/text.js";
import { typeAt, withValue } from "../../../api/project.js";
import type { Json, Wording } from "../../../api/values.js";
import type { Charts, Enquiry } from "../../engine/charts.js";
import { pathWords } from "../../engine/form-values.js";
import type { Catalogue } from "../../engine/rulings.js";
import { language, say, type Sentence } from "../browser/sentences.js";
import { download, fileNameFor } from "../browser/storage.js";
import { useAnswer } from "../browser/use-answer.js";
import { engines } from "../browser/workers.js";
import { ChartTable } from "../parts/chart.js";
import { LabelledSelect, Select, TextField } from "../parts/controls.js";
import { CallRemarks, Reports } from "../parts/reports.js";
import { edits, entry, folder, nameOfRules, workspace } from "../project/project.js";
import { Guesses, Misfits, Wants } from "./form-remarks.js";
import { OddsProgress } from "./odds-progress.js";
import { RuleForm, RulePicker, storedForms, useRuleChoice, type RuleChoice } from "./rule-form.js";
import { Suppositions } from "./suppositions.js";
import { matchUp, variables, watchable } from "./variables.js";

const [NOTHING, UNEDITED] = ["", " unedited"];

function watchWords(watched: string, words: Wording): string {
  const [, counted] = /^count\((.*)\)$/.exec(watched) ?? [];
  if (counted !== undefined) return say("numberOf", { list: pathWords(counted, words) });
  const [, change, changed = ""] = /^(loss|gain) of (.*)$/.exec(watched) ?? [];
  if (change) return say(change === "loss" ? "lossOf" : "gainOf", { value: pathWords(changed, words) });
  return watched === "result" ? say("result") : pathWords(watched, words);
}

const isOfEntries = (path: string, { rule, contents }: RuleChoice): boolean =>
  typeAt(path.split("."), rule.fields, contents.schema)?.kind === "record";

function Watch({
  choice: { rule, contents, words, enter },
  watch,
}: {
  choice: RuleChoice;
  watch: string;
}): VNode {
  const suggestions = watchable(rule, contents.schema);
  return (
    <div class="watch">
      <TextField
        name={say("watch")}
        value={watch === "result" ? say("result").toLowerCase() : watch}
        onChange={(text) => enter({ watch: text })}
      />
      {suggestions.length > 1 && (
        <Select
          name={say("suggestions")}
          value={watch}
          options={suggestions}
          label={(text) => watchWords(text, words)}
          onPick={(text) => enter({ watch: text })}
        />
      )}
    </div>
  );
}

function Axes({ choice }: { choice: RuleChoice }): VNode {
  const { rule, contents, words, enter, axes } = choice;
  const pair = matchUp(rule, contents.schema);
  const [attacker = "", target = ""] = pair.map(({ path }) => pathWords(path, words));
  const all = variables(rule, contents.schema);
  // What was entered for one unit is not meant for them all.
  const afresh = pair.reduce(
    (values, { path }) => withValue(values, [path], {}) as Json,
    choice.entered.values,
  );
  const picker = (name: Sentence, index: number): VNode => {
    const axis = axes[index];
    const free = all.filter(({ path }) => path !== axes[1 - index]?.path);
    const put = (...next: Enquiry["axes"]): void => enter({ axes: axes.toSpliced(index, 1, ...next) });
    return (
      <>
        <LabelledSelect
          name={say(name)}
          value={axis?.path ?? NOTHING}
          options={[NOTHING, ...free.map(({ path }) => path)]}
          label={(path) => (path === NOTHING ? say("nothing") : pathWords(path, words))}
          onPick={(picked) => put(...free.filter(({ path }) => path === picked))}
        />
        {axis && (axis.range !== "all" || isOfEntries(axis.path, choice)) && (
          <TextField name={say("range")} value={axis.range} onChange={(range) => put({ ...axis, range })} />
        )}
      </>
    );
  };
  return (
    <>
      {picker("down", 0)}
      {axes.length > 0 && picker("across", 1)}
      {axes.length === 0 && pair.length > 0 && (
        <button class="match-up" onClick={() => enter({ axes: pair, values: afresh })}>
          {say("matchUp", { attacker, target })}
        </button>
      )}
    </>
  );
}

function Rival({ rival, rivals }: { rival: string; rivals: readonly string[] }): VNode {
  return (
    <LabelledSelect
      name={say("compare")}
      value={rival}
      options={rivals}
      onPick={(picked) =>
        storedForms().change((forms) => ({ ...forms, rivals: { ...forms?.rivals, [entry.value]: picked } }))
      }
      label={(each) =>
        each === NOTHING ? say("nothing") : each === UNEDITED ? say("unedited") : nameOfRules(each)
      }
    />
  );
}

function Findings({
  choice,
  found,
  varied,
  onEstimate,
}: {
  choice: RuleChoice;
  found: Charts;
  varied: readonly string[];
  onEstimate: () => void;
}): VNode {
  const { charts, before, failures, problems, suppositions } = found;
  const drawn = (list: readonly Chart[]): VNode[] => list.map((chart) => <ChartTable chart={chart} />);
  const guessed = suppositions.filter(({ isGuess }) => isGuess).length;
  return (
    <>
      <Reports reports={problems} onEstimate={onEstimate} />
      {failures.length > 0 && <h3>{say("canFail")}</h3>}
      <Reports reports={failures} />
      <Wants choice={choice} failures={failures} />
      {before && (
        <>
          <h3>{say("before")}</h3>
          {drawn(before)}
          <h3>{say("after")}</h3>
        </>
      )}
      {drawn(charts)}
      {found.estimated && <p class="guesses">{found.estimated}</p>}
      {found.applied && <p class="hint">{found.applied}</p>}
      {charts.length > 0 && <Guesses choice={choice} varied={varied} />}
      {guessed > 0 && <p class="guesses">{say("unanswered", { count: guessed })}</p>}
      <CallRemarks {...found} />
    </>
  );
}

export function OddsView({ contents }: { contents: Catalogue }): VNode {
  const choice = useRuleChoice(contents, true);
  const { rule, filled, entered, axes } = choice;
  const [rules, original, shownIn] = [workspace.value, folder.value, language.value];
  const canUndo = Object.keys(edits.value).length > 0 && Object.hasOwn(original.files, rules.entry);
  const rivals = [NOTHING, ...contents.bases, ...(canUndo ? [UNEDITED] : [])];
  const picked = storedForms().value?.rivals?.[rules.entry];
  const rival = rivals.find((each) => each === (picked ?? contents.bases[0])) ?? NOTHING;
  const before =
    rival === NOTHING
      ? undefined
      : rival === UNEDITED
        ? { ...rules, files: original.files }
        : { ...rules, entry: rival };
  const isOverEntries = axes.some(({ path }) => isOfEntries(path, choice));
  const watch = entered.watch ?? watchable(rule, contents.schema, isOverEntries)[0] ?? "";
  const [estimatedRule, setEstimatedRule] = useState<string>();
  const enquiry = filled && {
    ...filled,
    watch: ["result", "résultat"].includes(watch.trim()) ? "" : watch,
    axes,
    answers: entered.answers ?? {},
    mayEstimate: estimatedRule === rule.name,
  };
  const pending = useAnswer(
    (signal) => enquiry && engines.odds.ask("charts", [rules, { ...enquiry, before }, shownIn], signal),
    [rules, JSON.stringify(enquiry), rival, shownIn],
  );
  const { value } = pending;
  const isStale = pending.isBusy || pending.wasCancelled || pending.reports.length > 0;
  const outcome = useRef<HTMLDivElement>(null);
  useEffect(() => void (value?.problems.length && outcome.current?.scrollTo(0, 0)), [value]);
  return (
    <div class="study odds">
      <RulePicker choice={choice} />
      <div class="answer">
        <div class="fields enquiry">
          <Watch choice={choice} watch={watch} />
          <Axes choice={choice} />
          {rivals.length > 1 && <Rival rival={rival} rivals={rivals} />}
        </div>
        <div class="stack outcome" ref={outcome} aria-busy={pending.isBusy}>
          <OddsProgress of={pending} />
          <Misfits choice={choice} />
          {rule.returns.kind === "nothing" && watch.trim() === "" && <p class="hint">{say("watchHint")}</p>}
          {value && (
            <div class={isStale ? "stack stale" : "stack"}>
              <Findings
                choice={choice}
                found={value}
                varied={axes.map(({ path }) => path)}
                onEstimate={() => setEstimatedRule(rule.name)}
              />
              {value.csv !== undefined && (
                <div class="row">
                  <button
                    disabled={isStale}
                    onClick={() => download(`${fileNameFor(rule.name)}.csv`, csvFileText(value.csv ?? ""))}
                  >
                    {say("downloadCsv")}
                  </button>
                </div>
              )}
            </div>
          )}
        </div>
        {value && value.suppositions.length > 0 && (
          <Suppositions key={rule.name} choice={choice} suppositions={value.suppositions} />
        )}
      </div>
      <RuleForm choice={choice} />
    </div>
  );
}
