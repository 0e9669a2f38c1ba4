export const id = 8028;
export const ids = [8028,5721,7044];
export const modules = {

/***/ 1686:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ accepts),
/* harmony export */   o: () => (/* binding */ hasExpired)
/* harmony export */ });
/* harmony import */ var _mismatch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(506);

/** An entry holds through the whole of its last day, in UTC. */
const hasExpired = ({ expires }, now = new Date()) => expires !== undefined && expires < now.toISOString().slice(0, 10);
function concerns({ columns }, { path, kind }, inputColumns) {
    if (!columns)
        return true;
    if (path.some((step) => columns.includes((0,_mismatch_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(step))))
        return true;
    // A whole row has no column of its own, so it is named by the input column that the condition is about.
    return kind === "row" && columns.some((column) => inputColumns.includes(column));
}
function accepts(entry, mismatch, circumstances) {
    return ((entry.signature === undefined || entry.signature === circumstances.signature) &&
        (entry.kind === undefined || entry.kind === mismatch.kind) &&
        concerns(entry, mismatch, Object.keys(entry.when)) &&
        (entry.scope === undefined || circumstances.scopes.includes(entry.scope)) &&
        (entry.max_abs === undefined || (mismatch.size ?? Infinity) <= entry.max_abs) &&
        !hasExpired(entry) &&
        circumstances.meets(entry.when));
}


/***/ }),

/***/ 506:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CM: () => (/* binding */ oneSided),
/* harmony export */   J4: () => (/* binding */ mismatch),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   uh: () => (/* binding */ MAX_MARKED_ROWS)
/* harmony export */ });
const MAX_MARKED_ROWS = 100;
function mismatch(kind, path, classes, summary) {
    return { kind, path, classes, count: 1, summary: summary ?? `reference ${classes[0]}, candidate ${classes[1]}` };
}
/** For a column, key or row that only one side has. */
function oneSided(kind, path, inReference) {
    return inReference
        ? mismatch(kind, path, ["present", "absent"], "missing from the candidate")
        : mismatch(kind, path, ["absent", "present"], "only in the candidate");
}
/** The column, key or label that a step names, if it is text. */
function nameOf(step) {
    if ("column" in step)
        return step.column;
    if ("label" in step)
        return step.label;
    return "key" in step && typeof step.key === "string" ? step.key : undefined;
}


/***/ }),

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

/***/ 5853:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  accept: () => (/* binding */ accept)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/config/known-differences.ts
var known_differences = __webpack_require__(173);
// EXTERNAL MODULE: ./src/config/suite.ts + 1 modules
var suite = __webpack_require__(8102);
// EXTERNAL MODULE: ./src/config/toml.ts
var toml = __webpack_require__(3479);
// EXTERNAL MODULE: ./src/config/validate.ts
var validate = __webpack_require__(3669);
// EXTERNAL MODULE: ./src/compare/known-differences.ts
var compare_known_differences = __webpack_require__(1686);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(8713);
// EXTERNAL MODULE: ./src/evidence/artifact.ts + 2 modules
var artifact = __webpack_require__(1651);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/evidence/files.ts
var files = __webpack_require__(3827);
// EXTERNAL MODULE: ./src/evidence/schema.ts
var schema = __webpack_require__(7045);
;// CONCATENATED MODULE: ./src/evidence/find.ts








function foldersIn(folder) {
    const entries = (0,external_node_fs_.existsSync)(folder) ? (0,external_node_fs_.readdirSync)(folder, { withFileTypes: true }) : [];
    return entries.filter((entry) => entry.isDirectory() && !entry.name.startsWith(".")).map(({ name }) => name);
}
function signatureIn(folder) {
    try {
        return (0,files.readDocument)((0,external_node_path_.join)(folder, "result.json"), schema/* resultSchema */.FD).finding?.signature;
    }
    catch (error) {
        // The folder may hold other things than our evidence.
        if (error instanceof errors/* ParityError */.Yw)
            return undefined;
        throw error;
    }
}
/** The folders of the finding that a person named, newest first: by its path, its signature or the start of one. */
function findEvidence(finding, options) {
    if ((0,external_node_fs_.existsSync)(finding) || !/^(ms\d+:)?[0-9a-f]{4,}$/.test(finding))
        return [finding];
    const start = finding.includes(":") ? finding : `ms1:${finding}`;
    const home = (0,external_node_path_.resolve)((0,external_node_path_.dirname)(options.config), (0,validate/* validateToml */.B3)(suite.configSchema, (0,toml/* readToml */.D)(options.config)).artifact_dir);
    const matches = foldersIn(home)
        .filter((name) => name === (options.case ?? name))
        .flatMap((name) => foldersIn((0,external_node_path_.join)(home, name)).map((leaf) => ({ name, folder: (0,external_node_path_.join)(home, name, leaf) })))
        .map((entry) => ({ ...entry, signature: signatureIn(entry.folder), saved: (0,external_node_fs_.statSync)(entry.folder).mtimeMs }))
        .filter(({ signature }) => signature?.startsWith(start))
        .sort((left, right) => right.saved - left.saved);
    const [newest, ...older] = matches.map(({ folder }) => folder);
    if (!newest)
        throw new errors/* ParityError */.Yw(`No saved finding has the signature ${start}. Run \`parity check\` here first.`);
    const distinct = (key) => [...new Set(matches.map((match) => match[key]))].sort();
    if (distinct("signature").length > 1) {
        throw new errors/* ParityError */.Yw(`${start} starts several signatures: ${distinct("signature").join(", ")}.`);
    }
    if (distinct("name").length > 1) {
        throw new errors/* ParityError */.Yw(`The cases ${distinct("name").join(", ")} each have this finding. Choose one with --case.`);
    }
    return [newest, ...older];
}

// EXTERNAL MODULE: ./src/gates/accept/toml-edit.ts
var toml_edit = __webpack_require__(8579);
;// CONCATENATED MODULE: ./src/gates/accept/accept.ts










/** A signature is the narrowest name: the place, the kind, the classes of the values and what the input needs. */
function entryFor({ finding, input, lane }, { reason, expires, maxAbs }) {
    if (!finding)
        throw new errors/* ParityError */.Yw("That evidence is of a crash, a hang or an unstable side, which cannot be accepted.");
    const keys = {
        signature: finding.signature,
        reason,
        scope: input.scope ?? lane ?? undefined,
        max_abs: maxAbs,
        expires,
    };
    const entry = Object.fromEntries(Object.entries(keys).filter(([, value]) => value !== undefined));
    if ((0,compare_known_differences/* hasExpired */.o)((0,validate/* validate */.tf)(known_differences/* knownDifferenceSchema */.Ux, entry, () => "")))
        throw new errors/* ParityError */.Yw(`${expires} is in the past.`);
    if (maxAbs !== undefined && (finding.mismatches[0].size ?? Infinity) > maxAbs) {
        throw new errors/* ParityError */.Yw("The finding is larger than --max-abs, or is not between numbers, so it would still fail.");
    }
    return entry;
}
function tablesIn(value) {
    return Array.isArray(value) ? value.filter(toml/* isTable */.b) : [];
}
/** Adds a known difference to the finding's case: one entry for each lane or dataset in which it was seen. */
function accept(finding, options) {
    const evidence = findEvidence(finding, options).map(artifact/* readEvidence */.A);
    const { name: caseName, pack } = evidence[0].suite.cases[0];
    const { cases_file } = (0,validate/* validateToml */.B3)(suite.configSchema, (0,toml/* readToml */.D)(options.config));
    const path = cases_file === undefined || pack ? options.config : (0,external_node_path_.resolve)((0,external_node_path_.dirname)(options.config), cases_file);
    const { label, data } = (0,toml/* readToml */.D)(path);
    // A pack keeps one list for all of its cases, in which an entry names its rule and its engine.
    const [list, owner, where] = pack
        ? ["packs", pack.name, { rules: [pack.rule], engines: [pack.engine] }]
        : ["cases", caseName, {}];
    const index = tablesIn(data[list]).findIndex(({ name }) => name === owner);
    if (index < 0)
        throw new errors/* ParityError */.Yw(`${label} has no case named "${caseName}". Name the right config with --config.`);
    const byScope = new Map(evidence.map((each) => entryFor(each, options)).map((entry) => [entry.scope, entry]));
    const existing = tablesIn(tablesIn(data[list])[index].known_differences).filter((entry) => Object.entries(where).every(([key, [name]]) => !Array.isArray(entry[key]) || entry[key].includes(name)));
    const entries = [...byScope.values()].filter((entry) => !existing.some(({ signature, scope }) => signature === entry.signature && scope === entry.scope));
    if (entries.length === 0)
        throw new errors/* ParityError */.Yw(`${label} already has an entry for this finding. Edit that one.`);
    const editor = new toml_edit/* TomlEditor */.y(path);
    for (const entry of entries)
        editor.append([list, index], "known_differences", { ...where, ...entry });
    editor.save();
    return { file: label, caseName, entries };
}


/***/ }),

/***/ 8579:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ TomlEditor)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9056);
/* harmony import */ var toml_eslint_parser__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4562);
/* harmony import */ var toml_eslint_parser__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(toml_eslint_parser__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8713);
/* harmony import */ var _evidence_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3827);






const startsWith = (path, prefix) => prefix.every((key, index) => path[index] === key);
const meaningOf = (text) => (0,smol_toml__WEBPACK_IMPORTED_MODULE_2__/* .parse */ .qg)(text, { integersAsBigInt: "asNeeded" });
const pairsOf = (table) => (0,smol_toml__WEBPACK_IMPORTED_MODULE_2__.stringify)(table).trim().split("\n");
const keyValueIn = (table, key) => table.body.find((pair) => (0,node_util__WEBPACK_IMPORTED_MODULE_1__.isDeepStrictEqual)((0,toml_eslint_parser__WEBPACK_IMPORTED_MODULE_3__.getStaticTOMLValue)(pair.key), [key]));
/** Changes a TOML file in place, keeping its comments, its layout and its line ends. */
class TomlEditor {
    path;
    bom;
    newline;
    text;
    /** What the text must mean once the edits are made. */
    expected;
    constructor(path) {
        this.path = path;
        const saved = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, "utf8");
        this.bom = saved.startsWith("\ufeff") ? "\ufeff" : "";
        this.text = saved.slice(this.bom.length);
        this.newline = saved.includes("\r\n") ? "\r\n" : "\n";
        this.expected = meaningOf(this.text);
    }
    /** Adds a table of scalars to the array `key` of the table at `owner`. */
    append(owner, key, entry) {
        const table = this.dataAt(owner);
        table[key] = [...(table[key] ?? []), entry];
        const inline = keyValueIn(this.tableAt(owner), key)?.value;
        if (inline?.type === "TOMLArray") {
            const last = inline.elements.at(-1);
            return this.insert(last?.range[1] ?? inline.range[0] + 1, `${last ? ", " : ""}{ ${pairsOf(entry).join(", ")} }`);
        }
        const header = `[[${[...owner.filter((step) => typeof step === "string"), key].join(".")}]]`;
        const last = this.tables().findLast(({ resolvedKey }) => startsWith(resolvedKey, owner));
        this.insertLinesAfter(last, ["", header, ...pairsOf(entry)]);
    }
    set(owner, key, value) {
        this.dataAt(owner)[key] = value;
        const table = this.tableAt(owner);
        const [line] = pairsOf({ [key]: value });
        const existing = keyValueIn(table, key);
        if (existing)
            this.insert(existing.range[0], line, existing.range[1]);
        else
            this.insertLinesAfter(table, [line]);
    }
    save() {
        if (!(0,node_util__WEBPACK_IMPORTED_MODULE_1__.isDeepStrictEqual)(structuredClone(meaningOf(this.text)), structuredClone(this.expected))) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ParityError */ .Yw(`${this.path} is laid out in a way that Parity cannot edit safely. It was not changed.`);
        }
        (0,_evidence_files_js__WEBPACK_IMPORTED_MODULE_5__.writeWhole)(this.path, this.bom + this.text);
    }
    tables() {
        return (0,toml_eslint_parser__WEBPACK_IMPORTED_MODULE_3__.parseTOML)(this.text, { tomlVersion: "1.1" }).body[0].body.filter((node) => node.type === "TOMLTable");
    }
    tableAt(path) {
        const table = this.tables().find(({ resolvedKey }) => (0,node_util__WEBPACK_IMPORTED_MODULE_1__.isDeepStrictEqual)(resolvedKey, path));
        if (table)
            return table;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ParityError */ .Yw(`${this.path} writes ${path[0]} inline. Write each as a [[${path[0]}]] table, and try again.`);
    }
    dataAt(path) {
        return path.reduce((table, key) => table[key], this.expected);
    }
    /** After the end of the table's last line, so that a comment on that line stays with it. */
    insertLinesAfter({ range: [, end] }, lines) {
        this.insert(end + this.text.slice(end).search(/\r?\n|$/), lines.map((line) => this.newline + line).join(""));
    }
    insert(start, text, end = start) {
        this.text = this.text.slice(0, start) + text + this.text.slice(end);
    }
}


/***/ }),

/***/ 4005:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DT: () => (/* binding */ packagesOf),
/* harmony export */   Mn: () => (/* binding */ runtimeSchema),
/* harmony export */   z4: () => (/* binding */ checkRequirements)
/* harmony export */ });
/* unused harmony exports normalizedName, runtimeChanges */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1595);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8713);


const runtimeSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    version: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    platform: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** The packages that a replay holds to their versions: the dataframe libraries, and any recorded or required. */
    distributions: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), status: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["installed", "missing"]), version: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable() })),
    packages: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
});
const ALWAYS_RECORDED = ["numpy", "pandas", "polars", "pyarrow"];
const normalizedName = (name) => name.toLowerCase().replace(/[-_.]+/g, "-");
/** `installed` is in import order, so the first of two copies is the one that runs. */
function packagesOf(installed, side) {
    const versions = new Map(installed.toReversed().map(([name, version]) => [normalizedName(name), version]));
    const asked = [...side.record_distributions, ...Object.keys(side.required_distributions)].map(normalizedName);
    const names = [...new Set([...ALWAYS_RECORDED.filter((name) => versions.has(name)), ...asked])].sort();
    return {
        distributions: names.map((name) => {
            const version = versions.get(name) ?? null;
            return { name, status: version === null ? "missing" : "installed", version };
        }),
        packages: Object.fromEntries([...versions].sort()),
    };
}
async function checkRequirements(runtime, side, spec) {
    const { satisfies, validRange } = await __webpack_require__.e(/* import() */ 8102).then(__webpack_require__.t.bind(__webpack_require__, 5721, 23));
    for (const [name, range] of Object.entries(spec.required_distributions)) {
        if (range !== "" && !validRange(range)) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw(`${side}.required_distributions: "${range}" for ${name} is not a version range such as ">=2,<3".`);
        }
        const version = runtime.distributions.find((found) => found.name === normalizedName(name))?.version;
        if (version && (range === "" || satisfies(version, range, { prereleases: true })))
            continue;
        const [install, key] = runtime.name === "node" ? [`npm install ${name}`, "npm"] : [`pip install "${name}${range}"`, "requirements"];
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw(`The ${side} requires ${name}${range}, but ${version ? `has ${name} ${version}` : "it is not installed"}. ` +
            `Run \`${install}\` in its environment, or list it under [environments.${side}] ${key}.`);
    }
}
/** What differs between the runtime that evidence was made in and the one at hand. */
function runtimeChanges(recorded, current) {
    const facts = ({ name, version, platform, distributions }) => new Map([
        ["the runtime", `${name} ${version}`],
        ["the platform", platform],
        ...distributions.map((found) => [found.name, found.version ?? "not installed"]),
    ]);
    const now = facts(current);
    return [...facts(recorded)]
        .filter(([what, was]) => (now.get(what) ?? "not installed") !== was)
        .map(([what, was]) => `${what} was ${was} and is now ${now.get(what) ?? "not installed"}`);
}


/***/ }),

/***/ 2304:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ failureReply),
/* harmony export */   FK: () => (/* binding */ runtimeReply),
/* harmony export */   P8: () => (/* binding */ anyJson),
/* harmony export */   eJ: () => (/* binding */ callsReply),
/* harmony export */   jq: () => (/* binding */ loadReply),
/* harmony export */   tO: () => (/* binding */ tablesHeader)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1595);

/** `fromJson` checks these as it decodes them. */
const anyJson = zod__WEBPACK_IMPORTED_MODULE_0__/* .custom */ .IeY((value) => value !== undefined);
const location = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ file: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), line: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr() }).nullish();
const index = zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(0);
const failureReply = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    message: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    detail: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish(),
    location,
    index: index.nullish(),
});
const runtimeReply = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    version: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    platform: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    home: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    packages: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()])),
});
const loadReply = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    identity: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish(),
    location,
    module_file: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish(),
    files: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
    lines: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr()])),
    constants: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(anyJson)),
    adapter: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish(),
    adapter_reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish(),
    callables: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .custom */ .IeY()).optional(),
    inline_frames: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
});
const callsReply = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    observations: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        value: anyJson.optional(),
        raised: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ module: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), type: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), message: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), location }).optional(),
        mutated: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .tuple */ .PVZ([index, anyJson, anyJson])).optional(),
        reached: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(index).optional(),
    })),
});
const tablesHeader = zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), dtype: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(), categories: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(anyJson).nullish() })));


/***/ }),

/***/ 6362:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dm: () => (/* binding */ frameOf),
/* harmony export */   LY: () => (/* binding */ takeRows),
/* harmony export */   O$: () => (/* binding */ withCells),
/* harmony export */   c1: () => (/* binding */ columnNamed),
/* harmony export */   lh: () => (/* binding */ CellColumn),
/* harmony export */   nc: () => (/* binding */ cellsOf),
/* harmony export */   sL: () => (/* binding */ rowRange)
/* harmony export */ });
/** A column held as values, for the small frames that search and shrinking make. */
class CellColumn {
    name;
    type;
    cells;
    constructor(name, type, cells) {
        this.name = name;
        this.type = type;
        this.cells = cells;
    }
    get length() {
        return this.cells.length;
    }
    cell(row) {
        return this.cells[row] ?? null;
    }
    take(rows) {
        return new CellColumn(this.name, this.type, Array.from(rows, (row) => this.cell(row)));
    }
}
function frameOf(columns, rows = columns[0]?.length ?? 0) {
    return { kind: "frame", form: "frame", rows, columns };
}
function cellsOf(column) {
    if (column instanceof CellColumn)
        return column.cells;
    const cells = new Array(column.length);
    for (let row = 0; row < cells.length; row++)
        cells[row] = column.cell(row);
    return cells;
}
const columnNamed = (frame, name) => frame.columns.find((column) => column.name === name);
function takeRows(frame, rows) {
    return { ...frame, rows: rows.length, columns: frame.columns.map((column) => column.take(rows)) };
}
function withCells(frame, index, cells) {
    const { name, type } = frame.columns[index];
    return { ...frame, columns: frame.columns.with(index, new CellColumn(name, type, cells)) };
}
function rowRange(start, end) {
    const rows = new Int32Array(end - start);
    for (let index = 0; index < rows.length; index++)
        rows[index] = start + index;
    return rows;
}


/***/ }),

/***/ 6915:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   ck: () => (/* binding */ compareValues),
/* harmony export */   dM: () => (/* binding */ distinct),
/* harmony export */   om: () => (/* binding */ rowKey)
/* harmony export */ });
/* harmony import */ var _frame_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6362);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8133);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5634);



/** Text that is the same for two values exactly when they are the same value: 1, 1.0 and 1.00 share a key. */
function keyOf(value) {
    switch (typeof value) {
        case "string":
            return `"${value.length}:${value}`;
        case "number":
            return Number.isSafeInteger(value) || !Number.isFinite(value) ? String(value) : keyOf((0,_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .toDecimal */ .nI)(value));
        case "bigint":
        case "boolean":
            return String(value);
    }
    if (value === null)
        return "null";
    switch (value.kind) {
        case "decimal":
            return (0,_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDecimal */ .zJ)((0,_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutTrailingZeros */ .Im)(value));
        case "bytes":
            return `b${Buffer.from(value.bytes).toString("hex")}`;
        case "opaque":
            return `<${keyOf(value.type)}${keyOf(value.text)}`;
        case "list":
        case "tuple":
            return `[${rowKey(value.items)}]`;
        case "set":
            return `{${value.items.map(keyOf).sort().join()}}`;
        case "map":
            return `${value.record ?? ""}(${value.entries.map(rowKey).sort().join(";")})`;
        case "frame":
            return `#${value.rows}(${value.columns.map((column) => rowKey([column.name, ...(0,_frame_js__WEBPACK_IMPORTED_MODULE_1__/* .cellsOf */ .nc)(column)])).join(";")})`;
        default:
            return `${value.kind}${value.zone === undefined ? "" : "Z"}${value.ns}`;
    }
}
const rowKey = (values) => values.map(keyOf).join();
function distinct(values) {
    const byKey = new Map();
    for (const value of values) {
        const key = Object.is(value, -0) ? "-0" : keyOf(value);
        if (!byKey.has(key))
            byKey.set(key, value);
    }
    return [...byKey.values()];
}
const sign = (left, right) => left < right ? -1 : left > right ? 1 : 0;
/** The order that dataframes sort in: text by code point, NaN above every number, and null last. */
function compareValues(left, right) {
    if (left === null || right === null)
        return Number(left === null) - Number(right === null);
    if (Number.isNaN(left) || Number.isNaN(right))
        return Number(Number.isNaN(left)) - Number(Number.isNaN(right));
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isNumeric */ .kf)(left) && (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isNumeric */ .kf)(right)) {
        if (typeof left !== "object" && typeof right !== "object")
            return sign(left, right);
        const [a, b] = [(0,_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .toDecimal */ .nI)(left), (0,_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .toDecimal */ .nI)(right)];
        return a && b ? sign((0,_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .subtract */ .Re)(a, b).unscaled, 0n) : a ? -Math.sign(right) : Math.sign(left);
    }
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isTemporal */ .jG)(left) && (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isTemporal */ .jG)(right))
        return sign(left.ns, right.ns);
    if (typeof left === "string" && typeof right === "string") {
        return left === right ? 0 : Buffer.compare(Buffer.from(left), Buffer.from(right));
    }
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isBytes */ .aY)(left) && (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isBytes */ .aY)(right))
        return Buffer.compare(left.bytes, right.bytes);
    return sign(keyOf(left), keyOf(right));
}


/***/ })

};
