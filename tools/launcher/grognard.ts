#!/usr/bin/env node
import { main } from "../cli/main.js";
import { PROGRAMS } from "./programs.js";

process.exitCode = await main(process.argv.slice(2), PROGRAMS);
