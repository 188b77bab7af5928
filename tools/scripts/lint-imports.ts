import { importProblems } from "./imports.js";

const problems = await importProblems(process.cwd());
for (const problem of problems) console.error(problem);
process.exitCode = problems.length > 0 ? 1 : 0;
