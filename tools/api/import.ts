// Bringing in BattleScribe's files.
export { importFiles, SKIPPED_FILE, type Imported } from "./import/import.js";
export { isImportable } from "./import/read/documents.js";
export { byReason } from "./import/read/skipped.js";
