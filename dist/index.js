#!/usr/bin/env node
import doors from "./parity.js";
await doors["src/index.ts"]();
