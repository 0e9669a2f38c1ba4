export const id = 7725;
export const ids = [7725];
export const modules = {

/***/ 7725:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Mj: () => (/* binding */ brokenPins),
  xn: () => (/* binding */ catalogFor),
  $q: () => (/* binding */ checkPins),
  Sx: () => (/* binding */ recipeOf)
});

// EXTERNAL MODULE: ./src/inputs/chance.ts
var chance = __webpack_require__(930);
// EXTERNAL MODULE: ./src/inputs/frames/blueprint.ts
var blueprint = __webpack_require__(9420);
// EXTERNAL MODULE: ./src/inputs/frames/plan.ts
var plan = __webpack_require__(5600);
// EXTERNAL MODULE: ./src/inputs/frames/relationships.ts
var frames_relationships = __webpack_require__(5720);
// EXTERNAL MODULE: ./src/inputs/datasets/generate.ts + 4 modules
var generate = __webpack_require__(1869);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/values/frame.ts
var values_frame = __webpack_require__(6362);
// EXTERNAL MODULE: ./src/values/json.ts
var json = __webpack_require__(6461);
;// CONCATENATED MODULE: ./src/inputs/datasets/hash.ts




const HASH_PREFIX = `ds${generate/* GENERATOR_VERSION */.RO}:`;
/** A dataset has no NaN, so one stands for null. It is spelt out because platforms differ in a NaN's bits. */
const NULL_BITS = 0x7ff8000000000000n;
function contentOf(column) {
    if (column.type.family !== "float")
        return JSON.stringify((0,values_frame/* cellsOf */.nc)(column).map((cell) => (0,json/* toJson */.a)(cell)));
    const view = new DataView(new ArrayBuffer(8 * column.length));
    for (let row = 0; row < column.length; row++) {
        const cell = column.cell(row);
        if (cell === null)
            view.setBigUint64(8 * row, NULL_BITS);
        else
            view.setFloat64(8 * row, cell);
    }
    return new Uint8Array(view.buffer);
}
/** A digest of the tables' names, types and cells. It does not depend on any file format or library. */
function contentHash({ tables }) {
    const hash = (0,external_node_crypto_.createHash)("sha256");
    for (const [table, { columns, rows }] of tables) {
        for (const column of columns) {
            hash.update(JSON.stringify([table, column.name, column.type.name, rows])).update(contentOf(column));
        }
    }
    return HASH_PREFIX + hash.digest("hex");
}

// EXTERNAL MODULE: ./src/inputs/datasets/plan.ts
var datasets_plan = __webpack_require__(4389);
// EXTERNAL MODULE: ./src/inputs/datasets/registry.ts
var registry = __webpack_require__(9869);
;// CONCATENATED MODULE: ./src/inputs/datasets/catalog.ts








const recipes = new WeakMap();
/** What a whole dataset was made from. A part of one has no recipe. */
const recipeOf = ({ values }) => recipes.get(values);
/** Gives the first of the bundle's relationships that an input breaks. */
function relationshipCheck(spec, sources) {
    const relationships = spec.input_bundle?.relationships ?? [];
    if (relationships.length === 0)
        return () => undefined;
    const { plans } = (0,blueprint/* blueprintOf */.b)(sources, { relationships });
    return (input) => {
        const draft = (0,plan/* draftOf */.bz)(plans, input);
        return relationships.find((one) => !(0,frames_relationships/* relationshipRules */.q)(plans, one).every((rule) => rule.holds(draft)));
    };
}
/** The cases of a pack follow one another, and share one catalog. */
let latest;
function build(spec, sources) {
    const plan = (0,datasets_plan/* planFor */.bJ)(spec);
    const brokenBy = relationshipCheck(spec, sources);
    function inputOf({ tables }, recipe) {
        const values = sources.map(({ name, fixture }) => fixture ?? tables.get(name));
        recipes.set(values, recipe);
        const origin = sources.some(({ fixture }) => fixture) ? "private" : "generated";
        return { values, origin, source: "dataset", scope: recipe.profile };
    }
    const entries = [...new Set(plan.dataset.profiles)].map((profile) => {
        const recipe = (0,generate/* recipeFor */.Mu)(plan, profile);
        const dataset = (0,generate/* generate */.cM)(plan, recipe);
        const input = inputOf(dataset, recipe);
        const broken = brokenBy(input);
        if (broken) {
            const remedy = profile === "edge" ? "Drop the relationship, or choose other features." : "Drop the relationship.";
            throw (0,datasets_plan/* refusal */.x5)(`the ${profile} profile cannot keep the bundle's ${broken.kind}. ${remedy}`);
        }
        (0,registry/* registerDataset */.O)(input.values);
        return { profile, recipe, dataset, input, hash: (0,chance/* once */.Oo)(() => contentHash(dataset)) };
    });
    return {
        plan,
        entries,
        inputFor: (recipe) => inputOf((0,generate/* generate */.cM)(plan, recipe), recipe),
        isValid: (input) => brokenBy(input) === undefined,
    };
}
function catalogFor(spec, sources) {
    // A fixture's file may have changed since it was last read.
    if (sources.some(({ fixture }) => fixture))
        return build(spec, sources);
    const { hashes, expect_rows, layout, ...shaping } = spec.dataset;
    const key = JSON.stringify([
        shaping,
        sources.map(({ name, source }) => [name, source.schema]),
        spec.input_bundle?.relationships,
    ]);
    if (latest?.key !== key)
        latest = { key, catalog: build(spec, sources) };
    return latest.catalog;
}
/** Why the data is not what the config pins, for each profile of which that is so. */
function brokenPins({ entries }, spec) {
    return entries.flatMap((entry) => {
        const pinned = spec.dataset.hashes[entry.profile];
        if (pinned === undefined || pinned === entry.hash())
            return [];
        const cause = /^ds\d+:/.test(pinned) && !pinned.startsWith(HASH_PREFIX)
            ? "This Parity has another generator version"
            : "The schema or the dataset's keys have changed";
        return `the ${entry.profile} profile has the hash ${entry.hash()}, not the pinned one. ${cause}. If that is meant, run \`parity dataset hash\` and pin the new hash.`;
    });
}
function checkPins(catalog, spec) {
    const [problem] = brokenPins(catalog, spec);
    if (problem)
        throw (0,datasets_plan/* refusal */.x5)(problem);
}


/***/ }),

/***/ 4406:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d_: () => (/* binding */ DAY),
/* harmony export */   dp: () => (/* binding */ HOUR),
/* harmony export */   ef: () => (/* binding */ localTimes),
/* harmony export */   mk: () => (/* binding */ clockFor),
/* harmony export */   sq: () => (/* binding */ timeColumn)
/* harmony export */ });
/* unused harmony export WEEK */
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(3992);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8713);
/* harmony import */ var _values_arrow_column_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(131);
/* harmony import */ var _values_arrow_dtype_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8325);
/* harmony import */ var _values_arrow_read_cells_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8813);
/* harmony import */ var _values_arrow_types_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9000);
/* harmony import */ var _values_arrow_write_cells_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4846);
/* harmony import */ var _values_cast_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5464);
/* harmony import */ var _values_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6461);
/* harmony import */ var _values_time_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2138);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(5634);
/* harmony import */ var _values_zones_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(2772);












/** Times here are whole seconds since the epoch. */
const [HOUR, DAY, WEEK] = [3600, 86_400, 604_800];
const MONDAY = Date.UTC(2026, 0, 5) / 1000;
const DEFAULT_ZONE = "America/Chicago";
const MAX_JITTER = 60;
const EPOCH_UNITS = { s: _values_time_js__WEBPACK_IMPORTED_MODULE_8__/* .SECOND */ .Z2, ms: _values_time_js__WEBPACK_IMPORTED_MODULE_8__/* .MILLISECOND */ .oG, us: _values_time_js__WEBPACK_IMPORTED_MODULE_8__/* .MICROSECOND */ .X0, ns: 1n };
const seconds = (ns) => Number(ns / _values_time_js__WEBPACK_IMPORTED_MODULE_8__/* .SECOND */ .Z2);
const nanoseconds = (time) => BigInt(time) * _values_time_js__WEBPACK_IMPORTED_MODULE_8__/* .SECOND */ .Z2;
const changesIn = (zone, from, to) => (0,_values_zones_js__WEBPACK_IMPORTED_MODULE_9__/* .transitions */ .bm)(zone, nanoseconds(from), nanoseconds(to)).map(seconds);
/** A time column is a datetime, a date, or an integer that counts its `unit` since the epoch. */
function layoutOf({ name, dtype, timezone, unit }) {
    const type = (0,_values_arrow_dtype_js__WEBPACK_IMPORTED_MODULE_2__/* .parseDtype */ .i)(dtype, timezone);
    if (apache_arrow__WEBPACK_IMPORTED_MODULE_10__/* .DataType */ .pe.isTimestamp(type) || apache_arrow__WEBPACK_IMPORTED_MODULE_10__/* .DataType */ .pe.isDate(type))
        return [type, (0,_values_arrow_read_cells_js__WEBPACK_IMPORTED_MODULE_3__/* .temporalLayout */ .t0)(type)[1]];
    const tick = EPOCH_UNITS[unit ?? "ms"];
    if (apache_arrow__WEBPACK_IMPORTED_MODULE_10__/* .DataType */ .pe.isInt(type) && type.bitWidth === 64 && tick)
        return [type, tick];
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw(`dataset: the time column "${name}" must be a datetime, a date, or an int64 in s, ms, us or ns.`);
}
function boundsOf(column) {
    const [type, tick] = layoutOf(column);
    const read = (bound) => {
        const value = bound === undefined ? undefined : (0,_values_cast_js__WEBPACK_IMPORTED_MODULE_6__/* .cast */ .wg)((0,_values_json_js__WEBPACK_IMPORTED_MODULE_7__/* .fromJson */ .R)(bound), type);
        return (0,_values_value_js__WEBPACK_IMPORTED_MODULE_11__/* .isTemporal */ .jG)(value) ? seconds(value.ns) : typeof value === "bigint" ? seconds(value * tick) : undefined;
    };
    return [read(column.minimum) ?? -Infinity, read(column.maximum) ?? Infinity];
}
/** The default Monday, or the nearest one from which the dataset lies within the column's bounds. */
function defaultStart(earliest, lastStart) {
    const weeks = Math.min(Math.max(0, Math.ceil((earliest - MONDAY) / WEEK)), Math.floor((lastStart - MONDAY) / WEEK));
    return Math.max(MONDAY + weeks * WEEK, earliest);
}
function findChange(zone, { days, seed }, from, fits) {
    // An even seed takes the next change and an odd one the last, so that both a short day and a long one can be had.
    const [later, earlier] = [changesIn(zone, from, from + 53 * WEEK), changesIn(zone, from - 53 * WEEK, from).reverse()];
    for (const at of seed % 2 === 0 ? [...later, ...earlier] : [...earlier, ...later]) {
        const start = (Math.floor(at / DAY) - Math.min(2, Math.floor(days / 2))) * DAY;
        const away = Math.ceil(days / 7) * WEEK;
        if (fits(start))
            return { at, start, quietStart: fits(start - away) ? start - away : fits(start + WEEK) ? start + WEEK : from };
    }
    return undefined;
}
function clockFor(dataset, column) {
    const named = dataset.timezone ?? column.timezone ?? "UTC";
    if (!(0,_values_zones_js__WEBPACK_IMPORTED_MODULE_9__/* .isZone */ .DS)(named))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw(`dataset: "${named}" is not an IANA time zone.`);
    const [[, tick], [earliest, latest]] = [layoutOf(column), boundsOf(column)];
    const step = seconds((0,_values_time_js__WEBPACK_IMPORTED_MODULE_8__/* .parseSpan */ .wr)(dataset.step));
    const slots = Math.floor((dataset.days * DAY) / step);
    if (slots < 2)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw("dataset: the step must fit into its days at least twice.");
    const jitter = tick > _values_time_js__WEBPACK_IMPORTED_MODULE_8__/* .SECOND */ .Z2 ? 0 : Math.min(MAX_JITTER, Math.floor(step / 4));
    const lastStart = latest - (slots - 1) * step;
    const given = dataset.start === undefined ? undefined : (0,_values_time_js__WEBPACK_IMPORTED_MODULE_8__/* .parseIso */ .P$)(dataset.start);
    const instant = given && (given.zone ? given.ns : (0,_values_zones_js__WEBPACK_IMPORTED_MODULE_9__/* .wallToInstant */ .FO)(column.timezone ?? "UTC", given.ns));
    const start = instant === undefined ? defaultStart(earliest, lastStart) : seconds(instant);
    const fits = (first) => first >= earliest && first <= lastStart;
    if (!fits(start))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw(`dataset: its days do not fit between the bounds of "${column.name}".`);
    if (nanoseconds(step) % tick !== 0n || nanoseconds(start) % tick !== 0n) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw(`dataset: "${column.name}" holds dates, so the step and the start must be whole days.`);
    }
    const hasChanges = dataset.timezone !== undefined || changesIn(named, start, start + 53 * WEEK).length > 0;
    const zone = hasChanges ? named : DEFAULT_ZONE;
    return { step, slots, jitter, zone, basicZone: named, start, change: findChange(zone, dataset, start, fits) };
}
/** What the zone's clocks show at each slot. */
function localTimes({ step, slots }, start, zone) {
    const changes = changesIn(zone, start, start + slots * step);
    let offset = seconds((0,_values_zones_js__WEBPACK_IMPORTED_MODULE_9__/* .offsetAt */ .HA)(zone, nanoseconds(start)));
    return new Float64Array(slots).map((_, slot) => {
        const time = start + slot * step;
        while (time >= (changes[0] ?? Infinity))
            offset = seconds((0,_values_zones_js__WEBPACK_IMPORTED_MODULE_9__/* .offsetAt */ .HA)(zone, nanoseconds(changes.shift())));
        return time + offset;
    });
}
function timeColumn(column, times) {
    const [type, tick] = layoutOf(column);
    const data = new type.ArrayType(times.length);
    const perSecond = _values_time_js__WEBPACK_IMPORTED_MODULE_8__/* .SECOND */ .Z2 / tick;
    times.forEach((time, row) => (data[row] = apache_arrow__WEBPACK_IMPORTED_MODULE_10__/* .DataType */ .pe.isDate(type) ? Math.floor(time / DAY) : BigInt(time) * perSecond));
    return new _values_arrow_column_js__WEBPACK_IMPORTED_MODULE_1__/* .ArrowColumn */ .cJ(column.name, (0,_values_arrow_types_js__WEBPACK_IMPORTED_MODULE_4__/* .columnType */ .DW)(type), (0,_values_arrow_write_cells_js__WEBPACK_IMPORTED_MODULE_5__/* .assemble */ .fT)({ type, length: times.length, nullCount: 0, data }));
}


/***/ }),

/***/ 1869:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  RO: () => (/* binding */ GENERATOR_VERSION),
  cM: () => (/* binding */ generate),
  Mu: () => (/* binding */ recipeFor)
});

// EXTERNAL MODULE: ./src/values/frame.ts
var values_frame = __webpack_require__(6362);
// EXTERNAL MODULE: ./src/values/order.ts
var values_order = __webpack_require__(6915);
// EXTERNAL MODULE: ./src/inputs/datasets/clock.ts
var datasets_clock = __webpack_require__(4406);
// EXTERNAL MODULE: ../deps/node_modules/apache-arrow/type.mjs
var apache_arrow_type = __webpack_require__(3992);
// EXTERNAL MODULE: ../deps/node_modules/apache-arrow/fb/precision.mjs
var precision = __webpack_require__(2365);
// EXTERNAL MODULE: ./src/values/arrow/column.ts
var column = __webpack_require__(131);
// EXTERNAL MODULE: ./src/values/arrow/write-cells.ts
var write_cells = __webpack_require__(4846);
// EXTERNAL MODULE: ./src/values/cast.ts
var cast = __webpack_require__(5464);
// EXTERNAL MODULE: ./src/values/format.ts
var format = __webpack_require__(8872);
// EXTERNAL MODULE: ./src/values/numbers.ts
var numbers = __webpack_require__(8133);
// EXTERNAL MODULE: ./src/inputs/chance.ts
var chance = __webpack_require__(930);
// EXTERNAL MODULE: ./src/inputs/domains/from-spec.ts + 9 modules
var from_spec = __webpack_require__(292);
// EXTERNAL MODULE: ./src/inputs/datasets/plan.ts
var plan = __webpack_require__(4389);
;// CONCATENATED MODULE: ./src/inputs/datasets/coding.ts










const DEFAULT_SPAN = 100;
/** Past this, doubles skip whole numbers. */
const LARGEST = 1e15;
const FREE_CHOICES = 4;
const DRAWS_FOR_EACH = 20;
const labelOf = ({ name }) => `The column "${name}"`;
const packed = (name, type, cells) => new column/* ArrowColumn */.cJ(name, type, (0,write_cells/* writeCells */.rx)(type.arrow, cells));
/** Up to `count` different values: the listed ones, or else the examples and then `name-01` or 1 and so on. */
function distinctValues(spec, count) {
    const domain = (0,from_spec/* domainOf */.O)({ ...spec, nullable: false }, labelOf(spec));
    const found = new Map();
    const take = (tries, make) => {
        for (let index = 0; index < tries && found.size < count; index++) {
            const value = make(index) ?? null;
            if (domain.contains(value))
                found.set((0,values_order/* keyOf */.TN)(value), value);
        }
    };
    const { arrow, family } = (0,from_spec/* typeOf */.Q)(spec, labelOf(spec));
    if (spec.categories)
        take(spec.categories.length, (index) => domain.nth(index));
    take(domain.examples.length, (index) => domain.examples[index]);
    const width = Math.max(2, String(count).length);
    if (apache_arrow_type/* DataType */.pe.isUtf8(arrow))
        take(count, (index) => `${spec.name.replace(/_id$/, "")}-${String(index + 1).padStart(width, "0")}`);
    if (family === "integer")
        take(count, (index) => BigInt(Math.max(Math.ceil(Number(spec.minimum ?? 1)), 1)) + BigInt(index));
    const random = (0,chance/* randomFor */.F_)("dataset", spec.name);
    take(count * DRAWS_FOR_EACH, () => domain.ordinary(random));
    take(count * DRAWS_FOR_EACH, (index) => domain.nth(index));
    return [...found.values()];
}
/** A column of `count` different values: the entities' names, or the ids of rows. */
function identifiers(spec, count) {
    const values = distinctValues(spec, count);
    if (values.length === count)
        return packed(spec.name, (0,from_spec/* typeOf */.Q)(spec, labelOf(spec)), values);
    throw (0,plan/* refusal */.x5)(`it needs ${(0,format/* plural */.LS)(count, "different value")} of "${spec.name}", whose rules allow ${values.length}.`);
}
function choiceCoding(spec, type) {
    const choices = packed(spec.name, type, distinctValues(spec, spec.categories?.length ?? Math.max(spec.examples.length, FREE_CHOICES)));
    return {
        range: { low: 0, high: choices.length - 1, whole: true, choices: true },
        isMeasure: false,
        column: (values) => choices.take(Int32Array.from(values, (index) => (Number.isNaN(index) ? -1 : index))),
    };
}
function boundsOf({ minimum, maximum }, { normal }, [least, most]) {
    const [declaredLow, declaredHigh] = [minimum, maximum].map((bound) => Number.isFinite(Number(bound)) ? Number(bound) : undefined);
    const reach = normal && Math.max(normal[1] - normal[0], 1);
    const low = declaredLow ?? (normal ? normal[0] - reach : Math.min(0, (declaredHigh ?? Infinity) - DEFAULT_SPAN));
    const high = declaredHigh ?? (normal ? normal[1] + reach : Math.max(low, 0) + DEFAULT_SPAN);
    return [(0,numbers/* clamp */.qE)(low, least, most), (0,numbers/* clamp */.qE)(high, least, most)];
}
function limitsOf(type) {
    const digits = apache_arrow_type/* DataType */.pe.isDecimal(type)
        ? Number(`1e${type.precision - type.scale}`) - Number(`1e-${type.scale}`)
        : LARGEST;
    const [least, most] = apache_arrow_type/* DataType */.pe.isInt(type)
        ? (0,cast/* integerRange */.As)(type.bitWidth, type.isSigned).map(Number)
        : [-digits, digits];
    return [Math.max(least, -LARGEST), Math.min(most, LARGEST)];
}
/** Floats are never rounded: a reading that sat exactly on a threshold could cross it in a conversion of units. */
function floatColumn(name, type, values) {
    const [nullBitmap, nullCount] = (0,write_cells/* bitmapOf */.dd)(values.length, (row) => !Number.isNaN(values[row]));
    const isDouble = apache_arrow_type/* DataType */.pe.isFloat(type.arrow) && type.arrow.precision === precision/* Precision */.j.DOUBLE;
    const data = (isDouble ? values : Float32Array.from(values)).map((value) => value || 0);
    return new column/* ArrowColumn */.cJ(name, type, (0,write_cells/* assemble */.fT)({ type: type.arrow, length: values.length, nullBitmap, nullCount, data }));
}
function codingFor(spec, signal) {
    const type = (0,from_spec/* typeOf */.Q)(spec, labelOf(spec));
    const { arrow, family } = type;
    if (spec.categories ?? !["boolean", "integer", "float", "decimal"].includes(family))
        return choiceCoding(spec, type);
    const limits = limitsOf(arrow);
    const whole = family === "boolean" || family === "integer";
    const bounds = family === "boolean" ? [0, 1] : boundsOf(spec, signal, limits);
    const [low, high] = (whole ? [Math.ceil(bounds[0]), Math.floor(bounds[1])] : bounds);
    if (low > high)
        throw (0,plan/* refusal */.x5)(`no value of "${spec.name}" lies between its minimum and its maximum.`);
    if (signal.normal?.some((edge) => edge < low || edge > high))
        throw (0,plan/* refusal */.x5)(`the normal range of "${spec.name}" is outside its bounds.`);
    const scale = apache_arrow_type/* DataType */.pe.isDecimal(arrow) ? arrow.scale : 0;
    const factor = Number(`1e${scale}`);
    const cellOf = (value) => {
        if (Number.isNaN(value))
            return null;
        const units = BigInt(Math.round((0,numbers/* clamp */.qE)(value, ...limits) * factor));
        return family === "boolean" ? units > 0n : whole ? units : { kind: "decimal", unscaled: units, scale };
    };
    return {
        range: { low, high, whole },
        isMeasure: high > low && !(whole && high - low === 1),
        column: (values) => family === "float" ? floatColumn(spec.name, type, values) : packed(spec.name, type, Array.from(values, cellOf)),
    };
}

;// CONCATENATED MODULE: ./src/inputs/datasets/noise.ts
// A dataset must be the same on every platform and in every version of Node, so it is made with integer arithmetic
// and + - * / alone, which IEEE 754 fixes. Math.sin and Math.pow are not fixed, and neither is a library's generator.
function mix(state, word) {
    let hash = Math.imul(state ^ word, 0x9e3779b1);
    hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
    return hash ^ (hash >>> 16);
}
function noiseFor(...key) {
    const state = Buffer.from(JSON.stringify(key)).reduce(mix, 1);
    return (index) => (mix(mix(state, index), state) >>> 0) / 0x1_0000_0000;
}
/** A whole number from `low` to `high`. */
const between = (low, high, draw) => low + Math.floor(draw * (high - low + 1));
/** A smooth wave with period 1, from 0 at whole numbers to 1 at the halves. */
function wave(phase) {
    const rise = 1 - Math.abs(2 * (phase - Math.floor(phase)) - 1);
    return rise * rise * (3 - 2 * rise);
}

;// CONCATENATED MODULE: ./src/inputs/datasets/signals.ts


/** The slots in a length of time, but no fewer than `least` and no more than a quarter of the series. */
const slotsIn = ({ step, slots }, length, least) => Math.max(1, Math.min(Math.max(Math.round(length / step), least), Math.floor(slots / 4)));
/** One episode in each half day, of a quarter to a third of it. */
function episodesFor(clock, noise) {
    const block = Math.min(Math.max(Math.round((12 * datasets_clock/* HOUR */.dp) / clock.step), 8), Math.floor(clock.slots / 2));
    return Array.from({ length: Math.floor(clock.slots / block) }, (_, index) => {
        const length = between(Math.ceil(block / 4), Math.ceil(block / 3), noise(2 * index));
        const start = index * block + between(0, block - length, noise(2 * index + 1));
        return { start, end: start + length };
    });
}
/** Up, down or not at all. The first two episodes take every signal each way; later ones mix them. */
const directionIn = (episode, noise) => episode < 2 ? 1 - 2 * episode : between(-1, 1, noise(-10 - 2 * episode));
function isOccupied(local, lateness) {
    const day = Math.floor(local / datasets_clock/* DAY */.d_);
    const hour = (local - day * datasets_clock/* DAY */.d_) / datasets_clock/* HOUR */.dp - lateness;
    // Day 0 of the epoch was a Thursday.
    const isWeekend = (((day + 3) % 7) + 7) % 7 >= 5;
    return isWeekend ? hour >= 9 && hour < 14 : hour >= 6 && hour < 19;
}
/** How far through its normal range a healthy signal is, from 0 to 1. */
function levelFor(shape, { local, clock }, noise) {
    const [shift, bias] = [noise(-1), noise(-2)];
    switch (shape) {
        case "occupancy":
            return (slot) => (isOccupied(local[slot], 2 * shift - 1) ? 0.9 : 0) + 0.1 * noise(slot);
        case "steady":
            return (slot) => 0.3 + 0.2 * bias + 0.2 * noise(slot);
        case "counter":
            return (slot) => (slot + 0.9 * noise(slot)) / clock.slots;
        default:
            return (slot) => {
                const days = local[slot] / datasets_clock/* DAY */.d_;
                return 0.7 * wave(days - 0.1 - 0.1 * shift) + 0.2 * wave(days / 3.7 + bias) + 0.1 * noise(slot);
            };
    }
}
/** A choice lasts for some hours, or with the steady shape for good. */
function fillChoices(values, { high }, { shape }, clock, noise) {
    for (let start = 0; start < values.length;) {
        const length = shape === "steady" ? values.length : between(1, slotsIn(clock, 4 * datasets_clock/* HOUR */.dp, 4), noise(2 * start));
        values.fill(between(0, high, noise(2 * start + 1)), start, (start += length));
    }
}
/** Writes one entity's signal. In an episode it climbs or falls to near one of its bounds, stays, and comes back. */
function fillSignal(values, range, spec, around, noise) {
    if (range.choices)
        return fillChoices(values, range, spec, around.clock, noise);
    const { low, high } = range;
    const isSwitch = range.whole && high - low === 1;
    const shape = spec.shape ?? (isSwitch ? "occupancy" : "daily");
    const margin = isSwitch || shape === "counter" ? 0 : shape === "occupancy" ? 0.05 : 0.3;
    const [from, to] = spec.normal ?? [low + margin * (high - low), high - margin * (high - low)];
    const level = levelFor(shape, around, noise);
    for (let slot = 0; slot < values.length; slot++)
        values[slot] = from + level(slot) * (to - from);
    if (shape === "counter")
        return;
    around.episodes.forEach(({ start, end }, index) => {
        const direction = directionIn(index, noise);
        const depth = index < 2 ? 0.99 : 0.5 + 0.49 * noise(-11 - 2 * index);
        for (let slot = start; direction !== 0 && slot < end; slot++) {
            const ramp = Math.min(1, (4 * Math.min(slot - start + 1, end - slot)) / (end - start));
            values[slot] += depth * ramp * ((direction > 0 ? high : low) - values[slot]);
        }
    });
}

;// CONCATENATED MODULE: ./src/inputs/datasets/stresses.ts



// Where a stress falls decides whether a rule meets it, so on a faulty entity each also falls inside the episodes.
const DUPLICATED = 0.02;
const DELAYED = 0.03;
const MAX_DELAY = 6;
const anywhere = ({ slots }, length, draw) => {
    const start = between(Math.min(1, slots - length), Math.max(slots - length - 1, 0), draw);
    return { start, end: start + length };
};
const middleOf = ({ start, end }) => Math.ceil((start + end) / 2);
function gapsFor(clock, episodes, noise) {
    const length = slotsIn(clock, 3 * datasets_clock/* HOUR */.dp, 4);
    if (episodes.length === 0)
        return [anywhere(clock, length, noise(0))];
    return episodes
        .slice(0, 2)
        .map((episode) => ({ start: middleOf(episode), end: Math.min(middleOf(episode) + length, clock.slots - 1) }))
        .filter(({ start, end }) => start < end);
}
/** A run for every two days, one in every third episode, and for some entities one at each end of the series. */
function nullRunsFor(clock, episodes, atEnds, noise) {
    const length = (index) => between(1, slotsIn(clock, 2 * datasets_clock/* HOUR */.dp, 3), noise(2 * index));
    const count = Math.ceil((clock.slots * clock.step) / Math.max(2 * datasets_clock/* DAY */.d_, 48 * clock.step));
    const scattered = Array.from({ length: count }, (_, index) => anywhere(clock, length(index), noise(2 * index + 1)));
    const inEpisodes = episodes
        .filter((_, index) => index % 3 === 0)
        .map(({ start, end }) => ({
        start: start + Math.floor((end - start) / 4),
        end: start + Math.floor((end - start) * 0.4),
    }));
    const ends = atEnds
        ? [
            { start: 0, end: length(-1) },
            { start: clock.slots - length(-2), end: clock.slots },
        ]
        : [];
    return [...scattered, ...inEpisodes, ...ends].filter(({ start, end }) => start < end);
}
/** Holds the signal still for two to eight hours, by entity. */
function plantFlatline(values, clock, entity, noise) {
    const span = anywhere(clock, slotsIn(clock, (2.5 + 2 * (entity % 4)) * datasets_clock/* HOUR */.dp, 8), noise(0));
    values.fill(values[span.start], span.start, span.end);
    return span;
}
/** Takes the signal past a bound, clear of the flatline. A signal that is never negative stays so. */
function plantOutOfRange(values, { low, high }, clock, flatline, noise) {
    const length = slotsIn(clock, datasets_clock/* HOUR */.dp / 2, 3);
    const drawn = anywhere(clock, length, noise(1));
    const beside = flatline.start >= length ? flatline.start - length : flatline.end;
    const start = drawn.start < flatline.end && drawn.end > flatline.start ? beside : drawn.start;
    const excess = Math.max((high - low) / 4, 1);
    const below = low > 0 ? Math.min(excess, low / 2) : excess;
    const [bound, distance] = low !== 0 && noise(2) < 0.5 ? [low, -below] : [high, excess];
    for (let slot = start; slot < start + length; slot++)
        values[slot] = bound + distance * (1 + 0.5 * noise(3 + slot));
    return { start, end: start + length };
}
/** The first and the last reading move only inwards, so that the series stays within its days. */
function addJitter(times, { jitter }, noise) {
    times.forEach((time, slot) => {
        times[slot] = time + between(slot === 0 ? 0 : -jitter, slot === times.length - 1 ? 0 : jitter, noise(slot));
    });
}
/** Some rows are delivered twice, one after the other. At least one is. */
function withDuplicates(rows, noise) {
    const certain = rows[between(0, rows.length - 1, noise(-1))];
    return rows.flatMap((row) => (row === certain || noise(row) < DUPLICATED ? [row, row] : row));
}
/** Some rows arrive a few places late. The first always does, and the last is always overtaken. */
function withDelays(rows, noise) {
    const isLate = (row, at) => at === 0 || at === rows.length - 3 || noise(2 * row) < DELAYED;
    const arrivals = rows.map((row, at) => at + (isLate(row, at) ? between(2, MAX_DELAY, noise(2 * row + 1)) + 0.5 : 0));
    return [...rows.keys()].sort((left, right) => arrivals[left] - arrivals[right]).map((at) => rows[at]);
}

;// CONCATENATED MODULE: ./src/inputs/datasets/generate.ts








/** Raise it with any change to what is generated. It is part of every content hash. */
const GENERATOR_VERSION = 1;
const recipeFor = (plan, profile) => ({
    profile,
    stresses: profile === "edge" ? plan.stresses : [],
});
class TableMaker {
    plan;
    table;
    recipe;
    setting;
    strands;
    slots;
    constructor(plan, table, recipe, setting) {
        this.plan = plan;
        this.table = table;
        this.recipe = recipe;
        this.setting = setting;
        const { entities } = setting;
        this.slots = table.time ? plan.clock.slots : 1;
        // Every other entity is faulty, and a lone one is. A side table, such as the weather, has its extremes too.
        this.strands = Array.from({ length: table.entity ? entities.length : 1 }, (_, index) => {
            const isFaulty = table.time && (index % 2 === 1 || entities.length === 1 || !table.entity);
            const episodes = isFaulty ? episodesFor(plan.clock, noiseFor(plan.dataset.seed, "episodes", index)) : [];
            return { index, name: table.entity && entities.cell(index), episodes };
        });
    }
    frame() {
        const { entity, time, schema } = this.table;
        const rows = Int32Array.from(this.strands.flatMap((strand) => this.rowsOf(strand)));
        const isGrid = rows.length === this.slots * this.strands.length && rows.every((row, at) => row === at);
        const columns = schema.columns.map((spec) => {
            if (spec === entity)
                return this.entityColumn(spec).take(rows.map((row) => Math.floor(row / this.slots)));
            if (spec !== time && spec.unique)
                return identifiers(spec, rows.length);
            const grid = spec === time ? (0,datasets_clock/* timeColumn */.sq)(spec, this.times()) : this.signal(spec);
            return isGrid ? grid : grid.take(rows);
        });
        return sortedAsDeclared((0,values_frame/* frameOf */.Dm)(columns), this.table);
    }
    entityColumn(spec) {
        const { entities } = this.setting;
        if (spec.dtype === this.plan.series.entity.dtype)
            return entities;
        return identifiers({ ...this.plan.series.entity, dtype: spec.dtype }, entities.length);
    }
    /** A side table keeps the clean grid that the entities' readings are joined to. It only has its own nulls. */
    has(name) {
        const { table, recipe } = this;
        return (recipe.stresses.includes(name) && (0,plan/* allows */.NB)(table, name) && Boolean(table.time && (table.entity ?? name === "nulls")));
    }
    noise(purpose, { index }, column = "") {
        return noiseFor(this.plan.dataset.seed, purpose, this.table.name, index, column);
    }
    note(kind, strand, { start, end }, column) {
        const at = (slot) => this.setting.start + slot * this.plan.clock.step;
        this.setting.windows.push({
            kind,
            table: this.table.name,
            entity: strand.name,
            column,
            start: at(start),
            end: at(end),
        });
    }
    part(values, { index }) {
        return values.subarray(index * this.slots, (index + 1) * this.slots);
    }
    /** Which rows of the full grid are delivered, in the order in which they arrive. */
    rowsOf(strand) {
        // The first entity keeps every reading, so that a rule is also seen with none missing.
        const hasGaps = this.has("gap") && (strand.index > 0 || this.strands.length === 1);
        const gaps = hasGaps ? gapsFor(this.plan.clock, strand.episodes, this.noise("gap", strand)) : [];
        for (const gap of gaps)
            this.note("gap", strand, gap);
        let slots = Array.from((0,values_frame/* rowRange */.sL)(0, this.slots));
        if (hasGaps)
            slots = slots.filter((slot) => !gaps.some(({ start, end }) => slot >= start && slot < end));
        if (this.has("duplicates"))
            slots = withDuplicates(slots, this.noise("duplicates", strand));
        if (this.has("out_of_order"))
            slots = withDelays(slots, this.noise("out_of_order", strand));
        return slots.map((slot) => strand.index * this.slots + slot);
    }
    times() {
        const { clock } = this.plan;
        const times = new Float64Array(this.slots * this.strands.length);
        for (let row = 0; row < times.length; row++)
            times[row] = this.setting.start + (row % this.slots) * clock.step;
        for (const strand of this.has("jitter") ? this.strands : []) {
            addJitter(this.part(times, strand), clock, this.noise("jitter", strand));
        }
        return times;
    }
    signal(spec) {
        const { clock, dataset } = this.plan;
        const signal = (Object.hasOwn(dataset.signals, spec.name) && dataset.signals[spec.name]) || {};
        const coding = codingFor(spec, signal);
        const values = new Float64Array(this.slots * this.strands.length);
        for (const strand of this.strands) {
            const [part, noise, { episodes }] = [this.part(values, strand), this.noise("signal", strand, spec.name), strand];
            fillSignal(part, coding.range, signal, { clock, local: this.setting.local, episodes }, noise);
            const note = (kind, span) => this.note(kind, strand, span, spec.name);
            ((coding.range.choices ?? signal.shape === "counter") ? [] : episodes).forEach((episode, index) => {
                const direction = directionIn(index, noise);
                if (direction !== 0)
                    note(direction > 0 ? "high" : "low", episode);
            });
            if (this.has("planted") && coding.isMeasure) {
                const planting = this.noise("planted", strand, spec.name);
                const flatline = plantFlatline(part, clock, strand.index, planting);
                note("flatline", flatline);
                note("out_of_range", plantOutOfRange(part, coding.range, clock, flatline, planting));
            }
            if (!this.has("nulls") || !spec.nullable)
                continue;
            const atEnds = strand.index % 4 === Math.min(2, this.strands.length - 1);
            for (const run of nullRunsFor(clock, episodes, atEnds, this.noise("nulls", strand, spec.name))) {
                part.fill(NaN, run.start, run.end);
                note("nulls", run);
            }
        }
        return coding.column(values);
    }
}
function sortedAsDeclared(frame, { schema }) {
    const order = schema.constraints.find((constraint) => constraint.kind === "sorted_by");
    if (!order)
        return frame;
    const keys = order.columns.map((name) => (0,values_frame/* cellsOf */.nc)((0,values_frame/* columnNamed */.c1)(frame, name)));
    const compare = (left, right) => {
        const isReversed = left === null || right === null ? order.nulls === "first" : order.descending;
        return (isReversed ? -1 : 1) * (0,values_order/* compareValues */.ck)(left, right);
    };
    return (0,values_frame/* takeRows */.LY)(frame, (0,values_frame/* rowRange */.sL)(0, frame.rows).sort((a, b) => keys.reduce((sign, cells) => sign || compare(cells[a], cells[b]), 0) || a - b));
}
function generate(plan, recipe) {
    const { clock } = plan;
    const change = recipe.profile === "edge" && plan.stresses.includes("dst") ? clock.change : undefined;
    const crossesChange = change !== undefined && recipe.stresses.includes("dst");
    const start = change ? (crossesChange ? change.start : change.quietStart) : clock.start;
    const local = (0,datasets_clock/* localTimes */.ef)(clock, start, change ? clock.zone : clock.basicZone);
    const windows = crossesChange ? [{ kind: "dst", start: change.at, end: change.at + datasets_clock/* HOUR */.dp }] : [];
    const setting = { start, local, windows, entities: identifiers(plan.series.entity, plan.dataset.entities) };
    const tables = plan.tables.map((table) => [table.name, new TableMaker(plan, table, recipe, setting).frame()]);
    return { tables: new Map(tables), windows };
}


/***/ }),

/***/ 4389:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lf: () => (/* binding */ seriesOf),
/* harmony export */   NB: () => (/* binding */ allows),
/* harmony export */   bJ: () => (/* binding */ planFor),
/* harmony export */   tI: () => (/* binding */ tablesOf),
/* harmony export */   x5: () => (/* binding */ refusal)
/* harmony export */ });
/* unused harmony exports MAX_CELLS, signalsOf */
/* harmony import */ var _config_dataset_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8947);
/* harmony import */ var _config_validate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3669);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8713);
/* harmony import */ var _values_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8872);
/* harmony import */ var _clock_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4406);





const MAX_CELLS = 100_000_000;
const refusal = (problem) => new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ParityError */ .Yw(`dataset: ${problem}`);
function tablesOf(spec) {
    const sources = Object.entries(spec.input_bundle?.inputs ?? { input: spec });
    return sources.flatMap(([name, { schema, fixture }]) => {
        if (!schema || fixture !== undefined)
            return [];
        const named = (key) => schema.columns.find((column) => column.name === spec.dataset?.[key]);
        return [{ name, schema, entity: named("entity"), time: named("time") }];
    });
}
function seriesOf(tables, { entity, time }) {
    const series = tables.find((table) => table.entity && table.time);
    if (series && entity !== time)
        return series;
    throw refusal(`it needs a schema with the entity column "${entity}" and the time column "${time}", and no fixture.`);
}
const signalsOf = ({ schema, entity, time }) => schema.columns.filter((column) => column !== entity && column !== time);
const isKeyed = ({ schema, entity, time }) => Boolean(time?.unique) ||
    schema.unique_together.some((group) => group.every((name) => name === entity?.name || name === time?.name));
function checkTable(table, { entities }) {
    const { name, schema, entity, time } = table;
    if (!entity && !time)
        throw refusal(`"${name}" has neither the entity nor the time column. Give it a fixture.`);
    if (schema.constraints.some(({ kind }) => kind === "row_comparison")) {
        throw refusal(`"${name}" has a row_comparison, which signals cannot keep. Give the columns bounds that do not overlap.`);
    }
    const isUnique = (group) => signalsOf(table).some((column) => column.unique && group.includes(column.name)) ||
        ((!time || group.includes(time.name)) && (!entity || entities === 1 || group.includes(entity.name)));
    const keys = [...schema.unique_together, ...schema.columns.filter(({ unique }) => unique).map((one) => [one.name])];
    const broken = keys.find((group) => !isUnique(group));
    if (broken)
        throw refusal(`${broken.join(" and ")} cannot be unique in "${name}", which has a row for each entity and time.`);
}
/** Why the schema rules a stress out, if it does. A dataset never breaks a promise that the schema makes of its rows. */
function obstacle(stress, tables, clock) {
    const timed = tables.filter(({ time }) => time);
    const series = timed.filter(({ entity }) => entity);
    const nowhere = (where, reason) => where.some((table) => allows(table, stress)) ? undefined : reason;
    switch (stress) {
        case "nulls":
            return nowhere(timed, "no signal is nullable");
        case "duplicates":
            return nowhere(series, "the entity and the time are unique together");
        case "out_of_order":
            return nowhere(series, "the rows are declared sorted");
        case "jitter":
            return clock.jitter > 0 ? undefined : "the step or the time column is too coarse for it";
        case "dst":
            return clock.change === undefined
                ? `no change of clocks in ${clock.zone} fits the time column's bounds`
                : undefined;
        default:
            return undefined;
    }
}
function allows(table, stress) {
    if (stress === "nulls")
        return signalsOf(table).some(({ nullable }) => nullable);
    if (stress === "duplicates")
        return !isKeyed(table);
    return stress !== "out_of_order" || table.schema.constraints.length === 0;
}
function planFor(spec) {
    const [dataset, tables] = [spec.dataset, tablesOf(spec)];
    const series = seriesOf(tables, dataset);
    for (const table of tables)
        checkTable(table, dataset);
    const signals = tables.flatMap(signalsOf).map(({ name }) => name);
    const unknown = Object.keys(dataset.signals).find((name) => !signals.includes(name));
    if (unknown !== undefined)
        throw refusal(`signals names "${unknown}", which is not a signal.${(0,_config_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .nearest */ .pA)(unknown, signals)}`);
    const clock = (0,_clock_js__WEBPACK_IMPORTED_MODULE_4__/* .clockFor */ .mk)(dataset, series.time);
    const rows = ({ entity, time }) => (entity ? dataset.entities : 1) * (time ? clock.slots : 1);
    const cells = tables.reduce((sum, table) => sum + rows(table) * table.schema.columns.length, 0);
    if (cells > MAX_CELLS) {
        throw refusal(`it would hold ${(0,_values_format_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(cells, "cell")}, and the limit is ${(0,_values_format_js__WEBPACK_IMPORTED_MODULE_3__/* .plural */ .LS)(MAX_CELLS, "cell")}. Use fewer entities or days, or a longer step.`);
    }
    for (const stress of dataset.features ?? []) {
        const reason = obstacle(stress, tables, clock);
        if (reason)
            throw refusal(`features asks for ${stress}, but ${reason}.`);
    }
    const stresses = _config_dataset_js__WEBPACK_IMPORTED_MODULE_0__/* .STRESSES */ .n1.filter((stress) => dataset.features?.includes(stress) ?? !obstacle(stress, tables, clock));
    return { dataset, tables, series, clock, stresses };
}


/***/ }),

/***/ 9869:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ registerDataset),
/* harmony export */   o: () => (/* binding */ datasetNumber)
/* harmony export */ });
// A whole dataset is run again and again, by every case of a pack, so targets keep what they work out from one.
// It is known by its very `values`, which no shrunk or varied input shares.
const numbers = new WeakMap();
let count = 0;
function registerDataset(values) {
    numbers.set(values, ++count);
    return values;
}
/** A number that is this dataset's alone, or undefined for any other input. */
const datasetNumber = (values) => numbers.get(values);


/***/ })

};
