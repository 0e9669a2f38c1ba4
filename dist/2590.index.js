export const id = 2590;
export const ids = [2590];
export const modules = {

/***/ 200:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  datasetSpace: () => (/* binding */ datasetSpace)
});

// EXTERNAL MODULE: ./src/config/dataset.ts
var dataset = __webpack_require__(8947);
// EXTERNAL MODULE: ./src/inputs/frames/plan.ts
var frames_plan = __webpack_require__(5600);
// EXTERNAL MODULE: ./src/inputs/frames/space.ts + 9 modules
var space = __webpack_require__(7663);
// EXTERNAL MODULE: ./src/inputs/datasets/catalog.ts + 1 modules
var datasets_catalog = __webpack_require__(7725);
;// CONCATENATED MODULE: ./src/inputs/datasets/explanations.ts
const ADVICE = {
    nulls: "Look at how each side counts, averages and compares a run of missing readings.",
    gap: "One side may take a row for a fixed length of time, or the row before for the previous step.",
    jitter: "One side may expect readings exactly on the grid, or an exact step between them.",
    duplicates: "One side counts a repeated reading twice. A side can ask for `deduplicated = true`.",
    out_of_order: "One side relies on the order in which rows arrive. A side can ask for `sorted = true`.",
    dst: "One side may count in wall time or with a fixed offset, and the other in elapsed time.",
    planted: "Look at how each side treats a stuck sensor, and a reading outside its column's bounds.",
};
/** What bisection found, as a sentence. */
function explainStresses(stresses) {
    const which = stresses.length === 1
        ? `The ${stresses[0]} stress alone brings out the difference`
        : `The difference needs the ${stresses.join(" and ")} stresses together`;
    return [`${which}, and clean data does not.`, ...stresses.map((stress) => ADVICE[stress])].join(" ");
}

// EXTERNAL MODULE: ./src/values/frame.ts
var values_frame = __webpack_require__(6362);
// EXTERNAL MODULE: ./src/inputs/datasets/tidy.ts
var tidy = __webpack_require__(9722);
;// CONCATENATED MODULE: ./src/inputs/datasets/marks.ts



const MARKS = {
    nulls: ({ columns }) => columns.some((column) => (0,values_frame/* cellsOf */.nc)(column).includes(null)),
    duplicates(frame, { dataset }) {
        const [rows, repeats] = (0,tidy/* timeOrder */.AF)(frame, dataset);
        return rows.some((_, at) => repeats(at));
    },
    out_of_order(frame, { dataset }) {
        const [[rows], ranks] = [(0,tidy/* timeOrder */.AF)(frame, dataset), (0,tidy/* entityRanks */.F8)(frame, dataset)];
        return rows.some((row, at) => at > 0 && row < rows[at - 1] && ranks[row] === ranks[rows[at - 1]]);
    },
};
/** Whether the rows show the stress, or undefined for one that leaves no mark. */
function showsStress(input, stress, plan) {
    const mark = MARKS[stress];
    return mark && (0,frames_plan/* framesOf */.kA)(input).some((frame) => (0,values_frame/* columnNamed */.c1)(frame, plan.dataset.time) && mark(frame, plan));
}

// EXTERNAL MODULE: ./src/values/order.ts
var order = __webpack_require__(6915);
// EXTERNAL MODULE: ./src/inputs/frames/variants.ts
var variants = __webpack_require__(5089);
// EXTERNAL MODULE: ./src/inputs/shrink/chunks.ts
var chunks = __webpack_require__(8408);
;// CONCATENATED MODULE: ./src/inputs/datasets/narrow.ts





/** Runs only the candidates that are allowed. */
const onlyWhere = (stillDiffers, isAllowed) => (candidates) => (0,variants/* firstDiffering */.xL)(candidates.map((candidate) => (isAllowed(candidate) ? candidate : undefined)), stillDiffers);
/** The fewest stresses under which the difference shows: one alone, or else some that it needs together. */
async function bisectStresses(stresses, differsWith) {
    const chosen = (kept) => Array.from(kept, (index) => stresses[index]);
    const kept = await (0,chunks/* removeChunks */.T)(stresses.length, async ([candidate]) => candidate.length > 0 && (await differsWith(chosen(candidate))) ? 0 : -1);
    return chosen(kept);
}
function cellsIn(frame, name) {
    const column = (0,values_frame/* columnNamed */.c1)(frame, name);
    return column && (0,values_frame/* cellsOf */.nc)(column);
}
/** The rows of `input` whose value of the column also stands in `part`. A table without the column is kept whole. */
function limitedTo(part, name, input) {
    const kept = new Set((0,frames_plan/* framesOf */.kA)(part).flatMap((frame) => (0,order/* distinct */.dM)(new Set(cellsIn(frame, name))).map(order/* keyOf */.TN)));
    const values = (0,frames_plan/* framesOf */.kA)(input).map((frame) => {
        const cells = cellsIn(frame, name);
        return cells ? (0,values_frame/* takeRows */.LY)(frame, (0,values_frame/* rowRange */.sL)(0, frame.rows).filter((row) => kept.has((0,order/* keyOf */.TN)(cells[row])))) : frame;
    });
    return { ...input, values };
}
/** Each row's place among a column's values, over all of the tables that have the column. */
function ranksOf(input, name) {
    const columns = (0,frames_plan/* framesOf */.kA)(input).map((frame) => cellsIn(frame, name));
    const ordered = (0,order/* distinct */.dM)(columns.flatMap((cells) => cells ?? [])).sort(order/* compareValues */.ck);
    const places = new Map(ordered.map((value, rank) => [(0,order/* keyOf */.TN)(value), rank]));
    return [ordered.length, columns.map((cells) => cells && Int32Array.from(cells, (cell) => places.get((0,order/* keyOf */.TN)(cell))))];
}
/** Keeps an ever narrower run of the column's values, in every table at once. */
async function narrowBy(input, name, stillDiffers) {
    const [count, ranks] = ranksOf(input, name);
    let [best, low, high] = [input, 0, count];
    async function keeps(from, to) {
        const values = input.values.map((value, at) => {
            const [frame, own] = [value, ranks[at]];
            return own
                ? (0,values_frame/* takeRows */.LY)(frame, (0,values_frame/* rowRange */.sL)(0, frame.rows).filter((row) => own[row] >= from && own[row] < to))
                : frame;
        });
        const candidate = { ...input, values };
        if ((await stillDiffers([candidate])) < 0)
            return false;
        [best, low, high] = [candidate, from, to];
        return true;
    }
    for (let cut = count >> 1; cut > 0;) {
        const wasCut = (await keeps(low, high - cut)) || (await keeps(low + cut, high));
        cut = Math.min(wasCut ? cut : cut >> 1, (high - low) >> 1);
    }
    return best;
}
function stampsOf(frame, { entity, time }) {
    const columns = [entity, time].flatMap((name) => (0,values_frame/* columnNamed */.c1)(frame, name) ?? []);
    return Array.from({ length: frame.rows }, (_, row) => (0,order/* rowKey */.om)(columns.map((column) => column.cell(row))));
}
/** Refuses to move, repeat or reorder a reading, any of which would bring in a stress of its own. */
function keepingStamps(start, dataset, stillDiffers) {
    const original = start.values.map((frame) => stampsOf(frame, dataset));
    const isPartOfIt = ({ values }) => values.every((frame, at) => {
        let next = 0;
        return stampsOf(frame, dataset).every((stamp) => (next = original[at].indexOf(stamp, next) + 1) > 0);
    });
    return onlyWhere(stillDiffers, isPartOfIt);
}

// EXTERNAL MODULE: ./src/inputs/datasets/plan.ts
var datasets_plan = __webpack_require__(4389);
;// CONCATENATED MODULE: ./src/inputs/datasets/space.ts








const isStress = (trait) => dataset/* STRESSES */.n1.includes(trait);
/** The seeded datasets of a case. They take the place of search, and a witness is cut out of one of them. */
function datasetSpace(spec, sources, holds) {
    if (spec.generation.generator)
        throw (0,datasets_plan/* refusal */.x5)("it cannot be used beside generation.generator.");
    const catalog = (0,datasets_catalog/* catalogFor */.xn)(spec, sources);
    (0,datasets_catalog/* checkPins */.$q)(catalog, spec);
    const { plan, entries } = catalog;
    const { dataset } = plan;
    const frames = (0,space/* frameSpace */.q)({ ...spec, generation: { ...spec.generation, search: false } }, sources, holds);
    /** Of each input that was cut from a dataset: that dataset's stresses, and whether each is known to be needed. */
    const cuts = new WeakMap();
    const columnOf = (subject) => [dataset.entity, dataset.time].find((name) => subject === name || sources.some((one) => subject === `${one.name}.${name}`));
    const blamed = ({ values }) => cuts.get(values)?.isBisected ? cuts.get(values).stresses : [];
    /** Every entity has the same times, so a time counts as repeated only within one entity. */
    const stressIn = ({ subject, trait }) => isStress(trait) ? trait : trait === "repeated" && columnOf(subject) === dataset.time ? "duplicates" : undefined;
    /** A saved witness does not say what it came from. Starting again from its dataset gives it the same signature. */
    async function wholeOf(input, stillDiffers) {
        const isKnown = (0,datasets_catalog/* recipeOf */.Sx)(input) ?? cuts.get(input.values);
        const whole = isKnown ? undefined : entries.find(({ profile }) => profile === input.scope)?.input;
        return whole && (await stillDiffers([whole])) === 0 ? whole : input;
    }
    /** The fewest entities that still differ, under the fewest stresses. */
    async function bisect(input, stillDiffers) {
        const recipe = (0,datasets_catalog/* recipeOf */.Sx)(input);
        const calm = recipe?.stresses.length ? catalog.inputFor({ ...recipe, stresses: [] }) : undefined;
        if (calm && (await stillDiffers([calm])) === 0)
            return bisect(calm, stillDiffers);
        let best = await narrowBy(input, dataset.entity, stillDiffers);
        if (!recipe)
            return [best];
        const stresses = await bisectStresses(recipe.stresses, async (some) => {
            const candidate = limitedTo(best, dataset.entity, catalog.inputFor({ ...recipe, stresses: some }));
            const differs = (await stillDiffers([candidate])) === 0;
            if (differs)
                best = candidate;
            return differs;
        });
        return [best, { ...recipe, stresses }];
    }
    /** Dropping rows from the middle makes gaps, and with them perhaps another difference, so that comes last. */
    async function shrink(input, stillDiffers) {
        const leastRows = (0,frames_plan/* framesOf */.kA)(input).map(({ rows }, at) => Math.min(sources[at].source.schema?.min_rows ?? 0, rows));
        const whileValid = onlyWhere(stillDiffers, (candidate) => (0,frames_plan/* framesOf */.kA)(candidate).every(({ rows }, at) => rows >= leastRows[at]) && catalog.isValid(candidate));
        const [start, recipe] = await bisect(await wholeOf(input, stillDiffers), whileValid);
        // A witness that had lost the stress would show some other difference than the one that it is said to.
        const keepsCause = onlyWhere(whileValid, (candidate) => (recipe?.stresses ?? []).every((stress) => showsStress(candidate, stress, plan) !== false));
        const stretch = await narrowBy(start, dataset.time, keepsCause);
        const shrunk = await frames.shrink(stretch, keepingStamps(stretch, dataset, keepsCause));
        const witness = { ...shrunk, values: [...shrunk.values] };
        if (recipe)
            cuts.set(witness.values, { ...recipe, isBisected: true });
        return witness;
    }
    function has(input, need) {
        const stress = stressIn(need);
        if (!stress)
            return frames.has(input, need);
        const recipe = (0,datasets_catalog/* recipeOf */.Sx)(input) ?? cuts.get(input.values);
        return showsStress(input, stress, plan) ?? recipe?.stresses.includes(stress) ?? false;
    }
    function without(input, need) {
        const [recipe, stress] = [(0,datasets_catalog/* recipeOf */.Sx)(input), stressIn(need)];
        if (recipe && stress) {
            const rest = catalog.inputFor({ ...recipe, stresses: recipe.stresses.filter((one) => one !== stress) });
            return catalog.isValid(rest) ? [rest] : [];
        }
        if (isStress(need.trait))
            return [];
        if (recipe?.stresses.includes("nulls") && need.trait === "null") {
            const filled = without(input, { subject: "", trait: "nulls" }).filter((rest) => !has(rest, need));
            if (filled.length > 0)
                return filled;
        }
        const variants = frames.without(input, need);
        const origin = recipe ?? cuts.get(input.values);
        for (const { values } of variants)
            if (origin)
                cuts.set(values, { ...origin, isBisected: false });
        return variants;
    }
    function needs(witness) {
        const stresses = blamed(witness).map((trait) => ({ subject: "", trait }));
        // Which readings a stress happened to fall on depends on the seed, and a signature must not.
        const isTelling = ({ subject, trait }) => columnOf(subject) === undefined && (stresses.length === 0 || trait === "null");
        return [...stresses, ...frames.needs(witness).filter(isTelling)];
    }
    function experiments(witness) {
        const stresses = blamed(witness);
        if (stresses.length === 0) {
            return frames.experiments(witness).filter(({ subject = "" }) => columnOf(subject) === undefined);
        }
        const inputs = [catalog.inputFor({ profile: "edge", stresses: [] })];
        return [{ name: stresses.join("+"), explanation: explainStresses(stresses), inputs }];
    }
    return {
        given: entries.map(({ input }) => input),
        names: frames.names,
        edges: () => [],
        // Planted readings lie outside their bounds, so a witness is held only to the columns and their types.
        contains: (input) => frames.contains({ ...input, source: "fixture" }),
        size: (input) => frames.size(input),
        shrink,
        needs,
        has,
        without,
        experiments,
    };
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


/***/ })

};
