import type { VNode } from "preact";
import { isEditablePath } from "../../common/file-kinds.js";
import { filesReached, lineUsing } from "../../common/house-rules.js";
import { say } from "../browser/sentences.js";
import { chooseEntry, edit, entries, entry, files, nameOfRules, textOf } from "../project/project.js";

/** Says so when a rule file can make no difference, and offers what would mend that. */
export function NotInForce({ path }: { path: string }): VNode | null {
  const reaches = (main: string): boolean => filesReached(files.value, main).has(path);
  if (reaches(entry.value)) return null;
  const owner = entries.value.find((main) => main === path) ?? entries.value.find(reaches);
  if (owner !== undefined)
    return (
      <p class="row unused">
        {say("notInForce")}
        <button onClick={() => chooseEntry(owner)}>{say("putInForce", { title: nameOfRules(owner) })}</button>
      </p>
    );
  const makeHouseRule = (): void => {
    edit(path, `${lineUsing(path, entries.value[0] ?? "")}\n\n${textOf(path)}`);
    chooseEntry(path);
  };
  const makeChapter = (): void =>
    edit(entry.value, `${textOf(entry.value)?.trimEnd()}\n\n${lineUsing(entry.value, path)}\n`);
  return (
    <p class="row unused">
      {say("unusedFile")}
      <button onClick={makeHouseRule}>{say("makeHouseRule")}</button>
      {isEditablePath(entry.value) && (
        <button onClick={makeChapter}>{say("makeChapter", { file: entry.value })}</button>
      )}
    </p>
  );
}
