import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { nameOfArmy } from "../../common/file-kinds.js";
import { language, say } from "../browser/sentences.js";
import { download } from "../browser/storage.js";
import { useAnswer } from "../browser/use-answer.js";
import { engines } from "../browser/workers.js";
import { Select } from "../parts/controls.js";
import { Printable } from "../parts/printable.js";
import { Progress } from "../parts/reports.js";
import { saveToDisk } from "../project/disk.js";
import { follow } from "../project/navigation.js";
import {
  edit,
  edits,
  freePath,
  isOnDisk,
  openFile,
  originalOf,
  textOf,
  workspace,
} from "../project/project.js";
import { armyFiles, armyInHand, keepArmy, rulesInForce, stemFor } from "./army-files.js";
import { Builder } from "./builder.js";
import { Drafting } from "./drafting.js";
import { Fielding } from "./fielding.js";
import { NewArmy } from "./new-army.js";
import { tell } from "./sentences.js";

type Task = "build" | "start" | "print" | "field";

const titleOf = (path: string): string => nameOfArmy(path, textOf(path) ?? "");

function distinctName(path: string): string {
  const isShared = armyFiles.value.some((other) => other !== path && titleOf(other) === titleOf(path));
  return isShared ? `${titleOf(path)} (${path})` : titleOf(path);
}

function Roster({ file }: { file: string }): VNode {
  const [rules, shownIn] = [workspace.value, language.value];
  const pending = useAnswer(
    (signal) => engines.rulings.ask("roster", [rules, file, shownIn], signal),
    [rules, file, shownIn],
    0,
  );
  const value = pending.reports.length === 0 ? pending.value : undefined;
  return <Printable name={tell("roster")} stem={stemFor(titleOf(file))} page={{ ...pending, value }} />;
}

function Actions({ drafting, onTask }: { drafting: Drafting; onTask: (task: Task) => void }): VNode {
  const { file, past, future } = drafting;
  const menu = useRef<HTMLDetailsElement>(null);
  const close = (): void => void menu.current?.removeAttribute("open");
  const text = (): string => textOf(file) ?? "";
  const remove = (): void => {
    if (!confirm(say("sureDelete", { file: titleOf(file) }))) return;
    edit(file, null);
    drafting.forget();
  };
  const tasks = (where: string): VNode => (
    <>
      <button class={where} onClick={() => onTask("start")}>
        {tell("newArmy")}
      </button>
      <button class={where} onClick={() => onTask("print")}>
        {tell("roster")}
      </button>
      <button class={where} onClick={() => onTask("field")}>
        {tell("field")}
      </button>
    </>
  );
  return (
    <>
      <button title="Ctrl+Z" aria-disabled={past.value.length === 0} onClick={() => drafting.step("undo")}>
        {say("undo")}
      </button>
      <button title="Ctrl+Y" aria-disabled={future.value.length === 0} onClick={() => drafting.step("redo")}>
        {say("redo")}
      </button>
      {tasks("if-roomy")}
      {isOnDisk.value && (
        <button
          class="primary"
          disabled={Object.keys(edits.value).length === 0}
          title="Ctrl+S"
          onClick={saveToDisk}
        >
          {say("save")}
        </button>
      )}
      <details class="menu" ref={menu} onKeyDown={({ key }) => key === "Escape" && close()}>
        <summary>{say("more")}</summary>
        <div onClick={close}>
          {tasks("if-narrow")}
          <button onClick={() => download(file.split("/").at(-1) ?? file, text())}>{say("download")}</button>
          <button onClick={() => keepArmy(freePath(file, "-"), text())}>{tell("duplicate")}</button>
          <button onClick={() => follow({ file, line: 1 })}>{tell("asText")}</button>
          {(!isOnDisk.value || originalOf(file) === null) && (
            <button onClick={remove}>{tell("deleteArmy")}</button>
          )}
        </div>
      </details>
    </>
  );
}

/** A text box has an undo of its own. */
function stepByKey(event: KeyboardEvent, drafting: Drafting): void {
  const { key, ctrlKey, metaKey, shiftKey, target } = event;
  const isTyping = target instanceof HTMLInputElement && target.type !== "checkbox";
  if (!(ctrlKey || metaKey) || isTyping || !/^[zy]$/i.test(key)) return;
  event.preventDefault();
  drafting.step(shiftKey || key === "y" ? "redo" : "undo");
}

export function ArmyView(): VNode {
  const [task, setTask] = useState<Task>("build");
  const pending = useAnswer(
    (signal) => engines.rulings.ask("recruiting", [workspace.value], signal),
    [rulesInForce.value],
    0,
  );
  const file = armyInHand.value;
  const drafting = file === undefined ? undefined : Drafting.of(file);
  useEffect(() => drafting?.catchUp(), [drafting, workspace.value]);
  const rules = pending.reports.length === 0 ? pending.value : undefined;
  if (!rules) return <Progress of={pending} engine={engines.rulings} />;
  const build = (): void => setTask("build");
  if (!drafting)
    return (
      <div class="army">
        <NewArmy rules={rules} onDone={build} />
      </div>
    );
  return (
    <div class="stack army" onKeyDown={(event) => task === "build" && stepByKey(event, drafting)}>
      <div class="row toolbar">
        {task !== "start" && (
          <Select
            name={say("army")}
            value={drafting.file}
            options={armyFiles.value}
            label={distinctName}
            onPick={openFile}
          />
        )}
        {task === "build" ? (
          <Actions drafting={drafting} onTask={setTask} />
        ) : (
          <button
            ref={(button) => void (document.activeElement === document.body && button?.focus())}
            onClick={build}
          >
            {tell("backToArmy")}
          </button>
        )}
      </div>
      {task === "build" && <Builder key={file} drafting={drafting} catalogued={rules.catalogued} />}
      {task === "start" && <NewArmy rules={rules} onDone={build} />}
      {task === "print" && <Roster file={drafting.file} />}
      {task === "field" && <Fielding army={drafting.file} />}
    </div>
  );
}
