#!/usr/bin/env node
import { reasonOf } from "../files/text.js";
import { main } from "../cli/main.js";
import { showReport } from "../cli/output/reports.js";
import { printError } from "../cli/output/terminal.js";

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may close the pipe early, which is no fault.
  if (error.code === "EPIPE") process.exit(0);
  const message = `The output cannot be written: ${reasonOf(error)}.`;
  printError(showReport({ severity: "error", code: "unwritable", message }));
  process.exit(1);
});

process.exitCode = await main(process.argv.slice(2));
