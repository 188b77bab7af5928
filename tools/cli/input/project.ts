import type { Loaded, Project } from "../../api/project.js";
import { DiskProject } from "../../files/project.js";
import { showReport } from "../output/reports.js";
import { printError } from "../output/terminal.js";

/** These say nothing of what the rules do, and are left to `check` and `build`. */
const MERE_UNTIDINESS = ["unused", "unknown-word"];

class WarningProject extends DiskProject {
  override load(ruleset: string): Loaded {
    const loaded = super.load(ruleset);
    for (const warning of loaded.diagnostics)
      if (!MERE_UNTIDINESS.includes(warning.code)) printError(`${showReport(warning)}\n`);
    return loaded;
  }
}

/** The working folder. Loading a ruleset from it prints the ruleset's warnings. */
export const project: Project = new WarningProject();
