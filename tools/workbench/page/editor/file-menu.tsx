import { batch } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { relativePath } from "../../../api/project.js";
import { isEditablePath, isRuleFile } from "../../common/file-kinds.js";
import { say, type Sentence } from "../browser/sentences.js";
import { fileNameFor } from "../browser/storage.js";
import { FileButton } from "../parts/controls.js";
import { saveToDisk } from "../project/disk.js";
import { notice } from "../project/navigation.js";
import {
  chooseEntry,
  edit,
  edits,
  entry,
  folder,
  forgetFolder,
  isKept,
  isOnDisk,
  openFile,
  originalOf,
  revert,
  textOf,
} from "../project/project.js";
import { downloadFolder, openFiles, shareLink } from "../project/sharing.js";
import { formatFile } from "./extensions.js";

function create(path: string, text: string): boolean {
  const isFree = isEditablePath(path) && textOf(path) === undefined;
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
    isRuleFile(path)
      ? ""
      : `ruleset: ${relativePath(path, entry.value)}\nsides:\n  - name: Red\n  - name: Blue\n`,
  );
}

function newHouseRule(): void {
  const title = prompt(say("houseRuleName"))?.trim();
  if (!title) return;
  const path = `house-rules/${fileNameFor(title)}.grog`;
  const text = `ruleset "${title.replace(/["\\{}]/g, "")}"\nuse "${relativePath(path, entry.value)}"\n\n# Change a table, a modifier list or a constant with "amend", and Odds shows before and after.\n`;
  if (create(path, text)) chooseEntry(path);
}

function ShareBox({ link, onClose }: { link: string; onClose: () => void }): VNode {
  const [isCopied, setCopied] = useState(false);
  useEffect(
    () =>
      void navigator.clipboard?.writeText(link).then(
        () => setCopied(true),
        () => {},
      ),
    [link],
  );
  const isLocal = ["", "localhost", "127.0.0.1"].includes(location.hostname);
  return (
    <div class="row share">
      <input
        readOnly
        aria-label={say("link")}
        value={link}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <button onClick={onClose}>{say("dismiss")}</button>
      <p class="hint" role="status">
        {isCopied && say("copied")} {isLocal && say("localLink")}
      </p>
    </div>
  );
}

export function FileMenu({ path }: { path: string }): VNode {
  const [link, setLink] = useState<string>();
  const menu = useRef<HTMLDetailsElement>(null);
  const close = (): void => void menu.current?.removeAttribute("open");
  const edited = Object.keys(edits.value);
  const canDelete =
    isEditablePath(path) && path !== folder.value.entry && (!isOnDisk.value || originalOf(path) === null);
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
          <button onClick={() => setLink(shareLink())}>{say("share")}</button>
          <button onClick={downloadFolder}>{say("download")}</button>
          <FileButton
            name={say("openFiles")}
            accept=".grog,.yaml,.yml,.json,.zip"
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
      {link && <ShareBox link={link} onClose={() => setLink(undefined)} />}
    </>
  );
}
