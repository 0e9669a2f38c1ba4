export const id = 2882;
export const ids = [2882,5080,7044];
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
