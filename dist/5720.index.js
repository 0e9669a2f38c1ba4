export const id = 5720;
export const ids = [5720,5721];
export const modules = {

/***/ 5117:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GY: () => (/* binding */ gitRef),
/* harmony export */   Uh: () => (/* binding */ pythonRequest),
/* harmony export */   Yh: () => (/* binding */ environmentsShape),
/* harmony export */   jd: () => (/* binding */ exactRelease),
/* harmony export */   k: () => (/* binding */ refuseRepeatedLanes),
/* harmony export */   kk: () => (/* binding */ laneOf),
/* harmony export */   p7: () => (/* binding */ environmentOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1595);
/* harmony import */ var _case_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7985);


const requirements = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .trim()
    .regex(/^(?!-(?!e\s))[^\r\n]+$/, "must be one requirement. Options, such as an index, go in a requirements file")
    .refine((text) => !/https?:\/\/(?!\$\{)[^/\s]*@/.test(text), "holds credentials, which would be copied into locks and evidence. Use ${VARIABLES} or ~/.netrc"))
    .default([]);
const exactRelease = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .trim()
    .regex(/^[A-Za-z0-9][\w.-]*(\[[\w., -]+\])?\s*==\s*[\w.!+-]+$/, 'must be an exact release, such as "orders==1.2.3"');
const npm = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .regex(/^(@[\w.-]+\/)?\w[\w.-]*@\d+\.\d+\.\d+([-+][\w.+-]+)?$/, 'must be an exact release, such as "dayjs@1.11.13"'))
    .default([]);
const gitRef = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^[^-\s][^\r\n]*$/, "must be a branch, a tag or a commit");
const pythonRequest = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP({ error: 'must be text, such as "3.12"' }).regex(/^[^-\s]/, "is no Python");
const environmentSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    git: gitRef.optional(),
    path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    package: exactRelease.optional(),
    tox: _case_js__WEBPACK_IMPORTED_MODULE_0__/* .plainName */ .MH.optional(),
    requirements,
    requirements_file: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    npm,
    extras: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_case_js__WEBPACK_IMPORTED_MODULE_0__/* .plainName */ .MH).default([]),
    groups: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_case_js__WEBPACK_IMPORTED_MODULE_0__/* .plainName */ .MH).default([]),
    project_dependencies: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().default(true),
    build: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    python: pythonRequest.optional(),
})
    .refine((spec) => spec.package === undefined || (spec.git ?? spec.path ?? spec.tox) === undefined, "package names a release, so it cannot stand beside git, path or tox");
const environmentOf = (keys) => environmentSchema.parse(keys);
const laneSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    name: _case_js__WEBPACK_IMPORTED_MODULE_0__/* .plainName */ .MH,
    requirements,
    reference_requirements: requirements,
    candidate_requirements: requirements,
    npm,
    reference_npm: npm,
    candidate_npm: npm,
    requirements_file: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    python: pythonRequest.optional(),
});
const laneOf = (keys) => laneSchema.parse(keys);
/** Lanes name lock files and reports, and some file systems do not tell upper from lower case. */
function refuseRepeatedLanes(lanes, context) {
    const names = lanes.map(({ name }) => name.toLowerCase());
    names.forEach((name, index) => {
        if (names.indexOf(name) < index)
            context.addIssue({ code: "custom", message: `"${name}" names two lanes`, path: [index, "name"] });
    });
}
/** The top-level keys of parity.toml that say where each side runs. */
const environmentsShape = {
    environments: zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ reference: environmentSchema.optional(), candidate: environmentSchema.optional() })
        .optional(),
    lanes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(laneSchema).max(256).superRefine(refuseRepeatedLanes).optional(),
    lock_dir: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** Written into evidence, not by hand: what each lock held, by the digest of its inputs. */
    resolved: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), requirements).optional(),
};


/***/ }),

/***/ 8102:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  configSchema: () => (/* binding */ configSchema),
  loadSuite: () => (/* binding */ loadSuite),
  mergeTables: () => (/* binding */ mergeTables)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ../deps/node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(1595);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(8713);
// EXTERNAL MODULE: ./src/config/budget.ts
var config_budget = __webpack_require__(5842);
// EXTERNAL MODULE: ./src/config/case.ts + 2 modules
var config_case = __webpack_require__(7985);
// EXTERNAL MODULE: ./src/config/comparison.ts
var comparison = __webpack_require__(7938);
// EXTERNAL MODULE: ./src/config/environments.ts
var environments = __webpack_require__(5117);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ../deps/node_modules/zod/v4/core/errors.js
var core_errors = __webpack_require__(5056);
// EXTERNAL MODULE: ./src/config/dataset.ts
var dataset = __webpack_require__(8947);
// EXTERNAL MODULE: ./src/config/known-differences.ts
var known_differences = __webpack_require__(173);
// EXTERNAL MODULE: ./src/config/sql.ts
var sql = __webpack_require__(399);
// EXTERNAL MODULE: ./src/config/toml-lines.ts
var toml_lines = __webpack_require__(5585);
// EXTERNAL MODULE: ./src/config/toml.ts
var toml = __webpack_require__(3479);
// EXTERNAL MODULE: ./src/config/validate.ts
var validate = __webpack_require__(3669);
;// CONCATENATED MODULE: ./src/config/packs.ts











/** Any key of a case but its name. The values are checked in each case that the pack makes. */
const caseKeys = Object.fromEntries(Object.keys(config_case/* caseShape */.Mi)
    .filter((key) => key !== "name" && key !== "pack")
    .map((key) => [key, schemas/* unknown */.L5J().optional()]));
const someOf = schemas/* array */.YOg(schemas/* string */.YjP()).min(1).optional().describe("All of them, unless it is set.");
const packSchema = schemas/* strictObject */.rej({
    ...caseKeys,
    name: config_case/* plainName */.MH,
    rules: schemas/* string */.YjP().describe("A folder of .sql files."),
    twins: schemas/* string */.YjP().describe('A module with a function for each rule, or a pattern such as "twins.{rule}:run".'),
    engines: schemas/* array */.YOg(sql/* engineSchema */.Oc).min(1).default(["duckdb"]),
    expect: dataset/* pinnedCountsSchema */.mM.default({}),
    known_differences: schemas/* array */.YOg(known_differences/* knownDifferenceSchema */.Ux.safeExtend({ rules: someOf, engines: someOf })).default([]),
    by_rule: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* strictObject */.rej(caseKeys)).default({}),
    by_engine: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* strictObject */.rej({ ...caseKeys, expect: dataset/* pinnedCountsSchema */.mM.optional() })).default({}),
});
const packsShape = { packs: schemas/* array */.YOg(packSchema).optional() };
/** What a case's name and a file's suffix call an engine. An adapter goes by its class. */
const labelOf = (engine) => ((0,sql/* isEngineName */.QX)(engine) ? engine : engine.replace(/.*[:.]/, ""));
const ownOf = (table, key) => Object.hasOwn(table, key) ? table[key] : undefined;
/** Each rule's files by dialect: `rule.sql` is for every engine, and `rule.sqlite.sql` takes its place on one. */
function findRules(pack, root, refuse) {
    let files;
    try {
        files = (0,external_node_fs_.readdirSync)((0,external_node_path_.resolve)(root, pack.rules)).filter((file) => /^[^.].*\.sql$/i.test(file));
    }
    catch (error) {
        return refuse(`cannot be read as a folder (${(0,errors/* isSystemError */.Or)(error) ? error.code : "error"})`, "rules");
    }
    const sides = [pack, ...Object.values(pack.by_rule), ...Object.values(pack.by_engine)].flatMap((table) => [table.reference, table.candidate]);
    const setups = sides
        .filter(toml/* isTable */.b)
        .flatMap(({ setup }) => [setup].flat().map((path) => (0,external_node_path_.resolve)(root, String(path))));
    const dialects = [...sql/* ENGINES */.ug, ...pack.engines.map(labelOf)];
    const rules = new Map();
    for (const file of files.sort().filter((name) => !setups.includes((0,external_node_path_.resolve)(root, pack.rules, name)))) {
        const stem = file.slice(0, -".sql".length);
        const dialect = dialects.find((name) => stem.endsWith(`.${name}`)) ?? "";
        const rule = dialect ? stem.slice(0, -dialect.length - 1) : stem;
        if (!config_case/* plainName */.MH.safeParse(rule).success)
            refuse(`the name of ${file} may hold only letters, digits, _ . and -`, "rules");
        rules.set(rule, (rules.get(rule) ?? new Map()).set(dialect, external_node_path_.posix.join(pack.rules, file)));
    }
    return rules.size > 0 ? rules : refuse("holds no .sql file", "rules");
}
function twinOf(twins, rule) {
    if (/\.sql$/i.test(twins))
        return { sql: twins.replaceAll("{rule}", rule) };
    const pattern = twins.includes(":") ? twins : `${twins}:${twins.includes("{rule}") ? "run" : "{rule}"}`;
    const isInPath = (at) => /\.[cm]?[jt]s:/.test(pattern.slice(at));
    return {
        target: pattern.replaceAll("{rule}", (_, at) => (isInPath(at) ? rule : rule.replace(/[.-]/g, "_"))),
    };
}
/** A rule or an engine that the pack does not have is a misspelling, or was left behind by a rename. */
function checkNames(pack, known, refuse) {
    for (const noun of ["rule", "engine"]) {
        const check = (name, ...path) => {
            if (!known[noun].includes(name))
                refuse(`the pack has no ${noun} "${name}".${(0,validate/* nearest */.pA)(name, known[noun])}`, ...path);
        };
        for (const name of Object.keys(pack[`by_${noun}`]))
            check(name, `by_${noun}`, name);
        pack.known_differences.forEach((entry, index) => {
            for (const name of entry[`${noun}s`] ?? [])
                check(name, "known_differences", index, `${noun}s`);
        });
    }
}
const knownFor = ({ known_differences }, rule, engine) => known_differences.flatMap(({ rules = [rule], engines = [engine], ...entry }) => rules.includes(rule) && engines.includes(engine) ? [entry] : []);
function casesOf(pack, at, config, root, merge) {
    const { name, rules: _, known_differences: __, twins, engines, expect, by_rule, by_engine, ...shared } = pack;
    const refuse = (problem, ...path) => {
        const { line } = (0,toml_lines/* lineFinder */.z)(config.text)([...at, ...path]);
        throw new errors/* ParityError */.Yw(`${config.label}:${line}: ${core_errors/* toDotPath */.sR([...at, ...path])}: ${problem}`);
    };
    const [rules, labels] = [findRules(pack, root, refuse), engines.map(labelOf)];
    if (new Set(labels).size < labels.length)
        refuse("two engines have one name", "engines");
    if (twins.includes(":") && !twins.includes("{rule}"))
        refuse("must hold {rule}, or name only a module", "twins");
    checkNames(pack, { rule: [...rules.keys()], engine: labels }, refuse);
    // Engine by engine, so that each is started once and holds its data while its rules run.
    return engines.flatMap((engine, index) => [...rules].map(([rule, files]) => {
        const label = labels[index];
        const sql = files.get(label) ?? (label === "pglite" ? files.get("postgres") : undefined) ?? files.get("");
        if (!sql)
            refuse(`the rule ${rule} has no file for ${label}. Add ${rule}.sql or ${rule}.${label}.sql`, "rules");
        const { expect: ownCounts, ...forEngine } = ownOf(by_engine, label) ?? {};
        const layers = [shared, forEngine, ownOf(by_rule, rule) ?? {}];
        const joined = (key) => layers.flatMap((layer) => layer[key] ?? []);
        const hasOwnTwin = layers.some(({ reference }) => (0,toml/* isTable */.b)(reference) && (reference.target ?? reference.sql ?? reference.command));
        const table = merge([
            // Timing each rule would take many times as long as comparing it.
            {
                reference: hasOwnTwin ? {} : twinOf(twins, rule),
                candidate: { sql, engine },
                performance: { enabled: false },
            },
            ...layers,
            {
                name: `${name}.${rule}.${label}`,
                tags: [...new Set([name, rule, label, ...joined("tags")])],
                known_differences: [...knownFor(pack, rule, label), ...joined("known_differences")],
                pack: { name, rule, engine: label, rules: rules.size, expect: { ...expect, ...ownCounts } },
            },
        ]);
        return (0,validate/* validate */.tf)(config_case/* caseSchema */.oe, table, (path) => {
            const places = [[...at, "by_rule", rule], [...at, "by_engine", label], at, ["case_defaults"]].map((start) => {
                const { line, depth } = (0,toml_lines/* lineFinder */.z)(config.text)([...start, ...path]);
                return { line, depth: depth - start.length };
            });
            return `${config.label}:${places.reduce((best, place) => (place.depth > best.depth ? place : best)).line}`;
        });
    }));
}
/** A case for each rule of each pack on each of its engines. Their names must not be among those `taken`. */
function casesOfPacks(packs, config, root, merge, taken) {
    const cases = packs.flatMap((pack, index) => casesOf(pack, ["packs", index], config, root, merge));
    const seen = new Set();
    const names = [...packs.map(({ name }) => `pack ${name}`), ...[...taken, ...cases].map(({ name }) => name)];
    const twice = names.find((name) => seen.size === seen.add(name).size);
    if (twice !== undefined)
        throw new errors/* ParityError */.Yw(`${config.label}: the name "${twice}" is used twice.`);
    return cases;
}

// EXTERNAL MODULE: ./src/config/performance.ts
var performance = __webpack_require__(7485);
// EXTERNAL MODULE: ./src/config/side.ts
var side = __webpack_require__(9520);
// EXTERNAL MODULE: ./src/config/system.ts
var system = __webpack_require__(4314);
;// CONCATENATED MODULE: ./src/config/suite.ts













/** Only the keys are checked here. The values are checked in each case, once the defaults are merged into it. */
const keysOf = (schema) => schemas/* strictObject */.rej(Object.fromEntries(Object.keys(schema.shape).map((key) => [key, schemas/* unknown */.L5J().optional()]))).optional();
const defaultsSchema = schemas/* strictObject */.rej({
    reference: keysOf(side/* sideSchema */.lG),
    candidate: keysOf(side/* sideSchema */.lG),
    comparison: keysOf(comparison/* comparisonSchema */.D),
    generation: keysOf(config_case/* generationSchema */.KE),
    performance: keysOf(performance/* performanceSchema */.y),
    system: keysOf(system/* systemSchema */.$O),
    reference_kwargs: config_case/* caseShape */.Mi.reference_kwargs.unwrap().optional(),
    candidate_kwargs: config_case/* caseShape */.Mi.candidate_kwargs.unwrap().optional(),
    timeout_seconds: config_case/* caseShape */.Mi.timeout_seconds.unwrap().optional(),
});
const version = schemas/* literal */.euz(1).default(1);
const rawCases = schemas/* array */.YOg(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J())).min(1);
const configSchema = schemas/* strictObject */.rej({
    version,
    artifact_dir: schemas/* string */.YjP().default(".parity"),
    fail_fast: schemas/* boolean */.zMY().default(false),
    jobs: schemas/* int */.Whr().min(1).optional(),
    native_threads: schemas/* int */.Whr().min(1).optional(),
    compatibility_budget: schemas/* string */.YjP().optional(),
    cases: rawCases.optional(),
    cases_file: schemas/* string */.YjP().optional(),
    case_defaults: defaultsSchema.default({}),
    ...packsShape,
    ...environments/* environmentsShape */.Yh,
});
function mergeTables(defaults, own) {
    const merged = new Map(Object.entries(defaults));
    for (const [key, value] of Object.entries(own)) {
        const inherited = merged.get(key);
        merged.set(key, (0,toml/* isTable */.b)(inherited) && (0,toml/* isTable */.b)(value) ? mergeTables(inherited, value) : value);
    }
    return Object.fromEntries(merged);
}
function loadSuite(path, options = {}) {
    const config = (0,toml/* readToml */.D)(path);
    const root = (0,external_node_path_.dirname)((0,external_node_path_.resolve)(path));
    const { cases: inline, case_defaults, packs = [], ...settings } = (0,validate/* validateToml */.B3)(configSchema, config);
    const lists = [inline, settings.cases_file].filter((list) => list !== undefined).length;
    if (lists > 1 || lists + packs.length === 0) {
        throw new errors/* ParityError */.Yw(`${config.label}: give either [[cases]] or cases_file.`);
    }
    const source = settings.cases_file === undefined ? config : (0,toml/* readToml */.D)((0,external_node_path_.resolve)(root, settings.cases_file));
    const tables = source === config ? (inline ?? []) : (0,validate/* validateToml */.B3)(schemas/* strictObject */.rej({ version, cases: rawCases }), source).cases;
    const overDefaults = (layers) => {
        const spec = layers.reduce(mergeTables, case_defaults);
        return options.referenceIsCandidate
            ? { ...spec, reference: spec.candidate, reference_kwargs: spec.candidate_kwargs }
            : spec;
    };
    const { cases } = (0,validate/* validateToml */.B3)(schemas/* object */.Ikc({ cases: uniquelyNamedCases }), source, {
        data: { cases: tables.map((table) => overDefaults([table])) },
        defaults: config,
    });
    cases.push(...casesOfPacks(packs, config, root, overDefaults, cases));
    if (settings.compatibility_budget !== undefined) {
        const budget = (0,validate/* validateToml */.B3)(config_budget/* budgetSchema */.Z, (0,toml/* readToml */.D)((0,external_node_path_.resolve)(root, settings.compatibility_budget)));
        for (const spec of cases)
            spec.known_differences = [...spec.known_differences, ...(0,config_budget/* approvalsFor */.u)(budget, spec.name)];
    }
    return { ...settings, file: (0,external_node_path_.resolve)(path), root, cases };
}
const uniquelyNamedCases = schemas/* array */.YOg(config_case/* caseSchema */.oe).superRefine((cases, context) => {
    const seen = new Set();
    cases.forEach(({ name }, index) => {
        if (seen.has(name))
            context.addIssue({ code: "custom", message: `"${name}" names two cases`, path: [index, "name"] });
        seen.add(name);
    });
});


/***/ }),

/***/ 3339:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OG: () => (/* binding */ migrationCommand),
/* harmony export */   SP: () => (/* binding */ shown),
/* harmony export */   Ws: () => (/* binding */ outcomeSchema)
/* harmony export */ });
/* unused harmony export commandsAfter */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1595);
/* harmony import */ var _campaign_results_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1525);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4585);




/** What a migration command prints with `--json`. */
const outcomeSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    schema_version: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(1),
    command: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    status: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_campaign_results_js__WEBPACK_IMPORTED_MODULE_3__/* .STATUSES */ .f),
    summary: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    issues: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ message: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })).describe("What is left to do, or what went wrong."),
    files: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).describe("What the command wrote."),
    lanes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), status: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_campaign_results_js__WEBPACK_IMPORTED_MODULE_3__/* .STATUSES */ .f), report: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })).optional(),
    next_commands: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ argv: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()) })).describe("Empty when the migration is finished."),
});
const shown = (path) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(process.cwd(), path) || ".";
const migrationCommand = (name, workspace) => [
    ...["parity", "migration", name],
    ...(shown(workspace) === _workspace_js__WEBPACK_IMPORTED_MODULE_1__/* .WORKSPACE */ .un ? [] : [`--workspace=${shown(workspace)}`]),
];
/** A finding is looked at first. Whatever else is open, the way on is to mend it and run the gate again. */
function commandsAfter({ status, parity }, again) {
    const finding = parity?.cases
        .flatMap(({ failures }) => failures)
        .find(({ approved, artifact }) => !approved && artifact);
    return status === "passed" ? [] : [...(finding ? [["parity", "replay", finding.artifact]] : []), again];
}


/***/ }),

/***/ 4585:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ib: () => (/* binding */ environmentsIn),
/* harmony export */   Ns: () => (/* binding */ workspaceSchema),
/* harmony export */   Pi: () => (/* binding */ REPORT_DIR),
/* harmony export */   iE: () => (/* binding */ suiteIn),
/* harmony export */   iF: () => (/* binding */ readWorkspace),
/* harmony export */   pl: () => (/* binding */ findWorkspace),
/* harmony export */   un: () => (/* binding */ WORKSPACE)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1595);
/* harmony import */ var _config_case_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7985);
/* harmony import */ var _config_environments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5117);
/* harmony import */ var _config_side_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9520);
/* harmony import */ var _config_suite_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8102);
/* harmony import */ var _config_toml_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3479);
/* harmony import */ var _config_validate_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3669);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8713);










const WORKSPACE = "migrations/parity.workspace.toml";
const REPORT_DIR = ".parity/workspace/reports";
/** Version 1 calls the sources `reference` and `candidate`. Versions 2 and 3 say which kind each is. */
const workspaceSchema = zod__WEBPACK_IMPORTED_MODULE_9__/* .strictObject */ .rej({
    version: zod__WEBPACK_IMPORTED_MODULE_9__/* .literal */ .euz([1, 2, 3]).default(3),
    reference: _config_environments_js__WEBPACK_IMPORTED_MODULE_3__/* .exactRelease */ .jd.optional(),
    candidate: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP().optional(),
    reference_package: _config_environments_js__WEBPACK_IMPORTED_MODULE_3__/* .exactRelease */ .jd.optional(),
    reference_path: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP().optional(),
    candidate_package: _config_environments_js__WEBPACK_IMPORTED_MODULE_3__/* .exactRelease */ .jd.optional(),
    candidate_path: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP().optional(),
    python: _config_environments_js__WEBPACK_IMPORTED_MODULE_3__/* .pythonRequest */ .Uh.optional(),
    reference_python: _config_environments_js__WEBPACK_IMPORTED_MODULE_3__/* .pythonRequest */ .Uh.optional(),
    candidate_python: _config_environments_js__WEBPACK_IMPORTED_MODULE_3__/* .pythonRequest */ .Uh.optional(),
    config: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP().default("parity.toml"),
    manifest: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP().default("migration.toml"),
    checklist: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP().optional(),
    report_dir: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP().default(REPORT_DIR),
    lanes: zod__WEBPACK_IMPORTED_MODULE_9__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_9__/* .strictObject */ .rej({ name: _config_case_js__WEBPACK_IMPORTED_MODULE_2__/* .plainName */ .MH, requirements: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP().optional() }))
        .max(256)
        .superRefine(_config_environments_js__WEBPACK_IMPORTED_MODULE_3__/* .refuseRepeatedLanes */ .k)
        .default([]),
})
    .superRefine((keys, context) => {
    for (const side of _config_side_js__WEBPACK_IMPORTED_MODULE_4__/* .SIDES */ .BV) {
        const given = [side, `${side}_package`, `${side}_path`].filter((key) => keys[key] !== undefined);
        const message = `give exactly one of ${side}_package and ${side}_path`;
        if (given.length !== 1)
            context.addIssue({ code: "custom", message, path: given.slice(-1) });
    }
});
/** The file that is named, else the one in migrations/, else one in the working folder. */
const findWorkspace = (named) => named ?? [WORKSPACE, "parity.workspace.toml"].find((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path)) ?? WORKSPACE;
function readWorkspace(file) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_8__/* .ParityError */ .Yw(`There is no workspace at ${file}. Make one with \`parity migration init\`.`);
    return { ...(0,_config_validate_js__WEBPACK_IMPORTED_MODULE_7__/* .validateToml */ .B3)(workspaceSchema, (0,_config_toml_js__WEBPACK_IMPORTED_MODULE_6__/* .readToml */ .D)(file)), file, at: (path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), path) };
}
/** The workspace's sources as `[environments]`, with paths from `root`. */
function environmentsIn(workspace, root) {
    const older = { reference: { package: workspace.reference }, candidate: { path: workspace.candidate } };
    return (0,_config_side_js__WEBPACK_IMPORTED_MODULE_4__/* .mapSides */ .$c)((side) => {
        const given = { package: workspace[`${side}_package`], path: workspace[`${side}_path`] };
        const source = workspace[side] === undefined ? given : older[side];
        return (0,_config_environments_js__WEBPACK_IMPORTED_MODULE_3__/* .environmentOf */ .p7)({
            package: source.package,
            path: source.path === undefined ? undefined : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, workspace.at(source.path)) || "./",
            python: workspace[`${side}_python`] ?? workspace.python ?? ">=3.9",
        });
    });
}
/** The workspace's config, as if it had declared the workspace's sources and lanes itself. */
function suiteIn(workspace) {
    const suite = (0,_config_suite_js__WEBPACK_IMPORTED_MODULE_5__.loadSuite)(workspace.at(workspace.config));
    if (suite.environments || (suite.lanes && workspace.lanes.length > 0)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_8__/* .ParityError */ .Yw(`${workspace.config} declares environments or lanes, and so does ${workspace.file}. ` +
            "Keep one of the two: `parity migration check` runs a config that has its own.");
    }
    const lanes = workspace.lanes.map(({ name, requirements }) => (0,_config_environments_js__WEBPACK_IMPORTED_MODULE_3__/* .laneOf */ .kk)({ name, requirements_file: requirements && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(suite.root, workspace.at(requirements)) }));
    return {
        ...suite,
        environments: environmentsIn(workspace, suite.root),
        lanes: [lanes, suite.lanes].find((declared) => declared?.length) ?? [(0,_config_environments_js__WEBPACK_IMPORTED_MODULE_3__/* .laneOf */ .kk)({ name: "default" })],
        // A workspace provides the interpreters, whichever the cases name for a plain check.
        cases: suite.cases.map((spec) => ({ ...spec, ...(0,_config_side_js__WEBPACK_IMPORTED_MODULE_4__/* .mapSides */ .$c)((side) => ({ ...spec[side], python: undefined })) })),
    };
}


/***/ })

};
