export const id = 6893;
export const ids = [6893,3827,1054,8707];
export const modules = {

/***/ 5585:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ lineFinder)
/* harmony export */ });
/* harmony import */ var toml_eslint_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4562);
/* harmony import */ var toml_eslint_parser__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(toml_eslint_parser__WEBPACK_IMPORTED_MODULE_0__);

const pathKey = (path) => JSON.stringify(path);
/** Finds where keys stand in a TOML file: the line of the longest known prefix of a path, and that prefix's length. */
function lineFinder(text) {
    const lines = new Map();
    const note = (path, node) => {
        for (let depth = 1; depth <= path.length; depth++) {
            const key = pathKey(path.slice(0, depth));
            if (!lines.has(key))
                lines.set(key, node.loc.start.line);
        }
    };
    const visit = (node, path) => {
        if (node.type === "TOMLTable")
            path = node.resolvedKey;
        if (node.type === "TOMLKeyValue")
            path = [...path, ...(0,toml_eslint_parser__WEBPACK_IMPORTED_MODULE_0__.getStaticTOMLValue)(node.key)];
        note(path, node);
        if (node.type === "TOMLKeyValue")
            visit(node.value, path);
        else if (node.type === "TOMLArray")
            node.elements.forEach((element, index) => visit(element, [...path, index]));
        else if ("body" in node)
            for (const child of node.body)
                visit(child, path);
    };
    visit((0,toml_eslint_parser__WEBPACK_IMPORTED_MODULE_0__.parseTOML)(text, { tomlVersion: "1.1" }), []);
    return (path) => {
        let depth = path.length;
        while (depth > 0 && !lines.has(pathKey(path.slice(0, depth))))
            depth--;
        return { line: lines.get(pathKey(path.slice(0, depth))) ?? 1, depth };
    };
}


/***/ }),

/***/ 3669:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B3: () => (/* binding */ validateToml),
/* harmony export */   pA: () => (/* binding */ nearest),
/* harmony export */   tf: () => (/* binding */ validate)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9616);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5056);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8713);
/* harmony import */ var _toml_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5585);




const MAX_PROBLEMS = 10;
const nearest = (word, valid) => valid.length > 0 ? ` Did you mean "${(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(word, valid)}"?` : "";
function describeIssue(issue) {
    if (issue.code === "unrecognized_keys")
        return JSON.stringify(Object.keys(issue.inst.shape));
    if (issue.code === "invalid_key")
        return issue.issues[0]?.message;
    return issue.code === "invalid_type" && issue.input === undefined ? "is required" : undefined;
}
function problemsOf(error) {
    const unknownKeys = error.issues.flatMap((issue) => {
        if (issue.code !== "unrecognized_keys")
            return [];
        const valid = JSON.parse(issue.message);
        return issue.keys.map((key) => ({
            path: [...issue.path, key],
            message: `unknown key "${key}".${nearest(key, valid)}`,
        }));
    });
    // A misspelt key is the likely cause of whatever else is wrong.
    return (unknownKeys.length > 0 ? unknownKeys : error.issues).slice(0, MAX_PROBLEMS);
}
/** Checks data against a schema. Each problem is prefixed with what `placeOf` says of its path. */
function validate(schema, data, placeOf) {
    const result = schema.safeParse(data, { error: describeIssue });
    if (result.success)
        return result.data;
    const lines = problemsOf(result.error).map(({ path, message }) => [placeOf(path), zod__WEBPACK_IMPORTED_MODULE_3__/* .toDotPath */ .sR([...path]), message].filter(Boolean).join(": "));
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ParityError */ .Yw([...new Set(lines)].join("\n"));
}
/** As `validate`, with file and line. A key that a case inherited is found under `[case_defaults]` in `defaults`. */
function validateToml(schema, file, merged) {
    return validate(schema, merged?.data ?? file.data, (path) => {
        const own = (0,_toml_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .lineFinder */ .z)(file.text)(path);
        const inherited = merged && (0,_toml_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .lineFinder */ .z)(merged.defaults.text)(["case_defaults", ...path.slice(2)]);
        const isInherited = inherited && own.depth < path.length && inherited.depth === path.length - 1;
        return isInherited ? `${merged.defaults.label}:${inherited.line}` : `${file.label}:${own.line}`;
    });
}


/***/ }),

/***/ 3827:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   makeIgnoredFolder: () => (/* binding */ makeIgnoredFolder),
/* harmony export */   parseDocument: () => (/* binding */ parseDocument),
/* harmony export */   readBounded: () => (/* binding */ readBounded),
/* harmony export */   readDocument: () => (/* binding */ readDocument),
/* harmony export */   writeWhole: () => (/* binding */ writeWhole)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var write_file_atomic__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8994);
/* harmony import */ var write_file_atomic__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(write_file_atomic__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _config_validate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3669);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8713);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9134);






/** Replaces a file whole or not at all, and makes its folder. A device or a pipe, such as /dev/stdout, is written to. */
function writeWhole(path, content) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false })?.isFile() === false)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(path, content);
    else
        write_file_atomic__WEBPACK_IMPORTED_MODULE_2___default().sync(path, typeof content === "string" ? content : Buffer.from(content));
}
/** Makes a folder that git ignores. One that holds other files is the user's own, and is left as it is. */
function makeIgnoredFolder(folder, { shared = false } = {}) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
    const ignore = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, ".gitignore");
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(ignore) && !(shared && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).length > 0))
        writeWhole(ignore, "*\n");
}
function isTooDeep(data, depth = 0) {
    if (typeof data !== "object" || data === null)
        return false;
    // A tagged value takes three levels of JSON for each of its own.
    return depth > _limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b.nesting * 4 || Object.values(data).some((item) => isTooDeep(item, depth + 1));
}
/** Checks JSON that Parity wrote earlier, and that anyone may have changed since. */
function parseDocument(bytes, schema, label) {
    if (bytes.length > _limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b.documentBytes)
        throw tooLarge(label, _limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b.documentBytes);
    let data;
    try {
        data = JSON.parse(new TextDecoder().decode(bytes));
    }
    catch (error) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ParityError */ .Yw(`${label} is not valid JSON.`, error.message);
    }
    if (isTooDeep(data))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ParityError */ .Yw(`${label} is nested too deeply.`);
    return (0,_config_validate_js__WEBPACK_IMPORTED_MODULE_3__/* .validate */ .tf)(schema, data, () => label);
}
const tooLarge = (label, limit) => new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ParityError */ .Yw(`${label} is over ${(0,_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .inMebibytes */ .K)(limit)}, which is Parity's limit.`);
/** Reads an ordinary file, of no more than `limit` bytes. */
function readBounded(path, limit, label = path) {
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
        if (!stats.isFile())
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ParityError */ .Yw(`Cannot read ${label}: it is not a file.`);
        if (stats.size > limit)
            throw tooLarge(label, limit);
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path);
    }
    catch (error) {
        if (!(0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .isSystemError */ .Or)(error))
            throw error;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ParityError */ .Yw(`Cannot read ${label}: ${error.code === "ENOENT" ? "there is no such file" : error.code}.`);
    }
}
const readDocument = (path, schema) => parseDocument(readBounded(path, _limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b.documentBytes), schema, path);


/***/ }),

/***/ 366:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  exportDatasets: () => (/* binding */ exportDatasets)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(8713);
// EXTERNAL MODULE: ./src/evidence/files.ts
var files = __webpack_require__(3827);
// EXTERNAL MODULE: ./src/inputs/datasets/catalog.ts + 1 modules
var datasets_catalog = __webpack_require__(7725);
// EXTERNAL MODULE: ./src/inputs/datasets/generate.ts + 4 modules
var generate = __webpack_require__(1869);
// EXTERNAL MODULE: ./src/inputs/datasets/view.ts + 2 modules
var datasets_view = __webpack_require__(3100);
// EXTERNAL MODULE: ./src/report/plain-text.ts
var plain_text = __webpack_require__(9583);
// EXTERNAL MODULE: ./src/values/arrow/ipc.ts + 1 modules
var ipc = __webpack_require__(1977);
// EXTERNAL MODULE: ./src/values/fixtures/parquet.ts
var parquet = __webpack_require__(1054);
// EXTERNAL MODULE: ./src/values/format.ts
var format = __webpack_require__(8872);
;// CONCATENATED MODULE: ./src/gates/datasets/formats.ts



const textOf = (cell) => (typeof cell === "string" ? cell : (0,format/* formatValue */.Fl)(cell));
const CSV_BATCH_ROWS = 10_000;
/** A null is an empty cell, and empty text is a quoted one. */
async function frameToCsv({ columns, rows }) {
    const { stringify } = await __webpack_require__.e(/* import() */ 7025).then(__webpack_require__.bind(__webpack_require__, 7025));
    const parts = [Buffer.from(stringify([columns.map(({ name }) => name)]))];
    for (let start = 0; start < rows; start += CSV_BATCH_ROWS) {
        const records = Array.from({ length: Math.min(CSV_BATCH_ROWS, rows - start) }, (_, row) => columns.map((column) => column.cell(start + row)).map((cell) => (cell === null ? null : textOf(cell))));
        parts.push(Buffer.from(stringify(records, { quoted_match: /^$/ })));
    }
    return Buffer.concat(parts);
}
const WRITERS = {
    parquet: parquet.frameToParquet,
    arrow: (frame) => Promise.resolve((0,ipc/* frameToIpc */.$U)(frame)),
    csv: frameToCsv,
};

// EXTERNAL MODULE: ./src/gates/datasets/manifest.ts
var datasets_manifest = __webpack_require__(124);
// EXTERNAL MODULE: ./src/gates/datasets/select.ts
var datasets_select = __webpack_require__(3833);
;// CONCATENATED MODULE: ./src/gates/datasets/export.ts










const isoOf = (seconds) => new Date(seconds * 1000).toISOString().replace(".000", "");
const listed = ({ entity, start, end, ...rest }) => ({
    ...rest,
    entity: entity === undefined ? undefined : textOf(entity),
    start: isoOf(start),
    end: isoOf(end),
});
function wishesOf(spec, { side, layout }) {
    const own = side ? spec[side] : {};
    return { units: own.units, sorted: own.sorted, deduplicated: own.deduplicated, layout: layout ?? own.layout };
}
async function write(spec, { plan }, entry, folder, options) {
    const wishes = wishesOf(spec, options);
    const view = (0,datasets_view/* viewFor */.D)(spec, wishes, options.side ?? "export");
    const tables = [];
    for (const [index, frame] of view.of(entry.input.values).entries()) {
        const name = view.names[index];
        // A fixture is the user's own data, and has a file already.
        if (spec.input_bundle?.inputs[name]?.fixture !== undefined)
            continue;
        const file = `${encodeURIComponent(name)}.${options.format}`;
        (0,files.writeWhole)((0,external_node_path_.join)(folder, file), await WRITERS[options.format](frame));
        const declared = plan.tables.find((table) => table.name === name)?.schema.columns;
        const unitOf = (column) => {
            const unit = declared?.find((one) => one.name === column)?.unit;
            return unit && (wishes.units?.[`${name}.${column}`] ?? wishes.units?.[column] ?? unit);
        };
        const columns = frame.columns.map((column) => ({
            name: column.name,
            type: column.type.name,
            unit: unitOf(column.name),
        }));
        tables.push({ name, file, rows: frame.rows, columns });
    }
    const manifest = {
        schema_version: 1,
        generator_version: generate/* GENERATOR_VERSION */.RO,
        hash: entry.hash(),
        profile: entry.profile,
        stresses: [...entry.recipe.stresses],
        seed: plan.dataset.seed,
        tables,
        windows: entry.dataset.windows.map(listed),
    };
    (0,files.writeWhole)((0,external_node_path_.join)(folder, datasets_manifest/* MANIFEST_FILE */.h), (0,plain_text/* jsonText */.s$)(manifest));
    return manifest;
}
/** Other stresses make other data, to which the edge profile's pin does not apply. */
function chosen(spec, { profile, feature }) {
    if (!spec.dataset)
        return spec;
    const { profiles, features, hashes } = spec.dataset;
    const dataset = {
        ...spec.dataset,
        profiles: profile ?? (feature ? ["edge"] : profiles),
        features: feature ?? features,
        hashes: feature ? { basic: hashes.basic } : hashes,
    };
    return { ...spec, dataset };
}
/** Writes each dataset's tables to `destination/NAME/PROFILE`, beside a list of what was planted in them. */
async function exportDatasets(suite, destination, options) {
    if (options.feature && options.profile?.includes("edge") === false) {
        throw new errors/* ParityError */.Yw("--feature chooses among the stresses of the edge profile, which is not being exported.");
    }
    const exported = [];
    const cases = suite.cases.map((spec) => chosen(spec, options));
    for await (const { name, spec, catalog } of (0,datasets_select/* catalogsOf */.U)({ ...suite, cases }, (one) => wishesOf(one, options))) {
        (0,datasets_catalog/* checkPins */.$q)(catalog, spec);
        for (const entry of catalog.entries) {
            const folder = (0,external_node_path_.join)(destination, name, entry.profile);
            exported.push({ folder, manifest: await write(spec, catalog, entry, folder, options) });
        }
    }
    return exported;
}


/***/ }),

/***/ 124:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ datasetManifestSchema),
/* harmony export */   h: () => (/* binding */ MANIFEST_FILE)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1595);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1301);
/* harmony import */ var _config_dataset_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8947);


const MANIFEST_FILE = "dataset.json";
const datasetManifestSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    schema_version: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(1),
    generator_version: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
    hash: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().describe("Of the data as it is declared, before any side's units, order or layout."),
    profile: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_config_dataset_js__WEBPACK_IMPORTED_MODULE_0__/* .PROFILES */ .jI),
    stresses: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_config_dataset_js__WEBPACK_IMPORTED_MODULE_0__/* .STRESSES */ .n1)),
    seed: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
    tables: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        file: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        rows: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
        columns: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), type: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), unit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional() })),
    })),
    windows: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        table: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        entity: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        column: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        start: zod__WEBPACK_IMPORTED_MODULE_2__/* .datetime */ .w$(),
        end: zod__WEBPACK_IMPORTED_MODULE_2__/* .datetime */ .w$().describe("The first moment after the window."),
    }))
        .describe("What was put into the data on purpose, on the grid before any jitter."),
});


/***/ }),

/***/ 3833:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ catalogsOf)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8713);
/* harmony import */ var _inputs_datasets_catalog_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7725);
/* harmony import */ var _inputs_frames_sources_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(725);



/** The suite's datasets. `detail` is whatever else makes two cases of one pack differ for the caller. */
async function* catalogsOf({ cases, root }, detail = () => null) {
    const specs = cases.filter(({ dataset }) => dataset);
    if (specs.length === 0)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw("No selected case has a dataset.");
    const [seen, names] = [new Set(), new Set()];
    for (const spec of specs) {
        const { pack, dataset, schema, input_bundle } = spec;
        const key = JSON.stringify([pack?.name ?? [spec.name], dataset, schema, input_bundle, detail(spec)]);
        if (seen.has(key))
            continue;
        const isTaken = (name) => names.has(name) || specs.some((other) => other.name === name);
        const name = pack && !isTaken(pack.name) ? pack.name : spec.name;
        seen.add(key);
        names.add(name);
        yield { name, spec, catalog: (0,_inputs_datasets_catalog_js__WEBPACK_IMPORTED_MODULE_1__/* .catalogFor */ .xn)(spec, await (0,_inputs_frames_sources_js__WEBPACK_IMPORTED_MODULE_2__/* .loadSources */ .Dl)(spec, root)) };
    }
}


/***/ }),

/***/ 9722:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AF: () => (/* binding */ timeOrder),
/* harmony export */   F8: () => (/* binding */ entityRanks),
/* harmony export */   GE: () => (/* binding */ tidied)
/* harmony export */ });
/* harmony import */ var _values_frame_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6362);
/* harmony import */ var _values_order_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6915);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5634);



/** Each row's place among the entities, in their order. */
function entityRanks(frame, { entity }) {
    const column = (0,_values_frame_js__WEBPACK_IMPORTED_MODULE_0__/* .columnNamed */ .c1)(frame, entity);
    if (!column)
        return new Int32Array(frame.rows);
    const cells = (0,_values_frame_js__WEBPACK_IMPORTED_MODULE_0__/* .cellsOf */ .nc)(column);
    const plain = (cell) => (typeof cell === "object" ? (0,_values_order_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(cell) : cell);
    const ranks = new Map((0,_values_order_js__WEBPACK_IMPORTED_MODULE_1__/* .distinct */ .dM)(new Set(cells))
        .sort(_values_order_js__WEBPACK_IMPORTED_MODULE_1__/* .compareValues */ .ck)
        .map((cell, rank) => [plain(cell), rank]));
    return Int32Array.from(cells, (cell) => ranks.get(plain(cell)));
}
/** The rows by entity and time, and whether each has the same of both as the one before it. Ties keep their order. */
function timeOrder(frame, dataset) {
    const ranks = entityRanks(frame, dataset);
    const column = (0,_values_frame_js__WEBPACK_IMPORTED_MODULE_0__/* .columnNamed */ .c1)(frame, dataset.time);
    const times = (column ? (0,_values_frame_js__WEBPACK_IMPORTED_MODULE_0__/* .cellsOf */ .nc)(column) : []).map((cell) => ((0,_values_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isTemporal */ .jG)(cell) ? cell.ns : cell));
    const compare = (a, b) => ranks[a] - ranks[b] || (times[a] < times[b] ? -1 : Number(times[a] > times[b]));
    // An array's own sort is quick on rows that are nearly in order, and a typed array's is not.
    const rows = Int32Array.from(Array.from((0,_values_frame_js__WEBPACK_IMPORTED_MODULE_0__/* .rowRange */ .sL)(0, frame.rows)).sort(compare));
    return [rows, (at) => at > 0 && compare(rows[at - 1], rows[at]) === 0];
}
/** Of several rows with one entity and time, the first to arrive is kept. */
function tidied(frame, dataset, sorted = false, deduplicated = false) {
    if (!(sorted || deduplicated) || !(0,_values_frame_js__WEBPACK_IMPORTED_MODULE_0__/* .columnNamed */ .c1)(frame, dataset.time))
        return frame;
    const [ordered, repeats] = timeOrder(frame, dataset);
    const kept = deduplicated ? ordered.filter((_, at) => !repeats(at)) : ordered;
    const rows = sorted ? kept : kept.sort();
    return rows.length === frame.rows && rows.every((row, at) => row === at) ? frame : (0,_values_frame_js__WEBPACK_IMPORTED_MODULE_0__/* .takeRows */ .LY)(frame, rows);
}


/***/ }),

/***/ 3100:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  D: () => (/* binding */ viewFor)
});

// EXTERNAL MODULE: ../deps/node_modules/apache-arrow/type.mjs
var type = __webpack_require__(3992);
// EXTERNAL MODULE: ./src/config/validate.ts
var validate = __webpack_require__(3669);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(8713);
// EXTERNAL MODULE: ./src/values/fixtures/declared.ts
var declared = __webpack_require__(3998);
// EXTERNAL MODULE: ./src/values/frame.ts
var values_frame = __webpack_require__(6362);
// EXTERNAL MODULE: ./src/values/numbers.ts
var numbers = __webpack_require__(8133);
;// CONCATENATED MODULE: ./src/values/units.ts

const [INCH, FOOT, POUND, GALLON] = [0.0254, 0.3048, 0.45359237, 0.003785411784];
const [GRAVITY, BTU] = [9.80665, 1055.05585262];
// The libraries of units lack the building trade's: water columns, CFM, tons of cooling. Every factor here is exact by
// definition. A key lists the spellings of one unit.
const QUANTITIES = {
    temperature: { "degC °C": [1], "degF °F": [5 / 9, -160 / 9], K: [1, -273.15] },
    "temperature difference": { "delta_degC Δ°C": [1], "delta_degF Δ°F": [5 / 9] },
    pressure: {
        Pa: [1],
        "hPa mbar": [100],
        kPa: [1000],
        bar: [1e5],
        psi: [(POUND * GRAVITY) / (INCH * INCH)],
        "inH2O inWC": [INCH * 1000 * GRAVITY],
        mmH2O: [GRAVITY],
        inHg: [INCH * 13595.1 * GRAVITY],
    },
    flow: {
        "m3/s m³/s": [1],
        "m3/h m³/h": [1 / 3600],
        "L/s l/s": [0.001],
        "L/min l/min": [0.001 / 60],
        "CFM cfm": [(FOOT * FOOT * FOOT) / 60],
        "GPM gpm": [GALLON / 60],
    },
    ratio: { "fraction 1": [1], "percent %": [0.01], ppm: [1e-6] },
    power: { W: [1], kW: [1e3], MW: [1e6], "BTU/h": [BTU / 3600], tonR: [(12_000 * BTU) / 3600] },
    energy: { J: [1], kJ: [1e3], MJ: [1e6], Wh: [3600], kWh: [3.6e6], MWh: [3.6e9], BTU: [BTU], therm: [1e5 * BTU] },
    speed: { "m/s": [1], "km/h": [1 / 3.6], "ft/min fpm": [FOOT / 60], mph: [(5280 * FOOT) / 3600] },
    length: { m: [1], mm: [0.001], cm: [0.01], km: [1000], in: [INCH], ft: [FOOT], mi: [5280 * FOOT] },
    volume: { "m3 m³": [1], "L l": [0.001], "ft3 ft³": [FOOT * FOOT * FOOT], gal: [GALLON] },
    mass: { kg: [1], g: [0.001], t: [1000], lb: [POUND] },
    time: { s: [1], ms: [1e-3], us: [1e-6], ns: [1e-9], min: [60], h: [3600], d: [86_400] },
};
const UNITS = new Map(Object.entries(QUANTITIES).flatMap(([quantity, units]) => Object.entries(units).flatMap(([spellings, [scale, offset = 0]]) => spellings.split(" ").map((name) => [name, { quantity, scale, offset }]))));
function conversion(from, to) {
    if (from === to)
        return { scale: 1, offset: 0 };
    const [source, target] = [UNITS.get(from), UNITS.get(to)];
    if (source && source.quantity === target?.quantity) {
        return { scale: source.scale / target.scale, offset: (source.offset - target.offset) / target.scale };
    }
    const quantity = (source ?? target)?.quantity;
    const known = quantity
        ? ` The units of ${quantity} are ${Object.keys(QUANTITIES[quantity]).join(" ").replaceAll(" ", ", ")}.`
        : "";
    throw new errors/* ParityError */.Yw(`Parity cannot convert ${from} to ${to}.${known}`);
}

// EXTERNAL MODULE: ./src/values/value.ts
var values_value = __webpack_require__(5634);
// EXTERNAL MODULE: ./src/values/format.ts
var format = __webpack_require__(8872);
// EXTERNAL MODULE: ./src/values/order.ts
var order = __webpack_require__(6915);
;// CONCATENATED MODULE: ./src/inputs/datasets/long-layout.ts








const LONG_TABLES = ["samples", "points"];
const LONG_COLUMNS = ["point", "value", "text", "role", "unit", "base_unit", "base_scale", "base_offset"];
const isMeasure = ({ type }) => ["boolean", "integer", "float", "decimal"].includes(type.family);
const asNumber = (cell) => (0,values_value/* isNumeric */.kf)(cell) ? (0,numbers/* toFloat */.SP)(cell) : cell === null ? null : Number(cell === true);
const asText = (cell) => (cell === null || typeof cell === "string" ? cell : (0,format/* formatValue */.Fl)(cell));
const texts = (name, cells) => (0,declared/* packColumn */.G1)(name, new type/* Utf8 */.YE(), cells);
const floats = (name, cells) => (0,declared/* packColumn */.G1)(name, new type/* Float64 */.$G(), cells);
/** A row for each reading of each signal, nulls included, in the order of the wide rows. */
function samplesOf(entity, time, signals) {
    const all = (0,values_frame/* rowRange */.sL)(0, entity.length * signals.length);
    const [rows, points] = [all.map((at) => Math.floor(at / signals.length)), all.map((at) => at % signals.length)];
    const melted = (read, measures) => {
        const sources = signals.map((signal) => (isMeasure(signal) === measures ? signal : undefined));
        return Array.from(all, (at) => read(sources[points[at]]?.cell(rows[at]) ?? null));
    };
    const names = texts("point", signals.map(({ name }) => name));
    const columns = [entity.take(rows), names.take(points), time.take(rows), floats("value", melted(asNumber, true))];
    return (0,values_frame/* frameOf */.Dm)(signals.every(isMeasure) ? columns : [...columns, texts("text", melted(asText, false))]);
}
/** A row for each entity and signal. `value * base_scale + base_offset` is a reading in its declared unit. */
function pointsOf(entity, signals, dataset, unitsOf) {
    const entities = (0,order/* distinct */.dM)((0,values_frame/* cellsOf */.nc)(entity));
    const each = (describe) => entities.flatMap(() => signals.map(({ name }) => describe(name) ?? null));
    const toDeclared = (name) => conversion(unitsOf(name)[0] ?? "", unitsOf(name)[1] ?? "");
    return (0,values_frame/* frameOf */.Dm)([
        (0,declared/* packColumn */.G1)(entity.name, entity.type.arrow, entities.flatMap((one) => signals.map(() => one))),
        texts("point", each((name) => name)),
        texts("role", each((name) => dataset.signals[name]?.role ?? name)),
        texts("unit", each((name) => unitsOf(name)[0])),
        texts("base_unit", each((name) => unitsOf(name)[1])),
        floats("base_scale", each((name) => toDeclared(name).scale)),
        floats("base_offset", each((name) => toDeclared(name).offset)),
    ]);
}
/** The tables that `LONG_TABLES` names. */
function toLong(wide, dataset, unitsOf) {
    const [entity, time] = [(0,values_frame/* columnNamed */.c1)(wide, dataset.entity), (0,values_frame/* columnNamed */.c1)(wide, dataset.time)];
    const signals = wide.columns.filter((column) => column !== entity && column !== time);
    return [samplesOf(entity, time, signals), pointsOf(entity, signals, dataset, unitsOf)];
}

// EXTERNAL MODULE: ./src/inputs/datasets/plan.ts
var plan = __webpack_require__(4389);
// EXTERNAL MODULE: ./src/inputs/datasets/registry.ts
var registry = __webpack_require__(9869);
// EXTERNAL MODULE: ./src/inputs/datasets/tidy.ts
var datasets_tidy = __webpack_require__(9722);
;// CONCATENATED MODULE: ./src/inputs/datasets/view.ts












const viewsOfDatasets = new WeakMap();
function converted(column, { scale, offset }) {
    const cells = (0,values_frame/* cellsOf */.nc)(column).map((cell) => ((0,values_value/* isNumeric */.kf)(cell) ? (0,numbers/* toFloat */.SP)(cell) * scale + offset : cell));
    return (0,declared/* packColumn */.G1)(column.name, new type/* Float64 */.$G(), cells);
}
/** The conversions of each input, by column. A key is `column`, or `input.column` for that of one input alone. */
function conversionsFor(spec, units, label) {
    const sources = Object.entries(spec.input_bundle?.inputs ?? { input: spec });
    const [asked, unused, declared] = [new Map(Object.entries(units)), new Set(Object.keys(units)), []];
    const found = sources.map(([input, { schema }]) => {
        const pairs = (schema?.columns ?? []).flatMap(({ name, unit, dtype }) => {
            const wanted = asked.get(`${input}.${name}`) ?? asked.get(name);
            for (const key of [name, `${input}.${name}`])
                unused.delete(key);
            declared.push(name);
            if (wanted === undefined)
                return [];
            if (unit === undefined)
                throw new errors/* ParityError */.Yw(`${label}: the column "${name}" declares no unit to convert from.`);
            if (!/^(u?int|float|double|decimal)/i.test(dtype) || name === spec.dataset?.time) {
                throw new errors/* ParityError */.Yw(`${label}: the column "${name}" is not a measurement.`);
            }
            return wanted === unit ? [] : [[name, [wanted, unit]]];
        });
        return new Map(pairs);
    });
    const [stray] = unused;
    if (stray !== undefined)
        throw new errors/* ParityError */.Yw(`${label}: no schema has a column "${stray}".${(0,validate/* nearest */.pA)(stray, declared)}`);
    return found;
}
/** Which input the long layout takes apart. */
function meltedInput(spec, names) {
    const series = (0,plan/* seriesOf */.Lf)((0,plan/* tablesOf */.tI)(spec), spec.dataset);
    const others = names.filter((name) => name !== series.name);
    const clash = others.find((name) => LONG_TABLES.includes(name)) ??
        [series.entity.name, series.time.name].find((name) => LONG_COLUMNS.includes(name));
    if (clash !== undefined)
        throw new errors/* ParityError */.Yw(`The long layout needs the name "${clash}" for itself.`);
    return [names.indexOf(series.name), (column) => series.schema.columns.find(({ name }) => name === column)?.unit];
}
function viewFor(spec, wishes, side) {
    const { dataset } = spec;
    const { units = {}, sorted, deduplicated, layout = dataset?.layout ?? "wide" } = wishes;
    if (!dataset && (sorted ?? deduplicated ?? wishes.layout) !== undefined) {
        throw new errors/* ParityError */.Yw(`The ${side}'s layout, sorted and deduplicated need the case to have a dataset.`);
    }
    const inputs = Object.keys(spec.input_bundle?.inputs ?? { input: spec });
    const pairs = conversionsFor(spec, units, `${side}.units`);
    const conversions = pairs.map((columns) => new Map([...columns].map(([name, [to, from]]) => [name, conversion(from, to)])));
    const [melted, declaredUnit] = layout === "long" ? meltedInput(spec, inputs) : [-1];
    const unitsOf = (name) => pairs[melted].get(name) ?? [declaredUnit(name), declaredUnit(name)];
    function framesOf(value, index) {
        if (!(0,values_value/* isFrame */.qt)(value))
            return [value];
        const tidy = dataset ? (0,datasets_tidy/* tidied */.GE)(value, dataset, sorted, deduplicated) : value;
        const wanted = conversions[index];
        const convert = (column) => wanted.has(column.name) ? converted(column, wanted.get(column.name)) : column;
        const frame = wanted.size > 0 ? { ...tidy, columns: tidy.columns.map(convert) } : tidy;
        return index === melted ? toLong(frame, dataset, unitsOf) : [frame];
    }
    const key = JSON.stringify([pairs.map((columns) => [...columns]), sorted, deduplicated, layout]);
    return {
        key,
        names: inputs.flatMap((name, index) => (index === melted ? LONG_TABLES : name)),
        conversions: conversions.flatMap((columns) => [...columns.values()]),
        of(values) {
            if ((0,registry/* datasetNumber */.o)(values) === undefined)
                return values.flatMap(framesOf);
            const views = viewsOfDatasets.get(values) ?? new Map();
            if (!views.has(key))
                views.set(key, (0,registry/* registerDataset */.O)(values.flatMap(framesOf)));
            viewsOfDatasets.set(values, views);
            return views.get(key);
        },
    };
}


/***/ }),

/***/ 1977:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  yL: () => (/* binding */ dataToIpc),
  ym: () => (/* binding */ frameFromIpc),
  $U: () => (/* binding */ frameToIpc),
  vQ: () => (/* binding */ tableFromIpc)
});

// EXTERNAL MODULE: ../deps/node_modules/apache-arrow/type.mjs
var type = __webpack_require__(3992);
// EXTERNAL MODULE: ../deps/node_modules/apache-arrow/schema.mjs
var apache_arrow_schema = __webpack_require__(6353);
// EXTERNAL MODULE: ../deps/node_modules/apache-arrow/recordbatch.mjs
var recordbatch = __webpack_require__(7205);
// EXTERNAL MODULE: ../deps/node_modules/apache-arrow/table.mjs + 1 modules
var apache_arrow_table = __webpack_require__(1162);
// EXTERNAL MODULE: ../deps/node_modules/apache-arrow/ipc/serialization.mjs
var serialization = __webpack_require__(4971);
// EXTERNAL MODULE: ../deps/node_modules/apache-arrow/vector.mjs
var vector = __webpack_require__(5605);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(8713);
// EXTERNAL MODULE: ./src/limits.ts
var limits = __webpack_require__(9134);
// EXTERNAL MODULE: ./src/values/format.ts
var format = __webpack_require__(8872);
// EXTERNAL MODULE: ./src/values/frame.ts
var values_frame = __webpack_require__(6362);
// EXTERNAL MODULE: ./src/values/order.ts
var order = __webpack_require__(6915);
// EXTERNAL MODULE: ./src/values/arrow/column.ts
var arrow_column = __webpack_require__(131);
// EXTERNAL MODULE: ../deps/node_modules/apache-arrow/ipc/reader.mjs + 1 modules
var ipc_reader = __webpack_require__(9966);
// EXTERNAL MODULE: ../deps/node_modules/flatbuffers/js/flatbuffers.js
var flatbuffers = __webpack_require__(3698);
;// CONCATENATED MODULE: ./src/values/arrow/read-ipc.ts


// Arrow believes the length of every list in its metadata, so one damaged byte would have it fill the memory.
flatbuffers/* ByteBuffer */.$F.prototype.__vector_len = function (offset) {
    const length = this.readInt32(offset + this.readInt32(offset));
    if (length > this.capacity())
        throw new RangeError("A list in the metadata is longer than the metadata.");
    return length;
};
/** An Arrow IPC file or stream, which may be damaged. Throws the library's own errors. */
function readIpc(bytes) {
    const reader = ipc_reader/* RecordBatchReader */.hb.from(bytes).open();
    const { schema } = reader;
    if (!reader.isFile())
        return { schema, batches: reader.readAll() };
    // `readAll` never ends when a file's footer points at something that is not a batch.
    const batches = [];
    for (let index = 0; index < reader.numRecordBatches; index++) {
        const batch = reader.readRecordBatch(index);
        if (!batch)
            throw new Error("The footer lists a batch that the file does not hold.");
        batches.push(batch);
    }
    return { schema, batches };
}

// EXTERNAL MODULE: ./src/values/arrow/types.ts
var types = __webpack_require__(9000);
// EXTERNAL MODULE: ./src/values/arrow/write-cells.ts
var write_cells = __webpack_require__(4846);
;// CONCATENATED MODULE: ./src/values/arrow/ipc.ts










/** The smallest stream that holds a schema is longer than this; the library reads shorter ones as an empty table. */
const MIN_IPC_BYTES = 16;
/** Reads an Arrow IPC file or stream, and leaves each column in its chunks. */
function tableFromIpc(bytes) {
    const { schema, batches: all } = readIpc(bytes);
    if (bytes.length < MIN_IPC_BYTES || !schema)
        throw new errors/* ParityError */.Yw("The data is not in the Arrow IPC format.");
    const batches = all.filter((batch) => batch.numRows > 0);
    const rows = batches.reduce((sum, batch) => sum + batch.numRows, 0);
    if (rows > limits/* LIMITS */.b.frameRows)
        throw new errors/* ParityError */.Yw(`A frame may hold at most ${(0,format/* plural */.LS)(limits/* LIMITS */.b.frameRows, "row")}.`);
    return { schema, rows, chunksOf: (column) => batches.map((batch) => batch.data.children[column]) };
}
function frameFromIpc(bytes) {
    const { schema, rows, chunksOf } = tableFromIpc(bytes);
    const fields = schema.fields;
    return (0,values_frame/* frameOf */.Dm)(fields.map(({ name, type }, index) => (0,arrow_column/* columnFromChunks */.pU)(name, type, chunksOf(index))), rows);
}
/** The library counts the nulls of a list's items afresh from their bitmap, and the null type has none. */
function markNulls(data) {
    if (type/* DataType */.pe.isNull(data.type))
        Object.assign(data, { nullBitmap: new Uint8Array((data.length + 7) >> 3) });
    data.children.forEach(markNulls);
}
function dataToIpc(names, children, length, form) {
    const fields = children.map((data, index) => new apache_arrow_schema/* Field */.D(`c${index}`, data.type, true));
    const data = (0,write_cells/* assemble */.fT)({ type: new type/* Struct */._k(fields), length, nullCount: 0, children });
    markNulls(data);
    const schema = new apache_arrow_schema/* Schema */.S(fields);
    const batch = new recordbatch/* RecordBatch */.g(schema, data);
    const table = new apache_arrow_table/* Table */.XI(schema, [batch]);
    // The library merges fields that share a name as it builds a table, so the names go on afterwards.
    for (const { fields } of [table.schema, batch.schema]) {
        fields.forEach((field, index) => Object.assign(field, { name: names[index] }));
    }
    return serialization/* tableToIPC */.s(table, form);
}
function dictionaryData(column) {
    const { arrow: valueType, categories = [], ordered } = column.type;
    const cells = (0,values_frame/* cellsOf */.nc)(column);
    const values = (0,order/* distinct */.dM)([...categories, ...cells]).filter((value) => value !== null);
    const positions = new Map(values.map((value, index) => [(0,order/* keyOf */.TN)(value), BigInt(index)]));
    const indexType = new type/* Int32 */.P_();
    const indices = (0,write_cells/* writeCells */.rx)(indexType, cells.map((cell) => positions.get((0,order/* keyOf */.TN)(cell)) ?? null));
    return (0,write_cells/* assemble */.fT)({
        type: new type/* Dictionary */.bT(valueType, indexType, undefined, ordered),
        length: cells.length,
        nullCount: indices.nullCount,
        nullBitmap: indices.nullBitmap,
        data: indices.values,
        dictionary: new vector/* Vector */.M([(0,write_cells/* writeCells */.rx)(valueType, values)]),
    });
}
function storedData(column) {
    if (column.type.family === "category")
        return dictionaryData(column);
    if (column.type.name !== "object")
        return (0,arrow_column/* dataOf */.qu)([column]);
    const type = (0,types/* arrowTypeOf */.$W)((0,values_frame/* cellsOf */.nc)(column));
    if (type)
        return (0,write_cells/* writeCells */.rx)(type, (0,values_frame/* cellsOf */.nc)(column));
    throw new errors/* ParityError */.Yw("A column mixes values that no one Arrow type can hold. Give it one type.", column.name);
}
/** A frame as other Arrow readers expect it, with its real names and categories. */
function frameToIpc(frame, form = "file") {
    return dataToIpc(frame.columns.map(({ name }) => name), frame.columns.map(storedData), frame.rows, form);
}


/***/ }),

/***/ 4656:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Be: () => (/* binding */ checkTextSize),
/* harmony export */   Pe: () => (/* binding */ setting),
/* harmony export */   _m: () => (/* binding */ checkRowCount)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8713);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9134);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8872);



/** The line of config that a message offers as the remedy. */
const setting = (key, value) => `fixture_options.${key} = ${JSON.stringify(value)}`;
function checkRowCount(rows, label) {
    if (rows <= _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.frameRows)
        return;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw(`${label} has more than ${(0,_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.frameRows, "row")}. Use a sample of it.`);
}
/** A cell takes about 100 bytes until its column has a type, and Node's heap may be as small as 2 GiB. */
const TEXT_CELLS = 15_000_000;
function checkTextSize(rows, columns, label) {
    if (rows * columns <= TEXT_CELLS)
        return;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw(`${label} has more than ${(0,_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(TEXT_CELLS, "cell")}. Save it as Parquet, or use a sample.`);
}


/***/ }),

/***/ 1054:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   frameToParquet: () => (/* binding */ frameToParquet),
/* harmony export */   readParquet: () => (/* binding */ readParquet)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _arrow_ipc_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1977);
/* harmony import */ var _stored_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8099);



const library = () => __webpack_require__.e(/* import() */ 9930).then(__webpack_require__.t.bind(__webpack_require__, 9930, 19));
const BATCH_ROWS = 2 ** 20;
const SMALL_BYTES = 2 ** 20;
/** Where a damaged file makes the library panic, only this way of reading gives an error that can be caught. */
async function readWhole(file) {
    const table = (await library()).readParquet(new Uint8Array(await file.arrayBuffer()), { batchSize: BATCH_ROWS });
    return (0,_arrow_ipc_js__WEBPACK_IMPORTED_MODULE_1__/* .tableFromIpc */ .vQ)(table.intoIPCStream());
}
/** WebAssembly memory never shrinks, so a large file is decoded one column at a time. */
async function readByColumn(blob) {
    const file = await (await library()).ParquetFile.fromFile(blob);
    const { schema } = (0,_arrow_ipc_js__WEBPACK_IMPORTED_MODULE_1__/* .tableFromIpc */ .vQ)(file.schema().intoIPCStream());
    const names = schema.fields.map(({ name }) => name);
    // A column is chosen by a path with points in it, which must name that column alone.
    if (new Set(names.filter((name) => !name.includes("."))).size < names.length)
        return readWhole(blob);
    const chunksOf = async (column) => {
        const chunks = [];
        const stream = await file.stream({ batchSize: BATCH_ROWS, columns: [names[column]] });
        for await (const part of stream) {
            chunks.push(...(0,_arrow_ipc_js__WEBPACK_IMPORTED_MODULE_1__/* .tableFromIpc */ .vQ)(part.intoIPCStream()).chunksOf(0));
        }
        return chunks;
    };
    return { schema, rows: file.metadata().fileMetadata().numRows(), chunksOf };
}
function readParquet(path, options) {
    return (0,_stored_js__WEBPACK_IMPORTED_MODULE_2__/* .storedFrame */ .h)(async () => {
        const file = await (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openAsBlob)(path);
        return (file.size > SMALL_BYTES ? readByColumn : readWhole)(file);
    }, options);
}
async function frameToParquet(frame) {
    const { Table, writeParquet } = await library();
    return writeParquet(Table.fromIPCStream((0,_arrow_ipc_js__WEBPACK_IMPORTED_MODULE_1__/* .frameToIpc */ .$U)(frame, "stream")));
}


/***/ }),

/***/ 8099:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ storedFrame)
/* harmony export */ });
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3992);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1595);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8713);
/* harmony import */ var _arrow_column_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(131);
/* harmony import */ var _arrow_types_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9000);
/* harmony import */ var _frame_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6362);
/* harmony import */ var _declared_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3998);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4656);








/** pandas stores an index as columns, or only describes it when it is a range. */
const pandasMetadata = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    index_columns: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J(), start: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(), step: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr() })])),
});
/** A named index becomes leading columns, as after `reset_index()`. Unnamed row numbers are left out. */
function withIndexFirst(columns, rows, metadata) {
    const levels = pandasMetadata.safeParse(JSON.parse(metadata ?? "null")).data?.index_columns ?? [];
    const index = levels.flatMap((level) => {
        if (typeof level === "string") {
            const isRowNumber = ({ type }) => /^__index_level_\d+__$/.test(level) && type.family === "integer";
            return columns.filter((column) => column.name === level && !isRowNumber(column));
        }
        const { name, start, step } = level;
        if (typeof name !== "string" || columns.some((column) => column.name === name))
            return [];
        const labels = Array.from({ length: rows }, (_, row) => BigInt(start) + BigInt(row) * BigInt(step));
        return [(0,_declared_js__WEBPACK_IMPORTED_MODULE_3__/* .packColumn */ .G1)(name, new apache_arrow__WEBPACK_IMPORTED_MODULE_6__/* .Int64 */ .CG(), labels)];
    });
    return [...index, ...columns.filter(({ name }) => !levels.includes(name))];
}
function asDeclared(column, { label, types }) {
    const declared = types?.get(column.name);
    if (!declared || (0,_arrow_types_js__WEBPACK_IMPORTED_MODULE_2__/* .columnType */ .DW)(declared).name === (0,_arrow_types_js__WEBPACK_IMPORTED_MODULE_2__/* .columnType */ .DW)(column.type.arrow).name)
        return column;
    const placeOf = (row) => `${label}: row ${row + 1}`;
    return (0,_declared_js__WEBPACK_IMPORTED_MODULE_3__/* .castColumn */ .Ih)({ name: column.name, cells: (0,_frame_js__WEBPACK_IMPORTED_MODULE_7__/* .cellsOf */ .nc)(column), placeOf }, declared);
}
/** The frame of a Parquet or Arrow file. The libraries' own errors may quote data, so they become detail. */
async function storedFrame(read, options) {
    try {
        const table = await read();
        const { schema, rows } = table;
        (0,_options_js__WEBPACK_IMPORTED_MODULE_4__/* .checkRowCount */ ._m)(rows, options.label);
        const columns = [];
        for (const [index, { name, type, metadata }] of schema.fields.entries()) {
            const extension = metadata.get("ARROW:extension:name");
            if (extension === "pandas.period" || extension === "pandas.interval") {
                throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw(`column ${JSON.stringify(name)} is a ${extension}. Store it as dates, numbers or text.`);
            }
            columns.push((0,_arrow_column_js__WEBPACK_IMPORTED_MODULE_1__/* .columnFromChunks */ .pU)(name, type, await table.chunksOf(index)));
        }
        if (columns.some(({ length }) => length !== rows))
            throw new Error("A column has the wrong number of rows.");
        const ordered = withIndexFirst(columns, rows, schema.metadata.get("pandas"));
        return (0,_frame_js__WEBPACK_IMPORTED_MODULE_7__/* .frameOf */ .Dm)(ordered.map((column) => asDeclared(column, options)), rows);
    }
    catch (error) {
        if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw) {
            if (error.message.startsWith(options.label))
                throw error;
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw(`${options.label}: ${error.message}`, error.detail);
        }
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw(`${options.label} is cut short or damaged, or uses a layout that Parity cannot read. Write it again.`, String(error));
    }
}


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

/***/ 6461:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ fromJson),
/* harmony export */   a: () => (/* binding */ toJson)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8713);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9134);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8872);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8133);




function noFrames() {
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw("A frame cannot be used here.");
}
function toJson(value, frames = noFrames) {
    if (typeof value === "bigint") {
        return Number.isSafeInteger(Number(value)) ? Number(value) : { $: "int", v: String(value) };
    }
    if (typeof value === "number") {
        return Number.isFinite(value) && !Number.isInteger(value) ? value : { $: "float", v: (0,_format_js__WEBPACK_IMPORTED_MODULE_2__/* .formatFloat */ .kr)(value) };
    }
    if (typeof value !== "object" || value === null)
        return value;
    const encode = (item) => toJson(item, frames);
    switch (value.kind) {
        case "decimal":
            return { $: "decimal", v: (0,_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDecimal */ .zJ)(value) };
        case "bytes":
            return { $: "bytes", v: Buffer.from(value.bytes).toString("base64") };
        case "opaque":
            return { $: "opaque", type: value.type, v: value.text };
        case "list":
            return value.items.map(encode);
        case "tuple":
        case "set":
            return { $: value.kind, v: value.items.map(encode) };
        case "map":
            return {
                $: "map",
                v: value.entries.map((entry) => entry.map(encode)),
                ...(value.record && { type: value.record }),
            };
        case "frame":
            return { $: "frame", v: frames(value) };
        default:
            return { $: value.kind, v: String(value.ns), ...(value.zone !== undefined && { zone: value.zone }) };
    }
}
function malformed() {
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw("A value is not in Parity's tagged JSON form.");
}
const text = (json) => (typeof json === "string" ? json : malformed());
const array = (json) => (Array.isArray(json) ? json : malformed());
const integer = (json) => (/^-?\d+$/.test(text(json)) ? BigInt(text(json)) : malformed());
function fromJson(json, frames = noFrames, depth = 0) {
    if (typeof json === "number")
        return Number.isSafeInteger(json) ? BigInt(json) : json;
    if (typeof json !== "object" || json === null)
        return json;
    if (depth > _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.nesting)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw(`A value is nested more than ${_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.nesting} levels deep.`);
    const decode = (item) => item === undefined ? malformed() : fromJson(item, frames, depth + 1);
    if (Array.isArray(json))
        return { kind: "list", items: json.map(decode) };
    const { $: tag, v: body } = json;
    switch (tag) {
        case undefined:
            return { kind: "map", entries: Object.entries(json).map(([key, item]) => [key, decode(item)]) };
        case "int":
            return integer(body);
        case "float":
            return Number(text(body));
        case "decimal":
            return (0,_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .parseDecimal */ .$Q)(text(body)) ?? malformed();
        case "bytes":
            return { kind: "bytes", bytes: Buffer.from(text(body), "base64") };
        case "opaque":
            return { kind: "opaque", type: text(json.type), text: text(body) };
        case "tuple":
        case "set":
            return { kind: tag, items: array(body).map(decode) };
        case "map": {
            const entries = array(body).map((entry) => [decode(array(entry)[0]), decode(array(entry)[1])]);
            return { kind: "map", entries, ...(json.type !== undefined && { record: text(json.type) }) };
        }
        case "frame":
            return frames(body ?? null);
        case "date":
        case "datetime":
        case "time":
        case "duration":
            return { kind: tag, ns: integer(body), ...(json.zone !== undefined && { zone: text(json.zone) }) };
        default:
            return malformed();
    }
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


/***/ }),

/***/ 5634:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A7: () => (/* binding */ mapOf),
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   Kl: () => (/* binding */ classOf),
/* harmony export */   Lv: () => (/* binding */ isList),
/* harmony export */   _F: () => (/* binding */ fieldOf),
/* harmony export */   aY: () => (/* binding */ isBytes),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   jG: () => (/* binding */ isTemporal),
/* harmony export */   jh: () => (/* binding */ isMap),
/* harmony export */   kf: () => (/* binding */ isNumeric),
/* harmony export */   qt: () => (/* binding */ isFrame)
/* harmony export */ });
function kindOf(value) {
    switch (typeof value) {
        case "boolean":
            return "boolean";
        case "bigint":
            return "integer";
        case "number":
            return "float";
        case "string":
            return "string";
        default:
            return value === null ? "null" : value.kind;
    }
}
const isTagged = (value) => typeof value === "object" && value !== null;
const isFrame = (value) => isTagged(value) && value.kind === "frame";
const isMap = (value) => isTagged(value) && value.kind === "map";
const isList = (value) => isTagged(value) && "items" in value;
const isTemporal = (value) => isTagged(value) && "ns" in value;
const isBytes = (value) => isTagged(value) && value.kind === "bytes";
const isNumeric = (value) => typeof value === "bigint" || typeof value === "number" || (isTagged(value) && value.kind === "decimal");
const listOf = (items) => ({ kind: "list", items });
const mapOf = (fields) => ({ kind: "map", entries: Object.entries(fields) });
const fieldOf = (map, key) => map.entries.find(([name]) => name === key)?.[1];
/** What a report may say about a value: its class, never its content. */
function classOf(value) {
    if (Number.isNaN(value))
        return "NaN";
    if (value === Infinity || value === -Infinity)
        return "infinity";
    if (isNumeric(value))
        return "number";
    if (isFrame(value))
        return value.form;
    if (isTemporal(value) && value.zone !== undefined)
        return "zoned datetime";
    return kindOf(value);
}


/***/ }),

/***/ 4971:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ tableToIPC)
/* harmony export */ });
/* unused harmony export tableFromIPC */
/* harmony import */ var _writer_mjs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5509);
// Licensed to the Apache Software Foundation (ASF) under one
// or more contributor license agreements.  See the NOTICE file
// distributed with this work for additional information
// regarding copyright ownership.  The ASF licenses this file
// to you under the Apache License, Version 2.0 (the
// "License"); you may not use this file except in compliance
// with the License.  You may obtain a copy of the License at
//
//   http://www.apache.org/licenses/LICENSE-2.0
//
// Unless required by applicable law or agreed to in writing,
// software distributed under the License is distributed on an
// "AS IS" BASIS, WITHOUT WARRANTIES OR CONDITIONS OF ANY
// KIND, either express or implied.  See the License for the
// specific language governing permissions and limitations
// under the License.




function tableFromIPC(input) {
    const reader = RecordBatchReader.from(input);
    if (isPromise(reader)) {
        return reader.then((reader) => tableFromIPC(reader));
    }
    if (reader.isAsync()) {
        return reader.readAll().then((xs) => new Table(xs));
    }
    return new Table(reader.readAll());
}
/**
 * Serialize a {@link Table} to the IPC format. This function is a convenience
 * wrapper for {@link RecordBatchStreamWriter} and {@link RecordBatchFileWriter}.
 * Opposite of {@link tableFromIPC}.
 *
 * @param table The Table to serialize.
 * @param type Whether to serialize the Table as a file or a stream.
 */
function tableToIPC(table, type = 'stream', compressionType = null) {
    const writerOptions = { compressionType };
    return (type === 'stream' ? _writer_mjs__WEBPACK_IMPORTED_MODULE_0__/* .RecordBatchStreamWriter */ .vs : _writer_mjs__WEBPACK_IMPORTED_MODULE_0__/* .RecordBatchFileWriter */ .NW)
        .writeAll(table, writerOptions)
        .toUint8Array(true);
}

//# sourceMappingURL=serialization.mjs.map


/***/ }),

/***/ 1301:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p6: () => (/* binding */ date),
/* harmony export */   w$: () => (/* binding */ datetime)
/* harmony export */ });
/* unused harmony exports time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6211);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1595);



function datetime(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDateTime */ .G1(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODateTime */ .You, params);
}
function date(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDate */ .db(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODate */ .Brp, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}


/***/ })

};
