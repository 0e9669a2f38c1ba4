export const id = 2916;
export const ids = [2916,131];
export const modules = {

/***/ 2230:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  investigate: () => (/* binding */ investigate)
});

// EXTERNAL MODULE: ./src/targets/context.ts
var context = __webpack_require__(4618);
// EXTERNAL MODULE: ./src/compare/known-differences.ts
var known_differences = __webpack_require__(1686);
// EXTERNAL MODULE: ./src/compare/signature.ts
var compare_signature = __webpack_require__(5826);
;// CONCATENATED MODULE: ./src/campaign/acceptance.ts


const conditionsOf = ({ when }) => Object.entries(when).map(([subject, trait]) => ({ subject, trait }));
/** A case's known differences, and how often each was seen. */
class Acceptance {
    inquiry;
    entries;
    seen = new Map();
    scopes = new Set();
    constructor(inquiry) {
        this.inquiry = inquiry;
        this.entries = inquiry.spec.known_differences;
        this.scopes.add(inquiry.lane.name);
    }
    /** Without a signature, only the entries that name none can accept. */
    entryFor(mismatch, input, signature) {
        const { lane, space } = this.inquiry;
        const meets = (when) => conditionsOf({ when }).every((need) => space.has(input, need));
        return this.entries.find((entry) => (0,known_differences/* accepts */.G)(entry, mismatch, { scopes: [lane.name, input.scope], meets, signature }));
    }
    record(input, used) {
        this.scopes.add(input.scope);
        for (const entry of used)
            this.seen.set(entry, (this.seen.get(entry) ?? 0) + 1);
    }
    /** A search that was cut short cannot call an entry stale. */
    uses(isComplete) {
        return this.entries.map((entry) => {
            const inputs = this.seen.get(entry) ?? 0;
            const wasSought = isComplete && (entry.scope === undefined || this.scopes.has(entry.scope));
            const unseen = wasSought ? "stale" : "out_of_scope";
            return { entry, inputs, state: (0,known_differences/* hasExpired */.o)(entry) ? "expired" : inputs > 0 ? "seen" : unseen };
        });
    }
    notes() {
        return this.entries.flatMap(({ signature }) => signature === undefined || (0,compare_signature/* isOurSignature */.l0)(signature)
            ? []
            : `Another tool wrote the signature ${signature}, so no finding here can match it. Approve the finding again with \`parity accept\` or \`parity budget init\`.`);
    }
}

;// CONCATENATED MODULE: ./src/campaign/batches.ts
const BATCH_INPUTS = 32;
const BATCH_ROWS = 20_000;
/** While one batch runs the next waits in the workers, so they never idle. */
const IN_FLIGHT = 2;
/** Takes no more inputs from `inputs` than the batch that it is about to give. */
function* inBatches(inputs, space) {
    let [batch, rows] = [[], 0];
    for (const input of inputs) {
        rows += space.size(input);
        if (batch.push(input) < BATCH_INPUTS && rows < BATCH_ROWS)
            continue;
        yield batch;
        [batch, rows] = [[], 0];
    }
    if (batch.length > 0)
        yield batch;
}
/** Gives the trials of each batch, in order. What is drawn when never depends on timing. */
async function* runBatches(pair, batches) {
    const running = [];
    const waiting = [];
    const finish = async () => {
        const trials = await running.shift();
        waiting.shift().learn?.(trials);
        return trials;
    };
    try {
        for (const batch of batches) {
            const trials = pair.trial(batch.inputs, batch.options);
            // It may fail while an earlier batch is awaited. The failure is raised in its turn.
            trials.catch(() => undefined);
            running.push(trials);
            waiting.push(batch);
            if (running.length === IN_FLIGHT)
                yield await finish();
        }
        while (running.length > 0)
            yield await finish();
    }
    finally {
        await Promise.allSettled(running);
    }
}

// EXTERNAL MODULE: ./src/campaign/case-error.ts
var case_error = __webpack_require__(9608);
// EXTERNAL MODULE: ./src/config/side.ts
var config_side = __webpack_require__(9520);
;// CONCATENATED MODULE: ./src/campaign/coverage.ts

/** The lines of each side that no trial has reached yet. */
class Coverage {
    unreached;
    constructor({ targets }) {
        this.unreached = (0,config_side/* mapSides */.$c)((side) => new Set(targets[side].info.lines.keys()));
    }
    /** Says whether the trial reached a new line. */
    add({ observed }) {
        const before = this.unreached.reference.size + this.unreached.candidate.size;
        for (const side of config_side/* SIDES */.BV)
            for (const line of observed[side].reached ?? [])
                this.unreached[side].delete(line);
        return this.unreached.reference.size + this.unreached.candidate.size < before;
    }
    tracing(withReference) {
        return (0,config_side/* mapSides */.$c)((side) => ({ trace: side === "candidate" || withReference ? [...this.unreached[side]] : [] }));
    }
}

// EXTERNAL MODULE: ./src/campaign/naming.ts
var naming = __webpack_require__(5815);
;// CONCATENATED MODULE: ./src/campaign/locate.ts


const MAX_SUSPECTS = 20;
/** The lines of a side that a call can reach, or all of its lines when it cannot say which. */
function linesOf({ targets }, side) {
    const { files, lines } = targets[side].info;
    const reachable = new Set(lines.map(({ file, line }) => `${file}:${line}`));
    return files
        .flatMap((file) => (0,naming.sourceOf)(file)
        .split(/\r?\n/)
        .map((text, index) => ({ file, line: index + 1, text: text.trim() })))
        .filter(({ file, line }) => reachable.size === 0 || reachable.has(`${file}:${line}`));
}
function mentions(text, name) {
    const isWordAt = (index) => /[\p{L}\p{N}_]/u.test(text[index] ?? "");
    for (let at = name ? text.indexOf(name) : -1; at >= 0; at = text.indexOf(name, at + 1)) {
        if (!isWordAt(at - 1) && !isWordAt(at + name.length))
            return true;
    }
    return false;
}
/** A need's subject may be `frame.column`. */
const columnOf = (subject) => subject.slice(subject.indexOf(".") + 1);
/** Where the candidate raised, else its line that has most to do with the fault, else where its function starts. */
function locate(pair, { witness, needs }, column) {
    const shown = ({ file, line }) => ({ file: (0,context/* shownPath */.pS)(file, pair.contexts.candidate), line });
    const lines = linesOf(pair, "candidate");
    const old = new Set(linesOf(pair, "reference").map(({ text }) => text));
    const changed = lines.filter(({ text }) => !old.has(text));
    // When the candidate is an edit of the reference, the fault is in a line that the edit touched.
    const isEdit = changed.length > 0 && changed.length <= lines.length / 2;
    const weightOf = ({ text }) => (isEdit && !old.has(text) ? 4 : 0) +
        (column && mentions(text, column) ? 2 : 0) +
        Number(needs.some(({ subject }) => mentions(text, columnOf(subject))));
    const [likeliest] = lines.filter((line) => weightOf(line) > 0).sort((a, b) => weightOf(b) - weightOf(a));
    const { candidate } = witness.observed;
    const raisedAt = candidate.outcome === "raised" ? candidate.exception.location : undefined;
    const location = raisedAt ?? likeliest ?? pair.targets.candidate.info.location;
    const suspects = column ? lines.filter(({ text }) => mentions(text, column)) : [];
    return { location: location && shown(location), suspects: suspects.slice(0, MAX_SUSPECTS).map(shown) };
}

;// CONCATENATED MODULE: ./src/campaign/diagnosis/settings.ts
/** Settings that remove one kind of difference. Where there are several values, the strictest comes first. */
const LEEWAYS = [
    [
        "order",
        "row_order",
        ["ignore"],
        "The rows are equal and only their order differs. Sort both by columns that leave no ties.",
    ],
    [
        "column_order",
        "column_order",
        ["ignore"],
        "The columns are equal and only their order differs. Select them in the reference's order.",
    ],
    ["name_case", "names", ["case_insensitive"], "The column names differ only in case."],
    [
        "null_nan",
        "null_nan_equal",
        [true],
        "One side gives null where the other gives NaN. Convert one into the other at the end.",
    ],
    [
        "dtype",
        "dtype",
        ["compatible", "ignore"],
        "The values are equal and only their type differs. Cast the candidate's result.",
    ],
    ["signed_zero", "signed_zero_equal", [true], "One side gives -0.0 where the other gives 0.0."],
    ["nan_unequal", "nan_equal", [true], "Both sides give NaN, which this case counts as unequal."],
    ["null_unequal", "null_equal", [true], "Both sides give null, which this case counts as unequal."],
    [
        "float_noise",
        "rtol",
        [1e-12, 1e-9, 1e-6, 1e-5],
        "The numbers differ only in their last digits, as they do after arithmetic in another order or width.",
    ],
    [
        "float_noise",
        "atol",
        [1e-12, 1e-9],
        "The numbers differ only by float noise near zero, where a relative tolerance allows nothing.",
    ],
    [
        "time_precision",
        "datetime_tolerance_ns",
        [1000, 1_000_000],
        "The times differ by less than a millisecond. One side holds them in a coarser unit.",
    ],
    ["message", "exceptions", ["type"], "Both sides raise the same class of exception, and only the messages differ."],
    ["exception_class", "exceptions", ["raised"], "Both sides refuse the input, with different classes of exception."],
    ["mutation", "check_input_mutation", [false], "A side changes the input that it is given. Copy it first."],
];
const spelled = (value) => typeof value === "number" && value < 1 ? value.toExponential() : JSON.stringify(value);
/** The first setting under which the witness agrees. `floats` says that the difference is between floats. */
function settingThatCures(policy, floats, agrees) {
    for (const [name, key, values, explanation] of LEEWAYS) {
        // Integers and decimals have no noise, and keyed rows have no order.
        if ((name === "float_noise" && !floats) || (key === "row_order" && policy.row_order !== "strict"))
            continue;
        const value = values.find((each) => each !== policy[key] && agrees({ ...policy, [key]: each }));
        if (value !== undefined)
            return { name, explanation, setting: `${key} = ${spelled(value)}` };
    }
    return undefined;
}

// EXTERNAL MODULE: ./src/values/numbers.ts
var numbers = __webpack_require__(8133);
// EXTERNAL MODULE: ./src/values/value.ts
var values_value = __webpack_require__(5634);
;// CONCATENATED MODULE: ./src/campaign/diagnosis/values.ts


const QUARTER_HOUR = 900n * 10n ** 9n;
const LARGEST_OFFSET = 56n * QUARTER_HOUR;
/** Whether both are round numbers, one unit of their last place apart. */
function areNeighbours([left, right]) {
    if (!(0,values_value/* isNumeric */.kf)(left) || !(0,values_value/* isNumeric */.kf)(right))
        return false;
    const isWhole = (value) => Math.abs(value - Math.round(value)) < 1e-6;
    return [0, 1, 2, 3, 4, 5, 6].some((places) => {
        const [a, b] = [(0,numbers/* toFloat */.SP)(left) * 10 ** places, (0,numbers/* toFloat */.SP)(right) * 10 ** places];
        return isWhole(a) && isWhole(b) && Math.abs(Math.round(a) - Math.round(b)) === 1;
    });
}
/** What the two differing values prove by themselves. */
function causeInValues({ example }) {
    const [left = null, right = null] = example ?? [];
    if (typeof left === "bigint" && typeof right === "bigint") {
        const bits = [64, 32, 16].find((width) => [left, right].some((value) => value === BigInt.asIntN(width, left + right - value) && (left < 0n !== right < 0n || width > 16)));
        const explanation = `One result is the other wrapped round to ${bits} bits: an integer overflows. Cast to a wider type first.`;
        return bits ? { name: "overflow", explanation } : undefined;
    }
    if (!(0,values_value/* isTemporal */.jG)(left) || !(0,values_value/* isTemporal */.jG)(right) || left.kind !== "datetime" || right.kind !== "datetime")
        return undefined;
    const gap = (0,numbers/* abs */.tn)(left.ns - right.ns);
    const hasOneZone = (left.zone === undefined) !== (right.zone === undefined);
    if (!hasOneZone || gap > LARGEST_OFFSET || gap % QUARTER_HOUR !== 0n)
        return undefined;
    return { name: "time_zone", explanation: "One side keeps the time zone and the other drops it." };
}

;// CONCATENATED MODULE: ./src/campaign/diagnosis/diagnose.ts






const MAX_CAUSES = 2;
const GROUPING = /group_?\s*by|partition\s+by|\.over\(|value_counts|pivot/i;
const JOINING = /join|merge|\bon\s*=/i;
const ROUNDING = /round|toFixed|quantize/i;
/** An experiment says what in the input matters. The code and the values can then say why. */
function sharpened({ pair }, fault, { name, subject = "", explanation }) {
    const code = config_side/* SIDES */.BV.flatMap((side) => linesOf(pair, side)).map(({ text }) => text);
    const isUsedIn = (pattern) => code.some((text) => pattern.test(text) && mentions(text, columnOf(subject)));
    const { example } = fault.mismatches[0];
    if (name === "null" && isUsedIn(GROUPING)) {
        return {
            name: "null_group_key",
            explanation: `The sides treat a null group key (${subject}) differently. pandas drops that group unless dropna=False; Polars and SQL keep it.`,
        };
    }
    if (name === "null" && isUsedIn(JOINING)) {
        return {
            name: "null_join_key",
            explanation: `The sides treat a null join key (${subject}) differently. pandas matches null with null; SQL does not, nor does Polars without nulls_equal=True.`,
        };
    }
    if (name === "boundary" && example && areNeighbours(example) && code.some((text) => ROUNDING.test(text))) {
        return {
            name: "rounding",
            explanation: `The sides round a tie differently: they differ by one unit in the last place, and agree once ${subject} is moved off the tie. Give both the same rounding mode, half to even or half away from zero.`,
        };
    }
    return { name, explanation };
}
/** The causes that a test bears out: the fault goes away under another setting, or when the witness is changed. */
async function diagnose(inquiry, fault) {
    const { pair, space, isKnown, spec } = inquiry;
    const { input, observed, mismatches: all } = fault.witness;
    if (space.size(input) >= BATCH_ROWS)
        return [];
    const unrelated = new Set(all.map((each) => (0,compare_signature/* symptomOf */.L5)(each, isKnown)).filter((each) => !fault.symptoms.includes(each)));
    const isCured = (mismatches) => mismatches.every((each) => unrelated.has((0,compare_signature/* symptomOf */.L5)(each, isKnown)));
    const floats = fault.mismatches.every(({ example }) => example?.some((value) => typeof value === "number"));
    const setting = settingThatCures(spec.comparison, floats, (policy) => isCured(pair.compare(input, observed, policy)));
    const experiments = space.experiments?.(input) ?? [];
    const trials = await pair.trial(experiments.flatMap(({ inputs }) => inputs));
    const borneOut = experiments.filter(({ inputs }) => trials.splice(0, inputs.length).every(({ mismatches }) => isCured(mismatches)));
    const causes = [
        setting,
        causeInValues(fault.mismatches[0]),
        ...borneOut.map((each) => sharpened(inquiry, fault, each)),
    ];
    return causes
        .filter((cause) => cause !== undefined)
        .filter((cause, index, found) => found.findIndex(({ name }) => name === cause.name) === index)
        .slice(0, MAX_CAUSES);
}

// EXTERNAL MODULE: ./src/campaign/empty-pass.ts
var empty_pass = __webpack_require__(9866);
// EXTERNAL MODULE: ../deps/node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(6118);
// EXTERNAL MODULE: ./src/values/frame.ts
var values_frame = __webpack_require__(6362);
// EXTERNAL MODULE: ./src/values/json.ts
var values_json = __webpack_require__(6461);
;// CONCATENATED MODULE: ./src/inputs/key.ts


const cellsAsJson = ({ columns }) => columns.map((column) => (0,values_frame/* cellsOf */.nc)(column).map((cell) => (0,values_json/* toJson */.a)(cell)));
/** Equal for two inputs of a case only when no target could tell them apart, even by the sign of a zero. */
const keyOfInput = ({ scope, values }) => JSON.stringify([scope, values.map((value) => (0,values_json/* toJson */.a)(value, cellsAsJson))]);

// EXTERNAL MODULE: ./src/targets/target.ts
var target = __webpack_require__(8992);
// EXTERNAL MODULE: ./src/campaign/pair.ts + 2 modules
var campaign_pair = __webpack_require__(7253);
// EXTERNAL MODULE: ./src/compare/columns.ts
var compare_columns = __webpack_require__(9675);
// EXTERNAL MODULE: ./src/compare/vocabulary.ts
var vocabulary = __webpack_require__(2278);
;// CONCATENATED MODULE: ./src/campaign/stability.ts





/** The case's own leeway, for comparing one side with itself. */
function ownPolicy(policy, side) {
    const ownNames = (name) => [
        name,
        ...(side === "candidate" ? Object.keys(policy.rename).filter((own) => (0,compare_columns/* renamed */.fN)(own, policy) === name) : []),
    ];
    const always = { null_equal: true, nan_equal: true };
    const columns = Object.entries(policy.columns).flatMap(([name, cells]) => ownNames(name).map((own) => [own, { ...cells, ...always }]));
    return {
        ...policy,
        ...always,
        rename: {},
        // Repeated keys are a difference between the sides, and no sign of instability.
        row_order: policy.row_order === "keyed" ? "ignore" : policy.row_order,
        row_keys: [],
        ignored_columns: policy.ignored_columns.flatMap(ownNames),
        columns: Object.fromEntries(columns),
    };
}
function instability({ pair, isKnown }, side, input, changes) {
    const at = pair.targets[side].info.location;
    const location = at && { ...at, file: (0,context/* shownPath */.pS)(at.file, pair.contexts[side]) };
    const start = `The ${side}${location ? ` (${location.file}:${location.line})` : ""} is unstable: on the same input it`;
    const path = (0,vocabulary/* formatPath */.j)(changes[0].path, isKnown);
    const message = changes.every(({ kind }) => kind === "row_order")
        ? `${start} returned the same rows in another order. Sort them, or set row_order = "ignore" if the order has no meaning.`
        : `${start} gave a different result${path === "$" ? "" : ` in ${path}`}. Look for a clock, randomness, threads, or state that is kept between calls.`;
    return new target/* TargetFailure */.c(message, undefined, location, input);
}
/** Throws if a side gave two different answers to one input. */
function refuseChange(inquiry, { input, observed }, again) {
    const { pair } = inquiry;
    for (const side of config_side/* SIDES */.BV) {
        const both = { reference: observed[side], candidate: again[side] };
        const changes = pair.compare(input, both, ownPolicy(pair.spec.comparison, side));
        if (changes.length > 0)
            throw instability(inquiry, side, input, changes);
    }
}
async function checkStability(inquiry, trials) {
    const inputs = trials.map(({ input }) => input);
    for (let call = 1; call < inquiry.spec.generation.stability_repeats; call++) {
        (await inquiry.pair.observe(inputs)).forEach((again, index) => refuseChange(inquiry, trials[index], again));
    }
}

;// CONCATENATED MODULE: ./src/campaign/confirm.ts




/** Runs one input as the only call that fresh workers get. */
async function runAlone({ suite, spec, lane, options, pair }, input) {
    const fresh = await campaign_pair/* Pair */.R.open(suite, spec, lane, { ...options, pool: undefined, binding: pair.binding });
    try {
        return (await fresh.trial([input]))[0];
    }
    finally {
        await fresh.close();
    }
}
/** Throws unless the trial that ran alone shows the fault too. */
function confirm_confirm(inquiry, { witness, symptoms }, alone) {
    if (alone.mismatches.some((each) => (0,compare_signature/* symptomOf */.L5)(each, inquiry.isKnown) === symptoms[0]))
        return;
    refuseChange(inquiry, witness, alone.observed);
    const message = "A side is unstable: a difference did not repeat when its input ran alone, in fresh workers.";
    throw new target/* TargetFailure */.c(message, undefined, undefined, witness.input);
}

;// CONCATENATED MODULE: ./src/campaign/findings.ts







const FRESH_PAIRS_AT_ONCE = 2;
function findingOf({ pair, space, isKnown }, fault, trial, causes) {
    const { signature, symptoms, needs, original, acceptedBy } = fault;
    const rankOf = (symptom) => (symptoms.includes(symptom) ? symptoms.indexOf(symptom) : Infinity);
    const ordered = trial.mismatches.toSorted((a, b) => rankOf((0,compare_signature/* symptomOf */.L5)(a, isKnown)) - rankOf((0,compare_signature/* symptomOf */.L5)(b, isKnown)) || 0);
    const mismatches = (0,naming.nameMismatches)(ordered, isKnown);
    const { input, observed } = trial;
    return {
        ...{ signature, symptom: symptoms[0], needs, input, observed, mismatches, original, causes, acceptedBy },
        size: space.size(input),
        originalSize: space.size(original.input),
        ...locate(pair, fault, mismatches[0].column),
        beyondFixture: space.beyondFixture?.(input) ?? [],
    };
}
/** Each fault as a finding, once fresh workers have shown it too, or else the reason why they did not. */
function confirmAll(inquiry, faults, causes) {
    const limit = (0,p_limit/* default */.A)(FRESH_PAIRS_AT_ONCE);
    const runs = new Map();
    return Promise.allSettled(faults.map(async (fault) => {
        if (fault.acceptedBy)
            return findingOf(inquiry, fault, fault.witness, causes.get(fault) ?? []);
        const { input } = fault.witness;
        // Faults with one witness share its run.
        const key = inquiry.space.size(input) < BATCH_ROWS ? keyOfInput(input) : input;
        if (!runs.has(key))
            runs.set(key, limit(runAlone, inquiry, input));
        const alone = await runs.get(key);
        confirm_confirm(inquiry, fault, alone);
        return findingOf(inquiry, fault, { ...alone, input }, causes.get(fault) ?? []);
    }));
}

;// CONCATENATED MODULE: ./src/campaign/native-pandas.ts




const hasGap = (value) => value === null ||
    Number.isNaN(value) ||
    ((0,values_value/* isList */.Lv)(value) ? value.items.some(hasGap) : (0,values_value/* isMap */.jh)(value) && value.entries.some(([, item]) => hasGap(item)));
/** NumPy has no missing integer or boolean, and cannot tell NaN from a missing float. */
function fitsNumpy(column) {
    const { family } = column.type;
    const isLost = family === "integer" || family === "boolean"
        ? (cell) => cell === null
        : ["float", "list", "struct"].includes(family) && ((cell) => cell !== null && hasGap(cell));
    for (let row = 0; isLost && row < column.length; row++)
        if (isLost(column.cell(row)))
            return false;
    return true;
}
const SAMPLE = 96;
/** Makes sure that a pass does not hang on pandas having been given Arrow-backed columns, when nobody chose them. */
class NativePandasCheck {
    inquiry;
    sides;
    sample = [];
    constructor(inquiry) {
        this.inquiry = inquiry;
        const { spec, targets } = inquiry.pair;
        this.sides = config_side/* SIDES */.BV.filter((side) => targets[side].info.adapter === "pandas" && !spec[side].pandas_input);
    }
    offer(trial) {
        const { input, mismatches, observed } = trial;
        const hasRoom = this.sample.length < SAMPLE || input.source === "fixture";
        if (this.sides.length === 0 || !hasRoom || mismatches.length > 0 || observed.reference.outcome === "raised")
            return;
        if (input.values.every((value) => !(0,values_value/* isFrame */.qt)(value) || value.columns.every(fitsNumpy)))
            this.sample.push(trial);
    }
    async run(acceptance) {
        if (this.sample.length === 0)
            return;
        const { pair, space, isKnown } = this.inquiry;
        const trials = this.sample.toSorted((a, b) => space.size(a.input) - space.size(b.input));
        const inputs = trials.map(({ input }) => input);
        const answers = await Promise.all(this.sides.map((side) => pair.targets[side].observe(inputs, { native: true })));
        const lenient = { null_nan_equal: true, nan_equal: true, null_equal: true };
        const columns = Object.entries(pair.spec.comparison.columns).map(([name, cells]) => [name, { ...cells, ...lenient }]);
        const policy = {
            ...pair.spec.comparison,
            ...lenient,
            dtype: "ignore",
            columns: Object.fromEntries(columns),
        };
        trials.forEach(({ input, observed: usual }, index) => {
            const observed = { ...usual };
            this.sides.forEach((side, at) => (observed[side] = answers[at][index]));
            if (config_side/* SIDES */.BV.some((side) => observed[side].outcome === "raised"))
                return;
            const mismatch = pair.compare(input, observed, policy).find((each) => !acceptance.entryFor(each, input));
            if (!mismatch)
                return;
            const path = (0,vocabulary/* formatPath */.j)(mismatch.path, isKnown);
            const message = `The sides agree when pandas is given Arrow-backed columns, but differ when it is given its ordinary NumPy ones ` +
                `(${path === "$" ? "" : `${path}: `}${mismatch.summary}). Which does the real pipeline use? Set ` +
                `pandas_input = "native" or pandas_input = "arrow" on the ${this.sides.join(" and the ")}.`;
            throw new target/* TargetFailure */.c(message, undefined, undefined, input);
        });
    }
}

// EXTERNAL MODULE: ./src/inputs/chance.ts
var chance = __webpack_require__(930);
// EXTERNAL MODULE: ./src/values/order.ts
var order = __webpack_require__(6915);
;// CONCATENATED MODULE: ./src/campaign/constants.ts





const scalarsIn = (value) => (0,values_value/* isList */.Lv)(value) ? value.items.flatMap(scalarsIn) : (0,values_value/* isMap */.jh)(value) ? value.entries.flat().flatMap(scalarsIn) : [value];
/** What both sides' code and arguments mention. The first group is what only one side does, where slips show. */
function constantsOf({ spec, targets }) {
    const bySide = config_side/* SIDES */.BV.map((side) => [
        ...targets[side].info.constants,
        ...spec.static_args.map((json) => scalarsIn((0,values_json/* fromJson */.R)(json))),
        ...Object.entries((0,context/* keywordsOf */.sj)(spec, side)).map(([name, json]) => [name, ...scalarsIn((0,values_json/* fromJson */.R)(json))]),
    ]);
    const keys = bySide.map((groups) => new Set(groups.flat().map(order/* keyOf */.TN)));
    const oneSided = bySide.flat(2).filter((constant) => !keys.every((side) => side.has((0,order/* keyOf */.TN)(constant))));
    return [oneSided, ...bySide.flat()];
}

;// CONCATENATED MODULE: ./src/campaign/features.ts

const MAX_PARTS = 24;
const MAX_DEPTH = 3;
const magnitude = (count) => 32 - Math.clz32(count);
/** Text counts only when the code names it: a label that a branch assigns, and not data that is passed through. */
function cellFeature(value, labels) {
    if (typeof value === "boolean" || (typeof value === "string" && labels.has(value)))
        return `=${value}`;
    if (typeof value !== "bigint" && typeof value !== "number")
        return (0,values_value/* classOf */.Kl)(value);
    return value > 0 ? "+" : value < 0 ? "-" : String(value);
}
/** Coarse facts about an output. One that no earlier output had hints at a path that no earlier input took. */
function featuresOf(observation, labels) {
    if (observation.outcome === "raised")
        return [`${observation.exception.type} ${observation.exception.location?.line}`];
    const features = [];
    const visit = (value, place, depth) => {
        if (depth < MAX_DEPTH && (0,values_value/* isFrame */.qt)(value)) {
            features.push(`${place}#${magnitude(value.rows)}`);
            value.columns.slice(0, MAX_PARTS).forEach((column, index) => {
                const seen = new Set();
                for (let row = 0; row < Math.min(value.rows, MAX_PARTS); row++)
                    seen.add(cellFeature(column.cell(row), labels));
                for (const feature of seen)
                    features.push(`${place}.${index} ${feature}`);
            });
        }
        else if (depth < MAX_DEPTH && (0,values_value/* isList */.Lv)(value)) {
            features.push(`${place}#${magnitude(value.items.length)}`);
            for (const item of value.items.slice(0, MAX_PARTS))
                visit(item, `${place}[]`, depth + 1);
        }
        else if (depth < MAX_DEPTH && (0,values_value/* isMap */.jh)(value)) {
            value.entries.slice(0, MAX_PARTS).forEach(([, item], index) => visit(item, `${place}.${index}`, depth + 1));
        }
        else
            features.push(`${place} ${cellFeature(value, labels)}`);
    };
    visit(observation.value, "", 0);
    return features;
}

;// CONCATENATED MODULE: ./src/campaign/streams.ts




const MIN_LENGTH = 250;
const OPEN_ENDED_LENGTH = 1000;
/** Enough to spread a long search over a matrix. */
const MAX_STREAMS = 16;
const VARIED_SHARE = 0.3;
/** What took longest to reach is most worth varying. */
const LATEST = 4;
/** Tracing slows a call, and only the candidate's lines are reported. */
const TRACED_REFERENCE_BATCHES = 3;
/** The number of inputs in each stream. It depends on nothing but their total, which may be infinite. */
function* streamLengths(total) {
    const length = total === Infinity ? OPEN_ENDED_LENGTH : Math.max(MIN_LENGTH, Math.ceil(total / MAX_STREAMS));
    for (let left = total; left > 0; left -= length)
        yield Math.min(length, left);
}
/** One run of the search. It learns from its own trials alone, so it draws the same inputs in any shard. */
class Stream {
    sampler;
    random;
    labels;
    coverage;
    features = new Set();
    kept = [];
    constructor(pair, sampler, random, labels) {
        this.sampler = sampler;
        this.random = random;
        this.labels = labels;
        this.coverage = new Coverage(pair);
    }
    *batches(length, space) {
        let number = 0;
        for (const inputs of inBatches(this.draw(length), space)) {
            const options = this.coverage.tracing(number++ < TRACED_REFERENCE_BATCHES);
            yield { inputs, options, learn: (trials) => trials.forEach((trial) => this.learn(trial)) };
        }
    }
    *draw(length) {
        const { random, kept, sampler } = this;
        for (let drawn = 0; drawn < length; drawn++) {
            yield kept.length > 0 && (0,chance/* chance */.Dz)(random, VARIED_SHARE)
                ? sampler.vary((0,chance/* pick */.Up)(random, random.nextBoolean() ? kept.slice(-LATEST) : kept), random)
                : sampler.draw(random);
        }
    }
    learn(trial) {
        const before = this.features.size;
        for (const feature of featuresOf(trial.observed.reference, this.labels))
            this.features.add(feature);
        if (this.coverage.add(trial) || this.features.size > before)
            this.kept.push(trial.input);
    }
}

;// CONCATENATED MODULE: ./src/campaign/plan.ts




/** This shard's share of a case, in order: saved witnesses, given inputs, edge cases, then the search. */
function* planBatches(inquiry, saved, coverage) {
    const { pair, space, seed, position, deadline, options } = inquiry;
    const { index = 1, count = 1 } = options.shard ?? {};
    const isOurs = (stream) => (position + stream) % count === index - 1;
    function* fixed(inputs) {
        for (const batch of inBatches(inputs, space))
            yield { inputs: batch, options: coverage.tracing(false) };
    }
    yield* fixed(saved);
    if (isOurs(0))
        yield* fixed(space.given);
    const constants = constantsOf(pair);
    if (isOurs(0))
        yield* fixed(space.edges(constants));
    if (!space.sampler)
        return;
    const labels = new Set(constants.flat());
    let number = 0;
    for (const length of streamLengths(deadline === undefined ? pair.spec.generation.max_examples : Infinity)) {
        if (!isOurs(number++))
            continue;
        const stream = new Stream(pair, space.sampler(constants), (0,chance/* randomFor */.F_)(seed, pair.spec.name, number), labels);
        for (const batch of stream.batches(length, space)) {
            yield batch;
            if (performance.now() >= (deadline ?? Infinity))
                return;
        }
    }
}

// EXTERNAL MODULE: ./src/compare/observations.ts
var observations = __webpack_require__(3765);
// EXTERNAL MODULE: ./src/compare/values.ts + 5 modules
var values = __webpack_require__(6827);
;// CONCATENATED MODULE: ./src/campaign/tally.ts


function count(tally, { input, observed: { reference, candidate } }, policy) {
    // A function that works in place returns nothing, and its changed input is what is compared.
    const shows = (observation, under) => observation.outcome === "returned" &&
        ((0,values/* hasContent */.o)(observation.value, under) || (policy.check_input_mutation && (0,observations/* mutationsOf */.QK)(observation).length > 0));
    const isCompared = shows(reference, policy) || shows(candidate, policy);
    tally.examples++;
    if (input.source === "search" || input.source === "generator")
        tally.generated++;
    if (reference.outcome === "raised" && candidate.outcome === "raised")
        tally.bothRaised++;
    if (isCompared)
        tally.compared++;
    if (isCompared || shows(reference, observations/* EXACT_POLICY */.Hi) || shows(candidate, observations/* EXACT_POLICY */.Hi))
        tally.withContent++;
}

;// CONCATENATED MODULE: ./src/campaign/fault.ts


/** A larger witness was not shrunk to the end, so what is odd about it may be chance. */
const MAX_TELLING_SIZE = 200;
const MAX_NEEDS = 24;
/** The fault with no more known of it than one symptom. */
function bareFault({ isKnown }, mismatch, witness, original) {
    const symptom = (0,compare_signature/* symptomOf */.L5)(mismatch, isKnown);
    return {
        signature: (0,compare_signature/* signatureOf */.yK)(symptom, []),
        mismatches: [mismatch],
        symptoms: [symptom],
        needs: [],
        witness,
        original,
    };
}
/** Tests what a shrunk witness needs, and which of its other mismatches go away with the first. */
async function characterise(inquiry, fault) {
    const { pair, space, isKnown, spec } = inquiry;
    const { witness, symptoms: [symptom], } = fault;
    if (!spec.generation.shrink || space.size(witness.input) > MAX_TELLING_SIZE)
        return fault;
    const symptomsIn = ({ mismatches }) => mismatches.map((each) => (0,compare_signature/* symptomOf */.L5)(each, isKnown));
    const suspected = space.needs(witness.input).slice(0, MAX_NEEDS);
    const variants = suspected.map((need) => space.without(witness.input, need));
    const shown = (await pair.trial(variants.flat())).map(symptomsIn);
    const outcomes = variants.map(({ length }) => shown.splice(0, length));
    const isCured = (symptoms) => !symptoms.includes(symptom);
    const needs = suspected.filter((_, at) => outcomes[at].length === 0 || outcomes[at].some(isCured));
    const cures = outcomes.flat().filter(isCured);
    const together = witness.mismatches.filter((each) => {
        const own = (0,compare_signature/* symptomOf */.L5)(each, isKnown);
        return own === symptom || (cures.length > 0 && cures.every((symptoms) => !symptoms.includes(own)));
    });
    const symptoms = [...new Set(symptomsIn({ ...witness, mismatches: together }))];
    const signature = (0,compare_signature/* signatureOf */.yK)(symptoms.toSorted().join(), needs.map(({ subject, trait }) => `${subject}:${trait}`));
    return { ...fault, signature, mismatches: together, symptoms, needs };
}
const OF_ROWS = ["row", "row_order", "row_key", "shape"];
const OF_CELLS = ["value", "outcome", "state", "side_effects"];
/** Whether the mismatch could be the same fault in another guise, on an input that has what the fault needs. */
function resembles({ isKnown }, fault, mismatch) {
    const placeOf = ({ path }) => (0,vocabulary/* formatPath */.j)(path, isKnown, true);
    const isCellsOrRows = (kind) => kind === "value" || OF_ROWS.includes(kind);
    return fault.mismatches.some((own) => {
        if (OF_CELLS.includes(own.kind) && own.kind === mismatch.kind)
            return placeOf(own) === placeOf(mismatch);
        if (OF_ROWS.includes(own.kind) && OF_ROWS.includes(mismatch.kind))
            return placeOf(own) === placeOf(mismatch);
        // A row that goes astray changes the totals and neighbours of others.
        return fault.needs.length > 0 && isCellsOrRows(own.kind) && isCellsOrRows(mismatch.kind);
    });
}

;// CONCATENATED MODULE: ./src/campaign/shrink.ts

const MAX_CALLS = 3000;
/** Halving costs about twice the rows that it starts from. */
const ROWS_PER_STARTING_ROW = 12;
const SPARE_ROWS = 500_000;
const BATCH = 12;
const REMEMBERED_ROWS = 200;
class BudgetSpent extends Error {
}
/** Moves `progress.best` to ever smaller trials that `keeps` holds for, so that a crash on the way loses nothing. */
async function shrink({ pair, space }, progress, keeps) {
    const start = progress.best.input;
    let [calls, rows] = [MAX_CALLS, space.size(start) * ROWS_PER_STARTING_ROW + SPARE_ROWS];
    const passed = new Set();
    const kept = new WeakMap();
    const keyFor = (input) => (space.size(input) <= REMEMBERED_ROWS ? keyOfInput(input) : undefined);
    const stillDiffers = async (candidates) => {
        for (let from = 0; from < candidates.length; from += BATCH) {
            const fresh = candidates
                .slice(from, from + BATCH)
                .map((input) => ({ input, key: keyFor(input) }))
                .filter(({ key }) => key === undefined || !passed.has(key));
            calls -= fresh.length;
            for (const { input } of fresh)
                rows -= space.size(input);
            if (calls < 0 || rows < 0)
                throw new BudgetSpent();
            for (const [index, trial] of (await pair.trial(fresh.map(({ input }) => input))).entries()) {
                if (!keeps(trial)) {
                    passed.add(fresh[index].key);
                    continue;
                }
                kept.set(trial.input, trial);
                if (space.size(trial.input) <= space.size(progress.best.input))
                    progress.best = trial;
                return candidates.indexOf(trial.input);
            }
        }
        return -1;
    };
    try {
        const smallest = await space.shrink(start, stillDiffers);
        if (smallest === start)
            return;
        // A space may hand back a copy, such as one whose scope says what it found out.
        const trial = kept.get(smallest) ?? (await pair.trial([smallest]))[0];
        if (keeps(trial))
            progress.best = trial;
    }
    catch (error) {
        if (!(error instanceof BudgetSpent))
            throw error;
    }
}

;// CONCATENATED MODULE: ./src/campaign/triage.ts






/** How many accepted faults may lie over a new one in a single input. */
const triage_MAX_DEPTH = 3;
/** These bound the hunt for further faults, and apply only once the case has failed. */
const PROBES_PER_FAULT = 150;
const MAX_FRUITLESS_SHRINKS = 6;
/** A witness this small gains nothing from another start. */
const SMALL_ENOUGH = 2;
const OTHER_STARTS = 3;
/** Turns trials that differ into distinct faults. */
class Triage {
    inquiry;
    acceptance;
    entries = [];
    fruitless = 0;
    tolerated;
    constructor(inquiry, acceptance) {
        this.inquiry = inquiry;
        this.acceptance = acceptance;
        this.tolerated = new Set(inquiry.options.tolerated?.({ spec: inquiry.spec, lane: inquiry.lane.name }));
    }
    get faults() {
        return this.entries;
    }
    /** The number of faults that fail the case. */
    get failing() {
        return this.entries.filter((entry) => this.fails(entry)).length;
    }
    get isFull() {
        return this.failing >= this.inquiry.spec.generation.max_findings;
    }
    async consider(trials, depth = 0) {
        const probes = [];
        for (const trial of trials) {
            const used = new Set();
            const needs = new Map();
            for (const mismatch of trial.mismatches) {
                for (const need of await this.settle(mismatch, trial, used))
                    needs.set(JSON.stringify(need), need);
            }
            if (depth === 0)
                this.acceptance.record(trial.input, used);
            if (depth < triage_MAX_DEPTH)
                for (const need of needs.values())
                    probes.push(...this.without(trial.input, need));
        }
        for (const batch of inBatches(probes, this.inquiry.space)) {
            if (!this.isFull)
                await this.consider(await this.inquiry.pair.trial(batch), depth + 1);
        }
    }
    /** Shrinking can stall in a local minimum, which another start may avoid. */
    async polish() {
        const { space } = this.inquiry;
        for (const entry of this.entries.filter((each) => this.standsForOthers(each))) {
            for (const trial of entry.others) {
                if (space.size(entry.witness.input) <= SMALL_ENOUGH)
                    break;
                const mismatch = trial.mismatches.find((each) => this.isOpen(each, trial) && resembles(this.inquiry, entry, each));
                const fault = mismatch && (await this.shrunk(mismatch, trial, () => false));
                const isSmaller = fault && space.size(fault.witness.input) < space.size(entry.witness.input);
                if (isSmaller &&
                    !this.acceptorOf(fault) &&
                    !this.entries.some((other) => other !== entry && other.signature === fault.signature))
                    Object.assign(entry, fault);
            }
        }
    }
    /** Accounts for one mismatch. It gives the needs to take away, to see whether a second fault hides behind it. */
    async settle(mismatch, trial, used) {
        const declared = this.acceptance.entryFor(mismatch, trial.input);
        if (declared) {
            used.add(declared);
            return conditionsOf(declared);
        }
        // A new fault may shrink into an accepted one. It is then shrunk again, around that one.
        for (let attempt = 0; attempt <= triage_MAX_DEPTH; attempt++) {
            const entry = this.showing(mismatch, trial.input) ?? this.absorbing(mismatch, trial.input);
            if (entry) {
                if (entry.acceptedBy)
                    used.add(entry.acceptedBy);
                if (!this.fails(entry))
                    return entry.needs;
                const { space } = this.inquiry;
                if (trial !== entry.original && !entry.others.includes(trial))
                    entry.others = [...entry.others, trial]
                        .sort((a, b) => space.size(a.input) - space.size(b.input))
                        .slice(0, OTHER_STARTS);
                return entry.probes++ < PROBES_PER_FAULT && space.size(trial.input) < BATCH_ROWS ? entry.needs : [];
            }
            if (this.isFull || (this.failing > 0 && this.fruitless >= MAX_FRUITLESS_SHRINKS))
                return [];
            const added = await this.investigate(mismatch, trial);
            if (this.fails(added))
                return [];
        }
        // Every way down led to an accepted fault, though the input lacks what those need.
        this.add(bareFault(this.inquiry, mismatch, trial, trial));
        return [];
    }
    async investigate(mismatch, trial) {
        if (this.inquiry.space.size(trial.input) < BATCH_ROWS)
            await checkStability(this.inquiry, [trial]);
        const fault = await this.shrunk(mismatch, trial, (each, input) => this.showing(each, input) !== undefined);
        return this.add(fault);
    }
    async shrunk(mismatch, trial, isTaken) {
        const { inquiry } = this;
        const symptom = (0,compare_signature/* symptomOf */.L5)(mismatch, inquiry.isKnown);
        const find = (each) => each.mismatches.find((one) => (0,compare_signature/* symptomOf */.L5)(one, inquiry.isKnown) === symptom && this.isOpen(one, each) && !isTaken(one, each.input));
        const progress = { best: trial };
        const soFar = () => bareFault(inquiry, find(progress.best), progress.best, trial);
        inquiry.enter("shrinking");
        try {
            if (inquiry.spec.generation.shrink)
                await shrink(inquiry, progress, (each) => find(each) !== undefined);
            return await characterise(inquiry, soFar());
        }
        catch (error) {
            this.add(soFar());
            throw error;
        }
    }
    add(fault) {
        const acceptedBy = this.acceptorOf(fault);
        const entry = { ...fault, acceptedBy, echoes: new Set(), probes: 0, others: [] };
        const twin = this.entries.find((each) => each.signature === fault.signature && each.acceptedBy === acceptedBy) ??
            this.entries.find((each) => this.fails(entry) && this.covers(each, entry));
        if (twin) {
            this.fruitless += Number(this.fails(twin));
            for (const symptom of fault.symptoms)
                twin.echoes.add(symptom);
            return twin;
        }
        const narrower = this.entries.filter((each) => this.fails(each) && this.covers(entry, each));
        for (const symptom of narrower.flatMap(({ symptoms, echoes }) => [...symptoms, ...echoes]))
            entry.echoes.add(symptom);
        this.entries = [...this.entries.filter((each) => !narrower.includes(each)), entry];
        return entry;
    }
    acceptorOf({ mismatches, witness, signature }) {
        const entries = mismatches.map((each) => this.acceptance.entryFor(each, witness.input, signature) ?? this.acceptance.entryFor(each, witness.input));
        return entries.includes(undefined) ? undefined : entries.find((entry) => entry.signature);
    }
    /** Whether the second is the first again, on an input that has more than the first needs. */
    covers(general, special) {
        const { space } = this.inquiry;
        return (this.standsForOthers(general) &&
            space.size(general.witness.input) <= space.size(special.witness.input) &&
            this.hasNeeds(special.witness.input, general) &&
            special.mismatches.some((each) => this.isLike(general, each)));
    }
    /** The fault whose own symptom this is, on an input that has what it needs. */
    showing(mismatch, input) {
        const symptom = (0,compare_signature/* symptomOf */.L5)(mismatch, this.inquiry.isKnown);
        return this.entries.find((entry) => entry.symptoms.includes(symptom) &&
            this.hasNeeds(input, entry) &&
            (!entry.acceptedBy || this.acceptance.entryFor(mismatch, input, entry.signature)));
    }
    absorbing(mismatch, input) {
        return this.entries.find((entry) => this.standsForOthers(entry) && this.isLike(entry, mismatch) && this.hasNeeds(input, entry));
    }
    isLike(entry, mismatch) {
        const symptom = (0,compare_signature/* symptomOf */.L5)(mismatch, this.inquiry.isKnown);
        return entry.symptoms.includes(symptom) || entry.echoes.has(symptom) || resembles(this.inquiry, entry, mismatch);
    }
    isOpen(mismatch, { input }) {
        return !this.acceptance.entryFor(mismatch, input);
    }
    hasNeeds(input, { needs }) {
        return needs.every((need) => this.inquiry.space.has(input, need));
    }
    fails({ acceptedBy, signature }) {
        return !acceptedBy && !this.tolerated.has(signature);
    }
    /** Only a fault that fails the case may stand for a look-alike: a wrong guess then costs no verdict. */
    standsForOthers(fault) {
        return this.fails(fault) && !this.inquiry.options.tolerated;
    }
    /** With the search off, only parts of the given inputs may fail a case. */
    without(input, need) {
        const { space, spec } = this.inquiry;
        if (need.trait === "no_rows")
            return [];
        return space.without(input, need).filter((each) => spec.generation.search || space.size(each) < space.size(input));
    }
}

;// CONCATENATED MODULE: ./src/campaign/investigate.ts













/** Of the inputs that agree, this many from each source are run again. */
const STABILITY_SAMPLE = 12;
async function search(inquiry, result, triage, acceptance) {
    const { pair, space, spec, lane, options } = inquiry;
    const key = { spec, lane: lane.name };
    const saved = ((await options.savedInputs?.(key, space)) ?? []).filter((input) => space.contains?.(input) ?? true);
    const [coverage, native] = [new Coverage(pair), new NativePandasCheck(inquiry)];
    const samples = new Map();
    let raised;
    for await (const trials of runBatches(pair, planBatches(inquiry, saved, coverage))) {
        options.onTrials?.(key, trials);
        for (const trial of trials) {
            const { input, observed } = trial;
            const before = result.tally.compared;
            count(result.tally, trial, spec.comparison);
            coverage.add(trial);
            native.offer(trial);
            if (observed.reference.outcome === "raised")
                raised ??= observed.reference.exception.type;
            const sample = samples.get(input.source) ?? [];
            const isTelling = result.tally.compared > before && space.size(input) < BATCH_ROWS;
            if (isTelling && sample.length < STABILITY_SAMPLE)
                samples.set(input.source, [...sample, trial]);
        }
        await triage.consider(trials);
        inquiry.enter("searching");
        if (!triage.isFull)
            continue;
        result.stoppedBy = "max_findings";
        break;
    }
    if (inquiry.deadline !== undefined && space.sampler)
        result.stoppedBy ??= "time_budget";
    const { lines } = pair.targets.candidate.info;
    const unreached = [...coverage.unreached.candidate].map((index) => lines[index]);
    result.coverage = {
        lines: lines.length,
        unreached: unreached.map(({ file, line }) => ({ file: (0,context/* shownPath */.pS)(file, pair.contexts.candidate), line })),
    };
    if (triage.failing > 0)
        return triage.polish();
    await checkStability(inquiry, [...samples.values()].flat());
    await native.run(acceptance);
    const isEmpty = options.shard || triage.faults.length > 0 ? undefined : (0,empty_pass/* emptyPass */.F)(result.tally, spec.allow, raised);
    if (isEmpty)
        result.errors.push({ message: isEmpty });
}
/** Searches one case, and fills in its result. What was found before an error is kept. */
async function investigate(inquiry, result) {
    const acceptance = new Acceptance(inquiry);
    const triage = new Triage(inquiry, acceptance);
    const causes = new Map();
    try {
        await search(inquiry, result, triage, acceptance);
        for (const fault of triage.faults)
            causes.set(fault, await diagnose(inquiry, fault));
    }
    catch (error) {
        result.errors.push((0,case_error/* caseErrorOf */.C)(error));
    }
    result.knownDifferences = acceptance.uses(result.errors.length === 0 && result.stoppedBy !== "max_findings");
    result.notes.push(...acceptance.notes());
    if (triage.faults.length > 0)
        inquiry.enter("confirming");
    for (const outcome of await confirmAll(inquiry, triage.faults, causes)) {
        if (outcome.status === "fulfilled")
            result.findings.push(outcome.value);
        else
            result.errors.push((0,case_error/* caseErrorOf */.C)(outcome.reason));
    }
}


/***/ }),

/***/ 5815:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   nameMismatches: () => (/* binding */ nameMismatches),
/* harmony export */   sourceOf: () => (/* binding */ sourceOf),
/* harmony export */   vocabularyFor: () => (/* binding */ vocabularyFor)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _compare_mismatch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(506);
/* harmony import */ var _compare_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2278);
/* harmony import */ var _config_side_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9520);




/** Code that was typed at a prompt has no file. */
const sourceOf = (file) => ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, "utf8") : "");
/** The names that a report may show. `names` are the input's own. The sources are read only once a name is asked about. */
function vocabularyFor(spec, targets, names) {
    const { comparison, static_args, static_kwargs, reference_kwargs, candidate_kwargs } = spec;
    const declared = [spec.schema, spec.input_bundle, comparison, static_args, static_kwargs];
    const config = JSON.stringify([...declared, reference_kwargs, candidate_kwargs]);
    let vocabulary;
    return (name) => {
        vocabulary ??= (0,_compare_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .vocabularyOf */ .Y)(names, [config, ..._config_side_js__WEBPACK_IMPORTED_MODULE_2__/* .SIDES */ .BV.flatMap((side) => targets[side].info.files).map(sourceOf)]);
        return vocabulary(name);
    };
}
function nameMismatches(mismatches, isKnown) {
    return mismatches.map((mismatch) => {
        const step = mismatch.path.findLast((each) => (0,_compare_mismatch_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(each));
        const name = step && (0,_compare_mismatch_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(step);
        const column = step && ("label" in step || isKnown(name)) ? name : undefined;
        return { ...mismatch, shownPath: (0,_compare_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .formatPath */ .j)(mismatch.path, isKnown), column };
    });
}


/***/ }),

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

/***/ 5826:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L5: () => (/* binding */ symptomOf),
/* harmony export */   l0: () => (/* binding */ isOurSignature),
/* harmony export */   yK: () => (/* binding */ signatureOf)
/* harmony export */ });
/* unused harmony export SIGNATURE_DIGITS */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _vocabulary_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2278);


/** Where and how two observations differ, free of data. It stays the same while an input shrinks. */
function symptomOf({ kind, path, classes }, isKnown) {
    return JSON.stringify([kind, (0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .formatPath */ .j)(path, isKnown, true), ...classes]);
}
/** The number of hex digits. Other tools write longer digests under the same prefix. */
const SIGNATURE_DIGITS = 20;
/** Names a fault by its symptom and by what its smallest witness needs. */
function signatureOf(symptom, needs) {
    const digest = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(JSON.stringify([symptom, needs.toSorted()]));
    return `ms1:${digest.digest("hex").slice(0, SIGNATURE_DIGITS)}`;
}
const isOurSignature = (signature) => new RegExp(`^ms1:[0-9a-f]{${SIGNATURE_DIGITS}}$`).test(signature);


/***/ }),

/***/ 2278:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ vocabularyOf),
/* harmony export */   j: () => (/* binding */ formatPath)
/* harmony export */ });
/* harmony import */ var _values_format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8872);

/** Suffixes and names that dataframe libraries add by themselves. */
const LIBRARY_WORDS = "index level count len size sum mean min max proportion variable value literal x y left right";
const WORD = /[\p{L}\p{N}_]+/gu;
/** `names` are whole names: input headers and the code's strings. `texts` are the config and the source files. */
function vocabularyOf(names, texts) {
    const known = new Set([...names, ...[LIBRARY_WORDS, ...texts].flatMap((text) => text.match(WORD) ?? [])]);
    const isKnown = (name) => known.has(name) || known.has(`_${name}`) || known.has(`${name}_`);
    // `amount_sum` is made of a header and a word in the code.
    const isCompound = (name) => [...name.matchAll(/_/g)].some(({ index }) => isKnown(name.slice(0, index)) && isKnown(name.slice(index + 1)));
    const isQuoted = (name) => texts.some((text) => ['"', "'", "`"].some((quote) => text.includes(quote + name + quote)));
    const verdicts = new Map();
    return (name) => {
        if (!verdicts.has(name))
            verdicts.set(name, known.has(name) || isCompound(name) || isQuoted(name));
        return verdicts.get(name);
    };
}
/**
 * A path as reports show it, such as `$.refunds.total`. A name from the data is replaced by its position, or with
 * `general` by `*`, as is a list's index.
 */
function formatPath(path, isKnown, general = false) {
    const steps = path.map((step) => {
        if ("label" in step)
            return `.${step.label}`;
        if ("index" in step)
            return general && !step.fixed ? "[*]" : `[${step.index}]`;
        const [noun, name] = "column" in step
            ? ["column", step.column]
            : ["key", typeof step.key === "string" ? step.key : (0,_values_format_js__WEBPACK_IMPORTED_MODULE_0__/* .formatValue */ .Fl)(step.key)];
        if (name === "")
            return "";
        if (isKnown(name))
            return `.${name}`;
        return general ? ".*" : `.<${noun} ${step.position + 1}>`;
    });
    return `$${steps.join("")}`;
}


/***/ }),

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


/***/ })

};
