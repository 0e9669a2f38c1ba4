export const id = 70;
export const ids = [70];
export const modules = {

/***/ 5525:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ judgePacks),
/* harmony export */   i: () => (/* binding */ statusOfPacks)
/* harmony export */ });
/* harmony import */ var _values_format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8872);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1525);


function judge(outcomes) {
    const [{ pack, lane }] = outcomes;
    const count = (status, known) => outcomes.filter((one) => one.status === status && (known ?? one.showedKnownDifference) === one.showedKnownDifference).length;
    const counts = {
        compared: outcomes.length - count("error"),
        matched: count("passed", false),
        known_divergent: count("passed", true),
        unexpected: count("failed"),
    };
    const pinned = Object.keys(pack.expect);
    const isWhole = outcomes.length === pack.rules;
    const missed = isWhole ? pinned.filter((key) => pack.expect[key] !== counts[key]) : [];
    const unjudged = outcomes.filter(({ status }) => status === "error").map((one) => one.pack.rule);
    const remarks = [
        ...(unjudged.length > 0 ? [`Not compared: ${unjudged.join(", ")}.`] : []),
        ...missed.map((key) => `The config expects ${key} = ${pack.expect[key]}.`),
        ...(isWhole || pinned.length === 0
            ? []
            : [`Only ${outcomes.length} of ${(0,_values_format_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(pack.rules, "rule")} ran, so the pinned counts were not checked.`]),
    ];
    const status = (0,_results_js__WEBPACK_IMPORTED_MODULE_1__/* .worstOf */ .hm)([...outcomes.map((one) => one.status), missed.length > 0 ? "failed" : "passed"]);
    return { pack: pack.name, engine: pack.engine, lane, status, counts, missesPin: missed.length > 0, remarks };
}
/** One verdict for each pack on each engine, in each lane. */
function judgePacks(outcomes) {
    const groups = new Map();
    for (const outcome of outcomes) {
        const key = JSON.stringify([outcome.lane, outcome.pack.name, outcome.pack.engine]);
        groups.set(key, [...(groups.get(key) ?? []), outcome]);
    }
    return [...groups.values()].map(judge);
}
/** The status that a run's packs give it. It is worse than that of their cases when a pinned count is missed. */
function statusOfPacks(cases) {
    const outcomes = cases.flatMap(({ spec: { pack }, lane, status, findings, knownDifferences }) => {
        const showedKnownDifference = findings.length > 0 || knownDifferences.some(({ state }) => state === "seen");
        return pack ? [{ pack, lane, status, showedKnownDifference }] : [];
    });
    return (0,_results_js__WEBPACK_IMPORTED_MODULE_1__/* .worstOf */ .hm)(judgePacks(outcomes).map(({ status }) => status));
}


/***/ }),

/***/ 1525:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FO: () => (/* binding */ exitCodeOf),
/* harmony export */   f: () => (/* binding */ STATUSES),
/* harmony export */   hm: () => (/* binding */ worstOf)
/* harmony export */ });
// Results hold values. Only `report/redact.ts` turns them into something that may be published.
// Every `string` here is free of data, but for an error's `detail`. Files are named from the config's folder.
const STATUSES = ["passed", "failed", "error"];
const worstOf = (statuses) => STATUSES.findLast((status) => statuses.includes(status)) ?? "passed";
const exitCodeOf = (status) => STATUSES.indexOf(status);


/***/ }),

/***/ 3830:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ addEnvironmentFlags),
/* harmony export */   l: () => (/* binding */ environmentOptionsOf)
/* harmony export */ });
const addEnvironmentFlags = (command) => command
    .option("--lane <name>", "run only this lane (repeatable)", (name, names = []) => [...names, name])
    .option("--against <ref>", "compare the candidate with its own code at a git ref")
    .option("--refresh-locks", "resolve every environment again");
const environmentOptionsOf = ({ lane, against, refreshLocks }) => ({
    lanes: lane,
    against,
    refreshLocks,
});


/***/ }),

/***/ 6156:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q2: () => (/* binding */ printJson),
/* harmony export */   yJ: () => (/* binding */ printError),
/* harmony export */   yy: () => (/* binding */ print)
/* harmony export */ });
/* unused harmony export printRendered */
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8713);
/* harmony import */ var _report_plain_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9583);
/* harmony import */ var _report_visibility_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1823);



/** Prints lines that a renderer has escaped already, and may have coloured. */
function printRendered(lines, stream = process.stdout) {
    stream.write((0,_report_plain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutCommands */ .Df)(`${lines.join("\n")}\n`));
}
/** Prints anyone's text, as text. */
const print = (text, stream) => printRendered((0,_report_plain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .plainLines */ .y1)(text), stream);
const printJson = (data) => void process.stdout.write((0,_report_plain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonText */ .s$)(data));
function printError(error, values) {
    const { message, detail } = (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .asParityError */ .Y6)(error);
    print(`error: ${message}${detail && (0,_report_visibility_js__WEBPACK_IMPORTED_MODULE_1__/* .showsValues */ .v)(values) ? `\n${detail}` : ""}`, process.stderr);
}


/***/ }),

/***/ 70:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  createProgram: () => (/* binding */ createProgram),
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ../deps/node_modules/commander/esm.mjs
var esm = __webpack_require__(5863);
// EXTERNAL MODULE: ./src/installation.ts
var installation = __webpack_require__(3130);
;// CONCATENATED MODULE: ./src/cli/flags.ts

const repeatable = (value, earlier = []) => [...earlier, value];
function positiveInteger(text) {
    if (!/^[1-9]\d{0,14}$/.test(text))
        throw new esm/* InvalidArgumentError */.Di("It must be a whole number, 1 or more.");
    return Number(text);
}
function positiveNumber(text) {
    if (!(Number(text) > 0 && Number.isFinite(Number(text))))
        throw new esm/* InvalidArgumentError */.Di("It must be above 0.");
    return Number(text);
}
const addConfigFlag = (command) => command.option("-c, --config <path>", "the config file", "parity.toml");
const addValuesFlags = (command) => command
    .option("--values", "show inputs, outputs and error text (the default outside CI)")
    .option("--no-values", "show none of them (the default in CI)");
const addReportFlags = (command) => command
    .option("--json <path>", "write a JSON report")
    .option("--markdown <path>", "write a Markdown report")
    .option("--junit <path>", "write a JUnit report");

// EXTERNAL MODULE: ./src/cli/output.ts
var cli_output = __webpack_require__(6156);
;// CONCATENATED MODULE: ./src/cli/accept.ts


function addAcceptCommand(program) {
    addConfigFlag(program.command("accept"))
        .description("record a finding in the config as a known difference")
        .argument("<finding>", "its signature, or the folder of its evidence")
        .requiredOption("--reason <text>", "why the difference is intended")
        .option("--case <name>", "the case, when several have this finding")
        .option("--expires <date>", "the last day on which it is accepted, as YYYY-MM-DD")
        .option("--max-abs <size>", "a larger difference is a new finding", positiveNumber)
        .action(async (finding, flags) => {
        const { accept } = await Promise.all(/* import() */[__webpack_require__.e(8040), __webpack_require__.e(8383), __webpack_require__.e(9056), __webpack_require__.e(8994), __webpack_require__.e(4218), __webpack_require__.e(3998), __webpack_require__.e(1651), __webpack_require__.e(8028)]).then(__webpack_require__.bind(__webpack_require__, 5853));
        const { file, caseName, entries } = accept(finding, flags);
        for (const { signature, scope } of entries) {
            (0,cli_output/* print */.yy)(`Accepted ${signature} for the case ${caseName}${scope ? ` (${scope})` : ""} in ${file}.`);
        }
    });
}

// EXTERNAL MODULE: ./src/report/visibility.ts
var visibility = __webpack_require__(1823);
// EXTERNAL MODULE: ./src/values/format.ts
var format = __webpack_require__(8872);
// EXTERNAL MODULE: ./src/cli/environment-flags.ts
var environment_flags = __webpack_require__(3830);
;// CONCATENATED MODULE: ./src/cli/selected-suite.ts

const addSelectionFlags = (command) => addConfigFlag(command)
    .option("--case <name>", "only this case (repeatable)", repeatable)
    .option("--tag <tag>", "only cases with this tag, or of this pack (repeatable)", repeatable);
async function selectedSuite({ config, case: cases, tag: tags }) {
    const [{ loadSuite }, { applyOverrides }] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(8383), __webpack_require__.e(9056), __webpack_require__.e(4218), __webpack_require__.e(5721)]).then(__webpack_require__.bind(__webpack_require__, 8102)),
        Promise.all(/* import() */[__webpack_require__.e(8383), __webpack_require__.e(7421)]).then(__webpack_require__.bind(__webpack_require__, 7421)),
    ]);
    return applyOverrides(loadSuite(config), { cases, tags });
}

;// CONCATENATED MODULE: ./src/cli/adapter-check.ts






const PROMISES = {
    load: "The loaded data equals the input, cell for cell",
    shape: "Results have the promised shape",
    rerun: "A second run changes nothing",
};
function describe({ adapter, name, lane, inputs, queries, breaches }, values) {
    const extent = `${(0,format/* plural */.LS)(queries, "query", "queries")} on ${(0,format/* plural */.LS)(inputs, "input")}`;
    const lines = Object.entries(PROMISES).flatMap(([promise, title]) => {
        const own = breaches.filter((breach) => breach.promise === promise);
        // The last promise is tested only on what kept the first two.
        const mark = own.length > 0 ? "✗" : promise === "rerun" && breaches.length > 0 ? "?" : "✓";
        const told = own.map(({ message, detail }) => `    ${message}${detail && values ? ` ${detail}` : ""}`);
        return [`  ${mark} ${title}`, ...told];
    });
    return [`${adapter} in ${name}${lane ? `, lane ${lane}` : ""}: ${extent}`, ...lines].join("\n");
}
function addAdapterCheck(adapter) {
    addValuesFlags((0,environment_flags/* addEnvironmentFlags */.c)(addSelectionFlags(adapter.command("check"))))
        .description("check that each SQL engine adapter loads, answers and repeats as it must")
        .action(async (flags) => {
        const { checkAdapters } = await Promise.all(/* import() */[__webpack_require__.e(8040), __webpack_require__.e(8383), __webpack_require__.e(753), __webpack_require__.e(3998), __webpack_require__.e(9420), __webpack_require__.e(7725), __webpack_require__.e(3121), __webpack_require__.e(3765), __webpack_require__.e(7663), __webpack_require__.e(5388), __webpack_require__.e(5953)]).then(__webpack_require__.bind(__webpack_require__, 5776));
        const results = await checkAdapters(await selectedSuite(flags), (0,environment_flags/* environmentOptionsOf */.l)(flags));
        for (const result of results)
            (0,cli_output/* print */.yy)(describe(result, (0,visibility/* showsValues */.v)(flags.values)));
        process.exitCode = Number(results.some(({ breaches }) => breaches.length > 0));
    });
}

;// CONCATENATED MODULE: ./src/cli/adapter.ts


function addAdapterCommand(program) {
    const adapter = program
        .command("adapter")
        .description("let Parity call a program in any language, or your own database");
    addAdapterCheck(adapter);
    adapter
        .command("init")
        .description("write a working adapter to start from")
        .argument("[path]", "the file to write: .py or .mjs", "target_adapter.py")
        .option("--program <path>", "the program that it runs, from the adapter's folder")
        .option("--runtime <name>", "the name that evidence records for the program")
        .option("--runtime-version <version>", "the version that evidence records for it", "1.0")
        .option("--force", "replace the file if it exists")
        .action(async (path, flags) => {
        const { writeAdapter } = await __webpack_require__.e(/* import() */ 3450).then(__webpack_require__.bind(__webpack_require__, 3450));
        const { command, install } = writeAdapter(path, flags);
        const side = `[cases.reference]\ncommand = [${command.map((word) => JSON.stringify(word)).join(", ")}]`;
        (0,cli_output/* print */.yy)(`Wrote ${path}. It needs \`${install}\`. Name it in parity.toml:\n\n${side}\n\nNext: parity doctor`);
    });
}

;// CONCATENATED MODULE: ./src/cli/budget.ts


const budgets = () => Promise.all(/* import() */[__webpack_require__.e(8383), __webpack_require__.e(9056), __webpack_require__.e(8994), __webpack_require__.e(4218), __webpack_require__.e(9211)]).then(__webpack_require__.bind(__webpack_require__, 9211));
function addBudgetCommand(program) {
    const budget = program.command("budget").description("review a report's findings in a file of their own");
    budget
        .command("init")
        .description("list a report's findings for review")
        .argument("<report>", "a JSON report")
        .argument("<file>", "the budget to write")
        .option("--force", "replace the file")
        .action(async (report, file, flags) => {
        const count = (await budgets()).initBudget(report, file, flags);
        (0,cli_output/* print */.yy)(`Wrote ${file} with ${(0,format/* plural */.LS)(count, "finding")}. Name it as compatibility_budget in the config.`);
    });
    budget
        .command("approve")
        .description("approve one finding of a budget")
        .argument("<file>", "the budget")
        .argument("<case>", "the case's name")
        .argument("<signature>", "the finding's signature")
        .requiredOption("--reason <text>", "why the difference is intended")
        .action(async (file, name, signature, { reason }) => {
        (await budgets()).approve(file, name, signature, reason);
        (0,cli_output/* print */.yy)(`Approved ${signature} for the case ${name} in ${file}.`);
    });
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/report/files.ts
var files = __webpack_require__(8832);
;// CONCATENATED MODULE: ./src/cli/check.ts





/** Flags that live in files of their own. The first is the outermost. */
const EXTENSIONS = [];
function seed(text) {
    if (text === "random")
        return String(Math.floor(Math.random() * 2 ** 31));
    if (!/^-?\d+$/.test(text))
        throw new esm/* InvalidArgumentError */.Di('It must be a whole number, or "random".');
    return text;
}
/** The reports that a command line asks for, even when it is wrong in some other way. */
function reportPathsIn(args) {
    const path = { type: "string" };
    const { values } = (0,external_node_util_.parseArgs)({ args, strict: false, options: { json: path, markdown: path, junit: path } });
    return Object.fromEntries(Object.entries(values).filter(([, value]) => typeof value === "string"));
}
function addCheckCommand(program) {
    const command = addConfigFlag(program.command("check"))
        .description("search for inputs on which the reference and the candidate differ")
        .option("--case <name>", "run only this case (repeatable)", repeatable)
        .option("--tag <tag>", "run only cases with this tag (repeatable)", repeatable)
        .option("--max-examples <count>", "inputs to try in each case", positiveInteger)
        .option("--max-findings <count>", "stop a case after this many distinct findings", positiveInteger)
        .option("--stability-repeats <count>", "calls on one input that must agree; 1 is off", positiveInteger)
        .option("--seed <number>", 'the search\'s seed, or "random"', seed)
        .option("--time-budget <seconds>", "search for this long, in place of --max-examples", positiveNumber)
        .option("-j, --jobs <count>", "cases to run at once", positiveInteger)
        .option("--native-threads <count>", "threads for each side's numerical libraries", positiveInteger)
        .option("--performance", "time the two sides after a pass")
        .option("--no-performance", "do not time them");
    for (const add of [environment_flags/* addEnvironmentFlags */.c, addReportFlags, addValuesFlags])
        add(command);
    for (const extension of EXTENSIONS)
        extension.addFlags(command);
    command
        .exitOverride((error) => {
        if (error.exitCode !== 0)
            (0,files/* discardReports */.M5)(reportPathsIn(process.argv));
        throw error;
    })
        .action(async (flags) => {
        const { runCheck } = await Promise.all(/* import() */[__webpack_require__.e(8383), __webpack_require__.e(9056), __webpack_require__.e(4218), __webpack_require__.e(3121), __webpack_require__.e(9321)]).then(__webpack_require__.bind(__webpack_require__, 9821));
        await runCheck(flags, EXTENSIONS);
    });
}

// EXTERNAL MODULE: ./src/config/dataset.ts
var config_dataset = __webpack_require__(8947);
// EXTERNAL MODULE: ./src/config/side.ts
var side = __webpack_require__(9520);
;// CONCATENATED MODULE: ./src/cli/dataset.ts






const someOf = (choices) => (value, earlier = []) => {
    if (!choices.includes(value))
        throw new esm/* InvalidArgumentError */.Di(`Allowed choices are ${choices.join(", ")}.`);
    return [...earlier, value];
};
function addDatasetCommand(program) {
    const dataset = program.command("dataset").description("work with the seeded datasets of a config");
    addSelectionFlags(dataset.command("export"))
        .description("write each dataset's tables, and a list of what was planted in them")
        .argument("<folder>", "gets a folder for each dataset and profile")
        .addOption(new esm/* Option */.c$("--format <format>", "of the tables").choices(["parquet", "arrow", "csv"]).default("parquet"))
        .option("--profile <name>", "write only this profile (repeatable)", someOf(config_dataset/* PROFILES */.jI))
        .option("--feature <stress>", "give the edge profile only this stress (repeatable)", someOf(config_dataset/* STRESSES */.n1))
        .addOption(new esm/* Option */.c$("--side <side>", "use this side's units, order and layout").choices(side/* SIDES */.BV))
        .addOption(new esm/* Option */.c$("--layout <layout>", "a column or a row for each signal").choices(["wide", "long"]))
        .action(async (destination, flags) => {
        const { exportDatasets } = await Promise.all(/* import() */[__webpack_require__.e(8040), __webpack_require__.e(8383), __webpack_require__.e(8994), __webpack_require__.e(753), __webpack_require__.e(3998), __webpack_require__.e(9420), __webpack_require__.e(7725), __webpack_require__.e(6893)]).then(__webpack_require__.bind(__webpack_require__, 366));
        for (const { folder, manifest } of await exportDatasets(await selectedSuite(flags), destination, flags)) {
            (0,cli_output/* print */.yy)(`Wrote ${folder}: ${manifest.tables.map(({ file, rows }) => `${file} (${(0,format/* plural */.LS)(rows, "row")})`).join(", ")}`);
        }
    });
    addSelectionFlags(dataset.command("hash"))
        .description("print each dataset's content hashes, and check those that are pinned")
        .option("--json", "print JSON")
        .action(async (flags) => {
        const { hashDatasets } = await Promise.all(/* import() */[__webpack_require__.e(8040), __webpack_require__.e(8383), __webpack_require__.e(753), __webpack_require__.e(9420), __webpack_require__.e(7725), __webpack_require__.e(5958)]).then(__webpack_require__.bind(__webpack_require__, 8277));
        const datasets = await hashDatasets(await selectedSuite(flags));
        if (flags.json)
            (0,cli_output/* printJson */.Q2)({ schema_version: 1, datasets });
        for (const { name, hashes, problems } of flags.json ? [] : datasets) {
            (0,cli_output/* print */.yy)([`# ${name}`, ...Object.entries(hashes).map(([profile, hash]) => `hashes.${profile} = "${hash}"`)].join("\n"));
            for (const problem of problems)
                (0,cli_output/* print */.yy)(`${name}: ${problem}`, process.stderr);
        }
        process.exitCode = Number(datasets.some(({ problems }) => problems.length > 0));
    });
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/report/plain-text.ts
var plain_text = __webpack_require__(9583);
;// CONCATENATED MODULE: ./src/cli/init.ts




function addInitCommand(program) {
    program
        .command("init")
        .description("write a runnable example, or a config for two functions of your own")
        .argument("[path]", "the config to write", "parity.toml")
        .option("--force", "replace files that exist")
        .option("--reference <target>", 'the code being replaced, as "package.module:function"')
        .option("--candidate <target>", "the code that replaces it")
        .option("--fixture <path>", "a sample input: Parquet, Arrow, CSV or JSON")
        .option("--case-name <name>", "the case's name")
        .option("--reference-adapter <name>", "pandas, polars, arrow or rows")
        .option("--candidate-adapter <name>", "the same, for the candidate")
        .option("--reference-python <path>", "the reference's interpreter")
        .option("--candidate-python <path>", "the candidate's interpreter")
        .option("--record-distribution <name>", "a package whose version replays must match (repeatable)", repeatable)
        .option("--row-key <column>", "an output column that identifies a row (repeatable)", repeatable)
        .action(async (given, { workflow, ...flags }) => {
        const { configPathFor, init } = await Promise.all(/* import() */[__webpack_require__.e(8383), __webpack_require__.e(9056), __webpack_require__.e(8994), __webpack_require__.e(5857), __webpack_require__.e(4218), __webpack_require__.e(5720), __webpack_require__.e(5570), __webpack_require__.e(2882)]).then(__webpack_require__.bind(__webpack_require__, 8747));
        const path = configPathFor(given);
        const keepsConfig = workflow && (0,external_node_fs_.existsSync)(path) && (flags.reference ?? flags.candidate) === undefined;
        const files = keepsConfig ? [] : await init(path, flags);
        const config = path === "parity.toml" ? "" : ` --config ${(0,plain_text/* shellWord */.r7)(path)}`;
        (0,cli_output/* print */.yy)(`Wrote ${files.join(" and ")}. Next: parity check${config}`);
    });
}

;// CONCATENATED MODULE: ./src/cli/migration.ts

const output = () => Promise.all(/* import() */[__webpack_require__.e(8383), __webpack_require__.e(9056), __webpack_require__.e(4218), __webpack_require__.e(5720), __webpack_require__.e(9879)]).then(__webpack_require__.bind(__webpack_require__, 9879));
const addRefreshFlag = (command) => command.option("--refresh-locks", "resolve every environment again");
function addInitFlags(command) {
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
function addMigrationCommands(program) {
    const migration = program.command("migration").description("gate a whole migration, unit by unit and lane by lane");
    const add = (name, description) => migration
        .command(name)
        .description(description)
        .option("-w, --workspace <path>", "the workspace file (default: migrations/parity.workspace.toml)")
        .option("--json", "print the status and the next command as JSON");
    addInitFlags(add("init", "write a workspace, and draft the manifest from the public functions")).action(async (flags) => {
        const [{ answer }, { initMigration }] = await Promise.all([output(), Promise.all(/* import() */[__webpack_require__.e(8383), __webpack_require__.e(9056), __webpack_require__.e(8994), __webpack_require__.e(5857), __webpack_require__.e(4218), __webpack_require__.e(5720), __webpack_require__.e(3121), __webpack_require__.e(5570), __webpack_require__.e(7400), __webpack_require__.e(377)]).then(__webpack_require__.bind(__webpack_require__, 377))]);
        await answer("init", flags, (_file, options) => initMigration(flags, options));
    });
    addRefreshFlag(add("validate", "check the files, with nothing built or run")).action(async (flags) => {
        const [{ answer }, { validateMigration }] = await Promise.all([
            output(),
            Promise.all(/* import() */[__webpack_require__.e(8383), __webpack_require__.e(9056), __webpack_require__.e(8994), __webpack_require__.e(4218), __webpack_require__.e(5720), __webpack_require__.e(4088)]).then(__webpack_require__.bind(__webpack_require__, 4088)),
        ]);
        await answer("validate", flags, validateMigration);
    });
    addRefreshFlag(add("setup", "lock and build the environments of every lane")).action(async (flags) => {
        const [{ answer }, { setUpMigration }] = await Promise.all([output(), Promise.all(/* import() */[__webpack_require__.e(8383), __webpack_require__.e(9056), __webpack_require__.e(4218), __webpack_require__.e(5720), __webpack_require__.e(4197)]).then(__webpack_require__.bind(__webpack_require__, 4197))]);
        await answer("setup", flags, setUpMigration);
    });
    addRefreshFlag(add("advance", "move the reference to a newer release"))
        .requiredOption("--reference-package <release>", 'the new reference, such as "orders==1.3.0"')
        .action(async (flags) => {
        const [{ answer }, { advanceMigration }] = await Promise.all([output(), Promise.all(/* import() */[__webpack_require__.e(8383), __webpack_require__.e(9056), __webpack_require__.e(8994), __webpack_require__.e(4218), __webpack_require__.e(5720), __webpack_require__.e(4617)]).then(__webpack_require__.bind(__webpack_require__, 4617))]);
        await answer("advance", flags, (file) => advanceMigration(file, flags.referencePackage));
    });
}

;// CONCATENATED MODULE: ./src/cli/inspect.ts




/** Bounds, categories, examples and patterns come out of the data. */
const withoutValues = (schema) => ({
    ...schema,
    columns: schema.columns.map(({ name, dtype, nullable, unique, timezone }) => ({
        name,
        dtype,
        nullable,
        unique,
        timezone,
        examples: [],
    })),
});
async function asToml(schema) {
    const { stringify } = await __webpack_require__.e(/* import() */ 9056).then(__webpack_require__.bind(__webpack_require__, 9056));
    const isEmpty = (value) => Array.isArray(value) && value.length === 0;
    const brief = JSON.parse(JSON.stringify(schema, (_, value) => (isEmpty(value) ? undefined : value)));
    return `${stringify({ cases: { schema: brief } }).trim()}\n`;
}
async function inspect(fixture, { maxRows, output, json, values }) {
    const [{ readFixture }, { inferSchema }, { writeWhole }] = await Promise.all([
        __webpack_require__.e(/* import() */ 5080).then(__webpack_require__.bind(__webpack_require__, 5080)),
        __webpack_require__.e(/* import() */ 3283).then(__webpack_require__.bind(__webpack_require__, 5664)),
        Promise.all(/* import() */[__webpack_require__.e(8383), __webpack_require__.e(8994), __webpack_require__.e(3827)]).then(__webpack_require__.bind(__webpack_require__, 3827)),
    ]);
    const schema = inferSchema(await readFixture(fixture, { label: fixture }), { maxRows });
    const render = (json ?? output?.endsWith(".json")) ? plain_text/* jsonText */.s$ : asToml;
    if (output !== undefined)
        return writeWhole(output, await render(schema));
    (0,cli_output/* print */.yy)((await render((0,visibility/* showsValues */.v)(values) ? schema : withoutValues(schema))).trimEnd());
    if (!(0,visibility/* showsValues */.v)(values))
        (0,cli_output/* print */.yy)("Bounds and categories are values, and are left out. --values shows them.", process.stderr);
}
function addInspectCommand(program) {
    const command = program
        .command("inspect")
        .description("print the schema that Parity infers from a fixture, ready to paste under a case")
        .argument("<fixture>", "a Parquet, Arrow, CSV or JSON file")
        .option("--max-rows <count>", "the schema's max_rows", positiveInteger)
        .option("-o, --output <path>", "write it to a file, as JSON if the name ends in .json")
        .option("--json", "JSON in place of TOML");
    addValuesFlags(command).action(inspect);
}

;// CONCATENATED MODULE: ./src/cli/schema.ts


function addSchemaCommand(program) {
    program
        .command("schema")
        .description("print the JSON Schema of a file that Parity reads or writes")
        .argument("[name]", 'the schema, or "list" for their names', "list")
        .option("-o, --output <path>", "write it to a file")
        .action(async (name, { output }) => {
        const { jsonSchemaOf, SCHEMA_NAMES } = await Promise.all(/* import() */[__webpack_require__.e(8383), __webpack_require__.e(9056), __webpack_require__.e(8994), __webpack_require__.e(4218), __webpack_require__.e(5720), __webpack_require__.e(5570), __webpack_require__.e(7044)]).then(__webpack_require__.bind(__webpack_require__, 5570));
        if (name === "list")
            (0,cli_output/* print */.yy)(SCHEMA_NAMES.join("\n"));
        else if (output === undefined)
            (0,cli_output/* printJson */.Q2)(jsonSchemaOf(name));
        else
            (await Promise.all(/* import() */[__webpack_require__.e(8383), __webpack_require__.e(8994), __webpack_require__.e(3827)]).then(__webpack_require__.bind(__webpack_require__, 3827))).writeWhole(output, (0,plain_text/* jsonText */.s$)(jsonSchemaOf(name)));
    });
}

;// CONCATENATED MODULE: ./src/cli/program.ts












/**
 * Each adds its command from a file that imports nothing heavy: the work is loaded in the action. An action sets
 * `process.exitCode`, or throws for exit 2.
 */
const COMMANDS = [
    addCheckCommand,
    addInitCommand,
    addMigrationCommands,
    addInspectCommand,
    addAcceptCommand,
    addBudgetCommand,
    addAdapterCommand,
    addDatasetCommand,
    addSchemaCommand,
];
function createProgram() {
    const program = new esm/* Command */.uB("parity")
        .description("Tries to disprove that changed code means the same as the code it replaces.")
        .version(installation/* VERSION */.x)
        .exitOverride()
        .configureOutput({ outputError: (text) => (0,cli_output/* print */.yy)(text.trimEnd(), process.stderr) })
        .addHelpText("after", "\nExit status: 0 no difference found, 1 a difference or a failed gate, 2 could not tell.");
    for (const add of COMMANDS)
        add(program);
    return program;
}
async function main(args) {
    let values;
    const fail = (error) => {
        if (!(error instanceof esm/* CommanderError */.b7))
            (0,cli_output/* printError */.yJ)(error, values);
        process.exitCode = error instanceof esm/* CommanderError */.b7 && error.exitCode === 0 ? 0 : 2;
    };
    // Node's own status for a crash is 1, which would read as a difference. Its stack trace may quote data.
    process.on("uncaughtException", (error) => {
        fail(error);
        process.exit();
    });
    // A reader that leaves early, as `head` does, changes no verdict.
    for (const stream of [process.stdout, process.stderr])
        stream.on("error", () => undefined);
    // If every handle closes while the command still waits, Node exits without a word. That is no pass.
    const stalled = () => fail(new Error("The run ended before it had a verdict."));
    process.once("beforeExit", stalled);
    await createProgram()
        .hook("preAction", (_, command) => void (values = command.opts().values))
        .parseAsync(args, { from: "user" })
        .catch(fail);
    process.off("beforeExit", stalled);
}


/***/ }),

/***/ 8680:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AA: () => (/* binding */ domainShape),
/* harmony export */   P3: () => (/* binding */ frameSchema),
/* harmony export */   eu: () => (/* binding */ literal)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1595);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9134);


const literal = zod__WEBPACK_IMPORTED_MODULE_1__/* .json */ .Pq9();
const count = zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(0);
const names = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).min(1);
/** What a column and a function's argument have in common. */
const domainShape = {
    dtype: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    minimum: zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()]).optional(),
    maximum: zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()]).optional(),
    categories: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(literal).min(1).optional(),
    examples: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(literal).default([]),
    regex: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    min_length: count.optional(),
    max_length: count.optional(),
    timezone: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
};
const columnSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    ...domainShape,
    nullable: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().default(true),
    unique: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().default(false),
    unit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
});
const constraintSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .discriminatedUnion */ .gMt("kind", [
    zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
        kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("sorted_by"),
        columns: names,
        descending: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().default(false),
        nulls: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["first", "last"]).default("last"),
    }),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
        kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz("row_comparison"),
        left: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        operator: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["lt", "le", "eq", "ge", "gt"]),
        right: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    }),
]);
const frameSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    min_rows: count.max(_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.generatedRows).default(0),
    max_rows: count.max(_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.generatedRows).default(30),
    unique_together: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(names).default([]),
    constraints: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(constraintSchema).default([]),
    columns: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(columnSchema).min(1),
})
    .superRefine((schema, context) => {
    const fail = (message, ...path) => context.addIssue({ code: "custom", message, path });
    if (schema.min_rows > schema.max_rows)
        fail(`must not be above max_rows (${schema.max_rows})`, "min_rows");
    const declared = new Set();
    schema.columns.forEach(({ name }, index) => {
        if (declared.has(name))
            fail(`the column "${name}" is declared twice`, "columns", index, "name");
        declared.add(name);
    });
    const check = (used, ...path) => {
        for (const name of used)
            if (!declared.has(name))
                fail(`the schema has no column "${name}"`, ...path);
    };
    schema.unique_together.forEach((group, index) => check(group, "unique_together", index));
    schema.constraints.forEach((constraint, index) => {
        check(constraint.kind === "sorted_by" ? constraint.columns : [constraint.left, constraint.right], "constraints", index);
    });
});


/***/ }),

/***/ 8947:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GT: () => (/* binding */ membershipSchema),
/* harmony export */   JM: () => (/* binding */ datasetSideShape),
/* harmony export */   a8: () => (/* binding */ datasetCaseShape),
/* harmony export */   jI: () => (/* binding */ PROFILES),
/* harmony export */   mM: () => (/* binding */ pinnedCountsSchema),
/* harmony export */   n1: () => (/* binding */ STRESSES)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1595);
/* harmony import */ var _values_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2138);


const PROFILES = ["basic", "edge"];
const STRESSES = ["nulls", "gap", "jitter", "duplicates", "out_of_order", "dst", "planted"];
const layout = zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["wide", "long"]);
const signalSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    role: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("The column's name, unless it is set."),
    shape: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["daily", "occupancy", "steady", "counter"]).optional(),
    normal: zod__WEBPACK_IMPORTED_MODULE_1__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig()])
        .refine(([low, high]) => low <= high, "must be [low, high]")
        .optional(),
});
const isStep = (text) => {
    const span = (0,_values_time_js__WEBPACK_IMPORTED_MODULE_0__/* .parseSpan */ .wr)(text);
    return span !== undefined && span > 0n && span % _values_time_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2 === 0n;
};
const datasetSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    entity: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    time: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    entities: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(1).default(8),
    days: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(1).default(7),
    step: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().refine(isStep, 'must be a whole number of seconds, such as "30s", "5m" or "1h"').default("5m"),
    profiles: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(PROFILES))
        .min(1)
        .default([...PROFILES]),
    features: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(STRESSES)).min(1).optional(),
    seed: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(0).default(0),
    start: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
        .refine((text) => (0,_values_time_js__WEBPACK_IMPORTED_MODULE_0__/* .parseIso */ .P$)(text) !== undefined, "must be a date or a time, such as 2026-01-05T00:00:00Z")
        .optional(),
    timezone: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    layout: layout.default("wide"),
    signals: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), signalSchema).default({}),
    hashes: zod__WEBPACK_IMPORTED_MODULE_1__/* .partialRecord */ .jgl(zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(PROFILES), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).default({}),
    expect_rows: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(1).optional(),
});
const count = zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(0).optional();
const pinnedCountsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ compared: count, matched: count, known_divergent: count });
/** What `[[packs]]` writes into each case that it makes. */
const membershipSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    rule: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    engine: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    rules: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
    expect: pinnedCountsSchema,
});
/** The keys of a case that runs on datasets. */
const datasetCaseShape = { dataset: datasetSchema.optional(), pack: membershipSchema.optional() };
/** The keys with which a side says how it wants its frames. */
const datasetSideShape = {
    units: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    layout: layout.optional(),
    sorted: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    deduplicated: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
};


/***/ }),

/***/ 9520:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $c: () => (/* binding */ mapSides),
/* harmony export */   BV: () => (/* binding */ SIDES),
/* harmony export */   H1: () => (/* binding */ forBothSides),
/* harmony export */   je: () => (/* binding */ targetName),
/* harmony export */   lG: () => (/* binding */ sideSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1595);
/* harmony import */ var _dataset_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8947);
/* harmony import */ var _sql_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(399);
/* harmony import */ var _system_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4314);




const targetName = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().regex(/^\S.*:[^\s:/\\]+$/, 'must look like "package.module:function"');
const sideSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
    target: targetName.optional(),
    command: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).min(1).optional(),
    adapter: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(["auto", "pandas", "polars", "arrow", "rows"]).default("auto"),
    pandas_input: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(["arrow", "native"]).optional(),
    canonicalizer: targetName.optional(),
    python: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    workdir: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    environment: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).default({}),
    record_distributions: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).default([]),
    required_distributions: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).default({}),
    native_threads: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().min(1).optional(),
    ..._sql_js__WEBPACK_IMPORTED_MODULE_1__/* .sqlSideShape */ .V6,
    ..._dataset_js__WEBPACK_IMPORTED_MODULE_0__/* .datasetSideShape */ .JM,
    ..._system_js__WEBPACK_IMPORTED_MODULE_2__/* .systemSideShape */ .Co,
})
    .refine((side) => [side.target, side.command, side.sql, side.factory].filter((code) => code !== undefined).length === 1, "needs exactly one of target, command, sql and factory")
    .superRefine(_sql_js__WEBPACK_IMPORTED_MODULE_1__/* .checkSqlSide */ .SJ);
const SIDES = ["reference", "candidate"];
const mapSides = (make) => ({
    reference: make("reference"),
    candidate: make("candidate"),
});
async function forBothSides(make) {
    // Both are awaited even when one fails, so that the error reported never depends on which was quicker.
    const [reference, candidate] = await Promise.allSettled([make("reference"), make("candidate")]);
    if (reference.status === "rejected")
        throw reference.reason;
    if (candidate.status === "rejected")
        throw candidate.reason;
    return { reference: reference.value, candidate: candidate.value };
}


/***/ }),

/***/ 399:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oc: () => (/* binding */ engineSchema),
/* harmony export */   QX: () => (/* binding */ isEngineName),
/* harmony export */   SJ: () => (/* binding */ checkSqlSide),
/* harmony export */   V6: () => (/* binding */ sqlSideShape),
/* harmony export */   ug: () => (/* binding */ ENGINES)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1595);
/* harmony import */ var _columns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8680);


const ENGINES = ["duckdb", "sqlite", "pglite", "postgres"];
const isEngineName = (name) => ENGINES.includes(name);
const engineSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .refine((name) => isEngineName(name) || /^\S.*:[^\s:/\\]+$/.test(name), `must be ${ENGINES.join(", ")} or an adapter such as "module:Adapter"`);
/** The keys of a side that is a query. */
const sqlSideShape = {
    sql: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    engine: engineSchema.optional().describe("duckdb, unless it is set."),
    setup: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    parameters: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), _columns_js__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .eu).optional(),
    url_env: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
        .regex(/^[A-Za-z_]\w*$/, "must be the name of an environment variable, not the address itself")
        .optional()
        .describe("PGURL, unless it is set."),
    result_types: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    readback: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())
        .optional()
        .describe("For `adapter check`: a .sql file that reads each input back."),
};
/** Keys that would silently do nothing. `engine` and the like may come from defaults that other cases need. */
function checkSqlSide({ sql, canonicalizer }, context) {
    if (sql === undefined || canonicalizer === undefined)
        return;
    const message = "cannot be used with sql. Shape the result in the query, or with result_types";
    context.addIssue({ code: "custom", message, path: ["canonicalizer"] });
}


/***/ }),

/***/ 4314:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $O: () => (/* binding */ systemSchema),
/* harmony export */   Co: () => (/* binding */ systemSideShape),
/* harmony export */   Gf: () => (/* binding */ checkSystemKeys),
/* harmony export */   vN: () => (/* binding */ systemCaseShape)
/* harmony export */ });
/* unused harmony exports MAX_EVENTS, isSystem, systemOf */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1595);
/* harmony import */ var _columns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8680);


const MAX_EVENTS = 10_000;
/** `side.ts` is built from this file, so its pattern for a target cannot be imported here. */
const functionName = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^\S.*:[^\s:/\\]+$/, 'must look like "package.module:name"');
/** Sides in two languages cannot share a probe, so each may have its own. */
const probe = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([functionName, zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ reference: functionName, candidate: functionName })]);
const scalarArgument = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1).optional(),
    ..._columns_js__WEBPACK_IMPORTED_MODULE_0__/* .domainShape */ .AA,
    nullable: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().default(false),
    optional: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().default(false),
});
const CONTENTS = { list: ["items"], set: ["items"], dict: ["keys", "values"], struct: ["fields"] };
const inner = zod__WEBPACK_IMPORTED_MODULE_1__/* .lazy */ .RZV(() => argumentSchema);
const argumentSchema = scalarArgument
    .extend({
    items: inner.optional(),
    keys: inner.optional(),
    values: inner.optional(),
    fields: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), inner).optional(),
})
    .superRefine((spec, context) => {
    const allowed = Object.entries(CONTENTS).find(([dtype]) => dtype === spec.dtype)?.[1] ?? [];
    for (const key of ["items", "keys", "values", "fields"]) {
        if (!spec[key] || allowed.includes(key))
            continue;
        context.addIssue({ code: "custom", message: `has no meaning for dtype = "${spec.dtype}"`, path: [key] });
    }
});
const positional = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(argumentSchema)
    .refine((specs) => specs.every(({ optional }, index) => optional || !specs[index - 1]?.optional), "optional arguments must come last");
const named = zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), argumentSchema);
const eventSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    operation: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1).optional(),
    args: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_columns_js__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .eu).optional(),
    kwargs: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), _columns_js__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .eu).optional(),
    fault: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1).optional(),
    action: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1).optional(),
    parameters: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), _columns_js__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .eu).optional(),
})
    .refine(({ operation, args, kwargs, fault, action, parameters }) => operation ? !(fault ?? action ?? parameters) : fault && !(args ?? kwargs), "must be { operation, args, kwargs } or { fault, action, parameters }");
const budgetSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    max_slowdown: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().positive().optional(),
    max_candidate_seconds: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().positive().optional(),
    samples: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(1).max(1000).default(5),
    warmup: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(0).max(1000).default(1),
})
    .refine((budget) => budget.max_slowdown ?? budget.max_candidate_seconds, "needs max_slowdown or max_candidate_seconds");
const systemSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    state: zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([probe, zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()]).default(true),
    side_effects: probe.optional(),
    apply_fault: probe.optional(),
    normalize: probe.optional(),
    compare: functionName.optional(),
    max_steps: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(1).max(MAX_EVENTS).default(50),
    replay_attempts: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(1).max(100).default(2),
    sequence: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(eventSchema).max(MAX_EVENTS).optional(),
    operations: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1), args: positional.optional(), kwargs: named.optional() }))
        .default([]),
    faults: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
        name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1),
        actions: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1)).min(1).default(["activate", "deactivate"]),
        parameters: named.default({}),
    }))
        .default([]),
    performance: budgetSchema.optional(),
});
/** The keys of a side that is a stateful system. */
const systemSideShape = { factory: functionName.optional() };
/** The keys of a case of systems or of plain functions. */
const systemCaseShape = { system: systemSchema.optional(), arguments: positional.optional() };
const isSystem = (spec) => spec.reference.factory !== undefined;
const systemOf = (spec) => spec.system ?? systemSchema.parse({});
/** Refuses keys that the case's kind would otherwise pass over in silence. */
function checkSystemKeys(spec, hasFrames, fail) {
    if (isSystem(spec) !== (spec.candidate.factory !== undefined)) {
        fail("needs a factory, as the other side has one", isSystem(spec) ? "candidate" : "reference");
    }
    else if (!isSystem(spec)) {
        if (spec.system)
            fail("needs a factory on each side", "system");
        if (spec.arguments && hasFrames)
            fail("cannot be used beside frames. Use static_args for the rest", "arguments");
    }
    else if (hasFrames || spec.arguments) {
        fail("is a factory, whose input is events. Describe them under [cases.system]", "reference");
    }
}


/***/ }),

/***/ 8713:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Or: () => (/* binding */ isSystemError),
/* harmony export */   Y6: () => (/* binding */ asParityError),
/* harmony export */   Yw: () => (/* binding */ ParityError)
/* harmony export */ });
/**
 * A problem that the user can mend: exit 2 and no stack trace.
 * `message` is fit for any report. Text that may hold data goes in `detail`, which is shown only where values are.
 */
class ParityError extends Error {
    detail;
    constructor(message, detail) {
        super(message);
        this.detail = detail;
    }
}
function isSystemError(error) {
    return error instanceof Error && "syscall" in error;
}
/** Anything thrown, as an error that is safe to report. An unforeseen error may quote data, so it becomes detail. */
function asParityError(error) {
    if (error instanceof ParityError)
        return error;
    if (isSystemError(error))
        return new ParityError(error.message);
    const [name, detail] = error instanceof Error ? [error.name, error.stack] : ["error", String(error)];
    return new ParityError(`Parity itself failed (${name}). Run with --values to see where, and report it.`, detail);
}


/***/ }),

/***/ 9134:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ inMebibytes),
/* harmony export */   b: () => (/* binding */ LIMITS)
/* harmony export */ });
const MIB = 2 ** 20;
/** Past these Parity refuses at once. `docs/security.md` lists them. */
const LIMITS = {
    configBytes: 8 * MIB,
    /** Any JSON file that Parity reads back: reports, manifests, baselines. */
    documentBytes: 256 * MIB,
    nesting: 64,
    fixtureBytes: 2000 * MIB,
    textFixtureBytes: 500 * MIB,
    frameRows: 50_000_000,
    generatedRows: 100_000,
    /** One worker reply: its frames, and its other values. */
    outputFrameBytes: 2000 * MIB,
    outputValueBytes: 128 * MIB,
    /** How much of what user code writes to stderr is kept, to explain a crash. */
    workerLogBytes: 8192,
};
const inMebibytes = (bytes) => `${Math.ceil(bytes / MIB)} MiB`;


/***/ }),

/***/ 9091:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PZ: () => (/* binding */ caseLabel),
/* harmony export */   X_: () => (/* binding */ caseOutcome),
/* harmony export */   jB: () => (/* binding */ caseDetails)
/* harmony export */ });
/* harmony import */ var _config_side_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9520);
/* harmony import */ var _values_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8872);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3364);



const MAX_LISTED = 12;
const STOPS = {
    max_findings: " The search stopped at max_findings.",
    time_budget: " The search used its time budget.",
    fail_fast: " Cut short by fail_fast.",
    exhausted: " There were no more inputs to try.",
};
function searched(report) {
    const { examples_run, generated_examples, examples_with_content, both_raised_examples, stopped_by } = report;
    const stop = stopped_by ? STOPS[stopped_by] : "";
    if (examples_run === 0)
        return stop ? [[stop.trim()]] : [];
    const drawn = generated_examples > 0 ? ` (${generated_examples} generated, seed ${report.seed})` : "";
    const content = `${examples_with_content} returned ${report.input_unit === "row" ? "rows or a value" : "a value"}`;
    const raised = both_raised_examples > 0 ? `, ${both_raised_examples} raised on both sides` : "";
    return [[`Tried ${(0,_values_format_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(examples_run, "input")}${drawn}: ${content}${raised}.${stop}`]];
}
/** Neighbouring lines as `file:3-5`. */
function ranges(lines) {
    const runs = [];
    for (const { file, line } of lines) {
        const run = runs.at(-1);
        if (run?.file === file && run.last + 1 === line)
            run.last = line;
        else
            runs.push({ file, line, last: line });
    }
    return runs.map(({ file, line, last }) => `${file}:${line}${last > line ? `-${last}` : ""}`);
}
function coverage({ coverage: lines, status }) {
    if (!lines || lines.lines === 0 || status !== "passed")
        return [];
    if (lines.unreached.length === 0)
        return [["Every line of the candidate was reached."]];
    const [shown, rest] = (0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)(ranges(lines.unreached), MAX_LISTED);
    const share = `${lines.unreached.length} of the candidate's ${(0,_values_format_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(lines.lines, "line")}`;
    return [[`No input reached ${share}: `, ...(0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .codeList */ .E5)(shown), `${rest}.`]];
}
function knownDifferences({ known_differences }) {
    return known_differences.flatMap(({ entry, inputs, state }) => {
        if (state === "out_of_scope")
            return [];
        const { signature, columns = [], kind, reason, expires } = entry;
        const subject = (0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .codeList */ .E5)([...(signature ? [signature] : []), ...columns, ...(kind ? [kind] : [])]);
        const [start, end] = {
            seen: ["Known difference", `seen on ${(0,_values_format_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(inputs, "input")}`],
            stale: ["Stale known difference", "no input showed it, so the entry can go"],
            expired: ["Expired known difference", `not accepted after ${expires}`],
        }[state];
        return [[`${start} (`, ...subject, `), ${end}: ${reason}`]];
    });
}
function environments({ sides, differing_packages }) {
    if (!sides)
        return [];
    const contrast = (what, [left, right]) => left === right ? [] : [[`${what}: reference `, (0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(left ?? "none"), ", candidate ", (0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(right ?? "none"), "."]];
    const [shown, rest] = (0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .firstFew */ .Dt)(differing_packages, MAX_LISTED);
    const packages = shown.map(({ name, reference, candidate }) => `${name} ${reference ?? "none"} → ${candidate ?? "none"}`);
    const both = _config_side_js__WEBPACK_IMPORTED_MODULE_0__/* .SIDES */ .BV.map((side) => sides[side]);
    return [
        ...contrast("Runtimes", both.map(({ runtime }) => `${runtime.name} ${runtime.version}`)),
        ...contrast("Commits", both.map(({ commit }) => commit?.slice(0, 12) ?? "working tree")),
        ...(packages.length > 0 ? [["Packages that differ: ", ...(0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .codeList */ .E5)(packages), `${rest}.`]] : []),
    ];
}
function adapters({ sides }) {
    return _config_side_js__WEBPACK_IMPORTED_MODULE_0__/* .SIDES */ .BV.flatMap((side) => {
        const { adapter, adapter_reason } = sides?.[side] ?? {};
        return adapter && adapter_reason ? [[`The ${side} was given ${adapter} input: ${adapter_reason}.`]] : [];
    });
}
const notes = (report) => report.notes.map((note) => [note]);
/** A section listed here appears under each case in the terminal, Markdown and JUnit alike. */
const SECTIONS = [
    searched,
    coverage,
    knownDifferences,
    environments,
    adapters,
    notes,
];
/** What a report says of a case, besides its findings and errors. */
const caseDetails = (report) => SECTIONS.flatMap((section) => section(report));
const caseLabel = ({ name, lane }) => lane === null ? name : `${name} [${lane}]`;
/** A few words, such as "2 differences". */
function caseOutcome({ status, failures }) {
    const accepted = failures.filter(({ approved }) => approved).length;
    const open = failures.length - accepted;
    if (status === "passed" && open > 0)
        return `passed, ${open} known`;
    if (status === "error")
        return "could not tell";
    if (status === "failed")
        return open > 0 ? (0,_values_format_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(open, "difference") : "failed";
    return accepted > 0 ? `passed, ${accepted} accepted` : "passed";
}


/***/ }),

/***/ 8502:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aj: () => (/* binding */ findingTitle),
/* harmony export */   S6: () => (/* binding */ errorLines),
/* harmony export */   _e: () => (/* binding */ describeMismatch),
/* harmony export */   aw: () => (/* binding */ findingDetails)
/* harmony export */ });
/* unused harmony exports replayCommand, otherMismatches */
/* harmony import */ var _config_dataset_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8947);
/* harmony import */ var _values_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8872);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3364);
/* harmony import */ var _plain_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9583);




const MAX_MISMATCHES = 5;
const SOURCES = {
    fixture: "the fixture",
    edge: "an edge case",
    search: "the search",
    generator: "the generator",
    dataset: "a dataset",
    given: "a given input",
};
const TRAITS = {
    null: "a null",
    nan: "a NaN",
    infinite: "an infinity",
    negative: "a negative value",
    zero: "a zero",
    empty: "an empty value",
    non_ascii: "non-ASCII text",
    repeated: "a repeated value",
    particular: "a particular value",
    no_rows: "no rows",
    several_rows: "several rows",
    ...Object.fromEntries(_config_dataset_js__WEBPACK_IMPORTED_MODULE_0__/* .STRESSES */ .n1.map((stress) => [stress, `the ${stress} stress`])),
};
const replayCommand = (artifact) => `parity replay ${(0,_plain_text_js__WEBPACK_IMPORTED_MODULE_2__/* .shellWord */ .r7)(artifact)}`;
function describeMismatch({ kind, path, summary, count }) {
    const noun = kind.replaceAll("_", " ");
    const what = `${noun[0].toUpperCase()}${noun.slice(1)} difference`;
    const times = count > 1 && kind === "value" ? ` (${(0,_values_format_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(count, "cell")})` : "";
    return path === "$" ? [`${what}: ${summary}${times}`] : [`${what} in `, (0,_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(path), `: ${summary}${times}`];
}
/** The difference that the signature names. */
const findingTitle = ({ mismatches: [first] }) => first ? describeMismatch(first) : ["The sides differ"];
function otherMismatches({ mismatches }) {
    const [shown, rest] = (0,_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .firstFew */ .Dt)(mismatches.slice(1), MAX_MISMATCHES);
    return shown.map((each, index) => ["Also: ", ...describeMismatch(each), index === shown.length - 1 ? rest : ""]);
}
function witnessLine(failure, unit) {
    const { input_rows, original_rows, source, scope, needs } = failure;
    const shrunk = original_rows > input_rows ? `, shrunk from ${(0,_values_format_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(original_rows, unit)}` : "";
    const size = unit === "argument" ? "" : ` The saved input has ${(0,_values_format_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(input_rows, unit)}${shrunk}.`;
    const needed = needs.flatMap(({ subject, trait }, index) => {
        const start = `${index === 0 ? " It needs " : ", "}${TRAITS[trait] ?? trait}`;
        return subject === "" ? [start] : [`${start} in `, (0,_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(subject)];
    });
    return [`Found by ${SOURCES[source]}${scope ? ` (${scope})` : ""}.${size}`, ...needed, needs.length > 0 ? "." : ""];
}
/** All that a report says under a finding's title. */
function findingDetails(failure, unit) {
    const { approval_reason, beyond_fixture, causes, location, artifact, finding_signature } = failure;
    const lines = [
        approval_reason && [`Accepted: ${approval_reason}`],
        failure.baseline && [failure.baseline === "new" ? "New: not in the baseline." : "Known: the baseline has it too."],
        ...otherMismatches(failure),
        witnessLine(failure, unit),
        beyond_fixture.length > 0 && [
            `The fixture shows nothing like this input, which has ${beyond_fixture.join("; ")}. `,
            "If real data never does, declare a schema.",
        ],
        ...causes.map(({ explanation, setting }) => [
            `Likely cause: ${explanation}`,
            ...(setting ? [" If that is intended, set ", (0,_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(setting), " under ", (0,_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)("[cases.comparison]"), "."] : []),
        ]),
        location && ["Look at: ", ...(0,_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .codeList */ .E5)([(0,_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .placeOf */ .$t)(location)])],
        artifact && ["Replay: ", (0,_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(replayCommand(artifact))],
        ["Signature: ", (0,_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(finding_signature)],
    ];
    return lines.filter((line) => Array.isArray(line));
}
function errorLines({ message, artifact }) {
    const lines = message.split("\n").map((line) => [line]);
    return artifact ? [...lines, ["Replay: ", (0,_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(replayCommand(artifact))]] : lines;
}


/***/ }),

/***/ 5177:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  eB: () => (/* binding */ caseByLane),
  Xo: () => (/* binding */ formatSeconds),
  Tz: () => (/* binding */ laneReport),
  TJ: () => (/* binding */ lanesOf),
  tB: () => (/* binding */ suiteDetails),
  vA: () => (/* binding */ totalsOf),
  Vj: () => (/* binding */ verdictOf)
});

// EXTERNAL MODULE: ./src/values/format.ts
var format = __webpack_require__(8872);
// EXTERNAL MODULE: ./src/report/describe-case.ts
var describe_case = __webpack_require__(9091);
// EXTERNAL MODULE: ./src/report/describe-finding.ts
var describe_finding = __webpack_require__(8502);
// EXTERNAL MODULE: ./src/report/lines.ts
var lines = __webpack_require__(3364);
;// CONCATENATED MODULE: ./src/report/describe-baseline.ts



const MAX_LISTED = 30;
/** With no baseline every finding is new. One that the config accepts is none of these. */
function findingCounts({ cases, baseline }) {
    const open = cases.flatMap(({ failures }) => failures.filter(({ approved }) => !approved));
    const known = open.filter((failure) => failure.baseline === "known").length;
    const stale = baseline?.absent.filter(({ state }) => state === "stale").length ?? 0;
    return { new: open.length - known, known, stale };
}
function baselineLines(report) {
    if (!report.baseline)
        return [];
    const { fail_on, notes, absent } = report.baseline;
    const counts = findingCounts(report);
    const [shown, rest] = (0,lines/* firstFew */.Dt)(absent, MAX_LISTED);
    return [
        [
            `Findings: ${counts.new} new, ${counts.known} known, ${counts.stale} stale, with `,
            (0,lines/* code */.aY)(`fail-on: ${fail_on}`),
            ".",
        ],
        ...notes.map((note) => [note]),
        ...shown.map(({ case: name, lane, mismatch, state, reason }, index) => [
            state === "stale" ? "Stale in " : "Not checked in ",
            (0,lines/* code */.aY)((0,describe_case/* caseLabel */.PZ)({ name, lane })),
            ". ",
            ...(0,describe_finding/* describeMismatch */._e)(mismatch),
            `. ${reason}${index === shown.length - 1 && rest ? ` (…${rest})` : ""}`,
        ]),
    ];
}

// EXTERNAL MODULE: ./src/report/packs.ts
var packs = __webpack_require__(6117);
;// CONCATENATED MODULE: ./src/report/describe-suite.ts



const formatSeconds = (seconds) => `${seconds.toFixed(seconds < 10 ? 2 : 0)} s`;
const VERDICTS = { passed: "No difference found", failed: "Failed", error: "Could not tell" };
function verdictOf({ status, cases }) {
    const accepted = cases.some(({ failures, known_differences }) => failures.length > 0 || known_differences.some(({ state }) => state === "seen"));
    return status === "passed" && accepted ? "No new difference found" : VERDICTS[status];
}
/** Such as "1 failed, 2 passed; 3,000 inputs in 1.20 s". */
function totalsOf({ cases, elapsed_seconds, shard }) {
    if (cases.length === 0)
        return "no case was run";
    const counts = ["error", "failed", "passed"]
        .map((status) => [cases.filter((each) => each.status === status).length, status])
        .filter(([count]) => count > 0)
        .map(([count, status]) => `${(0,format/* plural */.LS)(count, "case")} ${status === "error" ? "not judged" : status}`);
    const inputs = cases.reduce((sum, each) => sum + each.examples_run, 0);
    const part = shard ? ` (shard ${shard.index} of ${shard.count})` : "";
    return `${counts.join(", ")}; ${(0,format/* plural */.LS)(inputs, "input")} in ${formatSeconds(elapsed_seconds)}${part}`;
}
/** A section listed here appears beside the verdict in the terminal and in Markdown. */
const SECTIONS = [baselineLines, packs/* packLines */.FJ];
const suiteDetails = (report) => SECTIONS.flatMap((section) => section(report));
const lanesOf = ({ cases }) => [...new Set(cases.flatMap(({ lane }) => lane ?? []))];
/** One row for each case, holding its report in each lane. With no lanes there is one column, named null. */
function caseByLane({ cases }) {
    const lanes = [...new Set(cases.map(({ lane }) => lane))];
    const rows = new Map();
    for (const each of cases) {
        const row = rows.get(each.name) ?? lanes.map(() => undefined);
        rows.set(each.name, row.with(lanes.indexOf(each.lane), each));
    }
    return { lanes, rows: [...rows] };
}
function laneReport(report, lane) {
    const cases = report.cases.filter((each) => each.lane === lane);
    const status = report.errors.length > 0 ? "error" : (0,packs/* statusWithPacks */.pN)({ cases, shard: report.shard });
    return { ...report, status, cases };
}


/***/ }),

/***/ 8832:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $e: () => (/* binding */ discardReport),
/* harmony export */   Li: () => (/* binding */ writeReports),
/* harmony export */   M5: () => (/* binding */ discardReports)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _describe_suite_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5177);
/* harmony import */ var _plain_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9583);




const RENDERERS = {
    json: (report) => (0,_plain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .jsonText */ .s$)(report),
    markdown: async (report) => (await __webpack_require__.e(/* import() */ 9610).then(__webpack_require__.bind(__webpack_require__, 9610))).renderMarkdown(report),
    junit: async (report) => (await Promise.all(/* import() */[__webpack_require__.e(4781), __webpack_require__.e(355)]).then(__webpack_require__.bind(__webpack_require__, 355))).renderJunit(report),
};
const FORMATS = Object.keys(RENDERERS);
const isFile = (path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false })?.isFile() === true;
/** `out.json` has `out.lane-NAME.json` beside it for each lane. */
function lanePath(path, lane) {
    const { dir, name, ext } = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.parse)(path);
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, `${name}.lane-${lane}${ext}`);
}
/** Called before a run, so that one that fails or is killed cannot leave the last run's verdict standing. */
function discardReport(path) {
    if (!isFile(path))
        return;
    // A link is the user's own, and /dev/stdout may be one to a log.
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path).isSymbolicLink())
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path);
    else if (!path.startsWith("/dev/"))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.truncateSync)(path);
}
function discardReports(paths) {
    for (const format of FORMATS)
        if (paths[format])
            discardReport(paths[format]);
    if (!paths.json)
        return;
    const { dir, name, ext } = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.parse)(paths.json);
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(dir || ".", { throwIfNoEntry: false })?.isDirectory())
        return;
    for (const file of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(dir || ".")) {
        if (file.startsWith(`${name}.lane-`) && file.endsWith(ext))
            discardReport((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, file));
    }
}
async function writeReports(report, paths) {
    const formats = FORMATS.filter((format) => paths[format]);
    if (formats.length === 0)
        return;
    const { writeWhole } = await Promise.all(/* import() */[__webpack_require__.e(8383), __webpack_require__.e(8994), __webpack_require__.e(3827)]).then(__webpack_require__.bind(__webpack_require__, 3827));
    for (const format of formats)
        writeWhole(paths[format], await RENDERERS[format](report));
    if (!paths.json || paths.json.startsWith("/dev/"))
        return;
    for (const lane of (0,_describe_suite_js__WEBPACK_IMPORTED_MODULE_2__/* .lanesOf */ .TJ)(report))
        writeWhole(lanePath(paths.json, lane), (0,_plain_text_js__WEBPACK_IMPORTED_MODULE_3__/* .jsonText */ .s$)((0,_describe_suite_js__WEBPACK_IMPORTED_MODULE_2__/* .laneReport */ .Tz)(report, lane)));
}


/***/ }),

/***/ 3364:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   Dt: () => (/* binding */ firstFew),
/* harmony export */   E5: () => (/* binding */ codeList),
/* harmony export */   Gs: () => (/* binding */ lineAsText),
/* harmony export */   aY: () => (/* binding */ code)
/* harmony export */ });
/* harmony import */ var _plain_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9583);

const code = (text) => ({ code: text });
const codeList = (texts) => texts.flatMap((text, index) => (index > 0 ? [", ", code(text)] : [code(text)]));
const placeOf = ({ file, line }) => `${file}:${line}`;
const lineAsText = (line, styleCode = (text) => text) => line.map((span) => (typeof span === "string" ? (0,_plain_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .wh)(span) : styleCode((0,_plain_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .wh)(span.code)))).join("");
/** The first `limit` items, and the words for the rest. */
function firstFew(items, limit) {
    return [items.slice(0, limit), items.length > limit ? ` and ${items.length - limit} more` : ""];
}


/***/ }),

/***/ 6117:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FJ: () => (/* binding */ packLines),
/* harmony export */   eX: () => (/* binding */ packVerdicts),
/* harmony export */   li: () => (/* binding */ describePack),
/* harmony export */   pN: () => (/* binding */ statusWithPacks)
/* harmony export */ });
/* harmony import */ var _campaign_packs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5525);
/* harmony import */ var _campaign_results_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1525);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3364);



/** A shard sees only a part of each rule's inputs, so its packs are judged after the merge. */
function packVerdicts({ cases, shard }) {
    return (0,_campaign_packs_js__WEBPACK_IMPORTED_MODULE_0__/* .judgePacks */ .S)((shard ? [] : cases).flatMap(({ pack, lane, status, failures, known_differences }) => {
        const showedKnownDifference = failures.length > 0 || known_differences.some(({ state }) => state === "seen");
        return pack ? [{ pack, lane, status, showedKnownDifference }] : [];
    }));
}
/** It is worse than the worst case's when a pack misses a pinned count. */
const statusWithPacks = (report) => (0,_campaign_results_js__WEBPACK_IMPORTED_MODULE_1__/* .worstOf */ .hm)([...report.cases, ...packVerdicts(report)].map(({ status }) => status));
const verdictLine = ({ counts, status }) => `parity: compared=${counts.compared} matched=${counts.matched} known-divergent=${counts.known_divergent} ` +
    `unexpected=${counts.unexpected} -> ${status === "passed" ? "OK" : "FAIL"}`;
const describePack = (verdict) => [
    [
        "Pack ",
        (0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(verdict.pack),
        " on ",
        (0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(verdict.engine),
        ...(verdict.lane ? [" in ", (0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(verdict.lane)] : []),
        ":",
    ],
    [(0,_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(verdictLine(verdict))],
    ...verdict.remarks.map((remark) => [remark]),
];
const packLines = (report) => packVerdicts(report).flatMap(describePack);


/***/ }),

/***/ 9583:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Df: () => (/* binding */ withoutCommands),
/* harmony export */   r7: () => (/* binding */ shellWord),
/* harmony export */   s$: () => (/* binding */ jsonText),
/* harmony export */   wh: () => (/* binding */ plainText),
/* harmony export */   y1: () => (/* binding */ plainLines)
/* harmony export */ });
/** Control characters, line separators, lone surrogates, non-characters, and marks that hide or reorder text. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\p{Noncharacter_Code_Point}\u200b\ufeff]/gu;
const escaped = (text) => text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
/** Anyone's text, as one line that moves no cursor and hides nothing. */
const plainText = (text) => text.replace(UNPRINTABLE, escaped);
/** The same for text that is meant to span lines, such as a traceback. */
const plainLines = (text) => text.split(/\r?\n/).map((line) => plainText(line.replaceAll("\t", "  ")));
/** CI runners obey `::name` at the start of a line, and `##[name]` or `##vso[name]` anywhere in one. */
const withoutCommands = (text) => text.replace(/^([^\S\n]*):(?=:)/gm, "$1\\:").replace(/(##(?:vso|teamcity)?)\[/gi, "$1\\[");
/** JSON that is as safe to print as to store. */
function jsonText(data) {
    const text = JSON.stringify(data, null, 2)
        .replace(UNPRINTABLE, (found) => (found === "\n" ? found : escaped(found)))
        .replace(/#(?=#(?:vso|teamcity)?\[)/gi, escaped);
    return `${text}\n`;
}
/** One word of a command that a person will paste into a shell. */
const shellWord = (word) => /^[\w./:@%+=,-]+$/.test(word) ? word.replace(/^-/, "./-") : `'${word.replaceAll("'", "'\\''")}'`;


/***/ }),

/***/ 1823:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ showsValues)
/* harmony export */ });
/* harmony import */ var ci_info__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7580);
/* harmony import */ var ci_info__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(ci_info__WEBPACK_IMPORTED_MODULE_0__);

/** Whether values, and an error's detail, may be printed. Every door asks here. A CI log is kept and widely read. */
const showsValues = (asked) => asked ?? !ci_info__WEBPACK_IMPORTED_MODULE_0__.isCI;


/***/ }),

/***/ 8872:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fl: () => (/* binding */ formatValue),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   kr: () => (/* binding */ formatFloat)
/* harmony export */ });
/* unused harmony export formatTemporal */
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8133);
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2138);
/* harmony import */ var _zones_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2772);



const plural = (count, noun, nouns = `${noun}s`) => `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${count === 1 ? noun : nouns}`;
function formatFloat(value) {
    if (Object.is(value, -0))
        return "-0.0";
    const text = String(value);
    return /^-?\d+$/.test(text) ? `${text}.0` : text;
}
function formatTemporal({ kind, ns, zone }) {
    if (kind === "date")
        return (0,_time_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDay */ .im)(ns);
    if (kind === "time")
        return (0,_time_js__WEBPACK_IMPORTED_MODULE_0__/* .formatClock */ .ei)(ns);
    if (kind === "duration")
        return (0,_time_js__WEBPACK_IMPORTED_MODULE_0__/* .formatSpan */ .QA)(ns);
    if (zone === undefined)
        return `${(0,_time_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDay */ .im)(ns)}T${(0,_time_js__WEBPACK_IMPORTED_MODULE_0__/* .formatClock */ .ei)(ns)}`;
    const offset = (0,_zones_js__WEBPACK_IMPORTED_MODULE_1__/* .isZone */ .DS)(zone) && !(0,_time_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDay */ .im)(ns).startsWith("day") ? (0,_zones_js__WEBPACK_IMPORTED_MODULE_1__/* .offsetAt */ .HA)(zone, ns) : 0n;
    return `${(0,_time_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDay */ .im)(ns + offset)}T${(0,_time_js__WEBPACK_IMPORTED_MODULE_0__/* .formatClock */ .ei)(ns + offset)}${(0,_zones_js__WEBPACK_IMPORTED_MODULE_1__/* .formatOffset */ .xS)(offset)}`;
}
/** One line for a person to read. Text is quoted, so that `""`, `" "` and `null` look different. */
function formatValue(value) {
    if (typeof value === "number")
        return formatFloat(value);
    if (typeof value === "string")
        return JSON.stringify(value);
    if (typeof value !== "object" || value === null)
        return String(value);
    switch (value.kind) {
        case "decimal":
            return (0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .formatDecimal */ .zJ)(value);
        case "bytes":
            return `0x${Buffer.from(value.bytes).toString("hex")}`;
        case "opaque":
            return `${value.type}(${value.text})`;
        case "list":
            return `[${value.items.map(formatValue).join(", ")}]`;
        case "tuple":
            return `(${value.items.map(formatValue).join(", ")})`;
        case "set":
            return `{${value.items.map(formatValue).join(", ")}}`;
        case "map":
            return `${value.record ?? ""}{${value.entries.map((entry) => entry.map(formatValue).join(": ")).join(", ")}}`;
        case "frame":
            return `<${value.form} of ${plural(value.rows, "row")}>`;
        default:
            return formatTemporal(value);
    }
}


/***/ }),

/***/ 8133:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ parseDecimal),
/* harmony export */   Im: () => (/* binding */ withoutTrailingZeros),
/* harmony export */   M: () => (/* binding */ nextFloat),
/* harmony export */   Re: () => (/* binding */ subtract),
/* harmony export */   SP: () => (/* binding */ toFloat),
/* harmony export */   eC: () => (/* binding */ pow10),
/* harmony export */   fE: () => (/* binding */ ceilDiv),
/* harmony export */   nI: () => (/* binding */ toDecimal),
/* harmony export */   oG: () => (/* binding */ atScale),
/* harmony export */   qE: () => (/* binding */ clamp),
/* harmony export */   tn: () => (/* binding */ abs),
/* harmony export */   vs: () => (/* binding */ floorMod),
/* harmony export */   wh: () => (/* binding */ floorDiv),
/* harmony export */   zJ: () => (/* binding */ formatDecimal)
/* harmony export */ });
const pow10 = (exponent) => 10n ** BigInt(exponent);
const abs = (value) => (value < 0n ? -value : value);
const floorMod = (value, modulus) => ((value % modulus) + modulus) % modulus;
const floorDiv = (value, divisor) => value >= 0n && divisor > 0n ? value / divisor : (value - floorMod(value, divisor)) / divisor;
const ceilDiv = (value, divisor) => -floorDiv(-value, divisor);
function clamp(value, low, high) {
    return value < low ? low : value > high ? high : value;
}
function toFloat(value) {
    return typeof value === "object" ? Number(`${value.unscaled}e${-value.scale}`) : Number(value);
}
/** Reads `-12.50` or `1e-3` without going through a float. */
function parseDecimal(text) {
    const match = /^([+-]?)(\d*)(?:\.(\d*))?(?:e([+-]?\d{1,4}))?$/i.exec(text);
    const [, sign = "", whole = "", fraction = "", exponent = "0"] = match ?? [];
    if (whole + fraction === "")
        return undefined;
    const scale = fraction.length - Number(exponent);
    const unscaled = BigInt(sign + whole + fraction);
    return { kind: "decimal", unscaled: scale < 0 ? unscaled * pow10(-scale) : unscaled, scale: Math.max(scale, 0) };
}
/** A float with a fraction becomes the shortest decimal that reads back as it. NaN and infinity have none. */
function toDecimal(value) {
    if (typeof value === "object")
        return value;
    if (typeof value === "number" && !Number.isInteger(value))
        return parseDecimal(String(value));
    return { kind: "decimal", unscaled: BigInt(value), scale: 0 };
}
/** The value in units of 10^-scale, rounded down. */
function atScale({ unscaled, scale: from }, scale) {
    return scale >= from ? unscaled * pow10(scale - from) : floorDiv(unscaled, pow10(from - scale));
}
function subtract(left, right) {
    const scale = Math.max(left.scale, right.scale);
    return { kind: "decimal", unscaled: atScale(left, scale) - atScale(right, scale), scale };
}
function withoutTrailingZeros({ unscaled, scale }) {
    while (scale > 0 && unscaled % 10n === 0n)
        [unscaled, scale] = [unscaled / 10n, scale - 1];
    return { kind: "decimal", unscaled, scale };
}
function formatDecimal({ unscaled, scale }) {
    if (scale <= 0)
        return String(unscaled * pow10(-scale));
    const digits = String(abs(unscaled)).padStart(scale + 1, "0");
    return `${unscaled < 0n ? "-" : ""}${digits.slice(0, -scale)}.${digits.slice(-scale)}`;
}
/** The next float towards plus or minus infinity. */
function nextFloat(value, direction) {
    if (value === 0)
        return direction * Number.MIN_VALUE;
    if (!Number.isFinite(value))
        return value;
    const float = Float64Array.of(value);
    new BigInt64Array(float.buffer)[0] += BigInt(Math.sign(value) * direction);
    return float[0];
}


/***/ }),

/***/ 2138:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P$: () => (/* binding */ parseIso),
/* harmony export */   QA: () => (/* binding */ formatSpan),
/* harmony export */   SN: () => (/* binding */ civilDay),
/* harmony export */   X0: () => (/* binding */ MICROSECOND),
/* harmony export */   Xo: () => (/* binding */ parseOffset),
/* harmony export */   Z2: () => (/* binding */ SECOND),
/* harmony export */   d_: () => (/* binding */ DAY),
/* harmony export */   dp: () => (/* binding */ HOUR),
/* harmony export */   ei: () => (/* binding */ formatClock),
/* harmony export */   gS: () => (/* binding */ parseClock),
/* harmony export */   im: () => (/* binding */ formatDay),
/* harmony export */   oG: () => (/* binding */ MILLISECOND),
/* harmony export */   pY: () => (/* binding */ MINUTE),
/* harmony export */   v0: () => (/* binding */ toJsDate),
/* harmony export */   wr: () => (/* binding */ parseSpan)
/* harmony export */ });
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8133);

const MICROSECOND = 1000n;
const MILLISECOND = 1000n * MICROSECOND;
const SECOND = 1000n * MILLISECOND;
const MINUTE = 60n * SECOND;
const HOUR = 60n * MINUTE;
const DAY = 24n * HOUR;
const toJsDate = (ns) => new Date(Number((0,_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .floorDiv */ .wh)(ns, MILLISECOND)));
/** Midnight of a calendar day. Months count from 1, and a day out of range rolls over. */
function civilDay(year, month, day) {
    return BigInt(new Date(0).setUTCFullYear(year, month - 1, day)) * MILLISECOND;
}
const CLOCK = /^(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,](\d{1,9}))?)?$/;
const INSTANT = /^(\d{4})-(\d\d)-(\d\d)(?:[T ]([\d:.,]+) ?(Z|[+-]\d\d(?::?\d\d){0,2})?)?$/i;
const SPAN = /(\d+(?:\.\d+)?) ?(ns|us|ms|s|sec|seconds?|m|min|minutes?|h|hours?|d|days?|w|weeks?)(?![a-z])/gi;
const SPAN_UNITS = {
    ns: 1n,
    us: MICROSECOND,
    ms: MILLISECOND,
    s: SECOND,
    m: MINUTE,
    h: HOUR,
    d: DAY,
    w: 7n * DAY,
};
function parseClock(text) {
    const [, hours, minutes = "0", seconds = "0", fraction = ""] = CLOCK.exec(text) ?? [];
    if (hours === undefined || Number(hours) > 23 || Number(minutes) > 59 || Number(seconds) > 59)
        return undefined;
    return BigInt((Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds)) * 1e9 + Number(fraction.padEnd(9, "0")));
}
/** A UTC offset such as `+05:30`, `-08` or `Z`. */
function parseOffset(text) {
    const [, sign, hours = "0", minutes = "0", seconds = "0"] = /([+-])(\d\d):?(\d\d)?:?(\d\d)?/.exec(text) ?? [];
    const size = BigInt(hours) * HOUR + BigInt(minutes) * MINUTE + BigInt(seconds) * SECOND;
    return sign === "-" ? -size : size;
}
/** ISO 8601 to the nanosecond, which `Date` cannot hold. Text with an offset gives a UTC instant. */
function parseIso(text) {
    const [, year, month, day, clock, offset] = INSTANT.exec(text) ?? [];
    if (year === undefined)
        return undefined;
    const isInEveryMonth = Number(month) >= 1 && Number(month) <= 12 && Number(day) >= 1 && Number(day) <= 28;
    const midnight = civilDay(Number(year), Number(month), Number(day));
    if (!isInEveryMonth && toJsDate(midnight).getUTCMonth() + 1 !== Number(month))
        return undefined;
    if (clock === undefined)
        return { kind: "date", ns: midnight };
    const sinceMidnight = parseClock(clock);
    if (sinceMidnight === undefined)
        return undefined;
    if (offset === undefined)
        return { kind: "datetime", ns: midnight + sinceMidnight };
    return { kind: "datetime", ns: midnight + sinceMidnight - parseOffset(offset), zone: "UTC" };
}
/** `90s`, `1h 30m`, `-2 days`, `PT5M` or `01:30:00`. */
function parseSpan(text) {
    // Python and pandas put the minus on the days alone.
    const [, daysBack, clock] = /^-(\d+) days?(?:, | \+)(.+)$/.exec(text) ?? [];
    const onwards = clock === undefined ? undefined : parseClock(clock);
    if (onwards !== undefined)
        return onwards - BigInt(daysBack) * DAY;
    const [sign, unsigned] = text.startsWith("-") ? [-1n, text.slice(1)] : [1n, text];
    // In ISO durations an M before the T means months, which have no fixed length.
    if (/^P[^T]*M/i.test(unsigned))
        return undefined;
    const body = /^P/i.test(unsigned) ? unsigned.replace(/[PT]/gi, " ") : unsigned;
    const rest = body.replace(SPAN, "").replace(",", "").trim();
    let total = rest === "" ? 0n : parseClock(rest);
    if (total === undefined || body.trim() === "")
        return undefined;
    for (const [, amount = "", name = ""] of body.toLowerCase().matchAll(SPAN)) {
        const [whole = "", fraction = ""] = amount.split(".");
        total += (BigInt(whole + fraction) * (SPAN_UNITS[name] ?? SPAN_UNITS[name[0]])) / 10n ** BigInt(fraction.length);
    }
    return sign * total;
}
function formatFraction(ns) {
    const digits = String((0,_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .floorMod */ .vs)(ns, SECOND)).padStart(9, "0");
    return `.${digits}`.replace(/(000)+$/, "").replace(/\.$/, "");
}
function formatClock(ns) {
    return toJsDate((0,_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .floorMod */ .vs)(ns, DAY)).toISOString().slice(11, 19) + formatFraction(ns);
}
function formatDay(ns) {
    const date = toJsDate(ns);
    return Number.isNaN(date.getTime()) ? `day ${(0,_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .floorDiv */ .wh)(ns, DAY)}` : date.toISOString().split("T")[0];
}
function formatSpan(ns) {
    const days = (0,_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .abs */ .tn)(ns) / DAY;
    return `${ns < 0n ? "-" : ""}${days > 0n ? `${days}d ` : ""}${formatClock((0,_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .abs */ .tn)(ns))}`;
}


/***/ }),

/***/ 2772:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DS: () => (/* binding */ isZone),
/* harmony export */   FO: () => (/* binding */ wallToInstant),
/* harmony export */   HA: () => (/* binding */ offsetAt),
/* harmony export */   bm: () => (/* binding */ transitions),
/* harmony export */   xS: () => (/* binding */ formatOffset)
/* harmony export */ });
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8133);
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2138);


const formats = new Map();
function formatFor(timeZone) {
    let format = formats.get(timeZone);
    if (!format)
        formats.set(timeZone, (format = new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" })));
    return format;
}
function isZone(name) {
    try {
        offsetAt(name, 0n);
        return true;
    }
    catch {
        return false;
    }
}
/** How far the zone's clocks are ahead of UTC at an instant. */
function offsetAt(zone, instant) {
    if (zone === "UTC" || /^[+-]\d\d/.test(zone))
        return (0,_time_js__WEBPACK_IMPORTED_MODULE_0__/* .parseOffset */ .Xo)(zone);
    return (0,_time_js__WEBPACK_IMPORTED_MODULE_0__/* .parseOffset */ .Xo)(formatFor(zone).format((0,_time_js__WEBPACK_IMPORTED_MODULE_0__/* .toJsDate */ .v0)(instant)).split("GMT")[1] ?? "");
}
function formatOffset(offset) {
    return (offset < 0n ? "-" : "+") + (0,_time_js__WEBPACK_IMPORTED_MODULE_0__/* .formatClock */ .ei)((0,_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .abs */ .tn)(offset)).replace(/:00$/, "");
}
/** The instant at which the zone's clocks show a wall time: the earlier one in a fold, and past the gap in a gap. */
function wallToInstant(zone, wall) {
    const [before, after] = [offsetAt(zone, wall - _time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_), offsetAt(zone, wall + _time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_)];
    if (before === after || offsetAt(zone, wall - before) === before)
        return wall - before;
    return offsetAt(zone, wall - after) === after ? wall - after : wall - before;
}
/** The instants between two others at which the zone's offset changes. */
function transitions(zone, from, to) {
    const found = [];
    const step = 14n * _time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_;
    for (let start = (0,_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .floorDiv */ .wh)(from, _time_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2) * _time_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2; start < to; start += step) {
        const offset = offsetAt(zone, start);
        if (offsetAt(zone, start + step) === offset)
            continue;
        let [low, high] = [start, start + step];
        while (high - low > _time_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2) {
            const middle = low + ((high - low) / _time_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2 / 2n) * _time_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2;
            if (offsetAt(zone, middle) === offset)
                low = middle;
            else
                high = middle;
        }
        if (high <= to)
            found.push(high);
    }
    return found;
}


/***/ })

};
