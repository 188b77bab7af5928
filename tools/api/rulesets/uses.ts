import { resolvePath } from "../../../compiler/resolve/load.js";
import { parse } from "../../../grammar/parse.js";
import { Source } from "../../../grammar/text/source.js";

/** The paths of the files that a rule file names in its `use` lines. */
export function filesUsedBy(path: string, text: string): string[] {
  return parse(new Source(path, text)).declarations.flatMap((each) =>
    each.kind === "use" ? [resolvePath(path, each.path.text)] : [],
  );
}
