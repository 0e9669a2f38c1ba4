export const id = 2134;
export const ids = [2134];
export const modules = {

/***/ 7797:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QZ: () => (/* binding */ inScratch),
/* harmony export */   g6: () => (/* binding */ buildOnce),
/* harmony export */   kY: () => (/* binding */ remember),
/* harmony export */   nF: () => (/* binding */ cacheFolder),
/* harmony export */   ol: () => (/* binding */ digestOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_4__);





const DAY = 86_400_000;
const KEPT_DAYS = 30;
const FINISHED = ".finished";
/** Environments and checkouts belong to the user, not to a project, and can all be made again. */
function cacheFolder(...parts) {
    const { PARITY_CACHE_DIR, XDG_CACHE_HOME } = process.env;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_4__.resolve)(PARITY_CACHE_DIR || (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(XDG_CACHE_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_3__.homedir)(), ".cache"), "parity"), "v1", ...parts);
}
const digestOf = (content) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256")
    .update(content instanceof Uint8Array ? content : JSON.stringify(content))
    .digest("hex")
    .slice(0, 32);
const underway = new Map();
/**
 * The folder for a recipe, built unless it is there. It is built under another name and renamed when whole, so runs
 * need no lock between them and one that is killed leaves nothing that looks finished.
 */
function buildOnce(recipe) {
    const folder = cacheFolder(recipe.kind, digestOf(recipe.key));
    if (!underway.has(folder)) {
        underway.set(folder, ensure(folder, recipe).finally(() => underway.delete(folder)));
    }
    return underway.get(folder);
}
/** A small JSON value, worked out once for each key. */
async function remember(kind, key, compute, isValid = () => true) {
    const read = (folder) => JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(folder, "value.json"), "utf8"));
    const build = async (folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(folder, "value.json"), JSON.stringify(await compute()));
    return read(await buildOnce({ kind, key, build, isIntact: (folder) => isValid(read(folder)) }));
}
/** Runs `work` in an empty folder that is removed afterwards. */
async function inScratch(work) {
    const folder = cacheFolder("scratch", `${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(folder, { recursive: true, mode: 0o700 });
    try {
        return await work(folder);
    }
    finally {
        await remove(folder);
    }
}
async function ensure(folder, recipe) {
    if (isUsable(folder, recipe)) {
        if (ageOf(folder) > DAY)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.utimesSync)(folder, new Date(), new Date());
        return folder;
    }
    const [draft, discarded] = [`${folder}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`, `${folder}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`];
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(draft, { recursive: true, mode: 0o700 });
    try {
        await recipe.build(draft);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(draft, FINISHED), "");
        if (!moved(draft, folder) && !isUsable(folder, recipe)) {
            moved(folder, discarded);
            moved(draft, folder);
        }
    }
    finally {
        await Promise.all([draft, discarded].map(remove));
    }
    await sweep((0,node_path__WEBPACK_IMPORTED_MODULE_4__.dirname)(folder));
    return folder;
}
function isUsable(folder, recipe) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(folder, FINISHED)) && (recipe.isIntact?.(folder) ?? true);
    }
    catch {
        return false;
    }
}
/** False when another run got there first. */
function moved(from, to) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(from, to);
        return true;
    }
    catch (error) {
        if (["ENOTEMPTY", "EEXIST", "ENOENT"].includes(error.code ?? ""))
            return false;
        throw error;
    }
}
const remove = (path) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(path, { recursive: true, force: true });
const ageOf = (path) => Date.now() - ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now());
/** Removes what killed runs left behind, and what nothing has used for a month. */
async function sweep(parent) {
    for (const path of (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(parent).map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(parent, name))) {
        const discarded = `${path}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`;
        const isOld = ageOf(path) > (path.endsWith(".tmp") ? DAY : KEPT_DAYS * DAY);
        if (isOld && moved(path, discarded))
            await remove(discarded);
    }
}


/***/ }),

/***/ 2134:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NODE_BUILD: () => (/* binding */ NODE_BUILD),
/* harmony export */   installNpmPackages: () => (/* binding */ installNpmPackages),
/* harmony export */   runNpm: () => (/* binding */ runNpm)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _cache_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7797);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6464);




/** Native addons are built for one platform and one version of Node. */
const NODE_BUILD = [process.platform, process.arch, process.versions.modules];
/** Runs npm on the Node that runs the workers, whichever comes first on PATH. */
function runNpm(failure, args, cwd) {
    const env = { PATH: [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(process.execPath), process.env.PATH].join(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter), NODE_ENV: undefined };
    return (0,_tools_js__WEBPACK_IMPORTED_MODULE_3__/* .runTool */ .qI)(failure, "npm", [...args, "--no-audit", "--no-fund", "--loglevel=error"], { cwd, env });
}
/**
 * A private folder whose `node_modules` holds these packages, given as name → exact version. It is installed once for
 * each set of pins. None of their install scripts is run.
 */
function installNpmPackages(pins, onSetup) {
    const listed = Object.entries(pins).map(([name, version]) => `${name}@${version}`);
    return (0,_cache_js__WEBPACK_IMPORTED_MODULE_2__/* .buildOnce */ .g6)({
        kind: "npm-packages",
        key: [listed.toSorted(), NODE_BUILD],
        async build(folder) {
            onSetup?.(`Installing ${listed.join(", ")}`);
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, "package.json"), JSON.stringify({ private: true, dependencies: pins }));
            await runNpm(`npm could not install ${listed.join(", ")}`, ["install", "--ignore-scripts"], folder);
        },
    });
}


/***/ }),

/***/ 6464:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kg: () => (/* binding */ tryTool),
/* harmony export */   L: () => (/* binding */ onPath),
/* harmony export */   oe: () => (/* binding */ searchPath),
/* harmony export */   qI: () => (/* binding */ runTool),
/* harmony export */   ri: () => (/* binding */ withoutCredentials)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8713);



const REASON_LINES = 25;
/** Drops the user, password and query of each address. Tokens travel in all three. */
const withoutCredentials = (text) => text.replace(/(\/\/)[^/\s]*@/g, "$1").replace(/(https?:\/\/[^\s?]*)\?[^\s`'")]*/g, "$1");
async function tryTool(file, args, options = {}) {
    const { execa } = await __webpack_require__.e(/* import() */ 5857).then(__webpack_require__.bind(__webpack_require__, 5857));
    const env = { NO_COLOR: "1", FORCE_COLOR: undefined, ...options.env };
    const result = await execa(file, args, { ...options, input: options.input ?? "", env, reject: false });
    const said = result.code === "ENOENT"
        ? `${file} is not installed.`
        : result.stderr || result.stdout || (result.originalMessage ?? `${file} stopped without saying why.`);
    const reason = withoutCredentials(said).trim().split("\n").slice(-REASON_LINES).join("\n");
    return { ok: !result.failed, stdout: result.stdout, reason };
}
/** The tool's output. If it fails, the error is `failure` followed by the tool's own reason. */
async function runTool(failure, file, args, options) {
    const { ok, stdout, reason } = await tryTool(file, args, options);
    if (!ok)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ParityError */ .Yw(`${failure}:\n${reason}`);
    return stdout;
}
const searchPath = () => (process.env.PATH ?? "").split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter).filter(Boolean);
const onPath = (name) => searchPath()
    .map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder, name))
    .find(isExecutable);
function isExecutable(path) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return true;
    }
    catch {
        return false;
    }
}


/***/ })

};
