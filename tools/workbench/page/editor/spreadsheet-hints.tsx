import type { VNode } from "preact";
import { relativePath } from "../../../api/project.js";
import { isSpreadsheet, isWorkbook } from "../../../api/text.js";
import { isEditablePath } from "../../common/file-kinds.js";
import { dataNamedBy } from "../../common/named-files.js";
import { say } from "../browser/sentences.js";
import { entry, files, folder, isOnDisk, textOf } from "../project/project.js";

/** Why a spreadsheet is not being read, and how to change one that cannot be typed in. */
export function SpreadsheetHints({ path }: { path: string }): VNode {
  const [named, saved] = [dataNamedBy(files.value), dataNamedBy(folder.value.files)];
  const isOwn = isSpreadsheet(path) && isEditablePath(path);
  const awaitsSaving = named.some(
    (each) => isSpreadsheet(each) && textOf(each) === undefined && !saved.includes(each),
  );
  return (
    <>
      {isOwn && !named.includes(path) && (
        <p class="hint">
          {say("unnamedSpreadsheet")}{" "}
          <code>catalogue troops of Unit from "{relativePath(entry.value, path)}"</code>
        </p>
      )}
      {isOwn && isWorkbook(path) && !isOnDisk.value && <p class="hint">{say("editElsewhere")}</p>}
      {isOnDisk.value && awaitsSaving && <p class="hint">{say("saveToRead")}</p>}
    </>
  );
}
