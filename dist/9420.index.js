export const id = 9420;
export const ids = [9420];
export const modules = {

/***/ 930:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A4: () => (/* binding */ shuffled),
/* harmony export */   Dz: () => (/* binding */ chance),
/* harmony export */   F_: () => (/* binding */ randomFor),
/* harmony export */   Oo: () => (/* binding */ once),
/* harmony export */   Up: () => (/* binding */ pick),
/* harmony export */   n3: () => (/* binding */ seedOf),
/* harmony export */   xC: () => (/* binding */ eitherSign)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var fast_check__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(753);
/* harmony import */ var pure_rand_generator_xoroshiro128plus__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6169);



/** A 31-bit number that depends on every part. */
const seedOf = (...parts) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(JSON.stringify(parts)).digest().readUInt32LE() >>> 1;
const randomFor = (...parts) => new fast_check__WEBPACK_IMPORTED_MODULE_1__/* .Random */ .o8((0,pure_rand_generator_xoroshiro128plus__WEBPACK_IMPORTED_MODULE_2__/* .xoroshiro128plus */ .b)(seedOf(...parts)));
const chance = (random, probability) => random.next(20) < probability * 2 ** 20;
const pick = (random, items) => items[random.nextInt(0, Math.max(0, items.length - 1))];
const eitherSign = (random) => (random.nextBoolean() ? 1n : -1n);
function shuffled(random, items) {
    const result = [...items];
    for (let index = result.length - 1; index > 0; index--) {
        const other = random.nextInt(0, index);
        [result[index], result[other]] = [result[other], result[index]];
    }
    return result;
}
/** Computes a value the first time that it is asked for. */
function once(make) {
    let made;
    return () => (made ??= [make()])[0];
}


/***/ }),

/***/ 8282:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ choices)
/* harmony export */ });
/* harmony import */ var _values_order_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6915);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5634);
/* harmony import */ var _chance_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(930);



const MAX_SIMPLER = 12;
/** A fixed list of values, of which the first is the simplest. */
function choices(values) {
    const idOf = (value) => (0,_values_value_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)(value) + (0,_values_order_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)(value);
    const places = new Map(values.map((value, index) => [idOf(value), index]));
    const lowered = (value) => (0,_values_order_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)(value).toLowerCase();
    return {
        size: values.length,
        contains: (value) => places.has(idOf(value)),
        nth: (index) => values[index],
        edges: () => [...values],
        ordinary: (random) => (0,_chance_js__WEBPACK_IMPORTED_MODULE_0__/* .pick */ .Up)(random, values),
        wide: (random) => (0,_chance_js__WEBPACK_IMPORTED_MODULE_0__/* .pick */ .Up)(random, values),
        fit: (constant) => values.filter((value) => lowered(value) === lowered(constant)),
        near: (value, random) => values[(places.get(idOf(value)) ?? 0) + (0,_chance_js__WEBPACK_IMPORTED_MODULE_0__/* .pick */ .Up)(random, [1, -1])] ?? (0,_chance_js__WEBPACK_IMPORTED_MODULE_0__/* .pick */ .Up)(random, values),
        simpler: (value) => values.slice(0, Math.min(places.get(idOf(value)) ?? Infinity, MAX_SIMPLER)),
    };
}


/***/ }),

/***/ 5124:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ Domain)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8713);
/* harmony import */ var _values_order_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6915);
/* harmony import */ var _chance_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(930);



const ATTEMPTS = 8;
/** The values that a column or an argument may take. Every value that a method gives is one of them. */
class Domain {
    set;
    options;
    nullable;
    examples;
    /** How many values there are besides null, at most. */
    size;
    simplest;
    edges = (0,_chance_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .Oo)(() => (0,_values_order_js__WEBPACK_IMPORTED_MODULE_2__/* .distinct */ .dM)([...this.examples, ...this.kept(this.set.edges())]).filter((edge) => edge !== null));
    fitted = new Map();
    constructor(set, options = {}) {
        this.set = set;
        this.options = options;
        this.nullable = options.nullable ?? false;
        this.examples = options.examples ?? [];
        this.size = set.size;
        // A fixture's column may hold nothing but nulls.
        const simplest = set.size === 0 && this.nullable ? null : (this.nth(0) ?? this.edges()[0]);
        if (simplest === undefined)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw("no value satisfies its bounds, lengths, regex and categories");
        this.simplest = simplest;
    }
    contains(value) {
        return value === null ? this.nullable : this.set.contains(value) && (this.options.holds?.(value) ?? true);
    }
    /** The values from the simplest on. */
    nth(index) {
        const value = this.set.nth(index) ?? null;
        return value !== null && this.contains(value) ? value : undefined;
    }
    edge(random) {
        return (0,_chance_js__WEBPACK_IMPORTED_MODULE_1__/* .pick */ .Up)(random, this.edges()) ?? this.simplest;
    }
    ordinary(random) {
        return this.attempt(() => this.set.ordinary(random)) ?? this.nth(random.nextInt(0, 30)) ?? this.simplest;
    }
    wide(random) {
        return this.attempt(() => this.set.wide(random)) ?? this.ordinary(random);
    }
    /** A related value: a step away, its negative, another spelling. The constant may set the step. */
    near(value, random, constant) {
        const from = value !== null && this.contains(value) ? value : this.simplest;
        return from === null ? from : (this.attempt(() => this.set.near(from, random, constant)) ?? from);
    }
    /** The values that a constant in the code suggests. Likelier ones come more than once. */
    fit(constant) {
        const key = (0,_values_order_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)(constant);
        if (!this.fitted.has(key))
            this.fitted.set(key, this.kept(this.set.fit(constant)));
        return this.fitted.get(key);
    }
    /** Null is never simpler, so that a witness keeps one only if it needs it. */
    simpler(value) {
        if (value !== null && this.set.contains(value))
            return this.kept(this.set.simpler(value));
        return (0,_values_order_js__WEBPACK_IMPORTED_MODULE_2__/* .distinct */ .dM)([this.simplest, this.nth(1) ?? this.simplest, this.nth(2) ?? this.simplest]);
    }
    midpoint(from, to) {
        if (from === null || to === null || !this.set.contains(from) || !this.set.contains(to))
            return undefined;
        return this.kept([this.set.midpoint?.(from, to) ?? null])[0];
    }
    kept(values) {
        return values.filter((value) => value !== null && this.contains(value));
    }
    attempt(propose) {
        for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
            const value = propose() ?? null;
            if (value !== null && this.contains(value))
                return value;
        }
        return undefined;
    }
}


/***/ }),

/***/ 292:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ domainOf),
  Q: () => (/* binding */ typeOf)
});

// EXTERNAL MODULE: ../deps/node_modules/apache-arrow/type.mjs
var apache_arrow_type = __webpack_require__(3992);
// EXTERNAL MODULE: ../deps/node_modules/apache-arrow/fb/precision.mjs
var precision = __webpack_require__(2365);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(8713);
// EXTERNAL MODULE: ./src/values/arrow/dtype.ts
var dtype = __webpack_require__(8325);
// EXTERNAL MODULE: ./src/values/arrow/read-cells.ts
var read_cells = __webpack_require__(8813);
// EXTERNAL MODULE: ./src/values/arrow/types.ts
var types = __webpack_require__(9000);
// EXTERNAL MODULE: ./src/values/cast.ts
var cast = __webpack_require__(5464);
// EXTERNAL MODULE: ./src/values/json.ts
var values_json = __webpack_require__(6461);
// EXTERNAL MODULE: ./src/values/numbers.ts
var numbers = __webpack_require__(8133);
// EXTERNAL MODULE: ./src/values/order.ts
var order = __webpack_require__(6915);
// EXTERNAL MODULE: ./src/values/value.ts
var values_value = __webpack_require__(5634);
// EXTERNAL MODULE: ./src/values/zones.ts
var zones = __webpack_require__(2772);
// EXTERNAL MODULE: ./src/inputs/domains/choices.ts
var choices = __webpack_require__(8282);
// EXTERNAL MODULE: ./src/inputs/domains/domain.ts
var domain = __webpack_require__(5124);
// EXTERNAL MODULE: ./src/inputs/chance.ts
var chance = __webpack_require__(930);
;// CONCATENATED MODULE: ./src/inputs/domains/axis.ts


const roundDown = (position, grain) => position - (0,numbers/* floorMod */.vs)(position, grain);
const SIMPLE_VALUES = 3;
function axisValues(axis) {
    const { low, high, wrap, locate, grains, signed } = axis;
    const origin = (0,numbers/* clamp */.qE)(axis.origin, low, high);
    const unit = high - low < 64n * axis.unit ? (grains.findLast((grain) => high - low >= 64n * grain) ?? 1n) : axis.unit;
    const above = (high - origin) / unit;
    const nth = (index) => origin + (index <= above ? BigInt(index) : above - BigInt(index)) * unit;
    const within = (position, random) => wrap(position >= low && position <= high ? position : random.nextBigInt(low, high));
    const withNeighbours = (position) => [position, position, position - 1n, position + 1n];
    function near(position, random, constant) {
        const distances = constant === undefined ? [] : axis.distances(constant);
        if (distances.length === 0) {
            if (signed && (0,chance/* chance */.Dz)(random, 0.2))
                return (0,chance/* pick */.Up)(random, [-position, -position, position * 2n, position / 2n]);
            const grain = (0,chance/* chance */.Dz)(random, 0.4) ? unit : (0,chance/* pick */.Up)(random, grains);
            return position + (0,chance/* eitherSign */.xC)(random) * grain * (0,chance/* pick */.Up)(random, [1n, 1n, 1n, 2n, 3n, 7n]);
        }
        const distance = (0,numbers/* abs */.tn)((0,chance/* pick */.Up)(random, distances));
        const slip = (0,chance/* pick */.Up)(random, [0n, 0n, 0n, 0n, 1n, -1n, unit, -unit]);
        if (distance === 0n || (0,chance/* chance */.Dz)(random, signed ? 0.5 : 0.85))
            return position + (0,chance/* eitherSign */.xC)(random) * distance + slip;
        const multiple = roundDown(position, distance);
        if (!signed)
            return multiple + slip;
        // What sums or multiplies to the constant, and what lies at or halfway between its multiples.
        const factor = (distance * axis.unit) / (position || 1n);
        return (0,chance/* pick */.Up)(random, [multiple, multiple, multiple + distance / 2n, distance - position, factor]) + slip;
    }
    return {
        size: Number(high - low + 1n),
        contains(value) {
            const position = locate(value);
            return position !== undefined && position >= low && position <= high;
        },
        nth: (index) => wrap(nth(index)),
        edges: () => [low, high, ...axis.landmarks(), low + 1n, high - 1n].map(wrap),
        ordinary: (random) => within(axis.ordinary(random), random),
        wide: (random) => within(axis.awkward(random), random),
        fit: (constant) => axis.positions(constant).flatMap(withNeighbours).map(wrap),
        near: (value, random, constant) => wrap(near(locate(value) ?? origin, random, constant)),
        simpler(value) {
            const position = locate(value) ?? origin;
            const simple = [...Array.from({ length: SIMPLE_VALUES }, (_, index) => nth(index)), ...(signed ? [0n] : [])];
            if (simple.includes(position))
                return simple.slice(0, simple.indexOf(position)).map(wrap);
            const negatives = signed && position < 0n ? [-position, ...(position < -unit ? [-unit] : [])] : [];
            const rounded = grains
                .toReversed()
                .map((grain) => position - (signed ? position % grain : (0,numbers/* floorMod */.vs)(position, grain)));
            return [...new Set([...simple, ...negatives, ...rounded])].filter((other) => other !== position).map(wrap);
        },
        midpoint(from, to) {
            const [start, end] = [locate(from) ?? origin, locate(to) ?? origin];
            const middle = (start + end) / 2n;
            const grain = grains.findLast((step) => step * 4n <= (0,numbers/* abs */.tn)(end - start)) ?? 1n;
            const position = roundDown(middle, grain);
            return position === start || position === end ? undefined : wrap(position);
        },
    };
}

;// CONCATENATED MODULE: ./src/inputs/domains/exact-numbers.ts






/** Where a narrower integer, a float32 or a float64 runs out. */
const WIDTH_LIMITS = [53n, 31n, 32n, 24n, 15n, 16n, 7n, 8n, 63n].map((bits) => 1n << bits);
/** Integers and decimals. */
function exactNumbers(type, minimum, maximum) {
    const scale = apache_arrow_type/* DataType */.pe.isDecimal(type) ? type.scale : 0;
    const [least, most] = apache_arrow_type/* DataType */.pe.isInt(type)
        ? (0,cast/* integerRange */.As)(type.bitWidth, type.isSigned)
        : [1n - (0,numbers/* pow10 */.eC)(type.precision), (0,numbers/* pow10 */.eC)(type.precision) - 1n];
    const kind = apache_arrow_type/* DataType */.pe.isInt(type) ? "integer" : "decimal";
    const unit = (0,numbers/* pow10 */.eC)(Math.max(scale, 0));
    const positions = (value) => {
        if (typeof value === "bigint")
            return [value * unit];
        const decimal = typeof value === "string" ? (0,numbers/* parseDecimal */.$Q)(value) : (0,values_value/* isNumeric */.kf)(value) ? (0,numbers/* toDecimal */.nI)(value) : undefined;
        return decimal ? [(0,numbers/* atScale */.oG)(decimal, scale)] : [];
    };
    const [low = least] = positions(minimum);
    const [high = most] = positions(maximum);
    const origin = (0,numbers/* clamp */.qE)(0n, low, high);
    const reach = String((0,numbers/* abs */.tn)(low) > (0,numbers/* abs */.tn)(high) ? (0,numbers/* abs */.tn)(low) : (0,numbers/* abs */.tn)(high)).length;
    const grains = Array.from({ length: reach }, (_, power) => (0,numbers/* pow10 */.eC)(power));
    const upTo = (random, span) => {
        const [from, to] = [(0,chance/* chance */.Dz)(random, 0.3) || origin === high ? origin - span : origin, origin + span];
        return random.nextBigInt((0,numbers/* clamp */.qE)(from, low, high), (0,numbers/* clamp */.qE)(to, low, high));
    };
    return axisValues({
        low,
        high,
        wrap: kind === "integer" ? (position) => position : (unscaled) => ({ kind: "decimal", unscaled, scale }),
        locate: (value) => {
            if ((0,values_value/* kindOf */.I)(value) !== kind)
                return undefined;
            return typeof value === "bigint"
                ? value
                : value.scale === scale
                    ? positions(value)[0]
                    : undefined;
        },
        origin: unit,
        unit,
        grains,
        signed: true,
        landmarks: () => [
            ...[0n, unit, -unit, 1n, -1n],
            ...(scale > 0 ? [unit / 2n, -unit / 2n, (unit * 5n) / 2n, unit + unit / 200n] : []),
            ...WIDTH_LIMITS.flatMap((limit) => [limit + 1n, limit, limit - 1n, -limit - 1n]).map((whole) => whole * unit),
        ],
        ordinary(random) {
            const position = upTo(random, unit * (0,chance/* pick */.Up)(random, [5n, 12n, 100n, 100n, 1000n, 10000n, 1000000n]));
            const grain = (0,chance/* pick */.Up)(random, [1n, 1n, unit / 100n || 1n, unit / 100n || 1n, unit, unit * 5n, unit * 10n]);
            return roundDown(position, grain);
        },
        awkward(random) {
            if ((0,chance/* chance */.Dz)(random, 0.3))
                return random.nextBigInt(low, high);
            const position = upTo(random, (0,chance/* pick */.Up)(random, grains) * 10n);
            if ((0,chance/* chance */.Dz)(random, 0.5))
                return position;
            // Halfway between two round numbers, or next to one.
            const grain = (0,chance/* pick */.Up)(random, grains.filter((step) => step <= (0,numbers/* abs */.tn)(position) || step <= unit));
            return roundDown(position, grain) + ((0,chance/* chance */.Dz)(random, 0.6) ? grain / 2n : (0,chance/* eitherSign */.xC)(random));
        },
        positions: (constant) => positions(constant).flatMap((position) => [
            position,
            position,
            position,
            -position,
            position * 2n,
            position / 2n,
        ]),
        distances: positions,
    });
}

// EXTERNAL MODULE: ../deps/node_modules/fast-check/lib/fast-check.js + 7 modules
var fast_check = __webpack_require__(753);
;// CONCATENATED MODULE: ./src/inputs/domains/floats.ts





const EDGES = [0, -0, NaN, Infinity, -Infinity, 0.5, -0.5, 1.5, 2.5, -2.5, 0.1, 0.125, 1.005, 2.675, 1, -1, 1e-9];
const LARGE = [2 ** 24 + 1, 2 ** 31, 2 ** 53, 1e16];
/** Bisection stops at a value that a person would still write. */
const FINEST_STEP = 0.001;
const rounded = (value, decimals) => Number(value.toFixed(decimals)) + 0;
/** Drops the noise that arithmetic leaves in the last digits. */
const tidy = (value) => Number(value.toPrecision(13));
function floats({ minimum, maximum, single, nan }) {
    const [low, high] = [minimum ?? -Infinity, maximum ?? Infinity];
    const narrow = single ? Math.fround : (value) => value;
    const isUnbounded = minimum === undefined && maximum === undefined;
    const centre = (0,numbers/* clamp */.qE)(0, low, high);
    const origin = (0,numbers/* clamp */.qE)(1, low, high);
    const unit = Math.min(1, 10 ** Math.floor(Math.log10((high - low) / 8))) || 1;
    const above = Math.floor((high - origin) / unit);
    const nth = (index) => narrow(tidy(origin + (index <= above ? index : above - index) * unit));
    const anywhere = (0,chance/* once */.Oo)(() => (0,fast_check/* double */.gd)({ min: Math.max(low, -1e300), max: Math.min(high, 1e300), noNaN: true }));
    const step = (value, direction) => single ? value + direction * Math.abs(value) * 2 ** -23 : (0,numbers/* nextFloat */.M)(value, direction);
    const numberOf = (value) => (0,values_value/* isNumeric */.kf)(value) ? (0,numbers/* toFloat */.SP)(value) : typeof value === "string" ? (0,cast/* parseFloatText */.Hz)(value) : undefined;
    function upTo(random, span) {
        const from = Math.max(low, (0,chance/* chance */.Dz)(random, 0.3) || centre === high ? centre - span : centre);
        return from + random.nextDouble() * (Math.min(high, centre + span) - from);
    }
    function ordinary(random) {
        const value = upTo(random, (0,chance/* pick */.Up)(random, [1, 10, 10, 100, 100, 1000, 1e4, 1e6]));
        const scale = 10 ** (0,chance/* pick */.Up)(random, [0, 1, 2, 2, 3]) / unit;
        return Math.round(value * scale) / scale + 0;
    }
    function awkward(random) {
        const choice = random.nextInt(0, 9);
        if (choice === 0)
            return anywhere().generate(random, undefined).value;
        if (choice <= 2)
            return upTo(random, Number.isFinite(high - low) ? high - low : 10 ** random.nextInt(-6, 15));
        const value = upTo(random, (0,chance/* pick */.Up)(random, [1, 10, 100, 1e4]));
        if (choice <= 4)
            return Math.round(value * 8) / 8;
        // Halfway between two roundings.
        const scale = 10 ** random.nextInt(0, 3);
        return (Math.floor(value * scale) * 10 + 5) / (scale * 10);
    }
    function near(value, random, constant) {
        const sign = (0,chance/* pick */.Up)(random, [1, -1]);
        if (!constant) {
            const nudged = tidy(value + sign * unit * (0,chance/* pick */.Up)(random, [1, 1, 0.5, 0.1, 0.01, 10]));
            return (0,chance/* pick */.Up)(random, [nudged, nudged, nudged, nudged, -value, value * 2, value / 2, step(value, sign)]);
        }
        const multiple = Math.round(value / constant) * constant;
        const apart = value + sign * constant;
        const related = [apart, apart, constant - value, constant / value, value * constant, value / constant];
        return tidy((0,chance/* pick */.Up)(random, [...related, multiple, multiple + constant / 2]));
    }
    return {
        size: low === high ? 1 : Infinity,
        contains(value) {
            if (typeof value !== "number")
                return false;
            if (!Number.isFinite(value))
                return isUnbounded && (nan || !Number.isNaN(value));
            return value >= low && value <= high && narrow(value) === value;
        },
        nth,
        edges: () => [low, high, ...EDGES, step(low, 1), step(high, -1), ...LARGE].map(narrow),
        ordinary: (random) => narrow(ordinary(random)),
        wide: (random) => narrow(awkward(random)),
        fit(constant) {
            const value = numberOf(constant);
            if (value === undefined)
                return [];
            const beside = [0.01, -0.01, 0.5, -0.5].map((offset) => tidy(value + offset));
            return [value, value, value, value, step(value, 1), step(value, -1), -value, value / 2, ...beside].map(narrow);
        },
        near: (value, random, constant) => narrow(near(numberOf(value) ?? origin, random, numberOf(constant))),
        simpler(given) {
            const value = numberOf(given) ?? origin;
            const simple = [nth(0), nth(1), nth(2), 0, -1, 0.5, 1.5, 2.5, -0.5];
            const place = simple.findIndex((other) => Object.is(other, value));
            if (place >= 0)
                return simple.slice(0, place);
            if (Number.isNaN(value))
                return simple;
            if (!Number.isFinite(value))
                return value < 0 ? [...simple, Infinity] : simple;
            const shorter = [1, 2, 3, 4, 6, 9].map((digits) => Number(value.toPrecision(digits)));
            const others = [Math.abs(value), ...shorter, rounded(value % 1, 6), rounded(value % 10, 6)].map(narrow);
            return [
                ...simple,
                ...new Set(others.filter((other) => other !== value && String(other).length <= String(value).length)),
            ];
        },
        midpoint(from, to) {
            const [start, end] = [numberOf(from), numberOf(to)];
            const gap = Math.abs(end - start);
            if (!(gap > FINEST_STEP * unit * 1.5 && gap < Infinity))
                return undefined;
            // Across many orders of magnitude, halve the exponent.
            const isVast = Math.abs(end) > 1e6 * Math.max(1, Math.abs(start));
            if (isVast)
                return narrow(Math.sign(end) * 10 ** Math.round(Math.log10(Math.abs(end) * Math.max(1, Math.abs(start))) / 2));
            const grain = 10 ** Math.floor(Math.log10(gap / 1.5));
            const middle = narrow(tidy(Math.round((start + end) / 2 / grain) * grain));
            return (middle - start) * (end - middle) > 0 ? middle : undefined;
        },
    };
}

;// CONCATENATED MODULE: ./src/inputs/domains/nested.ts



const awkward = (item, random) => item.nullable && (0,chance/* chance */.Dz)(random, 0.15) ? null : random.nextBoolean() ? item.wide(random) : item.edge(random);
function lists(item, minLength = 0, maxLength = Infinity) {
    const of = (length, make) => (0,values_value/* listOf */.c3)(Array.from({ length: Math.min(Math.max(length, minLength), maxLength) }, make));
    const itemsOf = (value) => value.items;
    return {
        size: Infinity,
        contains: (value) => (0,values_value/* isList */.Lv)(value) &&
            value.items.length >= minLength &&
            value.items.length <= maxLength &&
            value.items.every((inner) => item.contains(inner)),
        nth: (index) => of(1, () => item.nth(index) ?? item.simplest),
        edges: () => [
            of(0, () => item.simplest),
            of(1, () => null),
            of(2, () => item.simplest),
            ...item
                .edges()
                .slice(0, 4)
                .map((edge) => of(1, () => edge)),
        ],
        ordinary: (random) => of(random.nextInt(0, 4), () => item.ordinary(random)),
        wide: (random) => of(random.nextInt(0, 8), () => awkward(item, random)),
        fit: (constant) => item.fit(constant).flatMap((fitted) => [of(1, () => fitted), (0,values_value/* listOf */.c3)([item.simplest, fitted])]),
        near(value, random) {
            const items = itemsOf(value);
            return (0,values_value/* listOf */.c3)((0,chance/* pick */.Up)(random, [items.toReversed(), items.slice(1), [...items, items[0] ?? item.ordinary(random)]]));
        },
        simpler(value) {
            const items = itemsOf(value);
            const plainer = items.flatMap((inner, at) => item.simpler(inner).map((other) => items.with(at, other)));
            const shorter = items.length > 1 ? items.map((_, at) => items.toSpliced(at, 1)) : [];
            return [...(items.length === 0 ? [[item.simplest]] : []), ...shorter, ...plainer].map(values_value/* listOf */.c3);
        },
    };
}
/** Structs, or with `record` the instances of a class. */
function structs(fields, record) {
    const of = (make) => ({
        kind: "map",
        entries: fields.map(([name, field], index) => [name, make(field, index)]),
        ...(record !== undefined && { record }),
    });
    const cellOf = (value, index) => value.entries[index]?.[1] ?? null;
    const withCell = (value, at, cell) => of((_, index) => (index === at ? cell : cellOf(value, index)));
    const simplest = of((field) => field.simplest);
    return {
        size: Infinity,
        contains: (value) => (0,values_value/* isMap */.jh)(value) && fields.every(([, field], index) => field.contains(cellOf(value, index))),
        nth: (index) => of((field) => field.nth(index) ?? field.simplest),
        edges: () => [of(() => null), ...[0, 1, 2].map((index) => of((field) => field.edges()[index] ?? field.simplest))],
        ordinary: (random) => of((field) => field.ordinary(random)),
        wide: (random) => of((field) => awkward(field, random)),
        fit: (constant) => fields.flatMap(([, field], at) => field.fit(constant).map((cell) => withCell(simplest, at, cell))),
        near(value, random, constant) {
            const at = random.nextInt(0, Math.max(0, fields.length - 1));
            return withCell(value, at, fields[at]?.[1].near(cellOf(value, at), random, constant) ?? null);
        },
        simpler: (value) => fields.flatMap(([, field], at) => field.simpler(cellOf(value, at)).map((cell) => withCell(value, at, cell))),
    };
}
/** Maps, made as lists of entries of which the first with each key is kept. */
function maps(key, item, wrap) {
    const inner = lists(wrap(structs([
        ["key", key],
        ["value", item],
    ])));
    const asMap = (list) => {
        const pairs = list.items.flatMap((entry) => (0,values_value/* isMap */.jh)(entry) ? [entry.entries.map(([, cell]) => cell)] : []);
        const keys = (0,order/* distinct */.dM)(pairs.map(([first = null]) => first));
        return { kind: "map", entries: keys.map((name) => [name, pairs.find(([first]) => first === name)[1] ?? null]) };
    };
    const asList = (map) => (0,values_value/* listOf */.c3)(map.entries.map(([name, cell]) => ({
        kind: "map",
        entries: [
            ["key", name],
            ["value", cell],
        ],
    })));
    return {
        size: Infinity,
        contains: (value) => (0,values_value/* isMap */.jh)(value) && inner.contains(asList(value)),
        nth: (index) => asMap(inner.nth(index)),
        edges: () => inner.edges().map(asMap),
        ordinary: (random) => asMap(inner.ordinary(random)),
        wide: (random) => asMap(inner.wide(random)),
        fit: (constant) => inner.fit(constant).map(asMap),
        near: (value, random) => asMap(inner.near(asList(value), random)),
        simpler: (value) => inner.simpler(asList(value)).map(asMap),
    };
}

;// CONCATENATED MODULE: ./src/inputs/domains/pattern.ts


const TOKEN = /\\(?:x[\da-f]{2}|u[\da-f]{4}|U[\da-f]{8}|.)|\[\^?\]?(?:\\.|[^\]])*\]|\(\?#[^)]*\)|\(\?P<\w+>|\(\?<?[=!]|\(\?[^:]|\(\?:|(?:\{\d*,\d*\}|\{\d+\}|[*+?])[?+]?|./gisu;
const UNICODE_CLASSES = { "\\w": "\\p{L}\\p{N}_", "\\d": "\\p{Nd}" };
const ANCHORS = { "\\A": "^", "\\Z": "$", "\\z": "$" };
function refuse(what) {
    throw new errors/* ParityError */.Yw(`uses ${what}, which Parity cannot generate text for`);
}
function pattern_escape(token) {
    const [, letter = "", digits = ""] = /^\\(.)(.*)$/su.exec(token) ?? [];
    if (digits)
        return `\\u{${digits}}`;
    if (/[dDwWsSnrtfv]/.test(letter))
        return token;
    if (/\d/.test(letter))
        refuse("a backreference or an octal escape");
    if (/[a-z]/i.test(letter))
        refuse(`\\${letter}`);
    return `\\u{${letter.codePointAt(0).toString(16)}}`;
}
function characterClass(token, unicode) {
    const [, negation, body = ""] = /^\[(\^?)(.*)\]$/su.exec(token);
    const members = body.replace(/\\(?:x[\da-f]{2}|u[\da-f]{4}|U[\da-f]{8}|.)|[[\]]/gisu, (member) => member.length === 1 ? `\\${member}` : (unicode && UNICODE_CLASSES[member]) || pattern_escape(member));
    // A dash beside a class such as \w is a dash, which JavaScript wants escaped.
    return `[${negation}${members.replace(/(\\[dws]|\\p\{\w+\}_?)-/gi, "$1\\-")}]`;
}
function translate(token, forTest) {
    if (token.startsWith("(?#"))
        return "";
    if (token.startsWith("(?P<"))
        return "(";
    if (/^\(\?[^:=!<]/.test(token))
        refuse(`the group ${token}…)`);
    if (/^\\b$/i.test(token))
        return forTest ? token : "";
    if (token.startsWith("[") && token.length > 1)
        return characterClass(token, forTest);
    if (token.startsWith("\\")) {
        const members = forTest && UNICODE_CLASSES[token.toLowerCase()];
        if (members)
            return `[${token === token.toLowerCase() ? "" : "^"}${members}]`;
        return ANCHORS[token] ?? pattern_escape(token);
    }
    if (/^[{*+?].*\+$/.test(token))
        refuse("a possessive quantifier");
    return /^[{}\]]$/.test(token) ? `\\${token}` : token.replace(/^\{,/, "{0,");
}
function withoutLookarounds(tokens) {
    let depth = 0;
    return tokens.filter((token) => {
        if (depth === 0 && !/^\(\?<?[=!]$/.test(token))
            return true;
        depth += token === ")" ? -1 : Number(token.startsWith("(") && !token.endsWith(")"));
        return false;
    });
}
/** Throws a `ParityError` whose message continues "the regex ...". */
function compilePattern(python) {
    const [prefix = "", flags = ""] = /^\(\?([aisu]+)\)/.exec(python) ?? [];
    const tokens = python.slice(prefix.length).match(TOKEN) ?? [];
    const whole = (parts, forTest) => `^(?:${parts.map((token) => translate(token, forTest)).join("")})$`;
    // Here JavaScript and Python agree only on ASCII.
    const asciiOnly = /[ai]/.test(flags) || /\\[bB]|\[[^\]]*\\[WDS]/.test(python);
    try {
        const exact = new RegExp(whole(tokens, true), `u${flags.replace(/[au]/g, "")}`);
        const arbitrary = (0,fast_check/* stringMatching */.zc)(new RegExp(whole(withoutLookarounds(tokens), false), "u"));
        return { test: (text) => exact.test(text) && !(asciiOnly && /[^\0-\x7f]/.test(text)), arbitrary };
    }
    catch (error) {
        if (error instanceof errors/* ParityError */.Yw)
            throw error;
        throw new errors/* ParityError */.Yw(`cannot be read (${error.message.split(": ").at(-1)})`);
    }
}

// EXTERNAL MODULE: ./src/values/format.ts
var format = __webpack_require__(8872);
;// CONCATENATED MODULE: ./src/inputs/domains/words.ts


const WORDS = ("a b c A B x north south east west red Green blue apple Banana cherry alpha beta open closed New old item user " +
    "Oslo Lima Kyoto A1 B2 x9 10 42 7").split(" ");
const SEPARATORS = [" ", " ", "-", "_", ".", ",", "/", "@", ":", ", ", "  ", ";", "|"];
/**
 * Only characters that have been in Unicode for decades: libraries ship different versions of its tables, and would
 * otherwise disagree about letters that no real data holds.
 */
const ODD_TEXT = [
    ...["", " ", " a", "a ", "A", "é", "ß", "😀", "a b", "007", "\t", "a\nb", "null", "NaN", "nan", "None", "NA", "-"],
    ...[
        "e\u0301",
        "İ",
        "ı",
        "Σ",
        "ς",
        "ΟΔΟΣ",
        "ﬁ",
        "ǆ",
        "É",
        "日本",
        "\u00a0",
        "a\u00a0",
        "\u3000",
        "\u200b",
        "٣",
        "²",
        "Ａ",
    ],
    ...["0", "1", "-1", "+1", "1.0", "1.5", "1e3", "1,000", " 1", "9", "10", "true", "True", "2024-02-29", "<NA>"],
    ...[
        "%",
        "_",
        ".",
        "*",
        "\\",
        "'",
        '"',
        "(",
        "[",
        "$",
        "^",
        "?",
        "+",
        "/",
        ",",
        "a\n",
        "\r\n",
        "a  b",
        "o'neil",
        "aB",
    ],
];
const CHARACTERS = [..."aabcexyzABZ00123789  -_.,/@:'%#&+éÉßñü日😀"];
const titled = (text) => text.slice(0, 1).toUpperCase() + text.slice(1).toLowerCase();
const respellings = (text) => [
    text.toUpperCase(),
    text.toLowerCase(),
    titled(text),
    ` ${text}`,
    `${text} `,
    text + text,
    [...text].slice(0, -1).join(""),
];
/** Text that a constant in the code may be compared with, searched for, or split on. */
function textsFor(constant) {
    if (typeof constant === "string") {
        // `.` is a character to one library and a wildcard to the next, and so are SQL's `%` and `_`.
        const filled = [constant.replace(/[%^$\\]/g, ""), constant.replace(/[._%]/g, "x")];
        const placed = [
            `${constant}a`,
            `a${constant}`,
            `a${constant}b`,
            `a${constant}b${constant}c`,
            `a${constant}${constant}b`,
        ];
        return [constant, constant, constant, constant, ...new Set([...respellings(constant), ...filled, ...placed])];
    }
    if (!(0,values_value/* isNumeric */.kf)(constant) && !(0,values_value/* isTemporal */.jG)(constant))
        return [];
    const length = typeof constant === "bigint" && constant > 0n && constant <= 300n ? Number(constant) : 0;
    const ofLength = [length - 1, length, length + 1].flatMap((count) => length === 0 ? [] : ["a", "7", "é", "😀"].map((character) => character.repeat(count)));
    return [(0,format/* formatValue */.Fl)(constant), ...ofLength];
}

;// CONCATENATED MODULE: ./src/inputs/domains/text.ts





const LONGEST_EDGE = 300;
const PATTERN_SAMPLES = 120;
const lengthOf = (text) => (/[\ud800-\udfff]/.test(text) ? [...text].length : text.length);
const plainness = (text) => String(lengthOf(text)).padStart(6, "0") + text.replace(/[^a-z0-9A-Z]/g, "~$&");
/** Strings that match a constant, if it reads as a regular expression. */
function matchesOf(constant) {
    if (typeof constant !== "string" || !/\\[dwsb]|\[.+\]|[+*?|]|\{\d/.test(constant) || /\d{3}\}/.test(constant))
        return [];
    try {
        const [{ arbitrary }, random] = [compilePattern(constant), (0,chance/* randomFor */.F_)(constant)];
        const found = Array.from({ length: 8 }, () => arbitrary.generate(random, undefined).value);
        return [...found, `a ${found[0]}`, `${found[1]} a`, `${found[2]} ${found[3]}`, `${found[4]}\n`];
    }
    catch {
        return [];
    }
}
/** The text with a part written over its start, its end or some place between. */
function overwritten(text, part, at) {
    const [characters, start] = [[...text], Math.max(0, Math.min(at, lengthOf(text) - lengthOf(part)))];
    return characters.toSpliced(start, lengthOf(part), part).join("");
}
function texts({ minLength = 0, maxLength = Infinity, pattern }) {
    const contains = (value) => {
        if (typeof value !== "string" || !value.isWellFormed() || value.includes("\0"))
            return false;
        const length = lengthOf(value);
        return length >= minLength && length <= maxLength && (pattern?.test(value) ?? true);
    };
    const sized = (text) => text.length > maxLength
        ? [...text].slice(0, maxLength).join("")
        : text + "a".repeat(Math.max(0, minLength - lengthOf(text)));
    const free = (0,chance/* once */.Oo)(() => (0,fast_check/* string */.Yj)({ unit: (0,fast_check/* constantFrom */.$p)(...CHARACTERS), minLength, maxLength: Math.min(maxLength, minLength + 24) }));
    const draw = (random) => (pattern?.arbitrary ?? free()).generate(random, undefined).value;
    const samples = (0,chance/* once */.Oo)(() => {
        const random = (0,chance/* randomFor */.F_)("pattern");
        const drawn = Array.from({ length: PATTERN_SAMPLES }, (_, index) => pattern.arbitrary.generate(random, index % 3 || undefined).value);
        // Stretching a character reaches a minimum length that the pattern alone seldom gives.
        const stretched = drawn.flatMap((text) => [
            text,
            text.padEnd(minLength, text.at(-1)),
            text.padStart(minLength, text[0]),
            sized(text),
        ]);
        const plain = stretched.flatMap((text) => [
            text,
            text.replace(/[a-z]/g, "a").replace(/[A-Z]/g, "A").replace(/\d/g, "1"),
        ]);
        return [...new Set(plain)].filter(contains).sort((left, right) => (plainness(left) < plainness(right) ? -1 : 1));
    });
    function nth(index) {
        if (pattern)
            return samples()[index];
        const letters = [...index.toString(26)].map((digit) => String.fromCharCode(97 + parseInt(digit, 26))).join("");
        return maxLength === 0 && index === 0 ? "" : letters.padStart(minLength, "a");
    }
    function ordinary(random) {
        let text = (0,chance/* pick */.Up)(random, WORDS);
        while ((0,chance/* chance */.Dz)(random, 0.25))
            text += (0,chance/* pick */.Up)(random, SEPARATORS) + (0,chance/* pick */.Up)(random, WORDS);
        return sized(text);
    }
    function near(text, random, constant) {
        const part = typeof constant === "string" ? constant : (0,chance/* pick */.Up)(random, (0,chance/* pick */.Up)(random, [ODD_TEXT, WORDS, SEPARATORS]));
        if (constant === undefined && (0,chance/* chance */.Dz)(random, 0.5))
            return (0,chance/* pick */.Up)(random, respellings(text));
        if (pattern && random.nextBoolean())
            return overwritten(text, part, (0,chance/* pick */.Up)(random, [0, Infinity, random.nextInt(0, 8)]));
        const joint = (0,chance/* chance */.Dz)(random, 0.25) ? (0,chance/* pick */.Up)(random, SEPARATORS) : "";
        return (0,chance/* pick */.Up)(random, [text + joint + part, part + joint + text, text + part + (0,chance/* pick */.Up)(random, WORDS)]);
    }
    return {
        size: maxLength === 0 ? 1 : Infinity,
        contains,
        nth,
        edges() {
            if (pattern)
                return [...samples().slice(0, 2), ...samples().slice(-2), ...ODD_TEXT];
            const longest = Math.min(maxLength, LONGEST_EDGE);
            return [...ODD_TEXT.map(sized), "x".repeat(longest), "é".repeat(longest)];
        },
        ordinary: pattern ? draw : ordinary,
        wide: (random) => (random.nextBoolean() ? draw(random) : near(pattern ? draw(random) : ordinary(random), random)),
        fit(constant) {
            const wanted = [...textsFor(constant), ...matchesOf(constant)];
            if (!pattern)
                return minLength > 1 ? wanted.map(sized) : wanted;
            const hosts = samples().filter((_, index) => index % Math.ceil(samples().length / 4) === 0);
            const parts = typeof constant === "string" ? [constant, ...respellings(constant).slice(0, 3)] : [];
            const inside = (part) => hosts.flatMap((host) => [
                overwritten(host, part, 0),
                overwritten(host, part, Infinity),
                part + host,
                host + part,
            ]);
            return [...wanted, ...parts.flatMap(inside)];
        },
        near: (value, random, constant) => near(value, random, constant),
        simpler(value) {
            const characters = [...value];
            const simple = [nth(0), nth(1), nth(2)].filter((text) => text !== undefined);
            if (simple.includes(value))
                return simple.slice(0, simple.indexOf(value));
            const spans = [Math.ceil(characters.length / 2), Math.ceil(characters.length / 8), 1];
            const shorter = [...new Set(spans)].flatMap((span) => characters.flatMap((_, at) => at % span === 0 && at < span * 40 ? [characters.toSpliced(at, span).join("")] : []));
            const plainer = characters.slice(0, 40).flatMap((character, at) => {
                const plain = /\d/.test(character) ? "1" : /[A-Z]/.test(character) ? "A" : "a";
                return [...new Set(["a", plain])].map((other) => characters.with(at, other).join(""));
            });
            return [...new Set([...simple, ...shorter, "a".repeat(characters.length), ...plainer])].filter((text) => text !== value);
        },
    };
}
/** Byte strings, made as text of one character for each byte. */
function byteStrings(range) {
    const inner = texts(range);
    const wrap = (text) => ({ kind: "bytes", bytes: Buffer.from(text, "latin1") });
    const unwrap = (value) => ((0,values_value/* isBytes */.aY)(value) ? Buffer.from(value.bytes).toString("latin1") : value);
    return {
        size: inner.size,
        contains: (value) => (0,values_value/* isBytes */.aY)(value) && inner.contains(unwrap(value).replaceAll("\0", "\x01")),
        nth: (index) => wrap(inner.nth(index) ?? ""),
        edges: () => ["\0", "a\0", "\xff\xfe", ...inner.edges()].map(wrap),
        ordinary: (random) => wrap(inner.ordinary(random)),
        wide: (random) => wrap(inner.wide(random)),
        fit: (constant) => inner.fit(unwrap(constant)).map(wrap),
        near: (value, random) => wrap(inner.near(unwrap(value), random)),
        simpler: (value) => inner.simpler(unwrap(value)).map(wrap),
    };
}

// EXTERNAL MODULE: ./src/values/time.ts
var values_time = __webpack_require__(2138);
;// CONCATENATED MODULE: ./src/inputs/domains/calendar.ts




const RECENT = [(0,values_time/* civilDay */.SN)(2019, 1, 1), (0,values_time/* civilDay */.SN)(2029, 1, 1)];
/** Month and day. Day 0 is the last of the month before, and the days around New Year belong to odd ISO weeks. */
const AWKWARD_DAYS = [
    [3, 0],
    [12, 31],
    [1, 1],
    [1, 31],
    [12, 30],
    [1, 3],
    [2, 28],
    [3, 1],
    [3, 31],
    [12, 29],
    [1, 2],
];
const yearOf = (ns) => (0,values_time/* toJsDate */.v0)(ns).getUTCFullYear();
/** The awkward days of a leap year in the range, and of the year after it. */
function awkwardDays(low, high) {
    const year = (0,numbers/* clamp */.qE)(2020, yearOf(low), yearOf(high));
    const leap = [0, 1, 2, 3, -1, -2, -3]
        .map((offset) => year + offset)
        .find((other) => other % 4 === 0 && (0,values_time/* civilDay */.SN)(other, 2, 29) >= low && (0,values_time/* civilDay */.SN)(other, 2, 29) <= high);
    return [leap ?? year, (leap ?? year) + 1].flatMap((chosen) => AWKWARD_DAYS.map(([month, day]) => (0,values_time/* civilDay */.SN)(chosen, month, day)));
}
/** An awkward day, or the start or end of a month, in the year of an instant. */
function awkwardDayNear(instant, random) {
    const [month, day] = random.nextBoolean()
        ? (0,chance/* pick */.Up)(random, AWKWARD_DAYS)
        : [random.nextInt(1, 12), random.nextInt(0, 1)];
    return (0,values_time/* civilDay */.SN)(yearOf(instant), month, day);
}
/**
 * Times around a zone's changes of offset, over at most two years of the range. With `walls` they also come as the
 * clock shows them, for columns that hold local time with no zone.
 */
function clockChanges(zone, low, high, walls) {
    const start = (0,numbers/* clamp */.qE)((0,values_time/* civilDay */.SN)(2023, 1, 1), low, high - 730n * values_time/* DAY */.d_ > low ? high - 730n * values_time/* DAY */.d_ : low);
    const around = [0n, 15n, 30n, 45n, 60n, 90n, 12n * 60n, 24n * 60n].flatMap((minutes) => [minutes, -minutes]);
    return (0,zones/* transitions */.bm)(zone, start, (0,numbers/* clamp */.qE)(start + 730n * values_time/* DAY */.d_, low, high)).flatMap((instant) => {
        const readings = walls ? [instant, instant + (0,zones/* offsetAt */.HA)(zone, instant - values_time/* HOUR */.dp)] : [instant];
        return readings.flatMap((time) => around.map((minutes) => time + minutes * values_time/* MINUTE */.pY));
    });
}

;// CONCATENATED MODULE: ./src/inputs/domains/times.ts









/** With no bounds, times stay where pandas can hold them in nanoseconds with room for arithmetic. */
const CALENDAR = [(0,values_time/* civilDay */.SN)(1900, 1, 1), (0,values_time/* civilDay */.SN)(2100, 12, 31)];
const DEFAULT_RANGES = {
    date: CALENDAR,
    datetime: CALENDAR,
    time: [0n, values_time/* DAY */.d_ - 1n],
    duration: [-36500n * values_time/* DAY */.d_, 36500n * values_time/* DAY */.d_],
};
const GRAINS = [1n, values_time/* MICROSECOND */.X0, values_time/* MILLISECOND */.oG, values_time/* SECOND */.Z2, values_time/* MINUTE */.pY, 15n * values_time/* MINUTE */.pY, values_time/* HOUR */.dp, values_time/* DAY */.d_];
const CLOCK_EDGES = [0n, 12n * values_time/* HOUR */.dp, values_time/* DAY */.d_ - values_time/* SECOND */.Z2, 23n * values_time/* HOUR */.dp + 30n * values_time/* MINUTE */.pY, 30n * values_time/* MINUTE */.pY, 500n * values_time/* MILLISECOND */.oG];
function readTime(constant) {
    if (typeof constant !== "string")
        return (0,values_value/* isTemporal */.jG)(constant) ? constant : undefined;
    const [clock, span] = [(0,values_time/* parseClock */.gS)(constant), (0,values_time/* parseSpan */.wr)(constant)];
    if (clock !== undefined)
        return { kind: "time", ns: clock };
    return span === undefined ? (0,values_time/* parseIso */.P$)(constant) : { kind: "duration", ns: span };
}
/** Dates, datetimes, times of day and durations. */
function times(type, minimum, maximum) {
    const [kind, storedTick] = (0,read_cells/* temporalLayout */.t0)(type);
    const tick = kind === "date" ? values_time/* DAY */.d_ : storedTick;
    const zone = (apache_arrow_type/* DataType */.pe.isTimestamp(type) && type.timezone) || undefined;
    const onCalendar = kind === "date" || kind === "datetime";
    const [earliest, latest] = DEFAULT_RANGES[kind];
    const stated = [minimum, maximum].map((bound) => ((0,values_value/* isTemporal */.jG)(bound) ? bound.ns : undefined));
    const low = stated[0] ?? (stated[1] !== undefined && stated[1] < earliest ? stated[1] - 365n * values_time/* DAY */.d_ : earliest);
    const high = stated[1] ?? (low > latest ? low + 365n * values_time/* DAY */.d_ : latest);
    const inTicks = (all) => all.map((ns) => (0,numbers/* floorDiv */.wh)(ns, tick));
    const local = (wall) => (zone ? (0,zones/* wallToInstant */.FO)(zone, wall) : wall);
    const [from, to] = onCalendar ? RECENT : [0n, 3n * values_time/* DAY */.d_];
    const [usualLow, usualHigh] = high <= from || low >= to ? [low, high] : [(0,numbers/* clamp */.qE)(from, low, high), (0,numbers/* clamp */.qE)(to, low, high)];
    const changes = (0,chance/* once */.Oo)(() => (zone ? clockChanges(zone, low, high, false) : []));
    const days = (0,chance/* once */.Oo)(() => Array.from({ length: 14 }, (_, day) => roundDown(usualLow, values_time/* DAY */.d_) + BigInt(day) * values_time/* DAY */.d_));
    const onAnyDay = (clock) => kind === "datetime" ? days().map((day) => local(day + clock)) : kind === "date" ? [] : [clock];
    function distances(constant) {
        const time = readTime(constant);
        if (time)
            return time.kind === "duration" ? [time.ns] : [];
        const count = (0,values_value/* isNumeric */.kf)(constant) ? (0,numbers/* toFloat */.SP)(constant) : 0;
        if (!count || !(Math.abs(count) < 1e9))
            return [];
        const units = kind === "date" ? [values_time/* DAY */.d_] : [values_time/* DAY */.d_, values_time/* DAY */.d_, values_time/* HOUR */.dp, values_time/* MINUTE */.pY, values_time/* SECOND */.Z2];
        return units.map((unit) => (BigInt(Math.round(count * 1000)) * unit) / 1000n);
    }
    function positions(constant) {
        const time = readTime(constant);
        if (time?.kind === "time")
            return onAnyDay(time.ns);
        if (!onCalendar)
            return distances(constant);
        if (time && time.kind !== "duration") {
            const instant = time.zone === undefined ? local(time.ns) : time.ns;
            return [instant, instant, instant + values_time/* DAY */.d_, instant - values_time/* DAY */.d_, ...(kind === "datetime" ? [instant + 12n * values_time/* HOUR */.dp] : [])];
        }
        if (typeof constant === "string") {
            const namesZone = kind === "datetime" && /^[A-Z]\w+\/[\w/+-]+$/.test(constant) && (0,zones/* isZone */.DS)(constant);
            return namesZone ? clockChanges(constant, low, high, zone === undefined) : [];
        }
        if (typeof constant !== "bigint")
            return [];
        if (constant > 1900n && constant < 2200n)
            return [0, 1].map((next) => local((0,values_time/* civilDay */.SN)(Number(constant) + next, 1, 1)));
        return constant > 0n && constant < 24n ? onAnyDay(constant * values_time/* HOUR */.dp) : [];
    }
    function awkward(random) {
        if (zone && (0,chance/* chance */.Dz)(random, 0.4) && changes().length > 0)
            return (0,chance/* pick */.Up)(random, changes());
        const instant = random.nextBoolean() ? random.nextBigInt(low, high) : random.nextBigInt(usualLow, usualHigh);
        if ((0,chance/* chance */.Dz)(random, 0.25))
            return instant;
        const slip = (0,chance/* pick */.Up)(random, [0n, 0n, -tick, tick]);
        if (!onCalendar)
            return roundDown(instant, (0,chance/* pick */.Up)(random, GRAINS)) + slip;
        const wall = awkwardDayNear(instant, random) + (kind === "date" ? 0n : (0,chance/* pick */.Up)(random, CLOCK_EDGES));
        return (random.nextBoolean() ? local(wall) : wall) + slip;
    }
    const start = onCalendar ? (0,values_time/* civilDay */.SN)(2024, 1, 1) : kind === "time" ? 0n : values_time/* HOUR */.dp;
    return axisValues({
        low: (0,numbers/* ceilDiv */.fE)(low, tick),
        high: (0,numbers/* floorDiv */.wh)(high, tick),
        wrap: zone ? (position) => ({ kind, ns: position * tick, zone }) : (position) => ({ kind, ns: position * tick }),
        locate: (value) => (0,values_value/* isTemporal */.jG)(value) && value.kind === kind && value.zone === zone && value.ns % tick === 0n
            ? value.ns / tick
            : undefined,
        origin: (0,numbers/* ceilDiv */.fE)(start >= low && start < high ? start : low, tick),
        unit: (kind === "date" ? values_time/* DAY */.d_ : values_time/* HOUR */.dp) / tick,
        grains: inTicks(GRAINS.filter((grain) => grain >= tick)),
        signed: kind === "duration",
        landmarks: () => inTicks(onCalendar
            ? [...awkwardDays(low, high).map(local), 0n, -tick, usualLow + tick, ...changes().slice(0, 6)]
            : [...CLOCK_EDGES, tick, -tick, values_time/* DAY */.d_, -values_time/* DAY */.d_, -values_time/* HOUR */.dp, values_time/* DAY */.d_ + values_time/* HOUR */.dp]),
        ordinary(random) {
            const grain = (0,chance/* pick */.Up)(random, [values_time/* DAY */.d_, values_time/* HOUR */.dp, values_time/* HOUR */.dp, 15n * values_time/* MINUTE */.pY, values_time/* MINUTE */.pY, values_time/* MINUTE */.pY, values_time/* SECOND */.Z2, values_time/* SECOND */.Z2, tick]);
            return (0,numbers/* floorDiv */.wh)(roundDown(random.nextBigInt(usualLow, usualHigh), kind === "time" && grain === values_time/* DAY */.d_ ? values_time/* HOUR */.dp : grain), tick);
        },
        awkward: (random) => (0,numbers/* floorDiv */.wh)(awkward(random), tick),
        positions: (constant) => inTicks(positions(constant)),
        distances: (constant) => inTicks(distances(constant)),
    });
}

;// CONCATENATED MODULE: ./src/inputs/domains/from-spec.ts



















function fail(problem) {
    throw new errors/* ParityError */.Yw(problem);
}
function explained(label, build) {
    try {
        return build();
    }
    catch (error) {
        throw error instanceof errors/* ParityError */.Yw ? new errors/* ParityError */.Yw(`${label}: ${error.message}.`) : error;
    }
}
const read = (json, type, key) => {
    const value = (0,cast/* cast */.wg)((0,values_json/* fromJson */.R)(json), type);
    return value === undefined ? fail(`${key} holds a value that is not a valid ${(0,types/* columnType */.DW)(type).name}`) : value;
};
/** The type that a spec's `dtype`, `timezone` and `categories` name. `label` starts the message of an error. */
function typeOf(spec, label) {
    return explained(label, () => {
        if (spec.timezone !== undefined && !(0,zones/* isZone */.DS)(spec.timezone))
            fail(`"${spec.timezone}" is not an IANA time zone`);
        const isCategory = spec.dtype.toLowerCase() === "category";
        const numbered = isCategory && spec.categories?.every(Number.isInteger);
        const type = (0,dtype/* parseDtype */.i)(numbered ? "int64" : spec.dtype, spec.timezone) ??
            fail(`"${spec.dtype}" is not a dtype. Use one such as int64, float64, decimal(12,2), string, date or datetime`);
        if (spec.timezone !== undefined && !apache_arrow_type/* DataType */.pe.isTimestamp(type))
            fail("only a datetime can have a timezone");
        if (!isCategory)
            return (0,types/* columnType */.DW)(type);
        const categories = spec.categories?.map((json) => read(json, type, "categories"));
        return (0,types/* categoryType */.R)(type, categories && (0,order/* distinct */.dM)(categories).filter((value) => value !== null));
    });
}
/** An integer's bound may be a fraction, or wider than its type. It is moved inwards. */
function boundOf(spec, key, type) {
    const json = spec[key];
    if (json === undefined)
        return undefined;
    if (apache_arrow_type/* DataType */.pe.isFloat(type))
        return read(json, (0,dtype/* parseDtype */.i)("float64"), key);
    const value = (0,values_json/* fromJson */.R)(json);
    const decimal = (0,values_value/* isNumeric */.kf)(value) && (apache_arrow_type/* DataType */.pe.isInt(type) || apache_arrow_type/* DataType */.pe.isDecimal(type)) ? (0,numbers/* toDecimal */.nI)(value) : undefined;
    if (!decimal)
        return read(json, type, key);
    const [scale, sign] = [apache_arrow_type/* DataType */.pe.isDecimal(type) ? type.scale : 0, key === "minimum" ? -1n : 1n];
    const unscaled = sign * (0,numbers/* atScale */.oG)({ ...decimal, unscaled: sign * decimal.unscaled }, scale);
    const isLooserThanType = sign * unscaled > 0n;
    return (0,cast/* cast */.wg)({ kind: "decimal", unscaled, scale }, type) ?? (isLooserThanType ? undefined : read(json, type, key));
}
function valuesOf(type, spec, holds) {
    const [minimum, maximum] = [boundOf(spec, "minimum", type), boundOf(spec, "maximum", type)];
    const { family, name } = (0,types/* columnType */.DW)(type);
    if (spec.regex !== undefined && family !== "string")
        fail(`a ${name} cannot have a regex`);
    if (apache_arrow_type/* DataType */.pe.isInt(type) || apache_arrow_type/* DataType */.pe.isDecimal(type))
        return exactNumbers(type, minimum, maximum);
    if ((0,read_cells/* temporalLayout */.t0)(type))
        return times(type, minimum, maximum);
    if (apache_arrow_type/* DataType */.pe.isFloat(type)) {
        const range = { minimum: minimum, maximum: maximum };
        // pandas reads NaN as a missing value, so a column that has none of those has no NaN either.
        return floats({ ...range, single: type.precision !== precision/* Precision */.j.DOUBLE, nan: spec.nullable });
    }
    if ((minimum ?? maximum) !== undefined)
        fail(`a ${name} cannot have a minimum or maximum. Use min_length or max_length`);
    const lengths = { minLength: spec.min_length, maxLength: spec.max_length };
    const inner = (child, nullable = spec.nullable) => new domain/* Domain */.$(valuesOf(child, { dtype: "", nullable, examples: [] }, holds), { nullable, holds });
    const children = (0,types/* childTypes */.az)(type);
    switch (family) {
        case "boolean":
            return (0,choices/* choices */.z)([false, true]);
        case "string": {
            const { regex } = spec;
            return texts({ ...lengths, pattern: regex === undefined ? undefined : patternOf(regex) });
        }
        case "binary":
            return byteStrings(lengths);
        case "list":
            return lists(inner(children[0]), spec.min_length, spec.max_length);
        case "struct":
            return structs(type.children.map((field, index) => [field.name, inner(children[index])]));
        case "map": {
            const [key, item] = (0,types/* childTypes */.az)(children[0]);
            return maps(inner(key, false), inner(item), (set) => new domain/* Domain */.$(set));
        }
        default:
            return fail(`values of type ${name} cannot be generated`);
    }
}
function patternOf(regex) {
    try {
        return compilePattern(regex);
    }
    catch (error) {
        return fail(`the regex ${error.message}`);
    }
}
function domainOf(spec, label, { type = typeOf(spec, label), holds } = {}) {
    return explained(label, () => {
        const { nullable } = spec;
        const whole = valuesOf(type.arrow, spec, holds);
        const listed = spec.categories?.map((json) => read(json, type.arrow, "categories"));
        // A listed value counts even where none would be generated, as NaN in a bounded column.
        const isAllowed = (value) => value !== null && (whole.contains(value) || Number.isNaN(value));
        const set = listed ? (0,choices/* choices */.z)((0,order/* distinct */.dM)(listed).filter(isAllowed)) : whole;
        const examples = spec.examples.map((json) => read(json, type.arrow, "examples"));
        const stray = examples.findIndex((value) => value === null ? !nullable : !set.contains(value) && !Number.isNaN(value));
        if (stray >= 0)
            fail(`example ${stray + 1} breaks the column's own rules`);
        return new domain/* Domain */.$(set, {
            nullable,
            holds,
            examples: examples.filter((value) => value === null || (holds?.(value) ?? true)),
        });
    });
}


/***/ }),

/***/ 9420:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ blueprintOf)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8713);
/* harmony import */ var _values_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8872);
/* harmony import */ var _values_frame_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6362);
/* harmony import */ var _values_order_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6915);
/* harmony import */ var _domains_choices_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8282);
/* harmony import */ var _domains_domain_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5124);
/* harmony import */ var _domains_from_spec_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(292);
/* harmony import */ var _infer_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5664);
/* harmony import */ var _relationships_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5720);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1452);
/* harmony import */ var _sources_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(725);











/** Kinds of column whose rules a schema cannot spell, so an inferred one keeps to the fixture's own cells. */
const UNSPELT = ["list", "struct", "map", "binary", "object", "null"];
function fieldOf(spec, { name, source, fixture }, schema, options) {
    const label = (0,_sources_js__WEBPACK_IMPORTED_MODULE_8__/* .columnLabel */ .Zp)(name, spec);
    const own = fixture && (0,_values_frame_js__WEBPACK_IMPORTED_MODULE_9__/* .columnNamed */ .c1)(fixture, spec.name);
    const adopts = own && (!source.schema || ((0,_sources_js__WEBPACK_IMPORTED_MODULE_8__/* .isGeneric */ .AE)(spec) && [own.type.family, "object"].includes(spec.dtype.toLowerCase())));
    const type = adopts ? own.type : (0,_domains_from_spec_js__WEBPACK_IMPORTED_MODULE_4__/* .typeOf */ .Q)(spec, label);
    // NaN has no place in an order.
    const isOrdered = schema.constraints.some((each) => (each.kind === "sorted_by" ? each.columns : [each.left, each.right]).includes(spec.name));
    const holds = isOrdered ? (value) => !Number.isNaN(value) && (options.holds?.(value) ?? true) : options.holds;
    const seen = own && !source.schema ? (0,_values_frame_js__WEBPACK_IMPORTED_MODULE_9__/* .cellsOf */ .nc)(own).filter((cell) => cell !== null) : undefined;
    const domain = seen && (UNSPELT.includes(type.family) || (seen.length === 0 && own.length > 0))
        ? new _domains_domain_js__WEBPACK_IMPORTED_MODULE_3__/* .Domain */ .$((0,_domains_choices_js__WEBPACK_IMPORTED_MODULE_2__/* .choices */ .z)(seen), { nullable: spec.nullable || seen.length === 0 })
        : (0,_domains_from_spec_js__WEBPACK_IMPORTED_MODULE_4__/* .domainOf */ .O)(spec, label, { type, holds });
    return {
        name: spec.name,
        subject: name === "input" ? spec.name : `${name}.${spec.name}`,
        type,
        domain,
        unique: spec.unique,
    };
}
function planOf(loaded, options) {
    const fixture = loaded.fixture && (0,_infer_js__WEBPACK_IMPORTED_MODULE_5__.sampleOf)(loaded.fixture);
    const schema = loaded.source.schema ?? (0,_infer_js__WEBPACK_IMPORTED_MODULE_5__.inferSchema)(fixture, options);
    const fields = schema.columns.map((spec) => fieldOf(spec, { ...loaded, fixture }, schema, options));
    for (const group of [...fields.filter(({ unique }) => unique).map(({ name }) => [name]), ...schema.unique_together]) {
        const members = fields.filter(({ name }) => group.includes(name));
        const room = members.reduce((product, { domain }) => product * (domain.size + Number(domain.nullable)), 1);
        if (room >= schema.min_rows)
            continue;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw(`No input satisfies the schema: ${members.map(({ subject }) => `"${subject}"`).join(" with ")} must be unique and has only ` +
            `${(0,_values_format_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(room, "value")}, but min_rows is ${schema.min_rows}. Lower min_rows, or allow more values.`);
    }
    const isPrivate = !loaded.source.schema ||
        fields.some(({ type }) => fixture?.columns.some((own) => own.type === type && type.categories));
    return { name: loaded.name, schema, fields, fixture, isPrivate };
}
const keysIn = (frame, name) => (0,_values_frame_js__WEBPACK_IMPORTED_MODULE_9__/* .cellsOf */ .nc)((0,_values_frame_js__WEBPACK_IMPORTED_MODULE_9__/* .columnNamed */ .c1)(frame, name)).flatMap((cell) => (cell === null ? [] : [(0,_values_order_js__WEBPACK_IMPORTED_MODULE_10__/* .keyOf */ .TN)(cell)]));
/** Between inferred schemas: a column whose values all stand in another input's unique column of the same name. */
function inferredForeignKeys(sources, plans) {
    const inferred = plans.filter((_, at) => !sources[at].source.schema);
    return inferred.flatMap((parent) => inferred.flatMap((child) => parent.fields.flatMap(({ name, unique }) => {
        if (child === parent || !unique || !child.fields.some((field) => field.name === name))
            return [];
        const present = new Set(keysIn(parent.fixture, name));
        const [from, to] = [child, parent].map((plan) => ({ input: plan.name, columns: [name] }));
        const refers = keysIn(child.fixture, name).every((key) => present.has(key));
        return refers ? [{ kind: "foreign_key", child: from, parent: to, allow_nulls: true }] : [];
    })));
}
function blueprintOf(sources, options) {
    const plans = sources.map((source) => planOf(source, options));
    const relationships = options.relationships?.length ? options.relationships : inferredForeignKeys(sources, plans);
    const between = relationships.flatMap((relationship) => (0,_relationships_js__WEBPACK_IMPORTED_MODULE_6__/* .relationshipRules */ .q)(plans, relationship));
    return { plans, rules: [...plans.flatMap(_rules_js__WEBPACK_IMPORTED_MODULE_7__/* .tableRules */ .aB), ...between] };
}


/***/ }),

/***/ 5664:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   inferSchema: () => (/* binding */ inferSchema),
/* harmony export */   sampleOf: () => (/* binding */ sampleOf)
/* harmony export */ });
/* harmony import */ var _values_format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8872);
/* harmony import */ var _values_frame_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6362);
/* harmony import */ var _values_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6461);
/* harmony import */ var _values_order_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6915);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5634);





const SAMPLE_ROWS = 10_000;
const MAX_CATEGORIES = 200;
/** With fewer rows than this, distinct or rising values may well be an accident. */
const TELLING_ROWS = { unique: 20, order: 3 };
const ID_LIKE = /(^|[_\s-])(id|key|uuid)$|[a-z]I[dD]$/i;
const ORDERED = ["integer", "float", "decimal", "date", "datetime", "time", "duration"];
/** Rows spread evenly over a large frame. */
function sampleOf(frame) {
    if (frame.rows <= SAMPLE_ROWS)
        return frame;
    return (0,_values_frame_js__WEBPACK_IMPORTED_MODULE_2__/* .takeRows */ .LY)(frame, Array.from({ length: SAMPLE_ROWS }, (_, index) => Math.floor((index * frame.rows) / SAMPLE_ROWS)));
}
function dtypeOf({ family, name }) {
    const [, unit, timezone] = /^datetime\[(\w+), (.+)\]$/.exec(name) ?? [];
    if (timezone)
        return { dtype: `datetime[${unit}]`, timezone };
    const isSpelt = !/struct|map|category|null|object|datetime.*,/.test(name);
    return { dtype: isSpelt ? name : family === "null" ? "string" : family };
}
const boundOf = (value) => typeof value === "number" || (typeof value === "bigint" && Number.isSafeInteger(Number(value)))
    ? Number(value)
    : (0,_values_format_js__WEBPACK_IMPORTED_MODULE_0__/* .formatValue */ .Fl)(value);
function rangeOf(type, seen) {
    if (type.family === "string" || type.family === "category") {
        const listed = type.categories?.length && type.categories.length <= MAX_CATEGORIES ? type.categories : seen;
        return listed.length > 0 ? { categories: listed.slice(0, MAX_CATEGORIES).map((value) => (0,_values_json_js__WEBPACK_IMPORTED_MODULE_1__/* .toJson */ .a)(value)) } : {};
    }
    if (type.family === "list") {
        const lengths = seen.filter(_values_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isList */ .Lv).map(({ items }) => items.length);
        return lengths.length > 0 ? { min_length: Math.min(...lengths), max_length: Math.max(...lengths) } : {};
    }
    const sorted = seen.filter((value) => !Number.isNaN(value)).sort(_values_order_js__WEBPACK_IMPORTED_MODULE_4__/* .compareValues */ .ck);
    const [least, most] = [sorted[0], sorted.at(-1)];
    if (!ORDERED.includes(type.family) || least === undefined || least === -Infinity || most === Infinity)
        return {};
    return { minimum: boundOf(least), maximum: boundOf(most), examples: sorted.length < seen.length ? ["nan"] : [] };
}
/** Times that rise down the frame, and pairs of times of which one never comes after the other. */
function timeConstraints(frame) {
    const times = frame.columns.filter(({ type }) => type.family === "date" || type.family === "datetime").slice(0, 8);
    const cells = times.map(_values_frame_js__WEBPACK_IMPORTED_MODULE_2__/* .cellsOf */ .nc);
    if (frame.rows < TELLING_ROWS.order)
        return [];
    const sorted = times.find((_, at) => cells[at].every((cell, row) => row === 0 || (0,_values_order_js__WEBPACK_IMPORTED_MODULE_4__/* .compareValues */ .ck)(cells[at][row - 1], cell) <= 0));
    const isNeverAfter = (left, right) => cells[left].every((cell, row) => cell === null || (0,_values_order_js__WEBPACK_IMPORTED_MODULE_4__/* .compareValues */ .ck)(cell, cells[right][row]) <= 0);
    const pairs = times.flatMap((left, first) => times.flatMap((right, second) => left.type.name === right.type.name && isNeverAfter(first, second) && !isNeverAfter(second, first)
        ? [{ kind: "row_comparison", left: left.name, operator: "le", right: right.name }]
        : []));
    return sorted ? [...pairs, { kind: "sorted_by", columns: [sorted.name], descending: false, nulls: "last" }] : pairs;
}
/**
 * A schema that stays within what the fixture shows: nulls only where it has some, numbers within its range, and its
 * own text. Anything wider would fail a rewrite on inputs that may never occur.
 */
function inferSchema(fixture, { rowKeys = [], maxRows = 30 } = {}) {
    const frame = sampleOf(fixture);
    const columns = frame.columns.map((column) => {
        const { name, type } = column;
        const values = (0,_values_order_js__WEBPACK_IMPORTED_MODULE_4__/* .distinct */ .dM)((0,_values_frame_js__WEBPACK_IMPORTED_MODULE_2__/* .cellsOf */ .nc)(column));
        const seen = values.filter((value) => value !== null);
        const isKey = ID_LIKE.test(name) || (frame.rows >= TELLING_ROWS.unique && !["float", "decimal"].includes(type.family));
        const unique = isKey && frame.rows > 1 && values.length === frame.rows;
        return {
            name,
            ...dtypeOf(type),
            nullable: seen.length < values.length,
            unique,
            examples: [],
            ...rangeOf(type, seen),
        };
    });
    const keys = rowKeys.map((key) => frame.columns.find(({ name }) => name === key));
    const keyAt = (_, row) => (0,_values_order_js__WEBPACK_IMPORTED_MODULE_4__/* .rowKey */ .om)(keys.map((key) => key.cell(row)));
    const isKeyed = keys.length > 0 && keys.every(Boolean) && new Set(Array.from({ length: frame.rows }, keyAt)).size === frame.rows;
    return {
        min_rows: Math.min(1, frame.rows, maxRows),
        max_rows: maxRows,
        unique_together: isKeyed ? [[...rowKeys]] : [],
        constraints: timeConstraints(frame),
        columns,
    };
}


/***/ }),

/***/ 5600:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PD: () => (/* binding */ keepRows),
/* harmony export */   Pl: () => (/* binding */ allRows),
/* harmony export */   RO: () => (/* binding */ rowsOf),
/* harmony export */   X7: () => (/* binding */ dropRows),
/* harmony export */   bz: () => (/* binding */ draftOf),
/* harmony export */   c_: () => (/* binding */ tableOf),
/* harmony export */   kA: () => (/* binding */ framesOf),
/* harmony export */   wg: () => (/* binding */ inputOf)
/* harmony export */ });
/* harmony import */ var _values_frame_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6362);

const rowsOf = (table) => table[0]?.length ?? 0;
const framesOf = (input) => input.values;
/** A column that the frame lacks is all null. */
function tableOf(plan, frame) {
    return plan.fields.map(({ name }, index) => {
        const column = frame.columns[index]?.name === name ? frame.columns[index] : (0,_values_frame_js__WEBPACK_IMPORTED_MODULE_0__/* .columnNamed */ .c1)(frame, name);
        return column ? [...(0,_values_frame_js__WEBPACK_IMPORTED_MODULE_0__/* .cellsOf */ .nc)(column)] : new Array(frame.rows).fill(null);
    });
}
const draftOf = (plans, input) => plans.map((plan, index) => tableOf(plan, framesOf(input)[index]));
function inputOf(plans, draft, source, isPrivate = false) {
    const values = plans.map(({ fields }, at) => (0,_values_frame_js__WEBPACK_IMPORTED_MODULE_0__/* .frameOf */ .Dm)(fields.map(({ name, type }, index) => new _values_frame_js__WEBPACK_IMPORTED_MODULE_0__/* .CellColumn */ .lh(name, type, draft[at][index]))));
    return { values, source, origin: isPrivate || plans.some((plan) => plan.isPrivate) ? "private" : "generated" };
}
function keepRows(table, rows) {
    table.forEach((cells, index) => (table[index] = rows.map((row) => cells[row] ?? null)));
}
const allRows = (table) => [...(table[0]?.keys() ?? [])];
function dropRows(table, rows) {
    const dropped = new Set(rows);
    keepRows(table, allRows(table).filter((row) => !dropped.has(row)));
}


/***/ }),

/***/ 5720:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ relationshipRules)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8713);
/* harmony import */ var _values_cast_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5464);
/* harmony import */ var _values_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8872);
/* harmony import */ var _chance_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(930);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5600);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1452);






/** Some columns of one input. */
class Key {
    spec;
    at;
    plan;
    label;
    columns;
    constructor(plans, spec) {
        this.spec = spec;
        this.at = plans.findIndex(({ name }) => name === spec.input);
        this.plan = plans[this.at];
        this.columns = spec.columns.map((name) => (0,_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .indexOf */ .qh)(this.plan, name));
        this.label = `${spec.input}.${spec.columns.join("+")}`;
        const missing = spec.columns[this.columns.indexOf(-1)];
        if (missing !== undefined)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw(`A relationship names the column "${missing}", which the input "${spec.input}" lacks.`);
    }
    cells = (draft, row) => this.columns.map((column) => draft[this.at][column][row]);
    text = (draft, row) => (0,_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .keyAt */ .f5)(draft[this.at], this.columns, row);
    /** The rows whose key holds no null. */
    whole = (draft) => (0,_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .allRows */ .Pl)(draft[this.at]).filter((row) => !this.cells(draft, row).includes(null));
    present = (draft) => new Set(this.whole(draft).map((row) => this.text(draft, row)));
    /** Sets a row's key, if these columns can hold it. */
    set(draft, row, cells) {
        const fields = this.columns.map((column) => this.plan.fields[column]);
        const typed = cells.map((cell, index) => (0,_values_cast_js__WEBPACK_IMPORTED_MODULE_1__/* .cast */ .wg)(cell, fields[index].type.arrow));
        if (!typed.every((cell, index) => cell !== undefined && fields[index].domain.contains(cell)))
            return false;
        this.columns.forEach((column, index) => (draft[this.at][column][row] = typed[index]));
        return true;
    }
}
function foreignKey(child, parent, allowNulls) {
    const offenders = (draft) => {
        const present = parent.present(draft);
        return (0,_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .allRows */ .Pl)(draft[child.at]).filter((row) => child.cells(draft, row).includes(null) ? !allowNulls : !present.has(child.text(draft, row)));
    };
    return {
        description: `every ${child.label} is a ${parent.label}`,
        survivesRemoval: false,
        holds: (draft) => offenders(draft).length === 0,
        orphans: (draft) => draft.map((_, at) => (at === child.at ? offenders(draft) : [])),
        mend(draft, random) {
            const used = child.present(draft);
            const parents = parent.whole(draft);
            const unused = (0,_chance_js__WEBPACK_IMPORTED_MODULE_3__/* .shuffled */ .A4)(random, parents.filter((row) => !used.has(parent.text(draft, row))));
            // Equal keys stay equal, so that the layout that was drawn survives.
            const chosen = new Map();
            for (const row of parents.length > 0 ? offenders(draft) : []) {
                const was = child.text(draft, row);
                if (!chosen.has(was))
                    chosen.set(was, ((0,_chance_js__WEBPACK_IMPORTED_MODULE_3__/* .chance */ .Dz)(random, 0.6) ? unused.pop() : undefined) ?? (0,_chance_js__WEBPACK_IMPORTED_MODULE_3__/* .pick */ .Up)(random, parents));
                const own = child.cells(draft, row);
                if (child.set(draft, row, parent.cells(draft, chosen.get(was))) || own.includes(null))
                    continue;
                parent.set(draft, chosen.get(was), own);
            }
            (0,_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .dropRows */ .X7)(draft[child.at], offenders(draft));
        },
    };
}
function overlap(left, right, wanted) {
    const shared = (draft) => {
        const present = right.present(draft);
        return [...left.present(draft)].filter((key) => present.has(key));
    };
    return {
        description: `${left.label} and ${right.label} share ${(0,_values_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(wanted, "key")}`,
        survivesRemoval: false,
        holds: (draft) => shared(draft).length >= wanted,
        mend(draft, random) {
            const seen = new Set();
            const rows = [left, right].map(({ at, plan }) => {
                plan.fields.forEach(({ domain }, column) => {
                    while (draft[at][column].length < wanted)
                        draft[at][column].push(domain.ordinary(random));
                });
                return (0,_chance_js__WEBPACK_IMPORTED_MODULE_3__/* .shuffled */ .A4)(random, (0,_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .allRows */ .Pl)(draft[at]));
            });
            for (let index = 0; index < wanted; index++) {
                const [here, there] = [rows[0][index], rows[1][index]];
                for (let attempt = 0; attempt < 20; attempt++) {
                    const [from, source, to, target] = attempt % 2 ? [right, there, left, here] : [left, here, right, there];
                    const fresh = from.spec.columns.map((name) => from.plan.fields[(0,_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .indexOf */ .qh)(from.plan, name)].domain);
                    if (attempt > 1)
                        from.set(draft, source, fresh.map((domain) => (attempt % 4 > 1 ? domain.ordinary(random) : domain.edge(random))));
                    const cells = from.cells(draft, source);
                    if (!cells.includes(null) && !seen.has(from.text(draft, source)) && to.set(draft, target, cells))
                        break;
                }
                seen.add(left.text(draft, here));
            }
        },
    };
}
function equalCounts(plans, names) {
    const places = names.map((name) => plans.findIndex((plan) => plan.name === name));
    const least = (draft) => Math.min(...places.map((at) => (0,_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .rowsOf */ .RO)(draft[at])));
    return {
        description: `${names.join(" and ")} have equal numbers of rows`,
        survivesRemoval: false,
        holds: (draft) => places.every((at) => (0,_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .rowsOf */ .RO)(draft[at]) === least(draft)),
        orphans: (draft) => draft.map((table, at) => (places.includes(at) ? (0,_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .allRows */ .Pl)(table).slice(least(draft)) : [])),
        mend(draft) {
            const rows = Math.max(least(draft), ...places.map((at) => plans[at].schema.min_rows));
            for (const at of places) {
                const have = (0,_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .rowsOf */ .RO)(draft[at]);
                if (have > 0)
                    (0,_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .keepRows */ .PD)(draft[at], Array.from({ length: rows }, (_, row) => row % have));
            }
        },
    };
}
function relationshipRules(plans, relationship) {
    switch (relationship.kind) {
        case "equal_row_count":
            return [equalCounts(plans, relationship.inputs)];
        case "foreign_key":
            return [
                foreignKey(new Key(plans, relationship.child), new Key(plans, relationship.parent), relationship.allow_nulls),
            ];
        case "key_overlap":
            return [overlap(new Key(plans, relationship.left), new Key(plans, relationship.right), relationship.min_shared)];
        case "cardinality": {
            const sides = relationship.relationship.split("_to_");
            const keys = [new Key(plans, relationship.left), new Key(plans, relationship.right)];
            return keys
                .filter((_, side) => sides[side] === "one")
                .map(({ plan, at, spec }) => (0,_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .uniqueRule */ .Co)(plan, at, spec.columns));
        }
    }
}


/***/ }),

/***/ 1452:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Co: () => (/* binding */ uniqueRule),
/* harmony export */   Ip: () => (/* binding */ repair),
/* harmony export */   aB: () => (/* binding */ tableRules),
/* harmony export */   f5: () => (/* binding */ keyAt),
/* harmony export */   qh: () => (/* binding */ indexOf)
/* harmony export */ });
/* harmony import */ var _values_format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8872);
/* harmony import */ var _values_order_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6915);
/* harmony import */ var _chance_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(930);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5600);




const REDRAWS = 10;
const indexOf = (plan, name) => plan.fields.findIndex((field) => field.name === name);
const keyAt = (table, columns, row) => columns.length === 1 ? (0,_values_order_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)(table[columns[0]][row]) : columns.map((column) => (0,_values_order_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)(table[column][row])).join();
/** Null counts as a value here: a second one might be outside what the user meant. */
function uniqueRule(plan, at, names) {
    const columns = names.map((name) => indexOf(plan, name));
    const roomiest = columns.reduce((best, column) => plan.fields[column].domain.size > plan.fields[best].domain.size ? column : best);
    return {
        description: `${columns.map((column) => plan.fields[column].subject).join(" with ")} is unique`,
        survivesRemoval: true,
        holds: (draft) => new Set((0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .allRows */ .Pl)(draft[at]).map((row) => keyAt(draft[at], columns, row))).size === (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .rowsOf */ .RO)(draft[at]),
        mend(draft, random) {
            const [table, seen, stuck] = [draft[at], new Set(), []];
            let counter = 0;
            for (const row of (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .allRows */ .Pl)(table)) {
                const mustStay = (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .rowsOf */ .RO)(table) - stuck.length <= plan.schema.min_rows;
                const attempts = REDRAWS + (mustStay ? (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .rowsOf */ .RO)(table) * 4 : 0);
                let key = keyAt(table, columns, row);
                for (let attempt = 0; seen.has(key) && attempt < attempts; attempt++) {
                    const column = attempt < 3 || (0,_chance_js__WEBPACK_IMPORTED_MODULE_1__/* .chance */ .Dz)(random, 0.5) ? roomiest : (0,_chance_js__WEBPACK_IMPORTED_MODULE_1__/* .pick */ .Up)(random, columns);
                    const [{ domain }, cells] = [plan.fields[column], table[column]];
                    if (attempt < 2)
                        cells[row] = domain.near(cells[row - 1] ?? null, random);
                    else if (attempt < REDRAWS)
                        cells[row] = attempt % 2 ? domain.ordinary(random) : domain.wide(random);
                    else
                        cells[row] = domain.nth(counter++ % domain.size) ?? domain.ordinary(random);
                    key = keyAt(table, columns, row);
                }
                if (seen.has(key))
                    stuck.push(row);
                seen.add(key);
            }
            if (stuck.length > 0)
                (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .dropRows */ .X7)(table, stuck);
        },
    };
}
const OPERATORS = { lt: [-1], le: [-1, 0], eq: [0], ge: [0, 1], gt: [1] };
function comparisonRule(plan, at, constraint) {
    const columns = [indexOf(plan, constraint.left), indexOf(plan, constraint.right)];
    const [left, right] = [plan.fields[columns[0]], plan.fields[columns[1]]];
    const fits = (a, b) => a === null || b === null || OPERATORS[constraint.operator].includes(Math.sign((0,_values_order_js__WEBPACK_IMPORTED_MODULE_2__/* .compareValues */ .ck)(a, b)));
    const offenders = (table) => (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .allRows */ .Pl)(table).filter((row) => !fits(table[columns[0]][row], table[columns[1]][row]));
    function mended(a, b, random) {
        if (fits(b, a) && left.domain.contains(b) && right.domain.contains(a))
            return [b, a];
        for (let attempt = 0; attempt < REDRAWS * 3; attempt++) {
            const [keepsLeft, isClose] = [random.nextBoolean(), attempt < REDRAWS];
            const [{ domain }, kept] = keepsLeft ? [right, a] : [left, b];
            const same = domain.fit(kept).find((value) => (0,_values_order_js__WEBPACK_IMPORTED_MODULE_2__/* .compareValues */ .ck)(value, kept) === 0);
            const other = same !== undefined && (constraint.operator === "eq" || (0,_chance_js__WEBPACK_IMPORTED_MODULE_1__/* .chance */ .Dz)(random, 0.15))
                ? same
                : isClose
                    ? domain.near(same ?? kept, random)
                    : attempt % 2
                        ? domain.edge(random)
                        : domain.wide(random);
            [a, b] = keepsLeft ? [a, other] : [other, b];
            if (fits(a, b))
                return [a, b];
        }
        return undefined;
    }
    return {
        description: `${left.subject} ${constraint.operator} ${right.subject} holds`,
        survivesRemoval: true,
        holds: (draft) => offenders(draft[at]).length === 0,
        mend(draft, random) {
            const table = draft[at];
            const [lefts, rights] = [table[columns[0]], table[columns[1]]];
            for (const row of offenders(table))
                [lefts[row], rights[row]] = mended(lefts[row], rights[row], random) ?? [lefts[row], rights[row]];
            (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .dropRows */ .X7)(table, offenders(table));
        },
    };
}
/** Only one order can be had by moving whole rows. A further one moves its own columns alone. */
function sortedRule(plan, at, constraint, movesRows) {
    const columns = constraint.columns.map((name) => indexOf(plan, name));
    const order = (table) => (first, second) => {
        for (const column of columns) {
            const [a, b] = [table[column][first], table[column][second]];
            const isFlipped = a === null || b === null ? constraint.nulls === "first" : constraint.descending;
            const sign = (0,_values_order_js__WEBPACK_IMPORTED_MODULE_2__/* .compareValues */ .ck)(a, b);
            if (sign !== 0)
                return isFlipped ? -sign : sign;
        }
        return 0;
    };
    return {
        description: `the rows are sorted by ${columns.map((column) => plan.fields[column].subject).join(", ")}`,
        survivesRemoval: true,
        holds: (draft) => (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .allRows */ .Pl)(draft[at]).every((row) => row === 0 || order(draft[at])(row - 1, row) <= 0),
        mend(draft) {
            const table = draft[at];
            const rows = (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .allRows */ .Pl)(table).sort(order(table));
            if (movesRows)
                (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .keepRows */ .PD)(table, rows);
            else
                for (const column of columns)
                    table[column] = rows.map((row) => table[column][row]);
        },
    };
}
function tableRules(plan, at) {
    const { min_rows, max_rows, unique_together, constraints } = plan.schema;
    const groups = [...plan.fields.filter(({ unique }) => unique).map(({ name }) => [name]), ...unique_together];
    const sorts = constraints.filter((constraint) => constraint.kind === "sorted_by");
    return [
        ...constraints
            .filter((constraint) => constraint.kind === "row_comparison")
            .map((each) => comparisonRule(plan, at, each)),
        ...groups.map((names) => uniqueRule(plan, at, names)),
        ...sorts.map((constraint, index) => sortedRule(plan, at, constraint, index === 0)),
        {
            description: `${plan.name} has at least ${(0,_values_format_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(min_rows, "row")}`,
            survivesRemoval: min_rows === 0,
            holds: (draft) => (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .rowsOf */ .RO)(draft[at]) >= min_rows,
            mend(draft, random) {
                plan.fields.forEach(({ domain }, column) => {
                    const cells = draft[at][column];
                    while (cells.length < min_rows)
                        cells.push(domain.ordinary(random));
                });
            },
        },
        {
            description: `${plan.name} has at most ${(0,_values_format_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(max_rows, "row")}`,
            survivesRemoval: true,
            holds: (draft) => (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .rowsOf */ .RO)(draft[at]) <= max_rows,
            mend: (draft) => (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .keepRows */ .PD)(draft[at], (0,_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .allRows */ .Pl)(draft[at]).slice(0, max_rows)),
        },
    ];
}
const PASSES = 6;
/** Mends a draft in place. Gives the rules that were still breaking at the end: none when it is valid. */
function repair(draft, rules, random) {
    let broken = [];
    for (let pass = 0; pass < PASSES; pass++) {
        broken = rules.filter((rule) => !rule.holds(draft) && (rule.mend(draft, random), true));
        if (broken.length === 0)
            break;
    }
    return broken;
}


/***/ }),

/***/ 725:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AE: () => (/* binding */ isGeneric),
/* harmony export */   Dl: () => (/* binding */ loadSources),
/* harmony export */   Zp: () => (/* binding */ columnLabel)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8713);
/* harmony import */ var _values_frame_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6362);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5634);
/* harmony import */ var _domains_from_spec_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(292);





const columnLabel = (input, { name }) => `The column "${name}"${input === "input" ? "" : ` of "${input}"`}`;
/** These name a family, so a fixture may supply the width, the unit or the fields. */
const isGeneric = ({ dtype, timezone }) => timezone === undefined && /^(integer|float|decimal|datetime|time|duration|list|struct|object)$/i.test(dtype);
async function read(name, source, root) {
    const { readFixture } = await __webpack_require__.e(/* import() */ 5080).then(__webpack_require__.bind(__webpack_require__, 5080));
    const label = source.fixture;
    const isText = /\.(csv|tsv|txt|json|jsonl|ndjson)$/i.test(label);
    const keepsOwnType = (spec) => isGeneric(spec) && (!isText || /^(list|struct|object)$/i.test(spec.dtype));
    const declared = (source.schema?.columns ?? []).filter((spec) => !keepsOwnType(spec));
    const types = new Map(declared.map((spec) => [spec.name, (0,_domains_from_spec_js__WEBPACK_IMPORTED_MODULE_2__/* .typeOf */ .Q)(spec, columnLabel(name, spec))]));
    const arrowTypes = new Map([...types].map(([column, { arrow }]) => [column, arrow]));
    const frame = await readFixture((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, label), { label, types: arrowTypes, source });
    const withCategories = (column) => {
        const type = types.get(column.name);
        return type?.family === "category" && column.type.family !== "category"
            ? new _values_frame_js__WEBPACK_IMPORTED_MODULE_3__/* .CellColumn */ .lh(column.name, type, (0,_values_frame_js__WEBPACK_IMPORTED_MODULE_3__/* .cellsOf */ .nc)(column))
            : column;
    };
    return { ...frame, columns: frame.columns.map(withCategories) };
}
function loadSources(spec, root, inMemory) {
    const sources = spec.input_bundle
        ? Object.entries(spec.input_bundle.inputs)
        : [["input", spec]];
    return Promise.all(sources.map(async ([name, source]) => {
        if (source.fixture === undefined)
            return { name, source };
        const fixture = inMemory?.get(source.fixture) ?? (await read(name, source, root));
        if (!(0,_values_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isFrame */ .qt)(fixture))
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ParityError */ .Yw(`The fixture of "${name}" is not a frame.`);
        return { name, source, fixture };
    }));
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
