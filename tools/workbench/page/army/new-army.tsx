// Starting an army, and what to do where the rules have nothing to pick from.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Recruiting } from "../../engine/armies.js";
import { FileButton, Form, TextField } from "../parts/controls.js";
import { RuleLink } from "../parts/reports.js";
import { openFiles } from "../project/opening.js";
import { entry } from "../project/project.js";
import { startArmy } from "./army-files.js";
import { tell } from "./sentences.js";

function NoCatalogue({ listed: [record], sample }: Recruiting): VNode {
  return (
    <>
      <h2>{tell("noCatalogue")}</h2>
      <p>
        {tell("addCatalogue")} {record === undefined && tell("addList")}
      </p>
      <pre>{sample}</pre>
      <p>
        <RuleLink to={{ file: entry.value, line: 1 }}>{tell("editRules")}</RuleLink>
      </p>
      {record !== undefined && <p>{tell("withoutCatalogue")}</p>}
    </>
  );
}

export function NewArmy({ rules, onDone }: { rules: Recruiting; onDone: () => void }): VNode {
  const [title, setTitle] = useState(tell("untitled"));
  const [isBusy, setBusy] = useState(false);
  const start = (): void => {
    setBusy(true);
    void startArmy(title.trim() || tell("untitled")).then(onDone, () => setBusy(false));
  };
  return (
    <div class="stack setup">
      {rules.listed.some((record) => rules.catalogued.includes(record)) ? (
        <>
          <h2>{tell("newArmy")}</h2>
          <p>{tell("welcome")}</p>
        </>
      ) : (
        <NoCatalogue {...rules} />
      )}
      {rules.listed.length > 0 && (
        <>
          <Form onSubmit={start}>
            <div class="title">
              <TextField name={tell("title")} value={title} onChange={setTitle} />
              <button class="primary" disabled={isBusy}>
                {tell("create")}
              </button>
            </div>
          </Form>
          <div class="row">
            <FileButton
              name={tell("openArmy")}
              accept=".yaml,.yml,.json"
              onFiles={(chosen) => void openFiles(chosen).then(onDone)}
            />
          </div>
        </>
      )}
    </div>
  );
}
