import type { Command } from "commander";
import { plural } from "../values/format.js";
import { print } from "./output.js";

const budgets = () => import("../gates/accept/budget.js");

export function addBudgetCommand(program: Command): void {
  const budget = program.command("budget").description("review a report's findings in a file of their own");
  budget
    .command("init")
    .description("list a report's findings for review")
    .argument("<report>", "a JSON report")
    .argument("<file>", "the budget to write")
    .option("--force", "replace the file")
    .action(async (report: string, file: string, flags: { force?: boolean }) => {
      const count = (await budgets()).initBudget(report, file, flags);
      print(`Wrote ${file} with ${plural(count, "finding")}. Name it as compatibility_budget in the config.`);
    });
  budget
    .command("approve")
    .description("approve one finding of a budget")
    .argument("<file>", "the budget")
    .argument("<case>", "the case's name")
    .argument("<signature>", "the finding's signature")
    .requiredOption("--reason <text>", "why the difference is intended")
    .action(async (file: string, name: string, signature: string, { reason }: { reason: string }) => {
      (await budgets()).approve(file, name, signature, reason);
      print(`Approved ${signature} for the case ${name} in ${file}.`);
    });
}
