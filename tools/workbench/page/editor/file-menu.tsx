import { batch } from "@preact/signals";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { relativePath } from "../../../api/project.js";
import { isSpreadsheet, isWorkbook } from "../../../api/text.js";
import { isEditablePath, isRuleFile } from "../../common/file-kinds.js";
import { lineUsing } from "../../common/house-rules.js";
import { say, type Sentence } from "../browser/sentences.js";
import { fileNameFor } from "../browser/storage.js";
import { FileButton } from "../parts/controls.js";
import { saveToDisk } from "../project/disk.js";
import { notice } from "../project/navigation.js";
import {
  chooseEntry,
  edit,
  edits,
  entries,
  entry,
  folder,
  forgetFolder,
  isKept,
  isOnDisk,
  nameOfRules,
  openFile,
  originalOf,
  revert,
  textOf,
} from "../project/project.js";
import { openFiles } from "../project/opening.js";
import { downloadFolder } from "../project/sharing.js";
import { formatFile } from "./extensions.js";
import { ShareBox } from "./share-box.js";

function create(path: string, text: string): boolean {
  const isFree = isEditablePath(path) && !isWorkbook(path) && textOf(path) === undefined;
  if (isFree) batch(() => (edit(path, text), openFile(path)));
  else notice.value = say("badName", { file: path });
  return isFree;
}

function newFile(): void {
  const name = prompt(say("fileName"))?.trim();
  if (!name) return;
  const path = /\.\w+$/.test(name) ? name : `${name}.grog`;
  create(
    path,
    isRuleFile(path) || isSpreadsheet(path)
      ? ""
      : `ruleset: ${relativePath(path, entry.value)}\nsides:\n  - name: ${say("red")}\n  - name: ${say("blue")}\n`,
  );
}

/** It builds on the plain rules. Building on the house rule that was in force is offered. */
function newHouseRule(): void {
  const title = prompt(say("houseRuleName"))?.trim();
  if (!title) return;
  const [path, plain = "", other] = [`house-rules/${fileNameFor(title)}.grog`, entries.value[0], entry.value];
  const text = `ruleset "${title.replace(/["\\{}]/g, "")}"\n${lineUsing(path, plain)}\n\n# ${say("amendHint")}\n`;
  if (!create(path, text)) return;
  chooseEntry(path);
  const names = { title, other: nameOfRules(other) };
  if (other !== plain)
    notice.value = {
      text: say("buildsOnPlain", names),
      button: say("buildOnOther", names),
      take: () => {
        const now = textOf(path);
        if (now !== undefined)
          edit(
            path,
            now.replace(lineUsing(path, plain), () => lineUsing(path, other)),
          );
      },
    };
}

export function FileMenu({ path }: { path: string }): VNode {
  // Each asking makes a new box, which copies the link afresh.
  const [sharings, setSharings] = useState(0);
  const menu = useRef<HTMLDetailsElement>(null);
  const close = (): void => void menu.current?.removeAttribute("open");
  const edited = Object.keys(edits.value);
  const canDelete =
    isEditablePath(path) &&
    ![folder.value.entry, entries.value[0]].includes(path) &&
    (!isOnDisk.value || originalOf(path) === null);
  const ifSure = (question: Sentence, file: string, act: () => void) => (): void =>
    void (confirm(say(question, { file })) && act());
  return (
    <>
      <button
        disabled={!isRuleFile(path) || !isEditablePath(path)}
        title="Shift+Alt+F"
        onClick={() => void formatFile(path)}
      >
        {say("format")}
      </button>
      {isOnDisk.value && (
        <button class="primary" disabled={edited.length === 0} title="Ctrl+S" onClick={saveToDisk}>
          {say("save")}
        </button>
      )}
      <details class="menu" ref={menu} onKeyDown={({ key }) => key === "Escape" && close()}>
        <summary>{say("more")}</summary>
        <div onClick={close}>
          <button onClick={newFile}>{say("newFile")}</button>
          <button onClick={newHouseRule}>{say("newHouseRule")}</button>
          <button onClick={() => setSharings(sharings + 1)}>{say("share")}</button>
          <button onClick={downloadFolder}>{say("download")}</button>
          <FileButton
            name={say("openFiles")}
            accept=".grog,.yaml,.yml,.json,.csv,.tsv,.xlsx,.zip"
            multiple
            onFiles={(chosen) => void openFiles(chosen)}
          />
          {edited.includes(path) && (
            <button onClick={ifSure("sureRevert", path, () => revert(path))}>{say("revert")}</button>
          )}
          {edited.length > 0 && (
            <button onClick={ifSure("sureRevert", folder.value.title, () => revert(...edited))}>
              {say("reset")}
            </button>
          )}
          {canDelete && (
            <button onClick={ifSure("sureDelete", path, () => edit(path, null))}>{say("delete")}</button>
          )}
          {isKept(folder.value) && (
            <button onClick={ifSure("sureDelete", folder.value.title, forgetFolder)}>{say("forget")}</button>
          )}
        </div>
      </details>
      {sharings > 0 && <ShareBox key={sharings} onClose={() => setSharings(0)} />}
    </>
  );
}
