import type { Connection } from "vscode-languageserver";
import { placeKey, type LanguageService, type Problem } from "../api/edit.js";
import type { EditorFiles } from "./editor-files.js";
import { diagnosticOf } from "./protocol.js";

/** Examples wait for a pause in the typing. */
const EXAMPLES_AFTER_MS = 400;

/** Keeps the editor's diagnostics up to date, for every file of each ruleset that has one open. */
export class Publisher {
  private marked = new Set<string>();
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly service: LanguageService,
    private readonly files: EditorFiles,
  ) {}

  /** Edits that arrive together are checked once. */
  refresh(): void {
    this.after(0, () => {
      const mains = [...new Set(this.files.openPaths.map((path) => this.service.mainFile(path)))];
      const problems = mains.flatMap((main) => this.service.problems(main));
      this.publish(problems);
      this.after(EXAMPLES_AFTER_MS, () => {
        const failures = mains.flatMap((main) => this.service.failingExamples(main));
        if (failures.length > 0) this.publish([...problems, ...failures]);
      });
    });
  }

  private after(delay: number, work: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      try {
        work();
      } catch (error) {
        this.connection.console.error(String((error as Error).stack));
      }
    }, delay);
  }

  private publish(problems: readonly Problem[]): void {
    const { files } = this;
    const byUri = new Map(
      [...this.marked, ...files.openPaths.map((path) => files.uriOf(path))].map((uri) => [
        uri,
        [] as Problem[],
      ]),
    );
    // A ruleset and its house rule find the same fault.
    const distinct = new Map(
      problems.map((problem) => [`${placeKey(problem.span)} ${problem.message}`, problem]),
    );
    this.marked = new Set();
    for (const problem of distinct.values()) {
      const uri = files.uriOf(problem.span.source.path);
      byUri
        .set(uri, byUri.get(uri) ?? [])
        .get(uri)
        ?.push(problem);
      this.marked.add(uri);
    }
    for (const [uri, found] of byUri)
      void this.connection.sendDiagnostics({ uri, diagnostics: found.map(diagnosticOf) });
  }
}
