export const id = 7663;
export const ids = [7663];
export const modules = {

/***/ 6278:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ dropRows),
/* harmony export */   a: () => (/* binding */ leaps)
/* harmony export */ });
/* harmony import */ var _values_frame_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6362);
/* harmony import */ var _shrink_chunks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8408);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5600);
/* harmony import */ var _variants_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5089);




const BATCH = 4;
/** Up to this many rows, moves that cost the square of their number are tried. */
const FEW_ROWS = 12;
async function dropRows(blueprint, start, stillDiffers) {
    let best = start;
    for (let before = Infinity; (0,_variants_js__WEBPACK_IMPORTED_MODULE_0__/* .totalRows */ .wh)(best) < before;) {
        before = start.values.length > 1 ? (0,_variants_js__WEBPACK_IMPORTED_MODULE_0__/* .totalRows */ .wh)(best) : 0;
        for (const at of start.values.keys()) {
            const [base, variants] = [best, new _variants_js__WEBPACK_IMPORTED_MODULE_0__/* .Variants */ .lJ(blueprint, best)];
            const test = async (kept) => {
                const candidates = kept.map((rows) => variants.keeping(base, at, rows));
                const found = await (0,_variants_js__WEBPACK_IMPORTED_MODULE_0__/* .firstDiffering */ .xL)(candidates, stillDiffers);
                best = candidates[found] ?? best;
                return found;
            };
            await (0,_shrink_chunks_js__WEBPACK_IMPORTED_MODULE_1__/* .removeChunks */ .T)((0,_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .framesOf */ .kA)(base)[at].rows, test, BATCH);
        }
    }
    return best;
}
function sumOf(left, right) {
    if (typeof left === "bigint" && typeof right === "bigint")
        return left + right;
    if (typeof left === "number" && typeof right === "number")
        return left + right;
    const isDecimal = (value) => typeof value === "object" && value?.kind === "decimal";
    return isDecimal(left) && isDecimal(right) ? { ...left, unscaled: left.unscaled + right.unscaled } : undefined;
}
/**
 * Smaller inputs that no single removal leads to: one row alone, two rows gone at once, the same row gone from every
 * frame, or a row whose amount or value has moved into its neighbour.
 */
function leaps(blueprint, input) {
    const [variants, frames] = [new _variants_js__WEBPACK_IMPORTED_MODULE_0__/* .Variants */ .lJ(blueprint, input), (0,_plan_js__WEBPACK_IMPORTED_MODULE_2__/* .framesOf */ .kA)(input)];
    const found = [];
    frames.forEach(({ rows }, at) => {
        const all = [...(0,_values_frame_js__WEBPACK_IMPORTED_MODULE_3__/* .rowRange */ .sL)(0, rows <= FEW_ROWS ? rows : 0)];
        if (rows > 2)
            found.push(...all.map((row) => variants.keeping(input, at, [row])));
        const pairs = all.flatMap((first) => all.slice(first + 1).map((second) => [first, second]));
        found.push(...pairs.map((pair) => variants.keeping(input, at, (0,_variants_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutRows */ .AW)(rows, pair))));
        for (const row of frames.length > 1 && at === 0 ? all : []) {
            found.push(frames.reduce((rest, frame, index) => (0,_variants_js__WEBPACK_IMPORTED_MODULE_0__/* .withFrame */ .kE)(rest, index, (0,_values_frame_js__WEBPACK_IMPORTED_MODULE_3__/* .takeRows */ .LY)(frame, (0,_variants_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutRows */ .AW)(frame.rows, [row]))), input));
        }
        for (const place of (0,_variants_js__WEBPACK_IMPORTED_MODULE_0__/* .placesOf */ .ek)(blueprint, input)
            .filter((each) => each.at === at)
            .slice(0, FEW_ROWS)) {
            const cells = (0,_values_frame_js__WEBPACK_IMPORTED_MODULE_3__/* .cellsOf */ .nc)(frames[at].columns[place.column]);
            for (const row of all.slice(1)) {
                for (const cell of [sumOf(cells[row - 1], cells[row]), cells[row]]) {
                    if (cell === undefined || cell === cells[row - 1] || !place.field?.domain.contains(cell))
                        continue;
                    found.push(variants.keeping((0,_variants_js__WEBPACK_IMPORTED_MODULE_0__/* .withColumn */ .jO)(input, place, cells.with(row - 1, cell)), at, (0,_variants_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutRows */ .AW)(rows, [row])));
                }
            }
        }
    });
    return found.filter((candidate) => candidate !== undefined && (0,_variants_js__WEBPACK_IMPORTED_MODULE_0__/* .totalRows */ .wh)(candidate) < (0,_variants_js__WEBPACK_IMPORTED_MODULE_0__/* .totalRows */ .wh)(input) && variants.isValid(candidate));
}


/***/ }),

/***/ 7663:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ frameSpace)
});

// EXTERNAL MODULE: ./src/values/value.ts
var values_value = __webpack_require__(5634);
// EXTERNAL MODULE: ./src/inputs/chance.ts
var chance = __webpack_require__(930);
// EXTERNAL MODULE: ./src/inputs/frames/blueprint.ts
var frames_blueprint = __webpack_require__(9420);
// EXTERNAL MODULE: ./src/values/order.ts
var values_order = __webpack_require__(6915);
// EXTERNAL MODULE: ./src/inputs/frames/plan.ts
var frames_plan = __webpack_require__(5600);
// EXTERNAL MODULE: ./src/inputs/frames/rules.ts
var frames_rules = __webpack_require__(1452);
;// CONCATENATED MODULE: ./src/inputs/frames/edges.ts




const EDGES_PER_FRAME = 4;
const EDGE_FRAMES = 8;
const NULL_FRAMES = 8;
/** Small inputs that every run tries. With `examplesOnly`, just those that hold the columns' own `examples`. */
function edgeInputs({ plans, rules }, examplesOnly) {
    const fields = plans.flatMap((plan) => plan.fields);
    const made = (rows, fill) => plans.map((plan, at) => {
        const length = Math.min(plan.schema.max_rows, typeof rows === "number" ? rows : rows[at]);
        return plan.fields.map((field) => Array.from({ length }, (_, row) => {
            const cell = fill(field, row);
            return cell === undefined ? (field.domain.nth(row) ?? field.domain.simplest) : cell;
        }));
    });
    const nullIf = (field, wanted) => (wanted && field.domain.nullable ? null : undefined);
    const standard = () => [
        ...[1, 0, 3].map((rows) => made(rows, () => undefined)),
        ...(plans.length > 1
            ? plans.map((_, empty) => made(plans.map((_, at) => (at === empty ? 0 : 2)), () => undefined))
            : []),
        made(2, ({ domain }) => domain.simplest),
        made(1, (field) => nullIf(field, true)),
        ...fields
            .filter(({ domain }) => domain.nullable)
            .slice(0, NULL_FRAMES)
            .map((chosen) => made(2, (field, row) => nullIf(field, field === chosen && row === 1))),
        ...Array.from({ length: EDGE_FRAMES }, (_, frame) => made(EDGES_PER_FRAME, ({ domain }, row) => domain.edges()[frame * EDGES_PER_FRAME + row])),
    ];
    const examples = fields.flatMap((chosen) => chosen.domain.examples.map((example) => {
        // Keys of the same name get the example too, so that a foreign key does not have to give it up.
        const takes = (field) => field === chosen || (field.name === chosen.name && field.domain.contains(example));
        return made(1, (field) => (takes(field) ? example : undefined));
    }));
    const random = (0,chance/* randomFor */.F_)("edges");
    const valid = [...(examplesOnly ? [] : standard()), ...examples].filter((draft) => (0,frames_rules/* repair */.Ip)(draft, rules, random).length === 0);
    const inputs = valid.map((draft) => (0,frames_plan/* inputOf */.wg)(plans, draft, "edge"));
    // The key is blind to the sign of zero, and an example may be just that.
    const signs = (draft) => draft
        .flat(2)
        .map((cell) => Number(Object.is(cell, -0)))
        .join("");
    return [...new Map(inputs.map((input, index) => [(0,values_order/* rowKey */.om)(input.values) + signs(valid[index]), input])).values()];
}

// EXTERNAL MODULE: ../deps/node_modules/apache-arrow/type.mjs
var type = __webpack_require__(3992);
// EXTERNAL MODULE: ./src/values/frame.ts
var values_frame = __webpack_require__(6362);
// EXTERNAL MODULE: ./src/values/numbers.ts
var numbers = __webpack_require__(8133);
// EXTERNAL MODULE: ./src/values/time.ts
var time = __webpack_require__(2138);
// EXTERNAL MODULE: ./src/values/zones.ts
var zones = __webpack_require__(2772);
;// CONCATENATED MODULE: ./src/inputs/traits.ts


const amountOf = (value) => (0,values_value/* isNumeric */.kf)(value) ? (0,numbers/* toFloat */.SP)(value) : (0,values_value/* isTemporal */.jG)(value) && value.kind === "duration" ? Number(value.ns) : undefined;
/** The traits that one value can have, the most telling first. */
const TRAITS = {
    null: (value) => value === null,
    nan: (value) => Number.isNaN(value),
    infinite: (value) => value === Infinity || value === -Infinity,
    negative: (value) => (amountOf(value) ?? 0) < 0,
    zero: (value) => amountOf(value) === 0,
    empty: (value) => value === "" || ((0,values_value/* isList */.Lv)(value) && value.items.length === 0) || ((0,values_value/* isBytes */.aY)(value) && value.bytes.length === 0),
    non_ascii: (value) => typeof value === "string" && /[\x80-\uffff]/.test(value),
};
const traitOf = (value) => Object.keys(TRAITS).find((trait) => TRAITS[trait](value));

// EXTERNAL MODULE: ./src/inputs/frames/variants.ts
var frames_variants = __webpack_require__(5089);
;// CONCATENATED MODULE: ./src/inputs/frames/needs.ts






const cellsAt = (input, { at, column }) => (0,values_frame/* cellsOf */.nc)((0,frames_plan/* framesOf */.kA)(input)[at].columns[column]);
/** Shrinking has tried every cell at its simplest, so whatever is odd about the witness is needed. */
function needsOf(blueprint, witness) {
    if ((0,frames_variants/* totalRows */.wh)(witness) === 0)
        return [{ subject: "", trait: "no_rows" }];
    const hasSeveral = (0,frames_plan/* framesOf */.kA)(witness).some(({ rows }, at) => rows > Math.max(1, blueprint.plans[at].schema.min_rows));
    const inCells = (0,frames_variants/* placesOf */.ek)(blueprint, witness).flatMap((place) => {
        if (!place.field)
            return [];
        const { simplest } = place.field.domain;
        const cells = cellsAt(witness, place);
        // Among several rows a zero or a negative number is mostly just a value below the others.
        const isTelling = (trait) => trait !== traitOf(simplest) && !(cells.length > 1 && (trait === "zero" || trait === "negative"));
        const traits = [...new Set(cells.map(traitOf))].filter((trait) => trait !== undefined).filter(isTelling);
        const isParticular = !hasSeveral && cells.length === 1 && traits.length === 0 && (0,values_order/* keyOf */.TN)(cells[0]) !== (0,values_order/* keyOf */.TN)(simplest);
        return (isParticular ? ["particular"] : traits).map((trait) => ({ subject: place.subject, trait }));
    });
    return hasSeveral ? [...inCells, { subject: "", trait: "several_rows" }] : inCells;
}
/** A bare column name stands for that column in every frame. */
const placesNamed = (blueprint, input, subject) => (0,frames_variants/* placesOf */.ek)(blueprint, input).filter((place) => place.subject === subject || (0,frames_plan/* framesOf */.kA)(input)[place.at].columns[place.column].name === subject);
function rowsWith(input, place, trait) {
    const cells = cellsAt(input, place);
    let test = (cell) => (0,values_order/* keyOf */.TN)(cell) !== (0,values_order/* keyOf */.TN)(place.field?.domain.simplest ?? null);
    if (trait === "repeated") {
        const seen = new Set();
        test = (cell) => seen.size === seen.add((0,values_order/* keyOf */.TN)(cell)).size;
    }
    else if (trait in TRAITS)
        test = TRAITS[trait];
    return [...cells.keys()].filter((row) => test(cells[row]));
}
function hasNeed(blueprint, input, { subject, trait }) {
    if (trait === "no_rows")
        return (0,frames_variants/* totalRows */.wh)(input) === 0;
    if (trait === "several_rows")
        return (0,frames_plan/* framesOf */.kA)(input).some(({ rows }) => rows > 1);
    return placesNamed(blueprint, input, subject).some((place) => rowsWith(input, place, trait).length > 0);
}
const SINGLE_ROWS = 4;
/** First the input with the rows in question dropped, and then with just those cells replaced. */
function withoutNeed(blueprint, input, { subject, trait }) {
    const variants = new frames_variants/* Variants */.lJ(blueprint, input);
    if (trait === "no_rows")
        return edgeInputs(blueprint, false).slice(0, 1).filter(frames_variants/* totalRows */.wh);
    if (trait === "several_rows") {
        const [at, { rows }] = [...(0,frames_plan/* framesOf */.kA)(input).entries()].reduce((most, entry) => entry[1].rows > most[1].rows ? entry : most);
        return Array.from({ length: Math.min(rows, SINGLE_ROWS) }, (_, row) => variants.keeping(input, at, [row]) ?? []).flat();
    }
    let [dropped, replaced] = [input, input];
    for (const place of placesNamed(blueprint, input, subject)) {
        dropped &&= variants.keeping(dropped, place.at, (0,frames_variants/* withoutRows */.AW)((0,frames_plan/* framesOf */.kA)(dropped)[place.at].rows, rowsWith(dropped, place, trait)));
        const [rows, cells, domain] = [new Set(rowsWith(input, place, trait)), cellsAt(input, place), place.field?.domain];
        const plain = (row) => (place.field.unique || trait === "repeated" ? domain.nth(cells.length + row) : undefined) ?? domain.simplest;
        replaced &&=
            domain &&
                (0,frames_variants/* withColumn */.jO)(replaced, place, cells.map((cell, row) => (rows.has(row) ? plain(row) : cell)));
    }
    const found = [
        dropped && (0,frames_variants/* totalRows */.wh)(dropped) > 0 ? dropped : undefined,
        replaced && variants.isValid(replaced) ? replaced : undefined,
    ];
    return found.filter((variant) => variant !== undefined && !hasNeed(blueprint, variant, { subject, trait }));
}
const NOUNS = {
    null: "a null",
    nan: "NaN",
    infinite: "infinity",
    negative: "a negative value",
    zero: "a zero",
    empty: "an empty value",
    non_ascii: "text outside ASCII",
};
function beyondFixture(blueprint, witness) {
    if (witness.source === "fixture" || !blueprint.plans.some(({ fixture }) => fixture))
        return [];
    const empty = blueprint.plans.filter(({ fixture }, at) => fixture?.rows && (0,frames_plan/* framesOf */.kA)(witness)[at].rows === 0);
    const novel = (0,frames_variants/* placesOf */.ek)(blueprint, witness).flatMap((place) => {
        const { name } = (0,frames_plan/* framesOf */.kA)(witness)[place.at].columns[place.column];
        const shown = blueprint.plans[place.at].fixture?.columns.find((column) => column.name === name);
        if (!shown)
            return [];
        const [keys, traits] = [new Set((0,values_frame/* cellsOf */.nc)(shown).map(values_order/* keyOf */.TN)), new Set((0,values_frame/* cellsOf */.nc)(shown).map(traitOf))];
        const unseen = cellsAt(witness, place).filter((cell) => !keys.has((0,values_order/* keyOf */.TN)(cell)) && (0,values_order/* keyOf */.TN)(cell) !== (0,values_order/* keyOf */.TN)(place.field?.domain.simplest ?? cell));
        const trait = unseen.map(traitOf).find((each) => each && !traits.has(each));
        return unseen.length === 0 ? [] : [`${trait ? NOUNS[trait] : "a new value"} in ${place.subject}`];
    });
    const found = [...empty.map(({ name }) => `no rows in ${name}`), ...novel];
    return found.length > 0 ? found : ["a new combination of values"];
}

;// CONCATENATED MODULE: ./src/inputs/frames/experiments.ts










const BY_TRAIT = {
    null: [
        "null",
        (column) => `The sides treat a null in ${column} differently. Look at how each filters, fills, sorts and aggregates nulls.`,
    ],
    nan: [
        "nan",
        (column) => `The sides treat NaN in ${column} differently. NumPy-backed pandas reads it as missing; Polars, Arrow and SQL read it as a number.`,
    ],
    infinite: ["infinity", (column) => `The sides treat an infinite ${column} differently.`],
    negative: [
        "negative",
        (column) => `The sides differ when ${column} is negative. Look at division, remainders and rounding, which may go towards zero or downwards.`,
    ],
    zero: [
        "zero",
        (column) => `The sides differ when ${column} is zero. Look for a division, a sign, or a test that takes zero for missing.`,
    ],
    empty: [
        "empty",
        (column) => `The sides differ when ${column} is empty. Look for a test that takes an empty value for missing.`,
    ],
    non_ascii: [
        "unicode",
        (column) => `The sides differ on text outside ASCII in ${column}. Look at case mapping, white space, and whether lengths count bytes or characters.`,
    ],
};
const MAX_COLUMNS = 12;
/** The value one small step to either side. */
function nudged(value, { field }, direction) {
    if (typeof value === "bigint")
        return value + BigInt(direction);
    if (typeof value === "number")
        return value + direction * Math.max(Math.abs(value) * 1e-6, 1e-6);
    if ((0,values_value/* isTemporal */.jG)(value))
        return { ...value, ns: value.ns + BigInt(direction) * (type/* DataType */.pe.isDate(field?.type.arrow) ? time/* DAY */.d_ : 10n ** 9n) };
    return typeof value === "object" && value?.kind === "decimal"
        ? { ...value, unscaled: value.unscaled + BigInt(direction) }
        : value;
}
const isLarge = (value) => (0,values_value/* isNumeric */.kf)(value) && Math.abs((0,numbers/* toFloat */.SP)(value)) >= 2 ** 24 && Number.isFinite((0,numbers/* toFloat */.SP)(value));
const isNearClockChange = (value) => (0,values_value/* isTemporal */.jG)(value) &&
    value.zone !== undefined &&
    (0,zones/* offsetAt */.HA)(value.zone, value.ns - 2n * time/* DAY */.d_) !== (0,zones/* offsetAt */.HA)(value.zone, value.ns + 2n * time/* DAY */.d_);
/** Changes to a witness that each test one explanation. The more specific come first. */
function experimentsOn(blueprint, witness) {
    const [variants, needs] = [new frames_variants/* Variants */.lJ(blueprint, witness), needsOf(blueprint, witness)];
    const ofTraits = needs.flatMap((need) => {
        const [name, explain] = BY_TRAIT[need.trait] ?? [];
        return name
            ? [
                {
                    name,
                    subject: need.subject,
                    explanation: explain(need.subject),
                    inputs: withoutNeed(blueprint, witness, need).slice(-1),
                },
            ]
            : [];
    });
    const isOdd = (place) => cellsAt(witness, place).some((cell) => (0,values_order/* keyOf */.TN)(cell) !== (0,values_order/* keyOf */.TN)(place.field?.domain.simplest ?? cell));
    const places = (0,frames_variants/* placesOf */.ek)(blueprint, witness).toSorted((a, b) => Number(isOdd(b)) - Number(isOdd(a)));
    const ofColumns = places.slice(0, MAX_COLUMNS).flatMap((place) => {
        const [{ subject, field }, cells] = [place, cellsAt(witness, place)];
        const trying = (name, explanation, ...changes) => {
            const columns = changes.map((change) => cells.map(change));
            const isUsable = (changed) => changed.every((cell, row) => cell === cells[row] || field?.domain.contains(cell)) &&
                changed.some((cell, row) => cell !== cells[row]);
            const inputs = columns.filter(isUsable).map((changed) => (0,frames_variants/* withColumn */.jO)(witness, place, changed));
            return {
                name,
                subject,
                explanation,
                inputs: inputs.length === changes.length && inputs.every((input) => variants.isValid(input)) ? inputs : [],
            };
        };
        const isRepeated = new Set(cells.map(values_order/* keyOf */.TN)).size < cells.length;
        const isParticular = needs.some((need) => need.subject === subject && need.trait !== "null");
        return [
            trying("magnitude", `The sides differ only when ${subject} is large. One of them overflows, or loses digits by going through a float.`, (cell) => (isLarge(cell) ? (field?.domain.simplest ?? cell) : cell)),
            trying("time_zone", `The sides differ when ${subject} is near a change of the clocks. One of them counts in wall time and the other in elapsed time.`, (cell) => (isNearClockChange(cell) && (0,values_value/* isTemporal */.jG)(cell) ? { ...cell, ns: cell.ns + 21n * time/* DAY */.d_ } : cell)),
            ...(isParticular
                ? [
                    trying("boundary", `The sides differ at one exact value of ${subject}, and agree just above and below it. Compare < with <=, and which end of a range is closed.`, (cell) => nudged(cell, place, 1), (cell) => nudged(cell, place, -1)),
                ]
                : []),
            ...(isRepeated
                ? [
                    trying("ties", `The sides differ when rows share a value of ${subject}. Look at how each groups, breaks ties and picks among duplicates.`, (cell, row) => (cell === null ? cell : (field?.domain.nth(row) ?? cell))),
                ]
                : []),
        ];
    });
    const frames = (0,frames_plan/* framesOf */.kA)(witness);
    const reversed = frames.length === 1 && frames[0].rows > 1
        ? variants.keeping(witness, 0, (0,values_frame/* rowRange */.sL)(0, frames[0].rows).reverse())
        : undefined;
    const order = {
        name: "input_order",
        explanation: "The difference depends on the order of the input's rows. One side sorts, or assumes sorted input, and the other does not.",
        inputs: reversed && variants.isValid(reversed) ? [reversed] : [],
    };
    return [...ofTraits, ...ofColumns, order].filter(({ inputs }) => inputs.length > 0);
}

// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(8713);
;// CONCATENATED MODULE: ./src/inputs/picker.ts


const SOURCES = ["ordinary", "small", "edge", "wide", "hint"];
function swarmOf(random) {
    const chosen = SOURCES.filter((source) => (0,chance/* chance */.Dz)(random, source === "hint" ? 0.5 : 0.35));
    return chosen.length > 0 ? chosen : [(0,chance/* pick */.Up)(random, SOURCES)];
}
/** Values that a filter or a join lets through. */
const CALM = ["ordinary", "ordinary", "ordinary", "small", "hint"];
const MAX_CONSTANTS = 400;
/** A group this small that names a column is taken to be about it. */
const CLOSE_GROUP = 12;
/** Draws values of one domain, helped by the constants in the code. */
class Picker {
    domain;
    constants;
    /** `names` are those of all columns or arguments, which are no hint about any value. */
    constructor(domain, name, groups, names = new Set([name])) {
        this.domain = domain;
        this.constants = (0,chance/* once */.Oo)(() => {
            const among = (chosen) => (0,values_order/* distinct */.dM)(chosen.flat().filter((constant) => constant !== null && !names.has(constant))).slice(0, MAX_CONSTANTS);
            const [all, close] = [
                among(groups),
                among(groups.filter((group) => group.length <= CLOSE_GROUP && group.includes(name))),
            ];
            // The first group holds the constants that only one side mentions.
            const tiers = [all, close, among(groups.slice(0, 1))];
            const fitting = tiers.map((tier) => tier.filter((constant) => domain.fit(constant).length > 0));
            return { all, fitting: fitting.filter((tier) => tier.length > 0) };
        });
    }
    /** Never null. */
    value(random, swarm) {
        const { domain } = this;
        switch ((0,chance/* pick */.Up)(random, swarm)) {
            case "small":
                return domain.nth(random.nextInt(0, 4)) ?? domain.simplest;
            case "edge":
                return domain.edge(random);
            case "wide":
                return domain.wide(random);
            case "hint":
                return this.hint(random);
            default:
                return domain.ordinary(random);
        }
    }
    /** A relative of the value, often by one of the code's constants. */
    near(value, random) {
        return this.domain.near(value, random, this.someConstant(random));
    }
    /** The cells of a column, or the arguments of successive calls, laid out so that they collide. */
    series(random, length, swarm, distinctValues = false) {
        const fresh = () => this.value(random, swarm);
        const layout = random.nextInt(0, 19);
        let next = fresh;
        if (layout < 4) {
            const constant = this.someConstant(random);
            next = (previous) => this.domain.near(previous, random, constant);
        }
        else if (!distinctValues && layout < 11) {
            const pool = this.pool(random, (0,chance/* pick */.Up)(random, [1, 1, 2, 2, 3, 4, 6]), swarm);
            next = () => (0,chance/* pick */.Up)(random, pool);
        }
        else if (!distinctValues && layout < 14) {
            const stay = (0,chance/* pick */.Up)(random, [0.5, 0.75, 0.9]);
            next = (previous) => ((0,chance/* chance */.Dz)(random, stay) ? previous : fresh());
        }
        const cells = [];
        for (let row = 0; row < length; row++)
            cells.push(row === 0 && (layout < 4 || layout > 10) ? fresh() : next(cells[row - 1] ?? null));
        if ((0,chance/* chance */.Dz)(random, 0.15)) {
            cells.sort(values_order/* compareValues */.ck);
            if ((0,chance/* chance */.Dz)(random, 0.3))
                cells.reverse();
        }
        return cells;
    }
    pool(random, size, swarm) {
        const pool = [this.value(random, swarm)];
        const related = random.nextBoolean();
        while (pool.length < size)
            pool.push(related ? this.near((0,chance/* pick */.Up)(random, pool), random) : this.value(random, swarm));
        return pool;
    }
    someConstant(random) {
        const { all, fitting } = this.constants();
        if (all.length === 0 || (0,chance/* chance */.Dz)(random, 0.4))
            return undefined;
        return (0,chance/* pick */.Up)(random, fitting.length > 0 && random.nextBoolean() ? (0,chance/* pick */.Up)(random, fitting) : all);
    }
    hint(random) {
        const { fitting } = this.constants();
        // A constant that fits nowhere may still be a step or a divisor.
        if (fitting.length === 0 || (0,chance/* chance */.Dz)(random, 0.1))
            return this.near(this.value(random, ["ordinary", "wide", "edge"]), random);
        const value = (0,chance/* pick */.Up)(random, this.domain.fit((0,chance/* pick */.Up)(random, (0,chance/* pick */.Up)(random, fitting))));
        return (0,chance/* chance */.Dz)(random, 0.2) ? this.near(value, random) : value;
    }
}
/** Blanks cells one by one, in runs, or all of them. */
function addNulls(cells, random) {
    const rate = (0,chance/* pick */.Up)(random, [0.1, 0.1, 0.25, 0.5, 0.5, 0.85, 1]);
    const stay = (0,chance/* pick */.Up)(random, [0, 0, 0.8]);
    let isNull = (0,chance/* chance */.Dz)(random, rate);
    for (let row = 0; row < cells.length; row++) {
        if (isNull)
            cells[row] = null;
        if (!(0,chance/* chance */.Dz)(random, stay))
            isNull = (0,chance/* chance */.Dz)(random, rate);
    }
}

;// CONCATENATED MODULE: ./src/inputs/frames/sampler.ts






const ATTEMPTS = 200;
/** Frames longer than this are drawn now and then, so that a high `max_rows` does not slow every example. */
const USUAL_ROWS = 64;
function rowCount({ schema: { min_rows: least, max_rows: most } }, random) {
    const roll = random.nextInt(0, 99);
    if (most - least > USUAL_ROWS && roll < 6)
        return roll === 0 ? most : least + Math.floor((most - least) ** (0.5 + random.nextDouble() / 2));
    const top = Math.min(most, least + USUAL_ROWS);
    if (roll >= 92)
        return top;
    return (0,numbers/* clamp */.qE)(roll < 30 ? random.nextInt(1, 4) : roll < 50 ? random.nextInt(3, 10) : random.nextInt(least, top), least, most);
}
class FrameSampler {
    blueprint;
    plans;
    pickers;
    fixtures;
    constructor(blueprint, constants) {
        this.blueprint = blueprint;
        this.plans = blueprint.plans;
        const names = new Set(this.plans.flatMap(({ fields }) => fields.map(({ name }) => name)));
        this.pickers = this.plans.map(({ fields }) => fields.map(({ domain, name }) => new Picker(domain, name, constants, names)));
        this.fixtures = this.plans.map((plan) => (0,chance/* once */.Oo)(() => (plan.fixture?.rows ? (0,frames_plan/* tableOf */.c_)(plan, plan.fixture) : undefined)));
    }
    draw(random) {
        let broken = [];
        for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
            const fromFixture = this.plans.some(({ fixture }) => fixture) && (0,chance/* chance */.Dz)(random, 0.35);
            const draft = [];
            for (const at of this.plans.keys())
                draft.push((fromFixture && this.fixtureRows(at, random)) || this.freshTable(at, draft, random));
            if (fromFixture)
                this.edit(draft, random);
            broken = (0,frames_rules/* repair */.Ip)(draft, this.blueprint.rules, random);
            if (broken.length === 0)
                return (0,frames_plan/* inputOf */.wg)(this.plans, draft, "search", fromFixture);
        }
        const demands = broken.map(({ description }) => description).join(", and ");
        throw new errors/* ParityError */.Yw(`No input satisfies the schema: Parity could not make one in which ${demands}. Loosen one of these.`);
    }
    vary(input, random) {
        const draft = (0,frames_plan/* draftOf */.bz)(this.plans, input);
        draft.forEach((table, at) => this.confine(table, at, random));
        this.edit(draft, random);
        const isValid = (0,frames_rules/* repair */.Ip)(draft, this.blueprint.rules, random).length === 0;
        return isValid ? (0,frames_plan/* inputOf */.wg)(this.plans, draft, "search", input.origin === "private") : this.draw(random);
    }
    freshTable(at, earlier, random) {
        const plan = this.plans[at];
        const rows = rowCount(plan, random);
        const [wildness, nullness, swarm] = [(0,chance/* pick */.Up)(random, [0.2, 0.5, 1]), (0,chance/* pick */.Up)(random, [0, 0.3, 0.3, 1]), swarmOf(random)];
        const table = [];
        plan.fields.forEach(({ unique }, column) => {
            const own = !(0,chance/* chance */.Dz)(random, wildness) ? CALM : random.nextBoolean() ? swarm : swarmOf(random);
            const cells = this.pickers[at][column].series(random, rows, own, unique);
            this.echoColumn(cells, at, column, table, random);
            this.shareKeys(cells, at, column, earlier, random);
            table.push(cells);
        });
        plan.fields.forEach(({ domain }, column) => {
            if (!domain.nullable || !(0,chance/* chance */.Dz)(random, nullness))
                return;
            const [cells, groups] = [table[column], (0,chance/* pick */.Up)(random, table)];
            if (groups === cells || (0,chance/* chance */.Dz)(random, 0.85))
                return addNulls(cells, random);
            const group = (0,chance/* pick */.Up)(random, groups);
            for (const row of cells.keys())
                if (groups[row] === group)
                    cells[row] = null;
        });
        if ((0,chance/* chance */.Dz)(random, 0.2))
            this.repeatRows(table, random);
        return table;
    }
    /** Makes a column follow an earlier one of its type, as an end follows a start. */
    echoColumn(cells, at, column, table, random) {
        if (column === 0)
            return;
        const [{ fields }, other] = [this.plans[at], random.nextInt(Math.max(0, column - 3), column - 1)];
        const picker = this.pickers[at][column];
        if (fields[other].type.name !== fields[column].type.name || fields[other].unique || !(0,chance/* chance */.Dz)(random, 0.35))
            return;
        const equal = (0,chance/* pick */.Up)(random, [0.1, 0.5]);
        table[other].forEach((cell, row) => {
            if (picker.domain.contains(cell))
                cells[row] = (0,chance/* chance */.Dz)(random, equal) ? cell : picker.near(cell, random);
        });
    }
    /** Takes values from an earlier frame's column of the same name, or at times of the same type, so that joins match. */
    shareKeys(cells, at, column, earlier, random) {
        const { name, type, domain } = this.plans[at].fields[column];
        const alike = earlier.flatMap((table, before) => this.plans[before].fields.flatMap((field, index) => field.type.name === type.name ? [{ field, cells: table[index] }] : []));
        if (alike.length === 0)
            return;
        const named = alike.filter(({ field }) => field.name === name ||
            (name.length > 1 && (field.name.endsWith(`_${name}`) || name.endsWith(`_${field.name}`))));
        if (!(0,chance/* chance */.Dz)(random, named.length > 0 ? 0.85 : 0.4))
            return;
        const pool = (0,chance/* pick */.Up)(random, named.length > 0 && (0,chance/* chance */.Dz)(random, 0.9) ? named : alike).cells.filter((cell) => cell !== null && domain.contains(cell));
        const [share, slips, few] = [
            (0,chance/* pick */.Up)(random, [0.6, 0.9, 1]),
            (0,chance/* pick */.Up)(random, [0, 0, 0.5]),
            pool.slice(0, (0,chance/* pick */.Up)(random, [2, 4, Infinity])),
        ];
        for (const row of pool.length > 0 ? cells.keys() : []) {
            if (!(0,chance/* chance */.Dz)(random, share))
                continue;
            const key = (0,chance/* pick */.Up)(random, few);
            cells[row] = (0,chance/* chance */.Dz)(random, slips) ? this.pickers[at][column].near(key, random) : key;
        }
    }
    /** Copies rows over others, whole or but for one column. */
    repeatRows(table, random) {
        const spared = random.nextBoolean() ? (0,chance/* pick */.Up)(random, table) : undefined;
        for (let row = 1; row < (0,frames_plan/* rowsOf */.RO)(table); row++) {
            if (!(0,chance/* chance */.Dz)(random, 0.4))
                continue;
            const source = random.nextBoolean() ? row - 1 : random.nextInt(0, row - 1);
            for (const cells of table)
                if (cells !== spared)
                    cells[row] = cells[source];
        }
    }
    fixtureRows(at, random) {
        const whole = this.fixtures[at]();
        if (!whole)
            return undefined;
        const [table, have] = [[...whole], (0,frames_plan/* rowsOf */.RO)(whole)];
        const [count, start, isStretch] = [
            rowCount(this.plans[at], random),
            random.nextInt(0, have - 1),
            random.nextBoolean(),
        ];
        const length = isStretch ? Math.min(count, have) : count;
        (0,frames_plan/* keepRows */.PD)(table, Array.from({ length }, (_, row) => (isStretch ? (start + row) % have : random.nextInt(0, have - 1))));
        this.confine(table, at, random);
        return table;
    }
    /** A fixture may hold what its declared schema does not allow. */
    confine(table, at, random) {
        this.plans[at].fields.forEach(({ domain }, column) => {
            table[column] = table[column].map((cell) => (domain.contains(cell) ? cell : domain.ordinary(random)));
        });
    }
    edit(draft, random) {
        for (let edits = random.nextInt(1, 4); edits > 0; edits--) {
            const at = random.nextInt(0, draft.length - 1);
            const table = draft[at];
            if ((0,frames_plan/* rowsOf */.RO)(table) === 0) {
                draft[at] = this.freshTable(at, draft.slice(0, at), random);
                continue;
            }
            const [row, column, kind] = [
                (0,chance/* pick */.Up)(random, (0,frames_plan/* allRows */.Pl)(table)),
                random.nextInt(0, table.length - 1),
                random.nextInt(0, 9),
            ];
            if (kind === 0)
                (0,frames_plan/* keepRows */.PD)(table, (0,frames_plan/* allRows */.Pl)(table).toSpliced(row, random.nextInt(1, 3)));
            else if (kind <= 2)
                (0,frames_plan/* keepRows */.PD)(table, (0,frames_plan/* allRows */.Pl)(table).toSpliced((0,chance/* pick */.Up)(random, [row, 0, Infinity]), 0, row));
            if (kind <= 1)
                continue;
            const [picker, cells] = [this.pickers[at][column], table[column]];
            if (kind === 3)
                table[column] = picker.series(random, cells.length, swarmOf(random));
            else if (kind === 4)
                cells[row] = (0,chance/* pick */.Up)(random, cells);
            else if (kind === 5 && picker.domain.nullable)
                cells[row] = null;
            else
                cells[row] = kind % 2 ? picker.value(random, swarmOf(random)) : picker.near(cells[row], random);
        }
    }
}

;// CONCATENATED MODULE: ./src/inputs/shrink/values.ts
const MAX_STEPS = 80;
/** The most readable value that keeps the difference: a simple one, else the one at the threshold. */
async function simplifyValue(domain, start, test) {
    let value = start;
    const takeSimpler = async () => {
        for (let step = 0; step < MAX_STEPS; step++) {
            const candidates = domain.simpler(value);
            const found = candidates.length > 0 ? await test(candidates) : -1;
            if (found < 0)
                return;
            value = candidates[found];
        }
    };
    await takeSimpler();
    const rounded = value;
    let passing = domain.simplest;
    for (let step = 0; step < MAX_STEPS; step++) {
        const middle = domain.midpoint(passing, value);
        if (middle === undefined)
            break;
        if ((await test([middle])) === 0)
            value = middle;
        else
            passing = middle;
    }
    if (value !== rounded)
        await takeSimpler();
    return value;
}

;// CONCATENATED MODULE: ./src/inputs/frames/shrink-cells.ts







const same = (left, right) => typeof left === "object" && typeof right === "object" ? (0,values_order/* keyOf */.TN)(left) === (0,values_order/* keyOf */.TN)(right) : Object.is(left, right);
/** Simplifies the cells of a witness: many columns at once, then a column, then equal values together, then one cell. */
class CellShrinker {
    best;
    stillDiffers;
    places;
    variants;
    constructor(blueprint, best, stillDiffers) {
        this.best = best;
        this.stillDiffers = stillDiffers;
        this.places = (0,frames_variants/* placesOf */.ek)(blueprint, best).filter((place) => place.field !== undefined);
        this.variants = new frames_variants/* Variants */.lJ(blueprint, best);
    }
    async run() {
        await this.flatten(this.places);
        for (const place of this.places)
            await this.renumber(place);
        for (const place of this.places) {
            const kin = this.kinOf(place);
            for (const value of (0,values_order/* distinct */.dM)(this.cells(place))) {
                if (kin.length > 1)
                    await this.simplify(kin, value);
                await this.simplify([place], value);
            }
            for (const row of this.cells(place).keys()) {
                const value = this.cells(place)[row];
                if (this.cells(place).filter((cell) => same(cell, value)).length > 1)
                    await this.simplify([place], value, row);
            }
        }
        await this.moveAmountsLeft();
        return this.best;
    }
    cells({ at, column }, input = this.best) {
        return (0,values_frame/* cellsOf */.nc)((0,frames_plan/* framesOf */.kA)(input)[at].columns[column]);
    }
    /** The columns that may have to change with this one, since they hold some of the same values. */
    kinOf(place) {
        const own = new Set(this.cells(place)
            .filter((cell) => cell !== null && !same(cell, place.field.domain.simplest))
            .map(values_order/* keyOf */.TN));
        return this.places.filter((other) => other === place || this.cells(other).some((cell) => own.has((0,values_order/* keyOf */.TN)(cell))));
    }
    rewritten(places, change) {
        let input = this.best;
        for (const place of places) {
            const before = this.cells(place);
            const cells = before.map((cell, row) => change(cell, row, place.field));
            if (cells.some((cell, row) => cell === undefined || (cell !== before[row] && !place.field.domain.contains(cell))))
                return undefined;
            if (cells.some((cell, row) => !same(cell, before[row])))
                input = (0,frames_variants/* withColumn */.jO)(input, place, cells);
        }
        return input !== this.best && this.variants.isValid(input) ? input : undefined;
    }
    async attempt(candidates) {
        const found = await (0,frames_variants/* firstDiffering */.xL)(candidates, this.stillDiffers);
        this.best = candidates[found] ?? this.best;
        return found;
    }
    /** Most columns have no part in a fault, so they are cleared by halves. */
    async flatten(places) {
        const plain = this.rewritten(places, (_, row, { domain, unique }) => (unique ? domain.nth(row) : domain.simplest));
        if ((await this.attempt([plain])) === 0 || places.length < 2)
            return;
        await this.flatten(places.slice(0, places.length >> 1));
        await this.flatten(places.slice(places.length >> 1));
    }
    /** Replaces values by the simplest ones, in a way that keeps their order and which of them are equal. */
    async renumber(place) {
        const candidates = [this.kinOf(place), [place]].map((places) => {
            const values = (0,values_order/* distinct */.dM)(places.flatMap((each) => this.cells(each))).sort(values_order/* compareValues */.ck);
            const ranks = new Map(values.map((value, rank) => [(0,values_order/* keyOf */.TN)(value), rank]));
            return this.rewritten(places, (cell) => (cell === null ? null : place.field.domain.nth(ranks.get((0,values_order/* keyOf */.TN)(cell)))));
        });
        await this.attempt(candidates);
    }
    async simplify(places, start, onlyRow) {
        const isChosen = (cell, row) => same(cell, start) && (onlyRow ?? row) === row;
        const chosen = new Map(places.map((place) => [place.field, this.cells(place).map(isChosen)]));
        const owner = places.find(({ field }) => chosen.get(field).includes(true));
        if (!owner)
            return;
        await simplifyValue(owner.field.domain, start, (values) => this.attempt(values.map((value) => this.rewritten(places, (cell, row, field) => (chosen.get(field)[row] ? value : cell)))));
    }
    /** When a sum or a product is at fault either amount will do. Settling on the first keeps the signature steady. */
    async moveAmountsLeft() {
        const amounts = this.places.filter((place) => this.cells(place).length === 1 && (0,values_value/* isNumeric */.kf)(place.field.domain.simplest));
        const isOdd = (place) => !same(this.cells(place)[0], place.field.domain.simplest);
        for (const [index, late] of amounts.entries()) {
            const value = this.cells(late)[0];
            for (const early of isOdd(late) && traitOf(value) !== "null"
                ? amounts.slice(Math.max(0, index - 4), index)
                : []) {
                const { domain } = early.field;
                const tries = [...domain.fit(value).slice(0, 1), ...domain.edges().slice(0, 2)].filter((cell) => traitOf(cell) === traitOf(value));
                const moved = tries.map((cell) => this.rewritten([early, late], (_, __, field) => (field === early.field ? cell : field.domain.simplest)));
                if ((await this.attempt(moved)) < 0)
                    continue;
                await this.simplify([early], this.cells(early)[0]);
                break;
            }
        }
    }
}

// EXTERNAL MODULE: ./src/inputs/frames/shrink-rows.ts
var shrink_rows = __webpack_require__(6278);
;// CONCATENATED MODULE: ./src/inputs/frames/shrink.ts





const ROUNDS = 8;
/** A witness longer than this is past reading, however plain its cells. */
const READABLE_ROWS = 200;
const GUESSES = 48;
/** Random relatives with fewer rows. A row often cannot go unless some cell changes with it. */
function guesses(blueprint, input, sampler) {
    const [random, variants, rows] = [
        (0,chance/* randomFor */.F_)("guesses", (0,frames_variants/* totalRows */.wh)(input)),
        new frames_variants/* Variants */.lJ(blueprint, input),
        (0,frames_variants/* totalRows */.wh)(input),
    ];
    return Array.from({ length: rows > 1 ? GUESSES : 0 }, () => {
        const at = (0,chance/* pick */.Up)(random, [...input.values.keys()].filter((index) => (0,frames_plan/* framesOf */.kA)(input)[index].rows > 0));
        const length = (0,frames_plan/* framesOf */.kA)(input)[at].rows;
        const fewer = variants.keeping(input, at, (0,frames_variants/* withoutRows */.AW)(length, [random.nextInt(0, length - 1), random.nextInt(0, 2 * length)]));
        return fewer && { ...sampler.vary(fewer, random), source: input.source, scope: input.scope };
    }).filter((guess) => guess !== undefined && (0,frames_variants/* totalRows */.wh)(guess) < rows);
}
/** Rows first, then cells, and again for as long as that frees more rows. */
async function shrinkFrames(blueprint, start, stillDiffers, sampler) {
    let best = await (0,shrink_rows/* dropRows */.X)(blueprint, start, stillDiffers);
    for (let round = 0; round < ROUNDS && (0,frames_variants/* totalRows */.wh)(best) <= READABLE_ROWS; round++) {
        const rows = (0,frames_variants/* totalRows */.wh)(best);
        best = await new CellShrinker(blueprint, best, stillDiffers).run();
        best = await (0,shrink_rows/* dropRows */.X)(blueprint, best, stillDiffers);
        if ((0,frames_variants/* totalRows */.wh)(best) < rows)
            continue;
        const smaller = [...(0,shrink_rows/* leaps */.a)(blueprint, best), ...(sampler ? guesses(blueprint, best, sampler) : [])];
        const leap = smaller[await (0,frames_variants/* firstDiffering */.xL)(smaller, stillDiffers)];
        // One cell that has changed can free another that was tried before it.
        if (!leap)
            return new CellShrinker(blueprint, best, stillDiffers).run();
        best = await (0,shrink_rows/* dropRows */.X)(blueprint, leap, stillDiffers);
    }
    return best;
}

;// CONCATENATED MODULE: ./src/inputs/frames/space.ts










/** The frames that a case's schemas and fixtures allow. `holds` refuses values that a target cannot be given. */
function frameSpace(spec, sources, holds) {
    const { search, adversarial_examples: adversarial } = spec.generation;
    const options = { relationships: spec.input_bundle?.relationships, rowKeys: spec.comparison.row_keys, holds };
    // A fixture that passes on its own needs no schema inferred.
    const blueprint = (0,chance/* once */.Oo)(() => (0,frames_blueprint/* blueprintOf */.b)(sources, options));
    const samplerFor = (constants) => new FrameSampler(blueprint(), constants);
    const plainSampler = (0,chance/* once */.Oo)(() => samplerFor([]));
    function fixtureInput() {
        // Inputs of a bundle that have no fixture are drawn.
        const drawn = sources.every(({ fixture }) => fixture)
            ? []
            : plainSampler().draw((0,chance/* randomFor */.F_)("beside fixtures")).values;
        return { values: sources.map(({ fixture }, at) => fixture ?? drawn[at]), origin: "private", source: "fixture" };
    }
    function contains(input) {
        const { plans, rules } = blueprint();
        if (input.values.length !== plans.length || !input.values.every(values_value/* isFrame */.qt))
            return false;
        const headerOf = (columns) => JSON.stringify(columns.map(({ name, type }) => [name, type.name]));
        const hasHeader = plans.every(({ fields, fixture }, at) => [fields, fixture?.columns ?? fields].map(headerOf).includes(headerOf((0,frames_plan/* framesOf */.kA)(input)[at].columns)));
        if (!hasHeader || input.source === "fixture")
            return hasHeader;
        const draft = (0,frames_plan/* draftOf */.bz)(plans, input);
        const cellsFit = plans.every(({ fields }, at) => fields.every(({ domain }, column) => draft[at][column].every((cell) => domain.contains(cell) || domain.examples.includes(cell))));
        return cellsFit && rules.every((rule) => rule.holds(draft));
    }
    const given = sources.some(({ fixture }) => fixture) ? [fixtureInput()] : [];
    const isWhole = sources.every(({ fixture }) => fixture);
    return {
        given: isWhole
            ? given
            : given.filter((input) => blueprint().rules.every((rule) => rule.survivesRemoval || rule.holds((0,frames_plan/* draftOf */.bz)(blueprint().plans, input)))),
        names: sources.flatMap(({ name, source, fixture }) => [
            name,
            ...[...(source.schema?.columns ?? []), ...(fixture?.columns ?? [])].map((column) => column.name),
        ]),
        edges: () => (search || adversarial ? edgeInputs(blueprint(), !adversarial) : []),
        sampler: search ? samplerFor : undefined,
        contains,
        size: frames_variants/* totalRows */.wh,
        shrink: (input, stillDiffers) => shrinkFrames(blueprint(), input, stillDiffers, search && input.source !== "fixture" ? plainSampler() : undefined),
        needs: (witness) => needsOf(blueprint(), witness),
        has: (input, need) => hasNeed(blueprint(), input, need),
        without: (input, need) => withoutNeed(blueprint(), input, need),
        experiments: (witness) => experimentsOn(blueprint(), witness),
        beyondFixture: (witness) => beyondFixture(blueprint(), witness),
    };
}


/***/ }),

/***/ 5089:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AW: () => (/* binding */ withoutRows),
/* harmony export */   ek: () => (/* binding */ placesOf),
/* harmony export */   jO: () => (/* binding */ withColumn),
/* harmony export */   kE: () => (/* binding */ withFrame),
/* harmony export */   lJ: () => (/* binding */ Variants),
/* harmony export */   wh: () => (/* binding */ totalRows),
/* harmony export */   xL: () => (/* binding */ firstDiffering)
/* harmony export */ });
/* unused harmony export SMALL_ROWS */
/* harmony import */ var _values_frame_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6362);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5600);


const totalRows = (input) => (0,_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .framesOf */ .kA)(input).reduce((sum, { rows }) => sum + rows, 0);
function withoutRows(rows, dropped) {
    const gone = new Set(dropped);
    return (0,_values_frame_js__WEBPACK_IMPORTED_MODULE_1__/* .rowRange */ .sL)(0, rows).filter((row) => !gone.has(row));
}
const withFrame = (input, at, frame) => ({
    ...input,
    values: input.values.with(at, frame),
});
const withColumn = (input, { at, column }, cells) => withFrame(input, at, (0,_values_frame_js__WEBPACK_IMPORTED_MODULE_1__/* .withCells */ .O$)((0,_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .framesOf */ .kA)(input)[at], column, cells));
function placesOf({ plans }, input) {
    return (0,_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .framesOf */ .kA)(input).flatMap(({ columns }, at) => {
        const fields = new Map(plans[at].fields.map((field) => [field.name, field]));
        return columns.map(({ name, type }, column) => {
            const field = fields.get(name);
            const subject = plans[at].name === "input" ? name : `${plans[at].name}.${name}`;
            return { at, column, subject, field: field?.type.name === type.name ? field : undefined };
        });
    });
}
/** Above this many rows only the rules that removal can break are looked at, and cells are left alone. */
const SMALL_ROWS = 2000;
/** Makes valid relatives of one input. A rule that the input itself breaks, as a fixture may, does not bind them. */
class Variants {
    blueprint;
    rules;
    constructor(blueprint, start) {
        this.blueprint = blueprint;
        const isLarge = totalRows(start) > SMALL_ROWS;
        const draft = isLarge && start.values.length === 1 ? undefined : (0,_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .draftOf */ .bz)(blueprint.plans, start);
        this.rules = draft ? blueprint.rules.filter((rule) => !(isLarge && rule.survivesRemoval) && rule.holds(draft)) : [];
    }
    isValid(input) {
        const draft = (0,_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .draftOf */ .bz)(this.blueprint.plans, input);
        return this.rules.every((rule) => rule.holds(draft));
    }
    /** Keeps some rows of one frame, and whatever rows of the others can then stay. */
    keeping(input, at, rows) {
        const frames = (0,_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .framesOf */ .kA)(input);
        const { min_rows } = this.blueprint.plans[at].schema;
        if (rows.length < Math.min(min_rows, frames[at].rows))
            return undefined;
        let result = withFrame(input, at, (0,_values_frame_js__WEBPACK_IMPORTED_MODULE_1__/* .takeRows */ .LY)(frames[at], rows));
        const fragile = this.rules.filter(({ survivesRemoval }) => !survivesRemoval);
        while (frames.length > 1 && fragile.length > 0) {
            const draft = (0,_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .draftOf */ .bz)(this.blueprint.plans, result);
            const broken = fragile.find((rule) => !rule.holds(draft));
            if (!broken)
                break;
            const orphans = broken.orphans?.(draft);
            if (!orphans)
                return undefined;
            result = {
                ...result,
                values: (0,_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .framesOf */ .kA)(result).map((frame, index) => (0,_values_frame_js__WEBPACK_IMPORTED_MODULE_1__/* .takeRows */ .LY)(frame, withoutRows(frame.rows, orphans[index]))),
            };
        }
        return result;
    }
}
/** Runs those of the candidates that exist, and gives the place of the first that differs, or -1. */
async function firstDiffering(candidates, stillDiffers) {
    const present = candidates.filter((candidate) => candidate !== undefined);
    const found = present.length > 0 ? await stillDiffers(present) : -1;
    return found < 0 ? -1 : candidates.indexOf(present[found]);
}


/***/ }),

/***/ 8408:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ removeChunks)
/* harmony export */ });
/* harmony import */ var _values_frame_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6362);

function omit(kept, start, length) {
    const end = Math.min(start + length, kept.length);
    const rest = new Int32Array(kept.length - (end - start));
    rest.set(kept.subarray(0, start));
    rest.set(kept.subarray(end), start);
    return rest;
}
/**
 * Drops ever smaller chunks of rows or events, and gives the positions that remain. No single one of those can then
 * be dropped. `batch` candidates are tried at once, which saves round trips and spends runs.
 */
async function removeChunks(length, test, batch = 1) {
    let kept = (0,_values_frame_js__WEBPACK_IMPORTED_MODULE_0__/* .rowRange */ .sL)(0, length);
    for (let size = Math.ceil(length / 2); kept.length > 0; size = Math.ceil(Math.min(size, kept.length) / 2)) {
        let removed = false;
        for (let start = 0; start < kept.length;) {
            // With a large chunk that is all there is, the question is only whether nothing at all differs too.
            if (size > 1 && size >= kept.length)
                break;
            const count = kept.length > 1000 ? 1 : Math.min(batch, Math.ceil((kept.length - start) / size));
            const candidates = Array.from({ length: count }, (_, index) => omit(kept, start + index * size, size));
            const found = await test(candidates);
            start += (found < 0 ? count : found) * size;
            if (found >= 0)
                [kept, removed] = [candidates[found], true];
        }
        if (size === 1 && !removed)
            break;
    }
    return kept;
}


/***/ })

};
