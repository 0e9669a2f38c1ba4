import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { mutationsOf } from "../../../src/compare/observations.js";
import { writeAdapter } from "../../../src/gates/setup/adapter.js";
import { checkProtocol } from "../../../src/targets/command/conformance.js";
import { formatValue } from "../../../src/values/format.js";
import { contextOf, frame, inputOf, open, projectOf, returned, xs } from "../node/support.js";

/** An adapter with no library. `onExecute` may change `response`, or write `output`. */
const adapter = (onExecute: string, atEnd = "") => ({
  "adapter.cjs": `
    const fs = require("fs");
    require("readline").createInterface({ input: process.stdin }).on("close", () => { ${atEnd} }).on("line", (name) => {
      const folder = process.argv.at(-1) + "/" + name;
      const text = fs.readFileSync(folder + "/request.json", "utf8");
      const request = JSON.parse(text);
      const output = (json) => fs.writeFileSync(request.output.json, json);
      const distributions = [{ name: "libfee", status: "installed", version: "2.1" }];
      const response = { protocol_version: 1, outcome: "returned", mutated_inputs: [], output: { kind: "json" },
        runtime: { runtime_name: "cobol", runtime_version: "85", distributions } };
      console.log("noise");
      if (request.operation === "execute") { output("1"); ${onExecute} }
      fs.writeFileSync(folder + "/draft", JSON.stringify(response));
      fs.renameSync(folder + "/draft", folder + "/response.json");
    });`,
});
const SIDE = { command: [process.execPath, "adapter.cjs"] };
const schema = { columns: [{ name: "x", dtype: "int32" }] };

describe("a command", () => {
  it("is sent version 1 requests, and leaves nothing behind", async () => {
    const more = {
      input_bundle: { binding: "positional", inputs: { a: { schema }, b: { schema } } },
      static_args: [
        { $: "float", v: "2.0" },
        { $: "int", v: "9007199254740993" },
      ],
      static_kwargs: { $: "text" },
    };
    const target = await open(
      adapter("output(JSON.stringify(text));"),
      { ...SIDE, record_distributions: ["libfee"] },
      more,
    );
    const text = await returned(target, inputOf(...xs(1).values, ...xs(2).values));
    expect(text).toContain('"static_args":[2.0,9007199254740993],"static_kwargs":{"$":"text"}');
    const request = JSON.parse(text);
    expect(request).toMatchObject({
      protocol_version: 1,
      operation: "execute",
      endpoint: { kind: "command", record_distributions: ["libfee"] },
      inputs: { kind: "positional", items: [{ name: "0" }, { name: "1" }] },
    });
    expect(target.info.runtime).toMatchObject({ name: "cobol", distributions: [{ name: "libfee", version: "2.1" }] });
    const folder = join(request.output.json, "../..");
    await expect.poll(() => readdirSync(folder)).toHaveLength(1);
    await target.close();
    expect(() => readdirSync(folder)).toThrow(/ENOENT/);
  });

  it("has its JSON read exactly", async () => {
    const target = await open(adapter(`output('{"$": [9007199254740993, 1.0, NaN, 0.30000000000000004]}');`), SIDE);
    expect(formatValue(await returned(target))).toBe('{"$": [9007199254740993, 1.0, NaN, 0.30000000000000004]}');
  });

  it("may raise, and may say that it changed its input", async () => {
    const raise = `Object.assign(response, { outcome: "raised", output: null, mutated_inputs: ["input"],
      exception: { module: "fees", type: "TooLow", message: "no", details: { b: 1, a: 2 } } });`;
    const [observation] = await (await open(adapter(raise), SIDE)).observe([xs(1)]);
    expect(observation).toMatchObject({ exception: { type: "TooLow", message: 'no {"a":2,"b":1}' } });
    expect(mutationsOf(observation!)).toHaveLength(1);
  });

  it.each([
    ["return;", /timed out after 1 s without answering "execute"/],
    ["console.error('secret'); process.exit(0);", /exited with status 0 before it answered "execute"\.$/],
    ["response.protocol_version = 2;", /protocol: response.json: protocol_version: expected 1/],
    ["delete response.mutated_inputs;", /protocol: response.json: mutated_inputs: expected array/],
    ["response.output = null;", /its output is null/],
    ["response.outcome = 'raised';", /its exception is null/],
    ["response.output.kind = 'arrow';", /it wrote no file output.arrow/],
    ["response.output.kind = 'arrow'; fs.writeFileSync(request.output.arrow, '');", /output.arrow is cut short/],
    ["output('[secret');", /output.json is not JSON/],
    ["return fs.writeFileSync(folder + '/response.json', '{secret');", /response.json is not JSON/],
    [
      "Object.assign(response, { outcome: 'error', exception: { type: 'a secret', message: 'secret' } });",
      /adapter failed in "execute"/,
    ],
  ])("cannot be told after %s", async (statement, message) => {
    const [target, input] = [await open(adapter(statement), SIDE, { timeout_seconds: 1 }), xs(1)];
    const failure = await target.observe([input]).catch((error) => error);
    expect(failure).toMatchObject({ message: expect.stringMatching(message), input });
    expect(failure.message).toMatch(/^The candidate (?!.*secret)/);
  });

  it("is refused when it cannot start, or lacks a required package", async () => {
    await expect(open({}, { command: ["./absent"] })).rejects.toThrow(
      /could not start .\/absent: there is no such program\.$/,
    );
    await expect(open({ plain: "" }, { command: ["./plain"] })).rejects.toThrow(/it is not executable/);
    const side = { ...SIDE, required_distributions: { libfee: ">=3" } };
    await expect(open(adapter(""), side)).rejects.toThrow(/requires libfee>=3, but has libfee 2.1/);
  });
});

describe("the protocol check", () => {
  it("warns of what a run tolerates", async () => {
    const context = await contextOf(projectOf(adapter("", "setInterval(() => {}, 1000);")), SIDE);
    expect((await checkProtocol(context, xs(1))).join()).toMatch(/cannot be timed.*does not end when its stdin closes/);
  });

  it("fails a command that serves only one call", async () => {
    const context = await contextOf(projectOf(adapter("setImmediate(process.exit);")), SIDE);
    await expect(checkProtocol(context, xs(1))).rejects.toThrow(/exited with status 0 before it answered/);
  });
});

describe.each(["adapter.py", "adapter.mjs"])("a new %s", (name) => {
  const written = (options: object) => {
    const root = projectOf({}, ["apache-arrow"]);
    return { root, ...writeAdapter(join(root, name), { runtimeVersion: "1.0", ...options }) };
  };

  it("keeps the protocol, and carries values through a program", async () => {
    const { root, command } = written({ program: "cat", runtime: 'a "quoted" \\ name' });
    expect(await checkProtocol(await contextOf(root, { command }), xs(1))).toEqual([]);
    const target = await open(root, { command });
    const cells = { "n int64": [2n ** 60n + 1n, null, 1n], "s string": ["", null, 'a,"\nb'] };
    expect((await returned(target, inputOf(frame(cells)))).columns.map(({ cells }) => cells)).toEqual(
      Object.values(cells),
    );
    expect(target.info.runtime.name).toBe('a "quoted" \\ name');
  });

  it("reports a missing program before any input is run", async () => {
    const { root, command } = written({ program: "bin/absent" });
    await expect(open(root, { command })).rejects.toThrow(/adapter failed in "inspect"/);
  });

  it("does not replace a file", () => {
    const path = join(projectOf({ [name]: "mine" }), name);
    expect(() => writeAdapter(path, { runtimeVersion: "1" })).toThrow(/exists. Use --force/);
    expect(readFileSync(path, "utf8")).toBe("mine");
  });
});
