import { Option, type Command } from "commander";
import type { Contract } from "../gates/contracts/store.js";
import type { ReportPaths } from "../report/files.js";
import { plural } from "../values/format.js";
import { addReportFlags, addValuesFlags, positiveInteger } from "./flags.js";
import { print } from "./output.js";
import { withProgress } from "./progress.js";

type Flags = ReportPaths & { values?: boolean; config?: string; budget?: string };

const addVerifyFlags = (command: Command): Command =>
  addValuesFlags(addReportFlags(command))
    .option("--budget <file>", "a budget whose approvals are accepted")
    .option("-c, --config <path>", "take the candidate from this config, when it has moved since");

function announce(folder: string, { cases }: Contract): void {
  const examples = cases.flatMap((each) => each.examples);
  const witnesses = plural(new Set(examples.flatMap(({ witness }) => witness ?? [])).size, "witness", "witnesses");
  const taken = examples.filter(({ input }) => input.origin === "private").length;
  print(`Wrote ${folder}: ${plural(examples.length, "example")} (${witnesses}) for ${plural(cases.length, "case")}.`);
  if (taken > 0)
    print(
      `Values from a fixture or a generator are in ${taken} of them. Commit the folder only if those may be shared.`,
    );
}

export function addContractCommand(program: Command): void {
  const contract = program.command("contract").description("keep the reference's answers, so that it can be deleted");
  const distill = contract
    .command("distill")
    .description("save a report's witnesses and a sample of passing inputs, with the reference's answers")
    .argument("<report>", "a JSON report of `parity check`")
    .argument("<folder>", "the contract to write")
    .option("-c, --config <path>", "the config, if it is not where the report says")
    .addOption(
      new Option("-w, --workspace <path>", "the workspace, for a report of `parity migration run`").conflicts([
        "config",
        "against",
      ]),
    )
    .option("--artifact-root <folder>", "where the report's evidence is now")
    .option("--against <ref>", "the git ref that the check ran against")
    .option("--examples <count>", "passing inputs to keep for each case", positiveInteger, 100);
  addValuesFlags(distill).action(async (report: string, folder: string, flags: { examples: number }) => {
    const { distill } = await import("../gates/contracts/distill.js");
    announce(folder, await withProgress((progress) => distill(report, folder, { ...flags, ...progress })));
  });
  const verify = contract
    .command("verify")
    .description("check the candidate alone against a contract")
    .argument("<folder>", "the contract");
  addVerifyFlags(verify).action(async (folder: string, flags: Flags) => {
    const [{ publish }, { verify }] = await Promise.all([
      import("./publish.js"),
      import("../gates/contracts/verify.js"),
    ]);
    await publish(flags, (progress) => verify(folder, { ...flags, ...progress }));
  });
  const retire = contract
    .command("retire")
    .description("make the candidate's answers the new contract, once every difference is approved")
    .argument("<folder>", "the contract")
    .argument("<new-folder>", "the contract to write");
  addVerifyFlags(retire).action(async (folder: string, next: string, flags: Flags) => {
    const [{ publish }, { retire }] = await Promise.all([
      import("./publish.js"),
      import("../gates/contracts/retire.js"),
    ]);
    let written: Contract | undefined;
    await publish(flags, async (progress) => {
      const retired = await retire(folder, next, { ...flags, ...progress });
      written = retired.contract;
      return retired;
    });
    if (written) announce(next, written);
    else print(`${next} was not written. Mend each difference, or approve it in the budget.`);
  });
}
