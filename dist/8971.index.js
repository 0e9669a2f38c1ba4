export const id = 8971;
export const ids = [8971,131,4417];
export const modules = {

/***/ 1638:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  generate: () => (/* binding */ generate)
});

// EXTERNAL MODULE: ./src/inputs/chance.ts
var chance = __webpack_require__(930);
// EXTERNAL MODULE: ./src/inputs/generated.ts
var generated = __webpack_require__(4417);
// EXTERNAL MODULE: ./src/targets/context.ts
var targets_context = __webpack_require__(4618);
// EXTERNAL MODULE: ../deps/node_modules/apache-arrow/type.mjs
var apache_arrow_type = __webpack_require__(3992);
// EXTERNAL MODULE: ../deps/node_modules/apache-arrow/fb/time-unit.mjs
var time_unit = __webpack_require__(8127);
// EXTERNAL MODULE: ../deps/node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(1595);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(8713);
// EXTERNAL MODULE: ./src/values/arrow/types.ts
var types = __webpack_require__(9000);
// EXTERNAL MODULE: ./src/values/frame.ts
var values_frame = __webpack_require__(6362);
// EXTERNAL MODULE: ./src/values/json.ts
var values_json = __webpack_require__(6461);
// EXTERNAL MODULE: ./src/values/value.ts
var value = __webpack_require__(5634);
// EXTERNAL MODULE: ./src/targets/worker/inline-frames.ts
var inline_frames = __webpack_require__(8182);
// EXTERNAL MODULE: ./src/targets/worker/process.ts + 1 modules
var process = __webpack_require__(4610);
// EXTERNAL MODULE: ./src/targets/worker/replies.ts
var replies = __webpack_require__(2304);
// EXTERNAL MODULE: ./src/targets/worker/worker-target.ts
var worker_target = __webpack_require__(8908);
// EXTERNAL MODULE: ./src/targets/node/node-target.ts + 1 modules
var node_target = __webpack_require__(3121);
;// CONCATENATED MODULE: ./src/targets/node/generator.ts












const isSmallInteger = (cell) => cell === null || (typeof cell === "number" && Object.is(cell | 0, cell));
/** A type that gives a JavaScript target back what the generator made, and how a cell is put into it. */
function typed(name, cells) {
    const type = (0,types/* arrowTypeOf */.$W)(cells);
    if (!type)
        throw new errors/* ParityError */.Yw(`The generator gives the column "${name}" values of more than one type.`);
    if (apache_arrow_type/* DataType */.pe.isFloat(type) && cells.every(isSmallInteger))
        return [new apache_arrow_type/* Int32 */.P_(), (cell) => BigInt(cell)];
    if (!apache_arrow_type/* DataType */.pe.isTimestamp(type))
        return [type, (cell) => cell];
    return [new apache_arrow_type/* Timestamp */.Dc(time_unit/* TimeUnit */.y.MILLISECOND, "UTC"), (cell) => ((0,value/* isTemporal */.jG)(cell) ? { ...cell, zone: "UTC" } : cell)];
}
/** Rows declare nothing, so the frames of one input take their columns and types from all of its examples together. */
function giveOneSchema(frames) {
    const names = new Set(frames.flatMap(({ columns }) => columns.map(({ name }) => name)));
    const cellsIn = ({ columns, rows }, name) => {
        const column = columns.find((one) => one.name === name);
        return column ? (0,values_frame/* cellsOf */.nc)(column) : new Array(rows).fill(null);
    };
    const makers = [...names].map((name) => {
        const [arrow, convert] = typed(name, frames.flatMap((frame) => cellsIn(frame, name)));
        const type = (0,types/* columnType */.DW)(arrow);
        return (frame) => new values_frame/* CellColumn */.lh(name, type, cellsIn(frame, name).map((cell) => (cell === null ? null : convert(cell))));
    });
    for (const frame of frames) {
        Object.assign(frame, (0,values_frame/* frameOf */.Dm)(makers.map((make) => make(frame)), frame.rows), { headless: undefined, fromRows: undefined });
    }
}
/** Runs a `generation.generator` that is written in JavaScript, in a process of its own. */
async function runNodeGenerator(context, target, count, seed) {
    const worker = new process/* WorkerProcess */.q((0,node_target/* nodeLaunch */.IC)(context));
    try {
        const request = { op: "generators.generate", target, count, seed };
        const question = { request, seconds: (0,worker_target/* importTimeout */.TG)(context), subject: "The generator" };
        const [reply] = await (0,worker_target/* ask */.kA)(worker, context, question, schemas/* object */.Ikc({ examples: schemas/* array */.YOg(replies/* anyJson */.P8) }));
        const examples = reply.examples.map((json) => (0,values_json/* fromJson */.R)(json, (0,inline_frames/* inlineFrameReader */.O)(() => types/* OBJECT_TYPE */.ZJ)));
        const byInput = new Map();
        for (const [name, frame] of examples.flatMap((one) => ((0,value/* isMap */.jh)(one) ? one.entries : [["", one]]))) {
            if ((0,value/* isFrame */.qt)(frame))
                (byInput.get(name) ?? byInput.set(name, []).get(name)).push(frame);
        }
        byInput.forEach(giveOneSchema);
        return examples;
    }
    finally {
        await worker.stop();
    }
}

// EXTERNAL MODULE: ./src/targets/worker/frames.ts
var worker_frames = __webpack_require__(8648);
// EXTERNAL MODULE: ./src/targets/python/python-target.ts
var python_target = __webpack_require__(2764);
;// CONCATENATED MODULE: ./src/targets/python/generator.ts







const generatedSchema = schemas/* object */.Ikc({ examples: schemas/* array */.YOg(replies/* anyJson */.P8) });
/** Runs `generation.generator` beside the reference, in a process of its own so that it cannot disturb either side. */
async function runGenerator(context, target, count, seed) {
    const worker = new process/* WorkerProcess */.q((0,python_target/* pythonLaunch */.uE)(context));
    try {
        await (0,worker_target/* describeRuntime */.mK)(worker, context);
        const request = { op: "generators.generate", target, count, seed };
        const question = { request, seconds: (0,worker_target/* importTimeout */.TG)(context), subject: "The generator" };
        const [{ examples }, message] = await (0,worker_target/* ask */.kA)(worker, context, question, generatedSchema);
        const frames = (0,worker_frames/* unpackFrames */.di)(message);
        return examples.map((example) => (0,values_json/* fromJson */.R)(example, frames));
    }
    finally {
        await worker.stop();
    }
}

;// CONCATENATED MODULE: ./src/campaign/generator.ts






/** The examples of a case's `generation.generator`, and how they are passed. */
async function generate(job, target, seed) {
    const { suite, spec, lane, options } = job;
    const context = (0,targets_context/* contextFor */.BT)(suite, spec, "reference", lane.place(spec, "reference"), options.variables);
    const run = (0,node_target/* isJavaScript */.eh)(target) ? runNodeGenerator : runGenerator;
    const examples = await run(context, target, spec.generation.max_examples, (0,chance/* seedOf */.n3)(seed, spec.name));
    return { examples, binding: spec.input_bundle ? (0,targets_context/* bindingOf */.hJ)(spec) : (0,generated.bindingFor)(examples) };
}


/***/ }),

/***/ 4417:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bindingFor: () => (/* binding */ bindingFor),
/* harmony export */   generatedSpace: () => (/* binding */ generatedSpace)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8713);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5634);
/* harmony import */ var _frames_blueprint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9420);
/* harmony import */ var _frames_plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5600);
/* harmony import */ var _frames_shrink_rows_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6278);
/* harmony import */ var _frames_space_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7663);
/* harmony import */ var _frames_variants_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5089);







/** How a generator's examples are passed, when the config does not say. */
function bindingFor([first]) {
    if (first === undefined)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw("The generator gave no examples.");
    if (!(0,_values_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isMap */ .jh)(first))
        return { kind: "single", names: ["input"] };
    return { kind: "keyword", names: first.entries.map(([name]) => name).filter((name) => typeof name === "string") };
}
function inputOf(example, index, { kind, names }) {
    const values = kind === "single"
        ? [example]
        : (0,_values_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isMap */ .jh)(example) && example.entries.length === names.length
            ? names.map((name) => (0,_values_value_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldOf */ ._F)(example, name))
            : [];
    if (values.length > 0 && values.every(_values_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isFrame */ .qt))
        return { values, origin: "private", source: "generator" };
    const wanted = kind === "single" ? "a frame" : `a dict of the frames ${names.join(", ")}`;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw(`Example ${index + 1} of the generator is not ${wanted}.`);
}
/**
 * The examples of a user's generator, after any fixtures. Only the generator knows which cells are valid, so a witness
 * loses rows and keeps its cells.
 */
function generatedSpace(spec, examples, binding, declared) {
    const inputs = examples.map((example, index) => inputOf(example, index, binding));
    const sourcesOf = (input) => (0,_frames_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .framesOf */ .kA)(input).map((fixture, at) => ({ name: binding.names[at], source: {}, fixture }));
    const blueprintFor = (input) => (0,_frames_blueprint_js__WEBPACK_IMPORTED_MODULE_1__/* .blueprintOf */ .b)(sourcesOf(input), { relationships: spec.input_bundle?.relationships });
    const spaceFor = (input) => (0,_frames_space_js__WEBPACK_IMPORTED_MODULE_2__/* .frameSpace */ .q)(spec, sourcesOf(input));
    const nulls = (witness) => sourcesOf(witness).flatMap(({ name, fixture }) => fixture.columns.map((column) => ({
        subject: binding.kind === "single" ? column.name : `${name}.${column.name}`,
        trait: "null",
    })));
    return {
        given: [...(declared?.given ?? []), ...inputs],
        names: [
            ...binding.names,
            ...(declared?.names ?? []),
            ...inputs.slice(0, 1).flatMap((input) => spaceFor(input).names),
        ],
        edges: () => [],
        size: _frames_variants_js__WEBPACK_IMPORTED_MODULE_5__/* .totalRows */ .wh,
        shrink: (input, stillDiffers) => (0,_frames_shrink_rows_js__WEBPACK_IMPORTED_MODULE_6__/* .dropRows */ .X)(blueprintFor(input), input, stillDiffers),
        needs: (witness) => nulls(witness).filter((need) => spaceFor(witness).has(witness, need)),
        has: (input, need) => spaceFor(input).has(input, need),
        without: (input, need) => spaceFor(input)
            .without(input, need)
            .filter((variant) => (0,_frames_variants_js__WEBPACK_IMPORTED_MODULE_5__/* .totalRows */ .wh)(variant) < (0,_frames_variants_js__WEBPACK_IMPORTED_MODULE_5__/* .totalRows */ .wh)(input)),
    };
}


/***/ }),

/***/ 8648:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cV: () => (/* binding */ LARGE_ROWS),
/* harmony export */   di: () => (/* binding */ unpackFrames),
/* harmony export */   u0: () => (/* binding */ FramePacker)
/* harmony export */ });
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3992);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8713);
/* harmony import */ var _values_arrow_column_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(131);
/* harmony import */ var _values_arrow_ipc_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1977);
/* harmony import */ var _values_arrow_types_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9000);
/* harmony import */ var _values_arrow_write_cells_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4846);
/* harmony import */ var _values_frame_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6362);
/* harmony import */ var _values_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6461);
/* harmony import */ var _replies_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2304);









/** A frame this long is sent as it is, without being joined to others. */
const LARGE_ROWS = 1000;
const encodedLargeFrames = new WeakMap();
const isTagged = (column) => column.type.name === "object" && column instanceof _values_frame_js__WEBPACK_IMPORTED_MODULE_7__/* .CellColumn */ .lh;
function headerOf(column) {
    const { name, type } = column;
    if (isTagged(column))
        return { name, dtype: "tagged" };
    if (type.family !== "category")
        return { name };
    return { name, dtype: type.name, categories: type.categories?.map((value) => (0,_values_json_js__WEBPACK_IMPORTED_MODULE_5__/* .toJson */ .a)(value)) ?? null };
}
function encodeGroup(frames) {
    const [first] = frames;
    const children = first.columns.map((column, index) => {
        const parts = frames.map((frame) => frame.columns[index]);
        if (!isTagged(column))
            return (0,_values_arrow_column_js__WEBPACK_IMPORTED_MODULE_1__/* .dataOf */ .qu)(parts);
        return (0,_values_arrow_write_cells_js__WEBPACK_IMPORTED_MODULE_4__/* .writeCells */ .rx)(new apache_arrow__WEBPACK_IMPORTED_MODULE_8__/* .Utf8 */ .YE(), parts.flatMap(_values_frame_js__WEBPACK_IMPORTED_MODULE_7__/* .cellsOf */ .nc).map((cell) => JSON.stringify((0,_values_json_js__WEBPACK_IMPORTED_MODULE_5__/* .toJson */ .a)(cell))));
    });
    const rows = frames.reduce((sum, frame) => sum + frame.rows, 0);
    return (0,_values_arrow_ipc_js__WEBPACK_IMPORTED_MODULE_2__/* .dataToIpc */ .yL)(children.map((_, index) => `c${index}`), children, rows, "stream");
}
const joinable = (left, right) => Math.max(left.rows, right.rows) < LARGE_ROWS &&
    left.columns.length === right.columns.length &&
    left.columns.every(({ name, type }, index) => name === right.columns[index].name && type === right.columns[index].type);
class FramePacker {
    groups = [];
    add = (frame) => {
        let table = this.groups.findIndex(({ frames }) => joinable(frames[0], frame));
        if (table < 0)
            table = this.groups.push({ frames: [], rows: 0 }) - 1;
        const group = this.groups[table];
        group.frames.push(frame);
        group.rows += frame.rows;
        const { form, dims, headless, fromRows, rows } = frame;
        return {
            table,
            start: group.rows - rows,
            rows,
            ...(form !== "frame" && { form }),
            ...(dims && { dims }),
            ...(headless && { headless }),
            ...(fromRows && { fromRows }),
        };
    };
    message(body) {
        const blobs = this.groups.map(({ frames }) => {
            const [first] = frames;
            if (first.rows < LARGE_ROWS)
                return encodeGroup(frames);
            if (!encodedLargeFrames.has(first))
                encodedLargeFrames.set(first, encodeGroup(frames));
            return encodedLargeFrames.get(first);
        });
        return { body: { ...body, tables: this.groups.map(({ frames }) => frames[0].columns.map(headerOf)) }, blobs };
    }
}
function named({ name, dtype, categories }, { type, data }) {
    if (dtype === "tagged")
        return new _values_arrow_column_js__WEBPACK_IMPORTED_MODULE_1__/* .ArrowColumn */ .cJ(name, { ...type, name: dtype }, data);
    const values = categories?.map((json) => (0,_values_json_js__WEBPACK_IMPORTED_MODULE_5__/* .fromJson */ .R)(json));
    return new _values_arrow_column_js__WEBPACK_IMPORTED_MODULE_1__/* .ArrowColumn */ .cJ(name, dtype ? (0,_values_arrow_types_js__WEBPACK_IMPORTED_MODULE_3__/* .categoryType */ .R)(type.arrow, values, dtype !== "category") : type, data);
}
const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
function unpackFrames({ body, blobs }) {
    const tables = _replies_js__WEBPACK_IMPORTED_MODULE_6__/* .tablesHeader */ .tO.parse(body.tables ?? []).map((header, index) => {
        const { columns } = (0,_values_arrow_ipc_js__WEBPACK_IMPORTED_MODULE_2__/* .frameFromIpc */ .ym)(blobs[index] ?? new Uint8Array());
        return header.map((column, position) => named(column, columns[position]));
    });
    const decode = (json) => {
        const { table, start, rows, form = "frame", dims, headless, fromRows } = json;
        const whole = tables[table];
        if (!whole || !isCount(start) || !isCount(rows) || whole.some((column) => start + rows > column.length)) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw("A message refers to rows that it does not hold.");
        }
        const columns = whole.map((column) => {
            const part = column.window(start, rows);
            if (column.type.name !== "tagged")
                return part;
            const cells = (0,_values_frame_js__WEBPACK_IMPORTED_MODULE_7__/* .cellsOf */ .nc)(part).map((text) => (0,_values_json_js__WEBPACK_IMPORTED_MODULE_5__/* .fromJson */ .R)(JSON.parse(text), decode));
            return new _values_frame_js__WEBPACK_IMPORTED_MODULE_7__/* .CellColumn */ .lh(column.name, (0,_values_arrow_types_js__WEBPACK_IMPORTED_MODULE_3__/* .objectColumnType */ .EB)(cells), cells);
        });
        return { kind: "frame", form, rows, columns, dims, headless, fromRows };
    };
    return decode;
}


/***/ }),

/***/ 8182:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ inlineFrame),
/* harmony export */   O: () => (/* binding */ inlineFrameReader)
/* harmony export */ });
/* harmony import */ var _values_frame_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6362);
/* harmony import */ var _values_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6461);


/** A type arrives as plain data: it has an Arrow type's fields, and none of its methods. */
const inlineFrame = (frame) => ({
    ...frame,
    columns: frame.columns.map((column) => ({
        name: column.name,
        type: column.type.name === "object" ? undefined : { ...column.type, categories: undefined },
        cells: (0,_values_frame_js__WEBPACK_IMPORTED_MODULE_1__/* .cellsOf */ .nc)(column).map((cell) => (0,_values_json_js__WEBPACK_IMPORTED_MODULE_0__/* .toJson */ .a)(cell, inlineFrame)),
    })),
});
function inlineFrameReader(typeOf) {
    const read = (json) => {
        const frame = json;
        const columns = frame.columns.map(({ name, type, cells: encoded }) => {
            const cells = encoded.map((cell) => (0,_values_json_js__WEBPACK_IMPORTED_MODULE_0__/* .fromJson */ .R)(cell, read));
            return new _values_frame_js__WEBPACK_IMPORTED_MODULE_1__/* .CellColumn */ .lh(name, typeOf(cells, type), cells);
        });
        return { ...frame, columns };
    };
    return read;
}


/***/ }),

/***/ 131:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cJ: () => (/* binding */ ArrowColumn),
/* harmony export */   pU: () => (/* binding */ columnFromChunks),
/* harmony export */   qu: () => (/* binding */ dataOf)
/* harmony export */ });
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3992);
/* harmony import */ var _frame_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6362);
/* harmony import */ var _gather_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2350);
/* harmony import */ var _read_cells_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8813);
/* harmony import */ var _types_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9000);
/* harmony import */ var _write_cells_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4846);






/** A window on Arrow buffers. The outputs of a whole batch share one piece of data. */
class ArrowColumn {
    name;
    type;
    data;
    offset;
    length;
    read;
    constructor(name, type, data, offset = 0, length = data.length, read = (0,_read_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .cellReader */ .ad)(data)) {
        this.name = name;
        this.type = type;
        this.data = data;
        this.offset = offset;
        this.length = length;
        this.read = read;
    }
    cell(row) {
        return this.read(this.offset + row);
    }
    window(start, length) {
        return new ArrowColumn(this.name, this.type, this.data, this.offset + start, length, this.read);
    }
    take(rows) {
        const shifted = new Int32Array(rows);
        if (this.offset > 0)
            for (let index = 0; index < shifted.length; index++)
                shifted[index] += this.offset;
        return new ArrowColumn(this.name, this.type, (0,_gather_js__WEBPACK_IMPORTED_MODULE_0__/* .gather */ .k)(this.type.arrow, [{ data: this.data, rows: shifted }]));
    }
}
const whole = (chunks) => chunks.map((data) => ({ data, rows: (0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .rowRange */ .sL)(0, data.length) }));
function joined(type, chunks) {
    return chunks.length === 1 && (0,_types_js__WEBPACK_IMPORTED_MODULE_2__/* .plainType */ .F9)(type) === type ? chunks[0] : (0,_gather_js__WEBPACK_IMPORTED_MODULE_0__/* .gather */ .k)(type, whole(chunks));
}
/** One column from the chunks of an Arrow table. A dictionary is decoded, and its values become the categories. */
function columnFromChunks(name, type, chunks) {
    if (!apache_arrow__WEBPACK_IMPORTED_MODULE_5__/* .DataType */ .pe.isDictionary(type))
        return new ArrowColumn(name, (0,_types_js__WEBPACK_IMPORTED_MODULE_2__/* .columnType */ .DW)((0,_types_js__WEBPACK_IMPORTED_MODULE_2__/* .plainType */ .F9)(type)), joined(type, chunks));
    const valueType = type.dictionary;
    const selections = chunks.map((chunk) => {
        const [indices, validity] = [chunk.values, (0,_read_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .validityOf */ .Gv)(chunk)];
        const rows = (0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .rowRange */ .sL)(0, chunk.length).map((row) => !validity || (0,_read_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .bitAt */ .rL)(validity, row) ? Number(indices[row]) : -1);
        return { data: joined(valueType, (chunk.dictionary?.data ?? [])), rows };
    });
    const categories = new Set(selections.flatMap(({ data }) => (0,_read_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .readAll */ .yw)(data)).filter((value) => value !== null));
    const data = (0,_gather_js__WEBPACK_IMPORTED_MODULE_0__/* .gather */ .k)((0,_types_js__WEBPACK_IMPORTED_MODULE_2__/* .plainType */ .F9)(valueType), selections);
    return new ArrowColumn(name, (0,_types_js__WEBPACK_IMPORTED_MODULE_2__/* .categoryType */ .R)((0,_types_js__WEBPACK_IMPORTED_MODULE_2__/* .plainType */ .F9)(valueType), [...categories], type.isOrdered), data);
}
/** The cells of these columns, which share a type, end to end. */
function dataOf(columns) {
    const [first] = columns;
    if (columns.length === 1 && first instanceof ArrowColumn) {
        return first.length === first.data.length ? first.data : first.take((0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .rowRange */ .sL)(0, first.length)).data;
    }
    const cells = [];
    for (const column of columns)
        for (const cell of (0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .cellsOf */ .nc)(column))
            cells.push(cell);
    return (0,_write_cells_js__WEBPACK_IMPORTED_MODULE_3__/* .writeCells */ .rx)(first.type.arrow, cells);
}


/***/ }),

/***/ 2350:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ narrowOffsets),
/* harmony export */   k: () => (/* binding */ gather)
/* harmony export */ });
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3992);
/* harmony import */ var _read_cells_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8813);
/* harmony import */ var _types_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9000);
/* harmony import */ var _write_cells_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4846);




/** Offsets as 32-bit numbers. One column's text is under 2 GiB, so the high words of large offsets are zero. */
function narrowOffsets(data) {
    const offsets = data.valueOffsets;
    if (offsets instanceof Int32Array)
        return offsets;
    const words = new Int32Array(offsets.buffer, offsets.byteOffset, offsets.length * 2);
    const narrow = new Int32Array(offsets.length);
    for (let index = 0; index < narrow.length; index++)
        narrow[index] = words[index * 2];
    return narrow;
}
/** Copies the selected rows into one piece of plain data, buffer to buffer where the layout is flat. */
function gather(type, selections) {
    const { family } = (0,_types_js__WEBPACK_IMPORTED_MODULE_1__/* .columnType */ .DW)(type);
    const length = selections.reduce((sum, { rows }) => sum + rows.length, 0);
    if ((0,_types_js__WEBPACK_IMPORTED_MODULE_1__/* .plainType */ .F9)(type) !== type ||
        apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .DataType */ .pe.isFixedSizeBinary(type) ||
        ["null", "list", "struct", "map"].includes(family)) {
        const cells = selections.flatMap(({ data, rows }) => {
            const read = (0,_read_cells_js__WEBPACK_IMPORTED_MODULE_0__/* .cellReader */ .ad)(data);
            return Array.from(rows, (row) => (row < 0 ? null : read(row)));
        });
        return (0,_write_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .writeCells */ .rx)((0,_types_js__WEBPACK_IMPORTED_MODULE_1__/* .plainType */ .F9)(type), cells);
    }
    const [nullBitmap, nullCount] = gatherBits(selections, length, _read_cells_js__WEBPACK_IMPORTED_MODULE_0__/* .validityOf */ .Gv);
    const buffers = family === "boolean"
        ? { data: gatherBits(selections, length, (data) => data.values)[0] }
        : family === "string" || family === "binary"
            ? gatherBytes(type, selections, length)
            : { data: gatherFixed(type, selections, length) };
    return (0,_write_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .assemble */ .fT)({ type, length, nullBitmap, nullCount, ...buffers });
}
function gatherBits(selections, length, bitsOf) {
    const target = new Uint8Array((length + 7) >> 3);
    let [at, unset] = [0, 0];
    for (const { data, rows } of selections) {
        const bits = bitsOf(data);
        for (let index = 0; index < rows.length; index++, at++) {
            const row = rows[index];
            if (row >= 0 && (!bits || (0,_read_cells_js__WEBPACK_IMPORTED_MODULE_0__/* .bitAt */ .rL)(bits, row)))
                target[at >> 3] |= 1 << (at & 7);
            else
                unset++;
        }
    }
    return [target, unset];
}
function gatherFixed(type, selections, length) {
    const Values = type.ArrayType;
    const width = apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .DataType */ .pe.isDecimal(type) ? type.bitWidth / 8 : Values.BYTES_PER_ELEMENT;
    // Copying whole words avoids making a BigInt for each 64-bit cell.
    const Unit = (width >= 4 ? Int32Array : Uint8Array);
    const stride = width / Unit.BYTES_PER_ELEMENT;
    const target = new Unit(length * stride);
    let at = 0;
    for (const { data, rows } of selections) {
        const values = data.values;
        const source = new Unit(values.buffer, values.byteOffset, Math.floor(values.byteLength / Unit.BYTES_PER_ELEMENT));
        for (let index = 0; index < rows.length; index++) {
            const from = Math.max(rows[index], 0) * stride;
            for (let part = 0; part < stride; part++)
                target[at++] = source[from + part];
        }
    }
    return new Values(target.buffer);
}
function gatherBytes(type, selections, length) {
    const sources = selections.map(({ data, rows }) => ({
        rows,
        bytes: data.values,
        from: narrowOffsets(data),
    }));
    const offsets = new Int32Array(length + 1);
    let at = 0;
    for (const { rows, from } of sources) {
        for (let index = 0; index < rows.length; index++, at++) {
            const row = rows[index];
            offsets[at + 1] = offsets[at] + (row < 0 ? 0 : from[row + 1] - from[row]);
        }
    }
    const target = new Uint8Array(offsets[length]);
    let end = 0;
    for (const { rows, from, bytes } of sources) {
        for (let index = 0; index < rows.length; index++) {
            const row = rows[index];
            if (row >= 0)
                for (let byte = from[row]; byte < from[row + 1]; byte++)
                    target[end++] = bytes[byte];
        }
    }
    return { valueOffsets: (0,_write_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .offsetsFor */ .s0)(type, offsets), data: target };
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

/***/ 8813:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gv: () => (/* binding */ validityOf),
/* harmony export */   ad: () => (/* binding */ cellReader),
/* harmony export */   rL: () => (/* binding */ bitAt),
/* harmony export */   t0: () => (/* binding */ temporalLayout),
/* harmony export */   yw: () => (/* binding */ readAll)
/* harmony export */ });
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3992);
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(866);
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2365);
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4896);
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2138);
/* harmony import */ var _types_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9000);



const bitAt = (bitmap, index) => (bitmap[index >> 3] & (1 << (index & 7))) !== 0;
const validityOf = (data) => data.nullCount > 0 && data.nullBitmap?.length ? data.nullBitmap : undefined;
const bytesOf = (view) => Buffer.from(view.buffer, view.byteOffset, view.byteLength);
function cellReader(data) {
    const read = presentReader(data);
    const validity = validityOf(data);
    return validity ? (row) => (bitAt(validity, row) ? read(row) : null) : read;
}
/** The kind of a temporal type's values, and the nanoseconds in one stored tick. */
function temporalLayout(type) {
    if (apache_arrow__WEBPACK_IMPORTED_MODULE_2__/* .DataType */ .pe.isDate(type))
        return ["date", type.unit === apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .DateUnit */ .f.DAY ? _time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_ : _time_js__WEBPACK_IMPORTED_MODULE_0__/* .MILLISECOND */ .oG];
    if (apache_arrow__WEBPACK_IMPORTED_MODULE_2__/* .DataType */ .pe.isTimestamp(type))
        return ["datetime", _types_js__WEBPACK_IMPORTED_MODULE_1__/* .UNIT_NS */ .Z5[type.unit]];
    if (apache_arrow__WEBPACK_IMPORTED_MODULE_2__/* .DataType */ .pe.isTime(type))
        return ["time", _types_js__WEBPACK_IMPORTED_MODULE_1__/* .UNIT_NS */ .Z5[type.unit]];
    return apache_arrow__WEBPACK_IMPORTED_MODULE_2__/* .DataType */ .pe.isDuration(type) ? ["duration", _types_js__WEBPACK_IMPORTED_MODULE_1__/* .UNIT_NS */ .Z5[type.unit]] : undefined;
}
function presentReader(data) {
    const type = data.type;
    const values = data.values;
    if (apache_arrow__WEBPACK_IMPORTED_MODULE_2__/* .DataType */ .pe.isInt(type))
        return (row) => BigInt(values[row]);
    if (apache_arrow__WEBPACK_IMPORTED_MODULE_2__/* .DataType */ .pe.isFloat(type)) {
        return type.precision === apache_arrow__WEBPACK_IMPORTED_MODULE_4__/* .Precision */ .j.HALF
            ? (row) => apache_arrow__WEBPACK_IMPORTED_MODULE_5__/* .util */ .ZS.uint16ToFloat64(values[row])
            : (row) => values[row];
    }
    if (apache_arrow__WEBPACK_IMPORTED_MODULE_2__/* .DataType */ .pe.isBool(type))
        return (row) => bitAt(data.values, row);
    if (apache_arrow__WEBPACK_IMPORTED_MODULE_2__/* .DataType */ .pe.isDecimal(type))
        return decimalReader(data.values, type.bitWidth, type.scale);
    const temporal = temporalLayout(type);
    if (temporal) {
        const [kind, tick] = temporal;
        const zone = apache_arrow__WEBPACK_IMPORTED_MODULE_2__/* .DataType */ .pe.isTimestamp(type) && type.timezone;
        return zone
            ? (row) => ({ kind, ns: BigInt(values[row]) * tick, zone })
            : (row) => ({ kind, ns: BigInt(values[row]) * tick });
    }
    if (apache_arrow__WEBPACK_IMPORTED_MODULE_2__/* .DataType */ .pe.isDictionary(type)) {
        const dictionary = (data.dictionary?.data ?? []).flatMap((chunk) => readAll(chunk));
        return (row) => dictionary[Number(values[row])] ?? null;
    }
    if (apache_arrow__WEBPACK_IMPORTED_MODULE_2__/* .DataType */ .pe.isNull(type))
        return () => null;
    return ["string", "binary"].includes((0,_types_js__WEBPACK_IMPORTED_MODULE_1__/* .columnType */ .DW)(type).family) ? bytesReader(data) : nestedReader(data);
}
function readAll(data) {
    const read = cellReader(data);
    return Array.from({ length: data.length }, (_, row) => read(row));
}
function decimalReader(words, bits, scale) {
    const stride = bits / 32;
    return (row) => {
        let unsigned = 0n;
        for (let word = stride - 1; word >= 0; word--)
            unsigned = (unsigned << 32n) | BigInt(words[row * stride + word]);
        return { kind: "decimal", unscaled: BigInt.asIntN(bits, unsigned), scale };
    };
}
function bytesReader(data) {
    const type = data.type;
    const bytes = bytesOf(data.values ?? new Uint8Array());
    const cut = (from, start, end) => (0,_types_js__WEBPACK_IMPORTED_MODULE_1__/* .isText */ .KH)(type) ? from.toString("utf8", start, end) : { kind: "bytes", bytes: from.subarray(start, end) };
    if (apache_arrow__WEBPACK_IMPORTED_MODULE_2__/* .DataType */ .pe.isFixedSizeBinary(type))
        return (row) => cut(bytes, row * type.byteWidth, (row + 1) * type.byteWidth);
    if (apache_arrow__WEBPACK_IMPORTED_MODULE_2__/* .DataType */ .pe.isUtf8View(type) || apache_arrow__WEBPACK_IMPORTED_MODULE_2__/* .DataType */ .pe.isBinaryView(type)) {
        // A view is 16 bytes: the length, then up to 12 bytes inline, or else a prefix, a buffer and an offset.
        return (row) => {
            const length = bytes.readInt32LE(row * 16);
            if (length <= 12)
                return cut(bytes, row * 16 + 4, row * 16 + 4 + length);
            const start = bytes.readInt32LE(row * 16 + 12);
            return cut(bytesOf(data.variadicBuffers[bytes.readInt32LE(row * 16 + 8)]), start, start + length);
        };
    }
    const offsets = data.valueOffsets;
    return (row) => cut(bytes, Number(offsets[row]), Number(offsets[row + 1]));
}
function nestedReader(data) {
    const type = data.type;
    const children = data.children.map(cellReader);
    if (apache_arrow__WEBPACK_IMPORTED_MODULE_2__/* .DataType */ .pe.isStruct(type)) {
        return (row) => ({ kind: "map", entries: type.children.map(({ name }, index) => [name, children[index](row)]) });
    }
    const offsets = data.valueOffsets;
    const start = (row) => (apache_arrow__WEBPACK_IMPORTED_MODULE_2__/* .DataType */ .pe.isFixedSizeList(type) ? row * type.listSize : Number(offsets[row]));
    const items = (row) => Array.from({ length: start(row + 1) - start(row) }, (_, index) => children[0](start(row) + index));
    if ((0,_types_js__WEBPACK_IMPORTED_MODULE_1__/* .isListType */ .Fs)(type))
        return (row) => ({ kind: "list", items: items(row) });
    const pair = ({ entries }) => [entries[0][1], entries[1][1]];
    return (row) => ({ kind: "map", entries: items(row).map(pair) });
}


/***/ }),

/***/ 9000:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $W: () => (/* binding */ arrowTypeOf),
/* harmony export */   DW: () => (/* binding */ columnType),
/* harmony export */   EB: () => (/* binding */ objectColumnType),
/* harmony export */   F9: () => (/* binding */ plainType),
/* harmony export */   Fs: () => (/* binding */ isListType),
/* harmony export */   KH: () => (/* binding */ isText),
/* harmony export */   R: () => (/* binding */ categoryType),
/* harmony export */   Vc: () => (/* binding */ listType),
/* harmony export */   YX: () => (/* binding */ structType),
/* harmony export */   Z5: () => (/* binding */ UNIT_NS),
/* harmony export */   ZJ: () => (/* binding */ OBJECT_TYPE),
/* harmony export */   az: () => (/* binding */ childTypes),
/* harmony export */   kn: () => (/* binding */ UNIT_NAMES)
/* harmony export */ });
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8513);
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3992);
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6353);
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4895);
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2365);
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8127);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8713);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8133);
/* harmony import */ var _javascript_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(5296);
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2138);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5634);






const { /* DataType */ "pe": DataType } = apache_arrow__WEBPACK_IMPORTED_MODULE_2__;
/** Both are indexed by Arrow's `TimeUnit`. */
const UNIT_NAMES = ["s", "ms", "us", "ns"];
const UNIT_NS = [_time_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2, _time_js__WEBPACK_IMPORTED_MODULE_1__/* .MILLISECOND */ .oG, _time_js__WEBPACK_IMPORTED_MODULE_1__/* .MICROSECOND */ .X0, 1n];
const isText = (type) => DataType.isUtf8(type) || DataType.isLargeUtf8(type) || DataType.isUtf8View(type);
const isBinary = (type) => DataType.isBinary(type) ||
    DataType.isLargeBinary(type) ||
    DataType.isBinaryView(type) ||
    DataType.isFixedSizeBinary(type);
const isListType = (type) => DataType.isList(type) || DataType.isLargeList(type) || DataType.isFixedSizeList(type);
const childTypes = (type) => (type.children ?? []).map((field) => field.type);
const listType = (item) => new apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .List */ .B8(new apache_arrow__WEBPACK_IMPORTED_MODULE_4__/* .Field */ .D("item", item, true));
const structType = (fields) => new apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .Struct */ ._k(fields.map(([name, type]) => new apache_arrow__WEBPACK_IMPORTED_MODULE_4__/* .Field */ .D(name, type, true)));
function describe(type) {
    const inner = () => childTypes(type)
        .map((child) => describe(child)[1])
        .join(", ");
    if (DataType.isInt(type))
        return ["integer", `${type.isSigned ? "int" : "uint"}${type.bitWidth}`];
    if (DataType.isFloat(type))
        return ["float", `float${16 << type.precision}`];
    if (DataType.isBool(type))
        return ["boolean", "boolean"];
    if (isText(type))
        return ["string", "string"];
    if (isBinary(type))
        return ["binary", "binary"];
    if (DataType.isDecimal(type))
        return ["decimal", `decimal(${type.precision}, ${type.scale})`];
    if (DataType.isDate(type))
        return ["date", "date"];
    if (DataType.isTime(type))
        return ["time", `time[${UNIT_NAMES[type.unit]}]`];
    if (DataType.isDuration(type))
        return ["duration", `duration[${UNIT_NAMES[type.unit]}]`];
    if (DataType.isTimestamp(type)) {
        return ["datetime", `datetime[${UNIT_NAMES[type.unit]}${type.timezone ? `, ${type.timezone}` : ""}]`];
    }
    if (DataType.isNull(type))
        return ["null", "null"];
    if (DataType.isMap(type))
        return ["map", `map<${inner()}>`];
    if (isListType(type))
        return ["list", `list<${inner()}>`];
    if (DataType.isStruct(type))
        return ["struct", `struct<${inner()}>`];
    if (DataType.isDictionary(type))
        return ["category", "category"];
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw(`Arrow columns of type ${apache_arrow__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU[type.typeId]} cannot be compared exactly. Convert the column first.`);
}
/** Casting asks for a type's family once for each cell. */
const described = new WeakMap();
function columnType(type) {
    let known = described.get(type);
    if (!known) {
        const [family, name] = describe(type);
        described.set(type, (known = { family, name, arrow: type }));
    }
    return known;
}
function categoryType(values, categories, ordered = false) {
    return { family: "category", name: ordered ? "ordered category" : "category", arrow: values, categories, ordered };
}
const OBJECT_TYPE = { family: "object", name: "object", arrow: new apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .Null */ .Uv() };
/** The same type in the layout that Parity writes: no dictionaries, views or half floats at any depth. */
function plainType(type) {
    if (DataType.isDictionary(type))
        return plainType(type.dictionary);
    if (DataType.isUtf8View(type))
        return new apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .Utf8 */ .YE();
    if (DataType.isBinaryView(type))
        return new apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .Binary */ .yI();
    if (DataType.isFloat(type) && type.precision === apache_arrow__WEBPACK_IMPORTED_MODULE_6__/* .Precision */ .j.HALF)
        return new apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .Float32 */ .gh();
    const children = childTypes(type).map(plainType);
    if (children.every((child, index) => child === childTypes(type)[index]))
        return type;
    if (DataType.isStruct(type))
        return structType(type.children.map(({ name }, index) => [name, children[index]]));
    if (DataType.isMap(type))
        return new apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .Map_ */ .WD(new apache_arrow__WEBPACK_IMPORTED_MODULE_4__/* .Field */ .D("entries", children[0], false));
    return listType(children[0]);
}
const DECIMAL_LIMIT = (0,_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .pow10 */ .eC)(38);
/** The Arrow type that holds all of these values unchanged, if there is one. */
function arrowTypeOf(values) {
    const present = values.filter((value) => value !== null);
    const [first] = present;
    if (first === undefined)
        return new apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .Null */ .Uv();
    const kind = (0,_value_js__WEBPACK_IMPORTED_MODULE_8__/* .kindOf */ .I)(first);
    if (present.some((value) => (0,_value_js__WEBPACK_IMPORTED_MODULE_8__/* .kindOf */ .I)(value) !== kind))
        return undefined;
    switch (kind) {
        case "boolean":
            return new apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .Bool */ .x();
        case "integer":
            if (present.every((value) => BigInt.asIntN(64, value) === value))
                return new apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .Int64 */ .CG();
            return present.every((value) => BigInt.asUintN(64, value) === value) ? new apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .Uint64 */ .Rf() : undefined;
        case "float":
            return new apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .Float64 */ .$G();
        case "string":
            return new apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .Utf8 */ .YE();
        case "bytes":
            return new apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .Binary */ .yI();
        case "decimal": {
            const scale = present.reduce((most, value) => Math.max(most, value.scale), 0);
            const fits = present.every((value) => (0,_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .abs */ .tn)((0,_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .atScale */ .oG)(value, scale)) < DECIMAL_LIMIT);
            return fits && scale <= 38 ? new apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .Decimal */ .Ww(scale, 38, 128) : undefined;
        }
        case "date":
            return new apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .DateDay */ .R8();
        case "list":
        case "tuple": {
            const item = arrowTypeOf(present.filter(_value_js__WEBPACK_IMPORTED_MODULE_8__/* .isList */ .Lv).flatMap((list) => list.items));
            return item && listType(item);
        }
        case "map":
            return structTypeOf(present);
        default:
            return (0,_value_js__WEBPACK_IMPORTED_MODULE_8__/* .isTemporal */ .jG)(first) ? temporalTypeOf(present) : undefined;
    }
}
function temporalTypeOf(values) {
    const times = values.filter(_value_js__WEBPACK_IMPORTED_MODULE_8__/* .isTemporal */ .jG);
    const { kind, zone } = times[0];
    if (times.some((time) => (time.zone === undefined) !== (zone === undefined)))
        return undefined;
    const unit = times.some(({ ns }) => ns % _time_js__WEBPACK_IMPORTED_MODULE_1__/* .MICROSECOND */ .X0 !== 0n) ? apache_arrow__WEBPACK_IMPORTED_MODULE_9__/* .TimeUnit */ .y.NANOSECOND : apache_arrow__WEBPACK_IMPORTED_MODULE_9__/* .TimeUnit */ .y.MICROSECOND;
    const limit = 2n ** 63n * UNIT_NS[unit];
    if (times.some(({ ns }) => ns < -limit || ns >= limit))
        return undefined;
    if (kind === "time")
        return new apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .Time */ .gX(unit, 64);
    return kind === "duration" ? new apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .Duration */ .dw(unit) : new apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .Timestamp */ .Dc(unit, zone);
}
function structTypeOf(values) {
    const byName = new Map();
    for (const [key, value] of values.filter(_value_js__WEBPACK_IMPORTED_MODULE_8__/* .isMap */ .jh).flatMap((map) => map.entries)) {
        if (typeof key !== "string")
            return undefined;
        if (!byName.has(key))
            byName.set(key, []);
        byName.get(key).push(value);
    }
    const fields = [...byName].map(([name, cells]) => [name, arrowTypeOf(cells)]);
    return fields.every(([, type]) => type) ? structType(fields) : undefined;
}
/** The type of a column of Python or JavaScript objects: the family that they share, if any. */
function objectColumnType(cells) {
    const shared = arrowTypeOf(cells);
    const isOpen = DataType.isTimestamp(shared) && shared.timezone === _javascript_js__WEBPACK_IMPORTED_MODULE_10__/* .JS_DATE_ZONE */ .m;
    return shared && !isOpen ? { ...OBJECT_TYPE, family: columnType(shared).family } : OBJECT_TYPE;
}


/***/ }),

/***/ 4846:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dd: () => (/* binding */ bitmapOf),
/* harmony export */   fT: () => (/* binding */ assemble),
/* harmony export */   rx: () => (/* binding */ writeCells),
/* harmony export */   s0: () => (/* binding */ offsetsFor)
/* harmony export */ });
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(424);
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3992);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8133);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5634);
/* harmony import */ var _read_cells_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8813);
/* harmony import */ var _types_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9000);





/** `makeData` has an overload for each type, and none for a type that is known only at run time. */
const assemble = apache_arrow__WEBPACK_IMPORTED_MODULE_2__/* .makeData */ .Hg;
function bitmapOf(length, isSet) {
    const bitmap = new Uint8Array((length + 7) >> 3);
    let unset = 0;
    for (let index = 0; index < length; index++) {
        if (isSet(index))
            bitmap[index >> 3] |= 1 << (index & 7);
        else
            unset++;
    }
    return [bitmap, unset];
}
function offsetsFor(type, offsets) {
    return type.OffsetArrayType === BigInt64Array ? BigInt64Array.from(offsets, BigInt) : offsets;
}
/** Arrow data from cells that the type can hold. */
function writeCells(type, cells) {
    const [nullBitmap, nullCount] = bitmapOf(cells.length, (row) => cells[row] !== null);
    return assemble({ type, length: cells.length, nullBitmap, nullCount, ...buffersOf(type, cells) });
}
function buffersOf(type, cells) {
    switch ((0,_types_js__WEBPACK_IMPORTED_MODULE_1__/* .columnType */ .DW)(type).family) {
        case "null":
            return {};
        case "boolean":
            return { data: bitmapOf(cells.length, (row) => cells[row] === true)[0] };
        case "string":
        case "binary":
            return byteBuffers(type, cells);
        case "struct":
        case "list":
        case "map":
            return nestedBuffers(type, cells);
        default:
            return { data: apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .DataType */ .pe.isDecimal(type) ? decimalWords(type.bitWidth, type.scale, cells) : numbers(type, cells) };
    }
}
function numbers(type, cells) {
    const values = new type.ArrayType(cells.length);
    const store = values instanceof BigInt64Array || values instanceof BigUint64Array ? BigInt : Number;
    const tick = (0,_read_cells_js__WEBPACK_IMPORTED_MODULE_0__/* .temporalLayout */ .t0)(type)?.[1];
    cells.forEach((cell, row) => {
        if (cell !== null)
            values[row] = store(tick ? (0,_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .floorDiv */ .wh)(cell.ns, tick) : cell);
    });
    return values;
}
function decimalWords(bits, scale, cells) {
    const stride = bits / 32;
    const words = new Uint32Array(cells.length * stride);
    cells.forEach((cell, row) => {
        let rest = cell === null ? 0n : (0,_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .atScale */ .oG)((0,_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .toDecimal */ .nI)(cell), scale);
        for (let word = 0; word < stride; word++, rest >>= 32n)
            words[row * stride + word] = Number(rest & 0xffffffffn);
    });
    return words;
}
function runningTotals(cells, sizeOf) {
    const offsets = new Int32Array(cells.length + 1);
    cells.forEach((cell, row) => (offsets[row + 1] = offsets[row] + sizeOf(cell)));
    return offsets;
}
function byteBuffers(type, cells) {
    if ((0,_types_js__WEBPACK_IMPORTED_MODULE_1__/* .isText */ .KH)(type)) {
        const offsets = runningTotals(cells, (cell) => (cell === null ? 0 : Buffer.byteLength(cell)));
        return { valueOffsets: offsetsFor(type, offsets), data: Buffer.from(cells.join("")) };
    }
    const empty = new Uint8Array(apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .DataType */ .pe.isFixedSizeBinary(type) ? type.byteWidth : 0);
    const bytes = (cell) => (cell === null ? empty : cell.bytes);
    const offsets = runningTotals(cells, (cell) => bytes(cell).length);
    return { valueOffsets: offsetsFor(type, offsets), data: Buffer.concat(cells.map(bytes)) };
}
function nestedBuffers(type, cells) {
    const children = (0,_types_js__WEBPACK_IMPORTED_MODULE_1__/* .childTypes */ .az)(type);
    if (apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .DataType */ .pe.isStruct(type)) {
        const field = (name) => cells.map((cell) => ((0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isMap */ .jh)(cell) ? ((0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .fieldOf */ ._F)(cell, name) ?? null) : null));
        return { children: type.children.map(({ name }, index) => writeCells(children[index], field(name))) };
    }
    const child = children[0];
    const itemsOf = (cell) => {
        if ((0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isList */ .Lv)(cell))
            return cell.items;
        if (!(0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isMap */ .jh)(cell))
            return new Array(apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .DataType */ .pe.isFixedSizeList(type) ? type.listSize : 0).fill(null);
        return cell.entries.map((entry) => ({
            kind: "map",
            entries: entry.map((part, at) => [child.children[at].name, part]),
        }));
    };
    const offsets = runningTotals(cells, (cell) => itemsOf(cell).length);
    return { valueOffsets: offsetsFor(type, offsets), child: writeCells(child, cells.flatMap(itemsOf)) };
}


/***/ }),

/***/ 5464:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   As: () => (/* binding */ integerRange),
/* harmony export */   Hz: () => (/* binding */ parseFloatText),
/* harmony export */   wg: () => (/* binding */ cast)
/* harmony export */ });
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3992);
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2365);
/* harmony import */ var _arrow_read_cells_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8813);
/* harmony import */ var _arrow_types_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9000);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8872);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8133);
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2138);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5634);
/* harmony import */ var _zones_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2772);








const SPECIAL_FLOATS = { nan: NaN, inf: Infinity, infinity: Infinity };
function integerRange(bits, signed) {
    return signed ? [-(1n << BigInt(bits - 1)), (1n << BigInt(bits - 1)) - 1n] : [0n, (1n << BigInt(bits)) - 1n];
}
function parseFloatText(text) {
    if (/^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text))
        return Number(text);
    const [, sign, word] = /^([+-]?)(nan|inf|infinity)$/i.exec(text) ?? [];
    return word ? (sign === "-" ? -1 : 1) * SPECIAL_FLOATS[word.toLowerCase()] : undefined;
}
/** The value as a cell of the type, or undefined when the type cannot hold it. Text is read in its ISO spelling. */
function cast(value, type) {
    if (value === null)
        return null;
    if (apache_arrow__WEBPACK_IMPORTED_MODULE_5__/* .DataType */ .pe.isInt(type)) {
        const whole = scaled(value, 0);
        return whole !== undefined && BigInt[type.isSigned ? "asIntN" : "asUintN"](type.bitWidth, whole) === whole
            ? whole
            : undefined;
    }
    if (apache_arrow__WEBPACK_IMPORTED_MODULE_5__/* .DataType */ .pe.isDecimal(type)) {
        const unscaled = scaled(value, type.scale);
        if (unscaled === undefined || (0,_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .abs */ .tn)(unscaled) >= (0,_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .pow10 */ .eC)(type.precision))
            return undefined;
        return { kind: "decimal", unscaled, scale: type.scale };
    }
    if (apache_arrow__WEBPACK_IMPORTED_MODULE_5__/* .DataType */ .pe.isFloat(type)) {
        const float = typeof value === "string" ? parseFloatText(value) : (0,_value_js__WEBPACK_IMPORTED_MODULE_7__/* .isNumeric */ .kf)(value) ? (0,_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .toFloat */ .SP)(value) : undefined;
        if (float === undefined || type.precision === apache_arrow__WEBPACK_IMPORTED_MODULE_8__/* .Precision */ .j.DOUBLE)
            return float;
        return Number.isFinite(Math.fround(float)) === Number.isFinite(float) ? Math.fround(float) : undefined;
    }
    const children = (0,_arrow_types_js__WEBPACK_IMPORTED_MODULE_1__/* .childTypes */ .az)(type);
    switch ((0,_arrow_types_js__WEBPACK_IMPORTED_MODULE_1__/* .columnType */ .DW)(type).family) {
        case "boolean":
            if (typeof value === "boolean")
                return value;
            return typeof value === "string" && /^(true|false)$/i.test(value) ? value.length === 4 : undefined;
        case "string":
            if (typeof value === "string")
                return value.isWellFormed() ? value : undefined;
            return (0,_value_js__WEBPACK_IMPORTED_MODULE_7__/* .isNumeric */ .kf)(value) || (0,_value_js__WEBPACK_IMPORTED_MODULE_7__/* .isTemporal */ .jG)(value) ? (0,_format_js__WEBPACK_IMPORTED_MODULE_2__/* .formatValue */ .Fl)(value) : undefined;
        case "binary":
            return typeof value === "string"
                ? { kind: "bytes", bytes: Buffer.from(value) }
                : (0,_value_js__WEBPACK_IMPORTED_MODULE_7__/* .isBytes */ .aY)(value)
                    ? value
                    : undefined;
        case "list": {
            const items = (0,_value_js__WEBPACK_IMPORTED_MODULE_7__/* .isList */ .Lv)(value) ? value.items.map((item) => cast(item, children[0])) : [undefined];
            return items.includes(undefined) ? undefined : (0,_value_js__WEBPACK_IMPORTED_MODULE_7__/* .listOf */ .c3)(items);
        }
        case "struct": {
            const names = type.children.map(({ name }) => name);
            if (!(0,_value_js__WEBPACK_IMPORTED_MODULE_7__/* .isMap */ .jh)(value) || value.entries.some(([key]) => !names.includes(key)))
                return undefined;
            const cells = names.map((name, index) => cast((0,_value_js__WEBPACK_IMPORTED_MODULE_7__/* .fieldOf */ ._F)(value, name) ?? null, children[index]));
            return cells.includes(undefined)
                ? undefined
                : { kind: "map", entries: names.map((name, at) => [name, cells[at]]) };
        }
        case "map":
            return (0,_value_js__WEBPACK_IMPORTED_MODULE_7__/* .isMap */ .jh)(value) ? value : undefined;
        default:
            return castTemporal(value, type);
    }
}
function scaled(value, scale) {
    if (typeof value === "bigint" && scale === 0)
        return value;
    const decimal = typeof value === "string" ? (0,_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .parseDecimal */ .$Q)(value) : (0,_value_js__WEBPACK_IMPORTED_MODULE_7__/* .isNumeric */ .kf)(value) ? (0,_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .toDecimal */ .nI)(value) : undefined;
    return decimal && (0,_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .withoutTrailingZeros */ .Im)(decimal).scale <= scale ? (0,_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .atScale */ .oG)(decimal, scale) : undefined;
}
function readTemporal(value, kind) {
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_7__/* .isTemporal */ .jG)(value))
        return value;
    if (kind === "date" || kind === "datetime")
        return typeof value === "string" ? (0,_time_js__WEBPACK_IMPORTED_MODULE_3__/* .parseIso */ .P$)(value) : undefined;
    // A bare number is a duration in seconds.
    const seconds = kind === "duration" ? scaled(value, String(_time_js__WEBPACK_IMPORTED_MODULE_3__/* .SECOND */ .Z2).length - 1) : undefined;
    const ns = seconds ?? (typeof value === "string" ? (kind === "time" ? _time_js__WEBPACK_IMPORTED_MODULE_3__/* .parseClock */ .gS : _time_js__WEBPACK_IMPORTED_MODULE_3__/* .parseSpan */ .wr)(value) : undefined);
    return ns === undefined ? undefined : { kind, ns };
}
function castTemporal(value, type) {
    const [kind, tick] = (0,_arrow_read_cells_js__WEBPACK_IMPORTED_MODULE_0__/* .temporalLayout */ .t0)(type) ?? [];
    const time = kind && readTemporal(value, kind);
    if (!time || !tick)
        return undefined;
    const onCalendar = (candidate) => candidate === "date" || candidate === "datetime";
    if (time.kind !== kind && !(onCalendar(time.kind) && onCalendar(kind)))
        return undefined;
    const zone = apache_arrow__WEBPACK_IMPORTED_MODULE_5__/* .DataType */ .pe.isTimestamp(type) && type.timezone;
    const ns = zone && time.zone === undefined ? (0,_zones_js__WEBPACK_IMPORTED_MODULE_4__/* .wallToInstant */ .FO)(zone, time.ns) : time.ns;
    if (ns % (kind === "date" ? _time_js__WEBPACK_IMPORTED_MODULE_3__/* .DAY */ .d_ : tick) !== 0n || BigInt.asIntN(64, ns / tick) !== ns / tick)
        return undefined;
    return zone ? { kind, ns, zone } : { kind, ns };
}


/***/ }),

/***/ 5296:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ isJsDate),
/* harmony export */   m: () => (/* binding */ JS_DATE_ZONE)
/* harmony export */ });
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5634);

/**
 * A JavaScript `Date` is an instant, but it is also all that the language has for a date or a naive datetime. This
 * spelling of UTC marks a value as one, and travels wherever a zone does.
 */
const JS_DATE_ZONE = "Etc/Universal";
const isJsDate = (value) => (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isTemporal */ .jG)(value) && value.zone === JS_DATE_ZONE;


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


/***/ })

};
