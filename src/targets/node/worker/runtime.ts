import { machine } from "node:os";
import type { Reply } from "./session.js";

export function describe(): Reply {
  return {
    name: "node",
    version: process.versions.node,
    platform: `${process.platform}-${machine()}`,
    home: process.execPath,
    packages: [],
  };
}
