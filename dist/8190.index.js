export const id = 8190;
export const ids = [8190];
export const modules = {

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

/***/ 8190:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openViewedTarget: () => (/* binding */ openViewedTarget)
/* harmony export */ });
/* harmony import */ var _inputs_datasets_registry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9869);
/* harmony import */ var _inputs_datasets_view_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3100);
/* harmony import */ var _values_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8872);
/* harmony import */ var _values_numbers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8133);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5634);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8992);






function rowsIn(value) {
    if ((0,_values_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isFrame */ .qt)(value))
        return value.rows;
    return (0,_values_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isList */ .Lv)(value) ? value.items.length : (0,_values_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isMap */ .jh)(value) ? value.entries.length : Number(value !== null);
}
/** A candidate that is short differs. A reference that is short would let both be, and prove too little. */
function checkLength({ spec, side }, input, observation) {
    const expected = spec.dataset?.expect_rows;
    if (expected === undefined || side !== "reference" || (0,_inputs_datasets_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .datasetNumber */ .o)(input.values) === undefined)
        return;
    const rows = observation.outcome === "returned" ? rowsIn(observation.value) : 0;
    if (rows >= expected)
        return;
    const gave = observation.outcome === "returned" ? `returned ${(0,_values_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(rows, "row")}` : `raised ${observation.exception.type}`;
    throw new _target_js__WEBPACK_IMPORTED_MODULE_3__/* .TargetFailure */ .c(`The reference ${gave} on the ${input.scope} dataset, and expect_rows is ${expected}.`);
}
/** Opens a side of any kind, which is then given its frames in the units, order and layout that it asks for. */
async function openViewedTarget(context, open) {
    const { spec, side, binding } = context;
    const view = (0,_inputs_datasets_view_js__WEBPACK_IMPORTED_MODULE_1__/* .viewFor */ .D)(spec, spec[side], side);
    const kind = view.names.length > binding.names.length && binding.kind === "single" ? "positional" : binding.kind;
    const target = await open({ ...context, binding: { kind, names: view.names } });
    const { identity, constants } = target.info;
    // The side's thresholds are in its own units, and the search draws in the declared ones.
    const inDeclaredUnits = view.conversions.flatMap(({ scale, offset }) => constants.map((group) => group.map((value) => ((0,_values_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isNumeric */ .kf)(value) ? ((0,_values_numbers_js__WEBPACK_IMPORTED_MODULE_5__/* .toFloat */ .SP)(value) - offset) / scale : value))));
    return {
        info: { ...target.info, identity: identity && identity + view.key, constants: [...constants, ...inDeclaredUnits] },
        close: () => target.close(),
        async observe(inputs, options) {
            const viewed = inputs.map((input) => ({ ...input, values: view.of(input.values) }));
            const observations = await target.observe(viewed, options).catch((error) => {
                if (!(error instanceof _target_js__WEBPACK_IMPORTED_MODULE_3__/* .TargetFailure */ .c) || !error.input)
                    throw error;
                throw new _target_js__WEBPACK_IMPORTED_MODULE_3__/* .TargetFailure */ .c(error.message, error.detail, error.location, inputs[viewed.indexOf(error.input)]);
            });
            observations.forEach((observation, index) => checkLength(context, inputs[index], observation));
            return observations;
        },
    };
}


/***/ }),

/***/ 8325:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ parseDtype)
/* harmony export */ });
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3992);
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8127);
/* harmony import */ var _types_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9000);


const ALIASES = {
    integer: "int64",
    int: "int64",
    float: "float64",
    double: "float64",
    bool: "boolean",
    str: "string",
    utf8: "string",
    object: "string",
    category: "string",
    bytes: "binary",
    date32: "date",
    decimal: "decimal(38,9)",
    list: "list<string>",
};
/** The Arrow type that a config's `dtype` names. */
function parseDtype(dtype, zone) {
    const spelt = dtype.toLowerCase().replaceAll(" ", "");
    const name = Object.hasOwn(ALIASES, spelt) ? ALIASES[spelt] : spelt;
    const [, unsigned, bits] = /^(u?)int(8|16|32|64)$/.exec(name) ?? [];
    if (bits)
        return new apache_arrow__WEBPACK_IMPORTED_MODULE_1__/* .Int */ .Ai(unsigned === "", Number(bits));
    const [, precision, scale] = /^decimal(?:128)?\((\d+),(\d+)\)$/.exec(name) ?? [];
    if (precision) {
        const fits = Number(precision) >= 1 && Number(precision) <= 38 && Number(scale) <= Number(precision);
        return fits ? new apache_arrow__WEBPACK_IMPORTED_MODULE_1__/* .Decimal */ .Ww(Number(scale), Number(precision), 128) : undefined;
    }
    const [, temporal, unitName = "us"] = /^(datetime|timestamp|time|duration)(?:64)?(?:\[(s|ms|us|ns)\])?$/.exec(name) ?? [];
    if (temporal) {
        const unit = _types_js__WEBPACK_IMPORTED_MODULE_0__/* .UNIT_NAMES */ .kn.findIndex((candidate) => candidate === unitName);
        if (temporal === "time")
            return new apache_arrow__WEBPACK_IMPORTED_MODULE_1__/* .Time */ .gX(unit, unit > apache_arrow__WEBPACK_IMPORTED_MODULE_2__/* .TimeUnit */ .y.MILLISECOND ? 64 : 32);
        return temporal === "duration" ? new apache_arrow__WEBPACK_IMPORTED_MODULE_1__/* .Duration */ .dw(unit) : new apache_arrow__WEBPACK_IMPORTED_MODULE_1__/* .Timestamp */ .Dc(unit, zone);
    }
    const [, itemName] = /^list<(.+)>$/.exec(name) ?? [];
    if (itemName) {
        const item = parseDtype(itemName, zone);
        return item && (0,_types_js__WEBPACK_IMPORTED_MODULE_0__/* .listType */ .Vc)(item);
    }
    switch (name) {
        case "float32":
            return new apache_arrow__WEBPACK_IMPORTED_MODULE_1__/* .Float32 */ .gh();
        case "float64":
            return new apache_arrow__WEBPACK_IMPORTED_MODULE_1__/* .Float64 */ .$G();
        case "boolean":
            return new apache_arrow__WEBPACK_IMPORTED_MODULE_1__/* .Bool */ .x();
        case "string":
            return new apache_arrow__WEBPACK_IMPORTED_MODULE_1__/* .Utf8 */ .YE();
        case "binary":
            return new apache_arrow__WEBPACK_IMPORTED_MODULE_1__/* .Binary */ .yI();
        case "date":
            return new apache_arrow__WEBPACK_IMPORTED_MODULE_1__/* .DateDay */ .R8();
        case "struct":
            return (0,_types_js__WEBPACK_IMPORTED_MODULE_0__/* .structType */ .YX)([
                ["key", new apache_arrow__WEBPACK_IMPORTED_MODULE_1__/* .Utf8 */ .YE()],
                ["value", new apache_arrow__WEBPACK_IMPORTED_MODULE_1__/* .Int64 */ .CG()],
            ]);
        default:
            return undefined;
    }
}


/***/ })

};
