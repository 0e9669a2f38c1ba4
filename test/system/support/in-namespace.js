// usage: unshare -rn node in-namespace.js STATE_FILE REPOSITORY ACT [ARGUMENT]...
// Runs act beside the stand-in, where the loopback interface is all the network there is.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { startStandIn } from "../../support/github/stand-in.js";

const [stateFile, repository, act, ...args] = process.argv.slice(2);

// Every start of act opens a socket to a public address.
if (Object.keys(networkInterfaces()).length > 0) throw new Error("This must run in a new network namespace.");
execFileSync("ip", ["link", "set", "lo", "up"]);

const state = JSON.parse(readFileSync(stateFile, "utf8"));
const standIn = await startStandIn(state, repository);
const variables = Object.entries(standIn.variables).flatMap(([name, value]) => ["--env", `${name}=${value}`]);
[process.exitCode] = await once(spawn(act, [...args, ...variables], { stdio: "inherit" }), "exit");
standIn.stop();
writeFileSync(stateFile, JSON.stringify(state));
