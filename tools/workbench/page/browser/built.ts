// What the build puts into the page.
import type { Texts } from "../../../api/project.js";
import type { Folder } from "../../common/start.js";

declare const WORKER_SOURCE: string;
declare const BUNDLED_FOLDERS: readonly Folder[];

export const workerSource = WORKER_SOURCE;
export const bundledFolders = BUNDLED_FOLDERS;

export const bundledFiles: Texts = Object.fromEntries(
  bundledFolders.flatMap(({ id, files }) =>
    Object.entries(files).map(([path, text]) => [`grognard:${id}/${path}`, text]),
  ),
);
