import type { Command } from "commander";
import type { MigrationInitOptions } from "../gates/migration/init.js";
import { addRefreshFlag } from "./environment-flags.js";
import { addConfigFlag, addValuesFlags, repeatable } from "./flags.js";
import type { GateFlags } from "./migration-gate.js";
import type { WorkspaceFlags } from "./migration-output.js";

const output = () => import("./migration-output.js");
const gate = () => import("./migration-gate.js");

function addInitFlags(command: Command): Command {
  for (const side of ["reference", "candidate"]) {
    command
      .option(`--${side} <source>`, `the ${side}: a release such as "orders==1.2.3", or a folder`)
      .option(`--${side}-package <release>`, "the same, when it is a release")
      .option(`--${side}-path <folder>`, "the same, when it is a folder")
      .option(`--${side}-python <version>`, `the ${side}'s Python`)
      .option(`--${side}-target <target>`, `what the first case calls on the ${side}`)
      .option(`--${side}-adapter <name>`, "pandas, polars or arrow");
  }
  return command
    .option("--python <version>", "the Python of both sides")
    .option("--lane <name[=file]>", "a lane, with its requirements file (repeatable)", repeatable)
    .option("-c, --config <path>", "the config that holds the cases")
    .option("-m, --manifest <path>", "the manifest that lists the units")
    .option("--report-dir <folder>", "where each lane's report goes")
    .option("--target <target>", 'what a first case calls on both sides, as "package.module:function"')
    .option("--fixture <path>", "the first case's sample input")
    .option("--case-name <name>", "the first case's name")
    .option("--record-distribution <name>", "a package whose version replays must match (repeatable)", repeatable)
    .option("--row-key <column>", "an output column that identifies a row (repeatable)", repeatable)
    .option("--force", "replace the workspace file");
}

export function addMigrationCommands(program: Command): void {
  const migration = program.command("migration").description("gate a whole migration, unit by unit and lane by lane");
  const add = (name: string, description: string) =>
    migration
      .command(name)
      .description(description)
      .option("-w, --workspace <path>", "the workspace file (default: migrations/parity.workspace.toml)")
      .option("--json", "print the status and the next command as JSON");

  addInitFlags(add("init", "write a workspace, and draft the manifest from the public functions")).action(
    async (flags: MigrationInitOptions & WorkspaceFlags) => {
      const [{ answer }, { initMigration }] = await Promise.all([output(), import("../gates/migration/init.js")]);
      await answer("init", flags, (_file, options) => initMigration(flags, options));
    },
  );
  addRefreshFlag(add("validate", "check the files, with nothing built or run")).action(
    async (flags: WorkspaceFlags) => {
      const [{ answer }, { validateMigration }] = await Promise.all([
        output(),
        import("../gates/migration/validate.js"),
      ]);
      await answer("validate", flags, validateMigration);
    },
  );
  addRefreshFlag(add("setup", "lock and build the environments of every lane")).action(
    async (flags: WorkspaceFlags) => {
      const [{ answer }, { setUpMigration }] = await Promise.all([output(), import("../gates/migration/setup.js")]);
      await answer("setup", flags, setUpMigration);
    },
  );
  addValuesFlags(addRefreshFlag(add("run", "run the whole gate in every lane"))).action(async (flags: WorkspaceFlags) =>
    (await gate()).runWorkspace(flags),
  );
  addRefreshFlag(add("advance", "move the reference to a newer release"))
    .requiredOption("--reference-package <release>", 'the new reference, such as "orders==1.3.0"')
    .action(async (flags: WorkspaceFlags & { referencePackage: string }) => {
      const [{ answer }, { advanceMigration }] = await Promise.all([output(), import("../gates/migration/advance.js")]);
      await answer("advance", flags, (file) => advanceMigration(file, flags.referencePackage));
    });
  addValuesFlags(addRefreshFlag(addConfigFlag(migration.command("check"))))
    .description("run the whole gate on a config, with no workspace")
    .option("-m, --manifest <path>", "the manifest that lists the units", "migration.toml")
    .option("--json [path]", "write the migration report; with no path, print the status and the next command")
    .action(async (flags: GateFlags) => (await gate()).runManifest(flags));
}
