// What the browser keeps between visits. Later releases must go on reading it.
import { signal } from "@preact/signals";

const PREFIX = "grognard:1:";

/** Whether the browser has refused to keep something, so that it would be lost on a reload. */
export const storageFailed = signal(false);

export function recall<Kept>(key: string): Kept | undefined {
  try {
    return (JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") as Kept | null) ?? undefined;
  } catch {
    return undefined;
  }
}

export function keep(key: string, value: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    storageFailed.value = true;
  }
}

export function onChangeInOtherTab(listen: (key: string) => void): void {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && listen(key.slice(PREFIX.length)));
}

export function download(name: string, content: string | Uint8Array): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function fileNameFor(title: string): string {
  return (
    title
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .replace(/^-|-$/g, "") || "rules"
  );
}
