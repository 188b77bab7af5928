// What the browser keeps between visits. Later releases must go on reading it.
import { signal, type Signal } from "@preact/signals";

const PREFIX = "grognard:1:";

/** Whether the browser has refused to keep something, so that it would be lost on a reload. */
export const storageFailed = signal(false);

/** That of the session is for one tab alone. */
type Scope = "localStorage" | "sessionStorage";

function storedText(key: string, scope: Scope = "localStorage"): string | null {
  try {
    return window[scope].getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export function recall<Kept>(key: string, scope?: Scope): Kept | undefined {
  try {
    return (JSON.parse(storedText(key, scope) ?? "null") as Kept | null) ?? undefined;
  } catch {
    return undefined;
  }
}

export function keep(key: string, value: unknown, scope: Scope = "localStorage"): void {
  try {
    if (value === undefined) window[scope].removeItem(PREFIX + key);
    else window[scope].setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    storageFailed.value = true;
  }
}

/** Gives a way to stop listening. A tab that was frozen or in the history has heard nothing, so it looks when it is shown. */
function onChangeInOtherTab(listen: () => void): () => void {
  const stop = new AbortController();
  for (const event of ["storage", "pageshow", "focus", "visibilitychange"])
    addEventListener(event, listen, { signal: stop.signal });
  return () => stop.abort();
}

/** A stored value that several tabs may have open. It is never written over a version that this tab has not read. */
export class Guarded<Kept> {
  private seen: string | null;

  constructor(private readonly key: string) {
    this.seen = storedText(key);
  }

  /** Whether another tab has written since this one last read or wrote. */
  get isBehind(): boolean {
    return storedText(this.key) !== this.seen;
  }

  /** The newest version, which this tab may then write over. */
  read(): Kept | undefined {
    this.seen = storedText(this.key);
    return recall<Kept>(this.key);
  }

  /** Gives false, and writes nothing, while this tab is behind. */
  write(value: Kept | undefined): boolean {
    if (this.isBehind) return false;
    keep(this.key, value);
    this.seen = storedText(this.key);
    return true;
  }

  /** Calls `listen` when this tab is found to be behind, and gives a way to stop. */
  watch(listen: () => void): () => void {
    return onChangeInOtherTab(() => this.isBehind && listen());
  }
}

/** A stored value that shows alike in every tab. A change is made to the newest version, so it undoes nobody's. */
export class Shared<Kept> {
  private static readonly all = new Map<string, Shared<unknown>>();
  private readonly guard: Guarded<Kept>;
  private readonly latest: Signal<Kept | undefined>;

  static at<Kept>(key: string): Shared<Kept> {
    if (!Shared.all.has(key)) Shared.all.set(key, new Shared(key));
    return Shared.all.get(key) as Shared<Kept>;
  }

  private constructor(key: string) {
    this.guard = new Guarded(key);
    this.latest = signal(this.guard.read());
    this.guard.watch(() => this.catchUp());
  }

  get value(): Kept | undefined {
    return this.latest.value;
  }

  catchUp(): void {
    if (this.guard.isBehind) this.latest.value = this.guard.read();
  }

  change(next: (newest: Kept | undefined) => Kept | undefined): void {
    this.catchUp();
    const changed = next(this.latest.peek());
    this.guard.write(changed);
    this.latest.value = changed;
  }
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
