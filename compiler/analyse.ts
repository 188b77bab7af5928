import type { RuleFile } from "../grammar/ast/index.js";
import { asRuling, isStackOverflow, LIMITS, RuleError, type Program } from "../runtime/core/index.js";
import { Layers } from "./resolve/layers.js";
import { ChainTooLong, TOO_LONG } from "./check/chains.js";
import { EDITION, type Edition } from "./lower/edition.js";
import type { Observer } from "./check/observer.js";
import { checkProgram } from "./check/program.js";
import { Ruleset } from "./check/ruleset.js";
import { Symbols } from "./resolve/symbols.js";
import { Reporter } from "./diagnostics/reporter.js";
import { loadFiles, type ParseFile } from "./resolve/load.js";

export interface Analysed {
  readonly files: readonly RuleFile[];
  readonly layers: Layers;
  readonly reporter: Reporter;
  /** Both are absent if a file is missing. The program may be run only if there is no error, and keeps no secrets yet. */
  readonly ruleset?: Ruleset;
  readonly program?: Program;
}

export function analyse(
  entry: string,
  parseFile: ParseFile,
  { observer, edition = EDITION }: { observer?: Observer; edition?: Edition | undefined } = {},
): Analysed {
  const reporter = new Reporter();
  const { files, complete } = loadFiles(entry, parseFile, reporter);
  const loaded = { files, layers: new Layers(files), reporter };
  if (!complete) return loaded;
  try {
    return asRuling("", () => {
      const ruleset = new Ruleset(new Symbols(files, loaded.layers, reporter), reporter, observer);
      return { ...loaded, ruleset, program: checkProgram(ruleset, edition) };
    });
  } catch (error) {
    const source = files[0]?.source;
    if (source && error instanceof RuleError && error.code === "limit") {
      reporter.report("too-large", reporter.reading ?? { source, start: 0, end: 0 }, {
        what: `checking it takes more than ${LIMITS.steps} steps`,
      });
      return loaded;
    }
    if (!(error instanceof ChainTooLong || isStackOverflow(error)) || !source) throw error;
    const what =
      error instanceof ChainTooLong ? TOO_LONG : "values depend on one another in too long a chain";
    reporter.report("too-deep", reporter.reading ?? { source, start: 0, end: 0 }, { what });
    return loaded;
  }
}
