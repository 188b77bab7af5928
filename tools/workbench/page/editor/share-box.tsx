import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { say } from "../browser/sentences.js";
import { workspace } from "../project/project.js";
import { shareLink } from "../project/sharing.js";

/** Firefox opens no address that is much longer. */
const LONGEST_LINK = 1_000_000;

/** The link follows the rules for as long as the box is open. */
export function ShareBox({ onClose }: { onClose: () => void }): VNode {
  const link = useMemo(shareLink, [workspace.value]);
  const [copied, setCopied] = useState<string>();
  const copy = (): void =>
    void navigator.clipboard?.writeText(link).then(
      () => setCopied(link),
      () => {},
    );
  const fits = link.length <= LONGEST_LINK;
  useEffect(() => void (fits && copy()), []);
  if (!fits)
    return (
      <div class="row share">
        <p role="status">{say("hugeLink")}</p>
        <button onClick={onClose}>{say("dismiss")}</button>
      </div>
    );
  const isLocal = ["", "localhost", "127.0.0.1"].includes(location.hostname);
  return (
    <div class="row share">
      <input
        readOnly
        aria-label={say("link")}
        value={link}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onCopy={() => setCopied(link)}
      />
      {navigator.clipboard && <button onClick={copy}>{say("copy")}</button>}
      <button onClick={onClose}>{say("dismiss")}</button>
      <p class="hint" role="status">
        {copied && say(copied === link ? "copied" : "copyAgain")} {isLocal && say("localLink")}
      </p>
    </div>
  );
}
