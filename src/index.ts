#!/usr/bin/env node
import { VERSION } from "./installation.js";

const args = process.argv.slice(2);
// Scripts ask for the version often, and it needs none of the rest.
if (args.length === 1 && args[0] === "--version") process.stdout.write(`${VERSION}\n`);
else void import("./cli/program.js").then(({ main }) => main(args));
