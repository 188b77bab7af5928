import { batch } from "@preact/signals";
import type { VNode } from "preact";
import { say } from "./browser/sentences.js";
import { storageFailed } from "./browser/storage.js";
import { conflicts, isConnected, keepAsCopy } from "./project/disk.js";
import { notice } from "./project/navigation.js";
import {
  edits,
  entry,
  files,
  folder,
  hasOldEdits,
  keepFolder,
  keepOldEdits,
  revert,
} from "./project/project.js";

function OldEdits(): VNode {
  const paths = Object.keys(edits.value);
  const keepBoth = (): void =>
    batch(() => {
      const title = say("myCopy", { title: folder.value.title });
      keepFolder(title, entry.value, files.value);
      revert(...paths);
      notice.value = say("keptApart", { title });
    });
  return (
    <p>
      {say("oldEdits", { files: paths.join(", ") })}
      <button onClick={keepOldEdits}>{say("keepEdits")}</button>
      <button onClick={() => revert(...paths)}>{say("keepOpened")}</button>
      <button onClick={keepBoth}>{say("keepBoth")}</button>
    </p>
  );
}

export function Notices(): VNode {
  const told = notice.value;
  const dismiss = (): void => void (notice.value = undefined);
  return (
    <div class="notices" role="status">
      {storageFailed.value && <p>{say("storageFailed")}</p>}
      {!isConnected.value && <p>{say("disconnected")}</p>}
      {hasOldEdits.value && <OldEdits />}
      {conflicts.value.map((file) => (
        <p>
          {say("conflict", { file })}
          <button onClick={() => keepAsCopy(file)}>{say("keepCopy")}</button>
          <button onClick={() => revert(file)}>{say("takeDisk")}</button>
        </p>
      ))}
      {told && (
        <p>
          {typeof told === "string" ? told : told.text}
          {typeof told === "object" && (
            <button onClick={() => (dismiss(), told.take())}>{told.button}</button>
          )}
          <button onClick={dismiss}>{say("dismiss")}</button>
        </p>
      )}
    </div>
  );
}
