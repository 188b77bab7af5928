// What the command and the page tell one another.
import type { Texts } from "../../api/project.js";

/** A ruleset's folder. */
export interface Folder {
  readonly id: string;
  readonly title: string;
  readonly entry: string;
  readonly files: Texts;
}

/** The page holds this in an element of its own, which the command fills in. */
export interface Start {
  /** The folder to open first: one that was built into the page, or the id of a bundled one. */
  readonly folder?: Folder | string;
}

export const START_ELEMENT = '<script id="start" type="application/json">{}</script>';

/** A file is written only if the disk still has `was`, where null is no file. */
export interface Write {
  readonly path: string;
  readonly text: string;
  readonly was: string | null;
}
