import type { Command } from "commander";
import { addEnvironmentFlags } from "./environment-flags.js";
import { addValuesFlags, repeatable } from "./flags.js";
import type { DoctorFlags } from "./run-doctor.js";

export function addDoctorCommand(program: Command): void {
  const command = program
    .command("doctor")
    .description("check that each side loads and that inputs can be made, and compare nothing")
    .option("-c, --config <path>", "the config file (default: parity.toml, if there is one)")
    .option("--case <name>", "look at only this case (repeatable)", repeatable)
    .option("--json", "print the result as JSON");
  addValuesFlags(addEnvironmentFlags(command)).action(async (flags: DoctorFlags) => {
    await (await import("./run-doctor.js")).runDoctor(flags);
  });
}
