import { writeFileSync } from "node:fs";
import { diagnosticsPage } from "./diagnostics-page.js";

writeFileSync("docs/diagnostics.md", diagnosticsPage());
