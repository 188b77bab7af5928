import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Chart } from "../../../api/odds.js";
import { showOption } from "../../../api/play.js";
import type { Contents } from "../../../api/rule.js";
import { withMainUnit, type Label } from "../../../api/values.js";
import { titleOf } from "../../common/file-kinds.js";
import type { Enquiry, Supposition } from "../../engine/charts.js";
import { pathWords } from "../../engine/form-values.js";
import { language, say, type Sentence } from "../browser/sentences.js";
import { useAnswer } from "../browser/use-answer.js";
import { engines } from "../browser/workers.js";
import { ChartTable } from "../parts/chart.js";
import { LabelledSelect, Select, TextField } from "../parts/controls.js";
import { listedAnswers, promptOf, typeWanted } from "../parts/question.js";
import { CallRemarks, Progress, Reports } from "../parts/reports.js";
import { edits, folder, textOf, workspace } from "../project/project.js";
import { RuleForm, RulePicker, useRuleChoice, type RuleChoice } from "./rule-form.js";
import { variables, watchable } from "./variables.js";

const [NOTHING, UNEDITED] = ["", " unedited"];

function Watch({ choice: { rule, contents, enter }, watch }: { choice: RuleChoice; watch: string }): VNode {
  const suggestions = watchable(rule, contents.schema);
  return (
    <div class="watch">
      <TextField name={say("watch")} value={watch} onChange={(text) => enter({ watch: text })} />
      {suggestions.length > 1 && (
        <Select
          name={say("suggestions")}
          value={watch}
          options={suggestions}
          label={String}
          onPick={(text) => enter({ watch: text })}
        />
      )}
    </div>
  );
}

function Axes({
  choice: { rule, contents, words, enter },
  axes,
}: {
  choice: RuleChoice;
  axes: Enquiry["axes"];
}): VNode {
  const all = variables(rule, contents.schema);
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
        {axis && axis.range !== "all" && (
          <TextField name={say("range")} value={axis.range} onChange={(range) => put({ ...axis, range })} />
        )}
      </>
    );
  };
  return (
    <>
      {picker("down", 0)}
      {axes.length > 0 && picker("across", 1)}
    </>
  );
}

function Suppositions({
  choice: {
    contents: { schema },
    words,
    entered,
    enter,
  },
  suppositions,
}: {
  choice: RuleChoice;
  suppositions: readonly Supposition[];
}): VNode {
  const [typed, setTyped] = useState<Record<string, string>>({});
  const field = ({ key, question, answer }: Supposition): VNode => {
    const onPick = (label: Label): void => enter({ answers: { ...entered.answers, [key]: label } });
    const [name, listed] = [promptOf(question, words), listedAnswers(question, schema)];
    const value = entered.answers && key in entered.answers ? (entered.answers[key] as Label) : answer;
    const takesSeveral = question.kind === "measurement" && question.type.kind === "list";
    const options =
      listed && takesSeveral ? ["none", ...listed, ...(question.options ? ["all"] : [])] : listed;
    if (options)
      return (
        <LabelledSelect
          key={key}
          name={name}
          value={value}
          options={options}
          label={(label) => showOption(label, words)}
          onPick={onPick}
        />
      );
    const onChange = (text: string): void => (
      setTyped({ ...typed, [key]: text }),
      onPick(withMainUnit(text, typeWanted(question), schema))
    );
    return <TextField key={key} name={name} value={typed[key] ?? String(value)} onChange={onChange} />;
  };
  return (
    <fieldset class="stack">
      <legend>{say("supposing")}</legend>
      {suppositions.map(field)}
    </fieldset>
  );
}

export function OddsView({ contents }: { contents: Contents }): VNode {
  const choice = useRuleChoice(contents);
  const { rule, given, entered } = choice;
  const [rules, original, shownIn] = [workspace.value, folder.value, language.value];
  const canUndo = Object.keys(edits.value).length > 0 && Object.hasOwn(original.files, rules.entry);
  const rivals = [NOTHING, ...contents.bases, ...(canUndo ? [UNEDITED] : [])];
  const [picked, setPicked] = useState<string>();
  const rival = rivals.find((each) => each === (picked ?? contents.bases[0])) ?? NOTHING;
  const before =
    rival === NOTHING
      ? undefined
      : rival === UNEDITED
        ? { ...rules, files: original.files }
        : { ...rules, entry: rival };
  const watch = entered.watch ?? watchable(rule, contents.schema)[0] ?? "";
  const variable = variables(rule, contents.schema);
  const axes = (entered.axes ?? []).filter(({ path }) => variable.some((each) => each.path === path));
  const enquiry = {
    rule: rule.name,
    given,
    watch: watch.trim() === "result" ? "" : watch,
    axes,
    answers: entered.answers ?? {},
  };
  const pending = useAnswer(
    (signal) => engines.odds.ask("charts", [rules, { ...enquiry, before }, shownIn], signal),
    [rules, JSON.stringify(enquiry), rival, shownIn],
  );
  const { value } = pending;
  const isStale = pending.isBusy || pending.wasCancelled || pending.reports.length > 0;
  const charts = (list: readonly Chart[]): VNode[] => list.map((chart) => <ChartTable chart={chart} />);
  return (
    <div class="study odds">
      <RulePicker choice={choice} />
      <div class="stack outcome" aria-busy={pending.isBusy}>
        <div class="fields">
          <Watch choice={choice} watch={watch} />
          <Axes choice={choice} axes={axes} />
          {rivals.length > 1 && (
            <LabelledSelect
              name={say("compare")}
              value={rival}
              options={rivals}
              onPick={setPicked}
              label={(each) =>
                each === NOTHING
                  ? say("nothing")
                  : each === UNEDITED
                    ? say("unedited")
                    : (titleOf(textOf(each) ?? "") ?? each)
              }
            />
          )}
        </div>
        <Progress of={pending} engine={engines.odds} />
        {rule.returns.kind === "nothing" && watch.trim() === "" && <p class="hint">{say("watchHint")}</p>}
        {value && !pending.reports.some(({ code }) => code === "over-budget" || code === "limit") && (
          <div class={isStale ? "stack stale" : "stack"}>
            {value.before && (
              <>
                <h3>{say("before")}</h3>
                {charts(value.before)}
                <h3>{say("after")}</h3>
              </>
            )}
            {charts(value.charts)}
            <CallRemarks {...value} />
            {value.failures.length > 0 && <h3>{say("canFail")}</h3>}
            <Reports reports={value.failures} />
          </div>
        )}
        {value && value.suppositions.length > 0 && (
          <Suppositions key={rule.name} choice={choice} suppositions={value.suppositions} />
        )}
      </div>
      <RuleForm choice={choice} />
    </div>
  );
}
