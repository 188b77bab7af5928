import { setTimeout } from "node:timers/promises";
import { stampOf } from "./text.js";

const LOOK_EVERY_MS = 100;

/** Looks at files by their paths. The system's own watching follows a folder, and is lost when that is deleted or replaced. */
export class FileWatch {
  private readonly stamps = new Map<string, string>();

  /** Call it before reading the file, which need not exist. */
  follow(path: string): void {
    this.stamps.set(path, stampOf(path));
  }

  async changed(): Promise<void> {
    while ([...this.stamps].every(([path, stamp]) => stampOf(path) === stamp))
      await setTimeout(LOOK_EVERY_MS);
    // Editors save in several steps.
    await setTimeout(LOOK_EVERY_MS);
  }
}
