import { existsSync } from "node:fs";
import { configPathFor, init, lacksReference, namesOwnCode, type InitOptions } from "../gates/setup/init.js";
import { ACTION, writeWorkflow } from "../gates/setup/workflow.js";
import { checkCommand } from "./check-command.js";
import { print } from "./output.js";

export type InitFlags = InitOptions & { workflow?: boolean };

export async function runInit(given: string, { workflow, ...flags }: InitFlags): Promise<void> {
  const config = configPathFor(given);
  const keepsConfig = workflow && existsSync(config) && !namesOwnCode(flags);
  if (!keepsConfig) print(`Wrote ${(await init(config, flags)).join(" and ")}.`);
  const against = lacksReference(config) ? "base" : undefined;
  if (workflow) {
    const file = await writeWorkflow(config, { against, force: flags.force });
    print(`Wrote ${file}. In it, replace ${ACTION} with the repository and tag that you take Parity from.`);
  }
  print(`Next: ${checkCommand({ config, against })}`);
}
