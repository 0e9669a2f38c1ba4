export const id = 377;
export const ids = [377,5080];
export const modules = {

/***/ 3265:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kq: () => (/* binding */ findPython),
/* harmony export */   R1: () => (/* binding */ hasVirtualEnvironment),
/* harmony export */   ko: () => (/* binding */ ordinaryPlacement)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


const pythonIn = (environment) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(environment, "bin", "python");
/** The side's `python` key, else the active or a neighbouring virtual environment, else `python3` on PATH. */
function findPython(configured, root) {
    // `resolve` keeps the last symlink, which is what tells one virtual environment from another.
    if (configured !== undefined)
        return configured.includes("/") ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, configured) : configured;
    const active = process.env.VIRTUAL_ENV;
    if (active && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(pythonIn(active)))
        return pythonIn(active);
    for (let folder = root;; folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder)) {
        const found = [".venv", "venv"].map((name) => pythonIn((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name))).find((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path));
        if (found)
            return found;
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, ".git")) || folder === (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder))
            return "python3";
    }
}
/** Whether the user has made an environment, so that the bare `python3` is not all there is. */
const hasVirtualEnvironment = (root) => findPython(undefined, root) !== "python3";
/** Where a side runs when the config says nothing of environments. */
const ordinaryPlacement = ({ root }, side, options) => ({
    root,
    workdir: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, side.workdir ?? "."),
    importRoots: [],
    python: () => findPython(side.python, root),
    npmPackages: async (pins) => (await __webpack_require__.e(/* import() */ 2134).then(__webpack_require__.bind(__webpack_require__, 2134))).installNpmPackages(pins, options.onSetup),
    variables: {},
});


/***/ }),

/***/ 377:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  initMigration: () => (/* binding */ initMigration)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ../deps/node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(9056);
// EXTERNAL MODULE: ./src/config/side.ts
var side = __webpack_require__(9520);
// EXTERNAL MODULE: ./src/config/validate.ts
var validate = __webpack_require__(3669);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(8713);
// EXTERNAL MODULE: ./src/evidence/files.ts
var evidence_files = __webpack_require__(3827);
// EXTERNAL MODULE: ./src/values/format.ts
var format = __webpack_require__(8872);
// EXTERNAL MODULE: ./src/gates/setup/init.ts + 1 modules
var init = __webpack_require__(8747);
// EXTERNAL MODULE: ./src/environments/files.ts
var files = __webpack_require__(7280);
// EXTERNAL MODULE: ./src/environments/pins.ts
var pins = __webpack_require__(4755);
// EXTERNAL MODULE: ./src/environments/project-code.ts
var project_code = __webpack_require__(730);
// EXTERNAL MODULE: ./src/environments/project.ts
var environments_project = __webpack_require__(1470);
// EXTERNAL MODULE: ./src/environments/python-choice.ts
var python_choice = __webpack_require__(5413);
// EXTERNAL MODULE: ./src/environments/sides.ts
var environments_sides = __webpack_require__(8011);
// EXTERNAL MODULE: ./src/environments/tools.ts
var tools = __webpack_require__(6464);
// EXTERNAL MODULE: ./src/installation.ts
var installation = __webpack_require__(3130);
;// CONCATENATED MODULE: ./src/gates/migration/inventory.ts












const NOT_THE_LIBRARY = /^(tests?|test_.*|docs?|examples?|benchmarks?|scripts|migrations|setup|conftest|noxfile)(\.py)?$/;
const isModule = (path) => /^[a-z]\w*(\.py)?$/i.test((0,external_node_path_.basename)(path)) && (path.endsWith(".py") || (0,files/* isFolder */.lQ)(path));
const modulesIn = (folder) => (0,external_node_fs_.readdirSync)(folder)
    .filter((name) => !NOT_THE_LIBRARY.test(name))
    .map((name) => (0,external_node_path_.join)(folder, name))
    .filter(isModule);
/** The side's release, else its project, else the modules that its targets lie in. */
async function librariesOf(sources, side, spec, options) {
    const { root, cases } = sources;
    if (spec.package)
        return modulesIn(await (0,project_code/* unpackRelease */.OC)(spec.package, await (0,python_choice/* choosePython */.Ik)(spec.python, root, options), root, options));
    const folder = (0,files/* realPath */.Ye)((0,external_node_path_.resolve)(root, spec.path ?? "."));
    const top = (0,files/* repositoryOf */._M)(folder) ?? folder;
    const project = (spec.path ?? ".") === "." ? (0,environments_project/* findProject */.t1)(folder, top, top) : (0,environments_project/* readProject */.Wh)(folder);
    if (project && (project.metadataFile || spec.path)) {
        const modules = (0,environments_project/* importRootsOf */.eU)(project).flatMap(modulesIn);
        const name = (0,pins/* canonicalName */.Ew)((0,project_code/* identityOf */.cu)(project).name ?? "");
        const namesakes = modules.filter((path) => (0,pins/* canonicalName */.Ew)((0,external_node_path_.basename)(path, ".py")) === name);
        const packages = modules.filter((path) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(path, "__init__.py")));
        return [namesakes, packages].find((found) => found.length > 0) ?? modules.filter((path) => path.endsWith(".py"));
    }
    return cases
        .flatMap(({ [side]: { target, factory, workdir = "." } }) => (0,external_node_path_.resolve)(root, workdir, (target ?? factory ?? "").split(/[.:]/)[0] || "-"))
        .flatMap((path) => [path, `${path}.py`].filter((file) => (0,external_node_fs_.existsSync)(file) && isModule(file)));
}
/** The public functions of both sides, read from their source. No user code runs, and trouble is only noted. */
async function takeInventory(sources, options) {
    const { root, environments, cases } = sources;
    const sides = side/* SIDES */.BV.filter((side) => cases.length === 0 || cases.some((spec) => (0,environments_sides/* runsPython */.nN)(spec, side) && !spec[side].command));
    const notes = [];
    const noting = (error) => {
        notes.push(`Some public functions could not be listed: ${(0,errors/* asParityError */.Y6)(error).message}`);
        return [];
    };
    const found = sides.map((side) => librariesOf(sources, side, environments?.[side] ?? {}, options).catch(noting));
    const libraries = [...new Set((await Promise.all(found)).flat())];
    const list = async () => {
        const { executable } = await (0,python_choice/* choosePython */.Ik)(environments?.candidate?.python, root, options);
        const args = ["-IS", (0,installation/* shippedFile */.k)("python", "list_public.py"), ...libraries];
        const listed = JSON.parse(await (0,tools/* runTool */.qI)("Python failed", executable, args));
        notes.push(...listed.unreadable.map((module) => `The functions of ${module} are not listed: it cannot be parsed.`));
        return listed.functions;
    };
    return { functions: libraries.length > 0 ? await list().catch(noting) : [], notes };
}
/** `plot-orders`, `plot_orders` and `plot.orders` all read the same. */
const wordsOf = (name) => name
    .toLowerCase()
    .split(/[-_.:]+/)
    .filter(Boolean)
    .join(" ");
/** A unit names a function by its dotted name, by an ending that no other shares, or by a case that targets it. */
function survey({ functions, notes }, { units }, gated) {
    const targets = gated.cases.flatMap((spec) => SIDES.flatMap((side) => spec[side].target ?? []));
    const [whole, endings] = [new Map(), new Map()];
    const note = (index, key, names) => index.set(key, (index.get(key) ?? new Set()).add(names));
    for (const names of functions) {
        for (const parts of names.map((name) => name.split("."))) {
            note(whole, parts.join("."), names);
            parts.forEach((_, start) => note(endings, wordsOf(parts.slice(start).join(".")), names));
        }
    }
    const named = new Set([
        ...targets.flatMap((target) => [...(whole.get(target.replace(":", ".")) ?? [])]),
        ...units.flatMap(({ id }) => {
            const matches = [...(whole.get(id.replace(":", ".")) ?? endings.get(wordsOf(id)) ?? [])];
            return matches.length === 1 ? matches : [];
        }),
    ]);
    return { unlisted_functions: functions.filter((names) => !named.has(names)).map((names) => names[0]), notes };
}

// EXTERNAL MODULE: ./src/gates/migration/outcome.ts
var outcome = __webpack_require__(3339);
// EXTERNAL MODULE: ./src/gates/migration/validate.ts + 1 modules
var migration_validate = __webpack_require__(4088);
// EXTERNAL MODULE: ./src/gates/migration/workspace.ts
var migration_workspace = __webpack_require__(4585);
;// CONCATENATED MODULE: ./src/gates/migration/init.ts













const MANIFEST_HEADER = `# What the migration must keep. Give each unit the cases that exercise it, or an excluded_reason.
# A unit with neither is uncovered, and fails the gate.
version = 1
`;
/** Flags name files from the working folder, and the workspace names them from its own. */
function keysOf(options, file) {
    const fromFile = (path) => path && ((0,external_node_path_.relative)((0,external_node_path_.dirname)(file), path) || ".");
    const existing = (name) => [(0,external_node_path_.join)((0,external_node_path_.dirname)(file), name), name].find((path) => (0,external_node_fs_.existsSync)(path)) ?? (0,external_node_path_.join)((0,external_node_path_.dirname)(file), name);
    const sources = side/* SIDES */.BV.flatMap((side) => {
        const [either, release, path] = [options[side], options[`${side}Package`], options[`${side}Path`]];
        const count = [either, release, path].filter(Boolean).length;
        if (count > 1 || (count === 0 && side === "reference"))
            throw new errors/* ParityError */.Yw(`Give one of --${side}, --${side}-package and --${side}-path.`);
        const isRelease = release ?? (either && !(0,external_node_fs_.existsSync)(either) && !either.includes("/"));
        return [isRelease ? [`${side}_package`, release ?? either] : [`${side}_path`, fromFile(path ?? either ?? ".")]];
    });
    return {
        version: 3,
        ...Object.fromEntries(sources),
        python: options.python,
        reference_python: options.referencePython,
        candidate_python: options.candidatePython,
        config: fromFile(options.config ?? existing("parity.toml")),
        manifest: fromFile(options.manifest ?? existing("migration.toml")),
        report_dir: fromFile(options.reportDir),
        lanes: options.lane
            ?.map((lane) => lane.split(/=(.*)/))
            .map(([name, requirements]) => ({ name, requirements: fromFile(requirements) })),
    };
}
/** Writes a first case, when the flags describe one. */
function writeConfig(config, options) {
    const { target, referenceTarget: reference = target, candidateTarget: candidate = target, fixture } = options;
    if ((reference ?? candidate ?? fixture) === undefined)
        return [];
    if (!reference || !candidate || !fixture)
        throw new errors/* ParityError */.Yw("A first case needs --target and --fixture.");
    if ((0,external_node_fs_.existsSync)(config))
        throw new errors/* ParityError */.Yw(`${config} exists. Add the case to it, and leave out --target and --fixture.`);
    const { caseName = "migration", referenceAdapter, candidateAdapter, recordDistribution, rowKey } = options;
    return (0,init.init)(config, {
        reference,
        candidate,
        fixture,
        caseName,
        referenceAdapter,
        candidateAdapter,
        recordDistribution,
        rowKey,
    });
}
/** Writes the workspace, and drafts the manifest unless there is one. `--force` replaces the workspace alone. */
async function initMigration(options, environment) {
    const file = options.workspace ?? migration_workspace/* WORKSPACE */.un;
    if ((0,external_node_fs_.existsSync)(file) && !options.force)
        throw new errors/* ParityError */.Yw(`${file} exists. Use --force to replace it.`);
    const keys = keysOf(options, file);
    const workspace = {
        ...(0,validate/* validate */.tf)(migration_workspace/* workspaceSchema */.Ns, keys, () => ""),
        file,
        at: (path) => (0,external_node_path_.resolve)((0,external_node_path_.dirname)(file), path),
    };
    (0,migration_validate.refuseMissingPaths)(workspace);
    const [config, manifest] = [(0,outcome/* shown */.SP)(workspace.at(workspace.config)), (0,outcome/* shown */.SP)(workspace.at(workspace.manifest))];
    const [files, issues] = [await writeConfig(config, options), []];
    if (!(0,external_node_fs_.existsSync)(manifest)) {
        const root = process.cwd();
        const { functions, notes } = await takeInventory({ root, environments: (0,migration_workspace/* environmentsIn */.Ib)(workspace, root), cases: [] }, environment);
        const targets = files.length > 0 ? [options.referenceTarget, options.candidateTarget, options.target] : [];
        const isTargeted = (names) => targets.some((target) => target && names.includes(target.replace(":", ".")));
        const cases = files.length > 0 ? [options.caseName ?? "migration"] : [];
        const drafted = functions.map((names) => ({ id: names[0], cases: isTargeted(names) ? cases : [] }));
        const isPlaced = drafted.some((unit) => unit.cases.length === cases.length);
        const units = isPlaced ? drafted : [{ id: cases[0] ?? (0,external_node_path_.basename)(root).replace(/[^\w.-]/g, "-"), cases }, ...drafted];
        (0,evidence_files.writeWhole)(manifest, `${MANIFEST_HEADER}\n${(0,dist.stringify)({ units }).trim()}\n`);
        files.push(manifest);
        issues.push(...notes, `${manifest} lists ${(0,format/* plural */.LS)(functions.length, "public function")}. Give each unit its cases, or an excluded_reason.`);
    }
    if (!(0,external_node_fs_.existsSync)(config))
        issues.push(`Write the cases in ${config}.`);
    (0,evidence_files.writeWhole)(file, `# Paths start at this file's folder.\n${(0,dist.stringify)(keys).trim()}\n`);
    files.unshift(file);
    return {
        status: "passed",
        summary: `Wrote ${files.join(", ")}`,
        files,
        issues,
        next: [(0,outcome/* migrationCommand */.OG)("validate", file)],
    };
}


/***/ }),

/***/ 4088:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  refuseMissingPaths: () => (/* binding */ refuseMissingPaths),
  unreviewedIn: () => (/* binding */ unreviewedIn),
  validateMigration: () => (/* binding */ validateMigration)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ../deps/node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(1595);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(8713);
// EXTERNAL MODULE: ./src/evidence/files.ts
var files = __webpack_require__(3827);
// EXTERNAL MODULE: ./src/report/lines.ts
var lines = __webpack_require__(3364);
// EXTERNAL MODULE: ./src/values/format.ts
var format = __webpack_require__(8872);
// EXTERNAL MODULE: ./src/report/markdown-text.ts
var markdown_text = __webpack_require__(232);
// EXTERNAL MODULE: ./src/gates/migration/units.ts
var units = __webpack_require__(487);
;// CONCATENATED MODULE: ./src/gates/migration/describe.ts




const SHOWN = 40;
const VERDICTS = { passed: "passed", failed: "failed", error: "could not be judged" };
const OUTCOMES = {
    failed: "failed",
    error: "could not be judged",
    missing: "was not run",
    not_exercised: "ran no input",
};
/** Such as "Migration gate failed: 3 units, 2 passed, 1 uncovered". */
function gateVerdict({ status, summary }) {
    const counts = UNIT_STATUSES.filter((kind) => summary[kind] > 0).map((kind) => `${summary[kind]} ${kind === "error" ? "not judged" : kind}`);
    return `Migration gate ${VERDICTS[status]}: ${[plural(summary.total, "unit"), ...counts].join(", ")}`;
}
function unitLine({ id, status, cases }) {
    if (status === "uncovered")
        return [(0,lines/* code */.aY)(id), " is uncovered: give it cases, or an excluded_reason."];
    const reasons = cases.flatMap(({ name, lane, status }) => status === "passed" ? [] : [`case ${name} ${OUTCOMES[status]}${lane === null ? "" : ` in lane ${lane}`}`]);
    return [(0,lines/* code */.aY)(id), `: ${reasons.join("; ")}.`];
}
/** What stands between the migration and a pass, and then what a reviewer should know. */
function gateDetails({ units, summary, unlisted_functions, notes }) {
    const open = ["error", "failed", "uncovered"].flatMap((kind) => units.filter(({ status }) => status === kind));
    const [[shownUnits, moreUnits], [unlisted, more]] = [(0,lines/* firstFew */.Dt)(open, SHOWN), (0,lines/* firstFew */.Dt)(unlisted_functions, SHOWN)];
    return [
        ...shownUnits.map(unitLine),
        ...(moreUnits ? [[`…${moreUnits}.`]] : []),
        ...(summary.excluded === summary.total ? [["Every unit is excluded, so nothing was checked."]] : []),
        ...(unlisted.length > 0 ? [["Public functions that no unit names: ", ...(0,lines/* codeList */.E5)(unlisted), `${more}.`]] : []),
        ...notes.map((note) => [note]),
    ];
}
const gateMarkdown = (report) => `## ${gateVerdict(report)}\n\n${gateDetails(report)
    .map((line) => `- ${markdownLine(line)}\n`)
    .join("")}`;

// EXTERNAL MODULE: ./src/gates/migration/manifest.ts
var migration_manifest = __webpack_require__(8015);
// EXTERNAL MODULE: ./src/gates/migration/outcome.ts
var outcome = __webpack_require__(3339);
// EXTERNAL MODULE: ./src/gates/migration/workspace.ts
var migration_workspace = __webpack_require__(4585);
;// CONCATENATED MODULE: ./src/gates/migration/validate.ts












const checklistSchema = schemas/* object */.Ikc({ items: schemas/* array */.YOg(schemas/* object */.Ikc({ id: schemas/* string */.YjP(), status: schemas/* string */.YjP().optional() })) });
function refuseMissingPaths(workspace) {
    const { candidate, candidate_path, reference_path, lanes } = workspace;
    for (const path of [reference_path, candidate_path, candidate, ...lanes.map(({ requirements }) => requirements)]) {
        if (path !== undefined && !(0,external_node_fs_.existsSync)(workspace.at(path)))
            throw new errors/* ParityError */.Yw(`The workspace names ${(0,outcome/* shown */.SP)(workspace.at(path))}, which does not exist.`);
    }
}
/** A workspace that `parity-check` scaffolded has a checklist, and must not pass until someone has been through it. */
function unreviewedIn(workspace) {
    if (workspace.checklist === undefined)
        return [];
    const file = (0,outcome/* shown */.SP)(workspace.at(workspace.checklist));
    return (0,files.readDocument)(file, checklistSchema)
        .items.filter(({ status }) => status !== "resolved")
        .map(({ id }) => `${file}: "${id}" is not resolved.`);
}
function refuseMissingFixtures({ root, cases }) {
    for (const spec of cases) {
        for (const { fixture } of [spec, ...Object.values(spec.input_bundle?.inputs ?? {})]) {
            if (fixture !== undefined && !(0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(root, fixture)))
                throw new errors/* ParityError */.Yw(`Case ${spec.name} has the fixture ${fixture}, which does not exist.`);
        }
    }
}
/** Checks what the user wrote. It builds nothing and runs no user code. */
function validateMigration(file) {
    const workspace = (0,migration_workspace/* readWorkspace */.iF)(file);
    refuseMissingPaths(workspace);
    const whole = (0,migration_workspace/* suiteIn */.iE)(workspace);
    const manifest = (0,migration_manifest/* readManifest */.WI)(workspace.at(workspace.manifest), whole);
    const suite = (0,migration_manifest/* gateSuite */.Y0)(whole, manifest);
    refuseMissingFixtures(suite);
    const unrun = (0,units/* judgeMigration */.aC)(manifest, null);
    const open = gateDetails({ ...unrun, units: unrun.units.filter(({ status }) => status === "uncovered") });
    const issues = [...open.map((line) => (0,lines/* lineAsText */.Gs)(line)), ...unreviewedIn(workspace)];
    const counts = [
        (0,format/* plural */.LS)(manifest.units.length, "unit"),
        (0,format/* plural */.LS)(suite.cases.length, "case"),
        (0,format/* plural */.LS)(suite.lanes.length, "lane"),
    ];
    return issues.length > 0
        ? {
            status: "failed",
            summary: `Not ready: ${counts.join(", ")}`,
            issues,
            next: [(0,outcome/* migrationCommand */.OG)("validate", file)],
        }
        : { status: "passed", summary: `Ready: ${counts.join(", ")}`, next: [(0,outcome/* migrationCommand */.OG)("run", file)] };
}


/***/ }),

/***/ 8747:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  configPathFor: () => (/* binding */ configPathFor),
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: ../deps/node_modules/execa/index.js + 130 modules
var execa = __webpack_require__(5857);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ../deps/node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(9056);
// EXTERNAL MODULE: ./src/config/case.ts + 2 modules
var config_case = __webpack_require__(7985);
// EXTERNAL MODULE: ./src/config/side.ts
var side = __webpack_require__(9520);
// EXTERNAL MODULE: ./src/config/validate.ts
var validate = __webpack_require__(3669);
// EXTERNAL MODULE: ./src/environments/interpreter.ts
var interpreter = __webpack_require__(3265);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(8713);
// EXTERNAL MODULE: ./src/evidence/files.ts
var evidence_files = __webpack_require__(3827);
// EXTERNAL MODULE: ./src/report/plain-text.ts
var plain_text = __webpack_require__(9583);
// EXTERNAL MODULE: ./src/values/fixtures/read.ts
var read = __webpack_require__(5080);
;// CONCATENATED MODULE: ./src/gates/setup/example.ts
const EXAMPLE_MODULE = "parity_example.py";
const EXAMPLE_SOURCE = `"""Two versions of one job. Point parity.toml at your own, and delete this file."""

import pandas as pd
import polars as pl


def reference(orders: pd.DataFrame) -> pd.DataFrame:
    return orders.groupby("region", as_index=False).agg(total=("amount", "sum"))


def candidate(orders: pl.DataFrame) -> pl.DataFrame:
    # To see a finding, take out drop_nulls: pandas leaves a null region out, and Polars keeps it.
    return orders.drop_nulls("region").group_by("region").agg(total=pl.col("amount").sum())
`;
const EXAMPLE_PACKAGES = ["pandas", "polars", "pyarrow"];
const EXAMPLE_ENVIRONMENTS = `
# Parity builds these itself. Remove them to use your own Python.
[environments]
reference.requirements = ["pandas", "polars"]
candidate.requirements = ["pandas", "polars"]
`;
const exampleCase = (name) => `
[[cases]]
name = "${name}"

[cases.reference]
target = "parity_example:reference"
adapter = "pandas"
pandas_input = "native" # NumPy dtypes; "arrow" gives ArrowDtype columns

[cases.candidate]
target = "parity_example:candidate"
adapter = "polars"

[cases.comparison]
row_order = "keyed" # or "strict", or "ignore"
row_keys = ["region"]

# Inputs are generated from the schema. \`fixture = "orders.csv"\` on the case adds real rows.
[[cases.schema.columns]]
name = "region"
dtype = "string"
categories = ["north", "south", "east", "west"]

[[cases.schema.columns]]
name = "amount"
dtype = "int64"
nullable = false
minimum = -1000
maximum = 1000
`;

// EXTERNAL MODULE: ./src/gates/setup/json-schemas.ts
var json_schemas = __webpack_require__(5570);
;// CONCATENATED MODULE: ./src/gates/setup/init.ts














const SCHEMA_FILE = ".parity/config.schema.json";
const HEADER = `#:schema ./${SCHEMA_FILE}\nversion = 1\n`;
const PAIR_OPTIONS = ["reference", "candidate", "fixture"];
async function exampleFiles(path, options) {
    const name = (0,validate/* validate */.tf)(config_case/* plainName */.MH, options.caseName ?? "example", () => "--case-name");
    const probe = `import importlib.util as u, sys; sys.exit(not all(map(u.find_spec, ${JSON.stringify(EXAMPLE_PACKAGES)})))`;
    const { failed } = await (0,execa.execa)((0,interpreter/* findPython */.Kq)(undefined, (0,external_node_path_.dirname)((0,external_node_path_.resolve)(path))), ["-c", probe], { reject: false });
    return {
        [path]: HEADER + (failed ? EXAMPLE_ENVIRONMENTS : "") + exampleCase(name),
        [(0,external_node_path_.join)((0,external_node_path_.dirname)(path), EXAMPLE_MODULE)]: EXAMPLE_SOURCE,
    };
}
/** Flags name files from the working folder, and the config names them from its own. */
async function pairFiles(path, options) {
    const missing = PAIR_OPTIONS.filter((key) => options[key] === undefined).map((key) => `--${key}`);
    if (missing.length > 0)
        throw new errors/* ParityError */.Yw(`A config for your own pair also needs ${missing.join(" and ")}.`);
    await (0,read.readFixture)(options.fixture, { label: options.fixture });
    const fromConfig = (file) => (0,external_node_path_.relative)((0,external_node_path_.dirname)(path), file);
    const interpreter = (python) => python?.includes("/") && !python.startsWith("/") ? fromConfig(python).replace(/^[^/]*$/, "./$&") : python;
    const spec = {
        name: options.caseName ?? "main",
        fixture: fromConfig(options.fixture),
        ...(0,side/* mapSides */.$c)((side) => ({
            target: options[side],
            adapter: options[`${side}Adapter`],
            python: interpreter(options[`${side}Python`]),
            workdir: fromConfig(".") || undefined,
            record_distributions: options.recordDistribution,
        })),
        comparison: options.rowKey && { row_order: "keyed", row_keys: options.rowKey },
    };
    (0,validate/* validate */.tf)(config_case/* caseSchema */.oe, spec, () => "");
    return { [path]: `${HEADER}\n${(0,dist.stringify)({ cases: [spec] }).trim()}\n` };
}
function configPathFor(given) {
    const isFolder = (0,external_node_fs_.statSync)(given, { throwIfNoEntry: false })?.isDirectory() ?? given.endsWith("/");
    return isFolder ? (0,external_node_path_.join)(given, "parity.toml") : given;
}
/** Writes a config, for the user's pair if they name one and else for an example. Gives the files written. */
async function init(path, options) {
    const { force, caseName, ...ofPair } = options;
    const isPair = Object.values(ofPair).some((value) => value !== undefined);
    const files = await (isPair ? pairFiles : exampleFiles)(path, options);
    const taken = Object.keys(files).find((file) => (0,external_node_fs_.existsSync)(file));
    if (taken !== undefined && !force)
        throw new errors/* ParityError */.Yw(`${taken} exists. Use --force to replace it.`);
    for (const [file, text] of Object.entries(files))
        (0,evidence_files.writeWhole)(file, text);
    const schemaFile = (0,external_node_path_.join)((0,external_node_path_.dirname)(path), SCHEMA_FILE);
    (0,evidence_files.makeIgnoredFolder)((0,external_node_path_.dirname)(schemaFile));
    (0,evidence_files.writeWhole)(schemaFile, (0,plain_text/* jsonText */.s$)((0,json_schemas.jsonSchemaOf)("config")));
    return Object.keys(files);
}


/***/ }),

/***/ 232:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D9: () => (/* binding */ markdownCode),
/* harmony export */   Qj: () => (/* binding */ markdownTable),
/* harmony export */   iB: () => (/* binding */ markdownLine),
/* harmony export */   p7: () => (/* binding */ markdownText)
/* harmony export */ });
/* harmony import */ var _plain_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9583);

const ENTITIES = { "<": "&lt;", ">": "&gt;", "&": "&amp;", "`": "&#96;" };
function markdownCode(text) {
    const content = (0,_plain_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .wh)(text);
    const longest = (content.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
    const [fence, pad] = ["`".repeat(longest + 1), longest > 0 || /^ | $|^$/.test(content) ? " " : ""];
    return `${fence}${pad}${content}${pad}${fence}`;
}
/** GitHub makes links, mentions and emoji of these however they are escaped. Only a code span stops it. */
const LIVE_WORD = /@|:\/\/|www\.|#\d|GH-\d|:[\w+-]+:/i;
const escapeWord = (word) => word.replace(/[<>&`]/g, (found) => ENTITIES[found]).replace(/[\\*[\]|~$]|(?<![a-z\d])_|_(?![a-z\d])/gi, "\\$&");
/** Alternates text and code. Messages quote commands in backticks, as Markdown does. */
function piecesOf(text) {
    return text
        .split(/`([^`]+)`/)
        .flatMap((part, index) => index % 2 === 1
        ? [{ code: part }]
        : part.split(/( )/).map((word) => (LIVE_WORD.test(word) ? { code: word } : word)));
}
/** A line in which nothing is markup but our own code spans. */
function markdownLine(line) {
    const spans = line.flatMap((span) => (typeof span === "string" ? piecesOf(span) : [span])).filter(Boolean);
    return (spans
        .map((span, index) => {
        if (typeof span === "string")
            return escapeWord((0,_plain_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .wh)(span));
        // Two code spans side by side would run their fences together.
        return (typeof spans[index - 1] === "object" ? " " : "") + markdownCode(span.code);
    })
        .join("")
        .trimStart()
        // What would start a heading, a list or a rule.
        .replace(/^(\d*)([#+=.)-])/, "$1\\$2"));
}
const markdownText = (text) => markdownLine([text]);
/** Cells are Markdown already. A table splits at a bar even inside a code span. */
function markdownTable([header = [], ...rows]) {
    const row = (cells) => `| ${cells.map((cell) => cell.replace(/\\?\|/g, "\\|")).join(" | ")} |`;
    return [header, header.map(() => "---"), ...rows].map(row).join("\n");
}


/***/ }),

/***/ 5080:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readFixture: () => (/* binding */ readFixture)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8713);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9134);




const FORMATS = [
    {
        name: "Parquet",
        extensions: [".parquet", ".parq", ".pq"],
        signature: /^PAR1[^ -~]/,
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8040), __webpack_require__.e(3998), __webpack_require__.e(1054)]).then(__webpack_require__.bind(__webpack_require__, 1054))).readParquet,
    },
    {
        name: "Arrow IPC",
        extensions: [".arrow", ".arrows", ".feather", ".ipc"],
        signature: /^(ARROW1\0|\xff{4})/,
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8040), __webpack_require__.e(2439), __webpack_require__.e(3998), __webpack_require__.e(7571)]).then(__webpack_require__.bind(__webpack_require__, 7571))).readArrow,
    },
    { name: "CSV", extensions: [".csv", ".tsv", ".txt"], load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8040), __webpack_require__.e(6109), __webpack_require__.e(2122), __webpack_require__.e(3998), __webpack_require__.e(4866)]).then(__webpack_require__.bind(__webpack_require__, 4866))).readCsv },
    {
        name: "JSON",
        extensions: [".json", ".jsonl", ".ndjson"],
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8040), __webpack_require__.e(6109), __webpack_require__.e(3998), __webpack_require__.e(604), __webpack_require__.e(8707)]).then(__webpack_require__.bind(__webpack_require__, 604))).readJson,
    },
];
/** Files that are often taken for a fixture, by how they start. */
const IMPOSTORS = [
    ["version https://git-lfs", "is a Git LFS pointer. Run `git lfs pull`, or set `lfs: true` on actions/checkout"],
    ["PK\x03\x04", "is a workbook or a zip archive. Save the table as CSV or Parquet"],
    ["\x1f\x8b", "is compressed with gzip. Unpack it, or save it as Parquet"],
    ["FEA1\0", "is in Feather version 1. Save it again with a current pyarrow"],
];
async function peek(path, label) {
    const file = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.open)(path).catch((error) => {
        if (!(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .isSystemError */ .Or)(error))
            throw error;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ParityError */ .Yw(`Cannot read ${label}: ${error.code === "ENOENT" ? "there is no such file" : error.code}.`);
    });
    try {
        const stats = await file.stat();
        if (!stats.isFile())
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ParityError */ .Yw(`${label} is not a file. A fixture is one file, not a folder of parts.`);
        const { buffer, bytesRead } = await file.read(Buffer.alloc(32));
        return { size: stats.size, start: buffer.toString("latin1", 0, bytesRead) };
    }
    finally {
        await file.close();
    }
}
async function formatOf(path, label) {
    const { size, start } = await peek(path, label);
    const refuse = (problem) => new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ParityError */ .Yw(`${label} ${problem}.`);
    if (size === 0)
        throw refuse("is empty");
    for (const [signature, problem] of IMPOSTORS)
        if (start.startsWith(signature))
            throw refuse(problem);
    const named = FORMATS.find(({ extensions }) => extensions.includes((0,node_path__WEBPACK_IMPORTED_MODULE_1__.extname)(path).toLowerCase()));
    const held = FORMATS.find(({ signature }) => signature?.test(start));
    if (held && held !== named)
        throw refuse(`holds ${held.name} data. Rename it to end in ${held.extensions[0]}`);
    if (!named)
        throw refuse(`must end in one of ${FORMATS.flatMap(({ extensions }) => extensions).join(" ")}`);
    if (named.signature && !held)
        throw refuse(`is not in the ${named.name} format that its name says`);
    const limit = named.signature ? _limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.fixtureBytes : _limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.textFixtureBytes;
    if (size > limit)
        throw refuse(`is over ${(0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .inMebibytes */ .K)(limit)}, the limit for ${named.name}. Use a sample of it`);
    return named;
}
async function readFixture(path, options) {
    const read = await (await formatOf(path, options.label)).load();
    return read(path, options);
}


/***/ })

};
