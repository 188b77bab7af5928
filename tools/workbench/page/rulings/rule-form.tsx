// The rule that Resolve and Odds are both about, and the values given for it.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Callable, Contents } from "../../../api/rule.js";
import { Wording, type Json } from "../../../api/values.js";
import type { Enquiry } from "../../engine/charts.js";
import { filledIn, narrowed } from "../../engine/form-values.js";
import { language, say } from "../browser/sentences.js";
import { keep, recall } from "../browser/storage.js";
import { Labelled } from "../parts/controls.js";
import { RuleLink } from "../parts/reports.js";
import { folder } from "../project/project.js";
import { ValueForm } from "./value-form.js";

const ROLES = ["procedure", "action", "table", "modifiers", "define", "question"] as const;

/** What has been entered for one rule. */
interface Entered extends Partial<Pick<Enquiry, "watch" | "axes" | "answers">> {
  readonly values?: Json | undefined;
}

interface Forms {
  readonly rule?: string;
  readonly entered?: Readonly<Record<string, Entered>>;
}

export interface RuleChoice {
  readonly contents: Contents;
  readonly rule: Callable;
  readonly words: Wording;
  readonly entered: Entered;
  /** The arguments, whole. */
  readonly given: Json;
  readonly enter: (change: Entered) => void;
  readonly choose: (name: string) => void;
}

/** The first that a player would think of: one that rolls, gives a result and needs no list of units. */
function likeliest(rules: readonly Callable[]): Callable {
  const worth = ({ role, rolls, returns, fields }: Callable): number =>
    4 * Number(role === "procedure" && rolls) +
    2 * Number(["member", "integer", "boolean"].includes(returns.kind)) +
    Number(fields.every(({ type }) => type.kind !== "list"));
  return rules.reduce((best, rule) => (worth(rule) > worth(best) ? rule : best));
}

export function useRuleChoice(contents: Contents): RuleChoice {
  const key = `forms:${folder.value.id}`;
  const [forms, setForms] = useState(() => recall<Forms>(key) ?? {});
  const store = (change: Forms): void => (
    setForms({ ...forms, ...change }),
    keep(key, { ...forms, ...change })
  );
  const rule = contents.rules.find(({ name }) => name === forms.rule) ?? likeliest(contents.rules);
  const entered = (Object.hasOwn(forms.entered ?? {}, rule.name) && forms.entered?.[rule.name]) || {};
  return {
    contents,
    rule,
    entered,
    words: new Wording(contents.schema, language.value),
    given: filledIn(entered.values, rule.fields, contents.schema),
    enter: (change) =>
      store({ rule: rule.name, entered: { ...forms.entered, [rule.name]: { ...entered, ...change } } }),
    choose: (name) => store({ rule: name }),
  };
}

export function RulePicker({ choice: { contents, rule, words, choose } }: { choice: RuleChoice }): VNode {
  const groups = ROLES.map(
    (role) =>
      [
        role,
        contents.rules
          .filter((each) => each.role === role)
          .toSorted((a, b) => words.name(a.name).localeCompare(words.name(b.name))),
      ] as const,
  );
  return (
    <div class="stack picker">
      <Labelled name={say("rule")}>
        <select
          aria-label={say("rule")}
          value={rule.name}
          onChange={({ currentTarget }) => choose(currentTarget.value)}
        >
          {groups.map(
            ([role, rules]) =>
              rules.length > 0 && (
                <optgroup label={say(role)}>
                  {rules.map(({ name }) => (
                    <option value={name}>{words.name(name)}</option>
                  ))}
                </optgroup>
              ),
          )}
        </select>
      </Labelled>
      <p class="hint">
        {rule.doc && words.phrase({ text: rule.doc, values: {} })}{" "}
        <RuleLink to={rule.link}>{say("seeRule")}</RuleLink>
      </p>
    </div>
  );
}

export function RuleForm({
  choice: { contents, rule, words, entered, enter },
}: {
  choice: RuleChoice;
}): VNode {
  return (
    <div class="stack values">
      <ValueForm
        key={rule.name}
        fields={rule.fields}
        value={entered.values}
        onChange={(values) => enter({ values })}
        schema={contents.schema}
        words={words}
        asked={narrowed(contents.schema, rule.using)}
        holders={[]}
      />
      {entered.values !== undefined && (
        <div>
          <button onClick={() => enter({ values: undefined })}>{say("clear")}</button>
        </div>
      )}
    </div>
  );
}
