// Follows the folder that the command was started on, and saves to it.
import { batch, computed, signal } from "@preact/signals";
import { sayIn } from "../../../api/reader.js";
import type { Folder, Write } from "../../common/start.js";
import { notice } from "./navigation.js";
import { language, say, type Sentence } from "../browser/sentences.js";
import { edit, edits, folder, freePath, isOnDisk, offerFolder, originalOf, revert } from "./project.js";

const POLL_MILLISECONDS = 700;

/** By the server's status. Any other comes with the system's own reason. */
const REFUSALS: Readonly<Record<number, Sentence>> = {
  400: "tooLarge",
  403: "outsideFolder",
  409: "newerOnDisk",
};

const key = new URLSearchParams(location.search).get("key");
const headers = { "x-grognard-key": key ?? "" };
let tag = "";
/** Reads and writes take turns, so that an answer from before a save cannot undo it. */
let turn: Promise<unknown> = Promise.resolve();
const inTurn = <Result>(work: () => Promise<Result>): Promise<Result> => (turn = turn.then(work, work));

export const isConnected = signal(true);

/** Files that have changed on the disk since they were edited here. */
export const conflicts = computed(() =>
  isOnDisk.value
    ? Object.entries(edits.value).flatMap(([path, { was }]) => (was === originalOf(path) ? [] : [path]))
    : [],
);

async function read(): Promise<Folder | undefined> {
  try {
    const response = await fetch("files", { headers: { ...headers, "if-none-match": tag } });
    isConnected.value = response.ok || response.status === 304;
    if (!response.ok) return undefined;
    const found = (await response.json()) as Folder;
    tag = response.headers.get("etag") ?? "";
    return found;
  } catch {
    isConnected.value = false;
    return undefined;
  }
}

function takeIn(found: Folder | undefined): void {
  if (found) offerFolder(found);
}

/** Gives the folder, if the page was opened on one. */
export async function connect(): Promise<Folder | undefined> {
  if (key === null) return undefined;
  const poll = (): void =>
    void setTimeout(() => void inTurn(read).then(takeIn).finally(poll), POLL_MILLISECONDS);
  const found = await read();
  takeIn(found);
  poll();
  return found;
}

async function write(change: Write): Promise<void> {
  const { id } = folder.value;
  const response = await fetch("files", { method: "PUT", headers, body: JSON.stringify(change) });
  const found = await read();
  const now = edits.value[change.path];
  batch(() => {
    takeIn(found);
    // What was typed during the save now rests on what was saved.
    if (response.ok && now && folder.value.id === id) edit(change.path, now.text, change.text);
  });
  if (response.ok) return;
  const known = REFUSALS[response.status];
  notice.value = say("notSaved", {
    file: change.path,
    reason: known ? say(known) : sayIn(language.value, { text: await response.text(), values: {} }),
  });
}

export function saveToDisk(): void {
  if (!isOnDisk.value) return;
  const { id } = folder.value;
  void inTurn(async () => {
    for (const [path, { text, was = null }] of Object.entries(edits.value))
      if (text !== null && folder.value.id === id && !conflicts.value.includes(path))
        await write({ path, text, was });
  }).catch(() => (isConnected.value = false));
}

/** The edits go to a new file beside the one that has changed. */
export function keepAsCopy(path: string): void {
  batch(() => {
    edit(freePath(path.replace(/(?=\.\w+$)/, ".mine")), edits.value[path]?.text ?? "");
    revert(path);
  });
}
