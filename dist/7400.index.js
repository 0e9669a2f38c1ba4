export const id = 7400;
export const ids = [7400];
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

/***/ 7280:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FK: () => (/* binding */ isInside),
/* harmony export */   Ye: () => (/* binding */ realPath),
/* harmony export */   Zs: () => (/* binding */ stampOf),
/* harmony export */   _M: () => (/* binding */ repositoryOf),
/* harmony export */   jB: () => (/* binding */ upTo),
/* harmony export */   lQ: () => (/* binding */ isFolder),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8713);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9134);




const isFolder = (path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isDirectory();
function isInside(path, folder) {
    const way = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(folder, path);
    return way.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep)[0] !== ".." && !(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(way);
}
/** The path with symlinks resolved, as far as it exists. */
const realPath = (path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path) : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(realPath((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path));
/** The folder and its parents, nearest first, as far as `top`. */
const upTo = (folder, top) => folder === top || folder === (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder) ? [folder] : [folder, ...upTo((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder), top)];
const repositoryOf = (folder) => upTo(folder, node_path__WEBPACK_IMPORTED_MODULE_1__.sep).find((parent) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(parent, ".git")));
/** Undefined when there is no such file. PowerShell's `pip freeze >` writes UTF-16, and git may change line ends. */
function readText(path) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) || isFolder(path))
        return undefined;
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).size > _limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.documentBytes)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ParityError */ .Yw(`${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path)} is over ${(0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .inMebibytes */ .K)(_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.documentBytes)}.`);
    const bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path);
    return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes).replaceAll("\r\n", "\n");
}
/** Changes when the file is replaced. */
function stampOf(path) {
    const stats = path === undefined ? undefined : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false });
    return stats ? `${(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path)} ${stats.size} ${stats.mtimeMs}` : "";
}


/***/ }),

/***/ 7207:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EO: () => (/* binding */ runGit),
/* harmony export */   Ii: () => (/* binding */ tryGit),
/* harmony export */   Li: () => (/* binding */ describeWorkingTree),
/* harmony export */   dz: () => (/* binding */ Refs)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8713);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6464);


const COMMIT = /^([0-9a-f]{40}|[0-9a-f]{64})$/;
/** How far a shallow clone is deepened, step by step. git takes the last to mean all of it. */
const DEPTHS = [1, 50, 1000, 2 ** 31 - 1];
/** A hook's variables would point git at another index. Optional locks are how `status` rewrites the user's. */
const VARIABLES = {
    GIT_DIR: undefined,
    GIT_WORK_TREE: undefined,
    GIT_INDEX_FILE: undefined,
    GIT_OPTIONAL_LOCKS: "0",
    GIT_TERMINAL_PROMPT: "0",
};
const inRepository = (folder, { env, ...rest } = {}) => ({
    ...rest,
    cwd: folder,
    env: { ...VARIABLES, ...env },
});
const tryGit = (folder, ...args) => (0,_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .tryTool */ .Kg)("git", args, inRepository(folder));
const runGit = (failure, folder, args, tool) => (0,_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .runTool */ .qI)(failure, "git", args, inRepository(folder, tool));
/** HEAD, marked when tracked files have changed. Undefined before the first commit. */
async function describeWorkingTree(repository) {
    const { stdout } = await tryGit(repository, "status", "--porcelain=v2", "--branch", "--no-ahead-behind", "-uno");
    const commit = /^# branch\.oid (\w+)$/m.exec(stdout)?.[1];
    return commit && (/^[^#]/m.test(stdout) ? `${commit}-dirty` : commit);
}
/** Turns refs into commits. What is missing is fetched as objects alone: no branch, tag or FETCH_HEAD is written. */
class Refs {
    repository;
    options;
    lastRefusal = "";
    constructor(repository, options) {
        this.repository = repository;
        this.options = options;
    }
    async commitOf(ref) {
        const commit = await (ref === "base" ? this.base() : this.find(ref));
        if (commit)
            return commit;
        const meaning = ref === "base" && !this.options.base ? " (where HEAD left the default branch). Name a ref" : "";
        const asked = ref === "base" ? (this.options.base ?? ref) : ref;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw(`git knows no commit "${asked}"${meaning}.${this.lastRefusal && `\n${this.lastRefusal}`}`);
    }
    async ask(...args) {
        const { ok, stdout, reason } = await tryGit(this.repository, ...args);
        if (!ok && /^fatal|not installed/.test(reason))
            this.lastRefusal = reason;
        return (ok && stdout) || undefined;
    }
    local = (ref) => this.ask("rev-parse", "--quiet", "--verify", "--end-of-options", `${ref}^{commit}`);
    isShallow = async () => (await this.ask("rev-parse", "--is-shallow-repository")) === "true";
    async remotes() {
        const names = (await this.ask("remote"))?.split("\n") ?? [];
        return [...names.filter((name) => name === "origin"), ...names.filter((name) => name !== "origin")];
    }
    fetch(remote, flags, commits) {
        const quietly = ["--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules", "--no-auto-gc"];
        return this.ask("fetch", ...quietly, "--refmap=", ...flags, "--", remote, ...commits);
    }
    async find(ref) {
        const known = await this.local(ref);
        if (known)
            return known;
        const [, name = "", ancestry = ""] = /^([^~^]*)(.*)$/.exec(ref);
        const tip = (await this.local(name)) ?? (await this.fetchNamed(name));
        return tip && this.deepenUntil([tip], () => this.local(tip + ancestry));
    }
    async fetchNamed(name) {
        const remotes = await this.remotes();
        const remote = remotes.find((known) => name.startsWith(`${known}/`)) ?? remotes[0];
        if (remote === undefined || name === "")
            return undefined;
        this.options.onSetup?.(`Fetching ${name} from ${remote}`);
        const there = name.startsWith(`${remote}/`) ? name.slice(remote.length + 1) : name;
        const object = COMMIT.test(name) ? name : await this.advertised(remote, there);
        if (object === undefined)
            return undefined;
        // A depth would make a full clone shallow.
        if (!(await this.local(object)))
            await this.fetch(remote, (await this.isShallow()) ? ["--depth=1"] : [], [object]);
        return this.local(object);
    }
    async advertised(remote, name) {
        const lines = (await this.ask("ls-remote", "--", remote, name))?.split("\n") ?? [];
        const objects = new Map(lines.map((line) => line.split("\t").reverse()));
        return ["", "refs/", "refs/tags/", "refs/heads/"].map((prefix) => objects.get(prefix + name)).find(Boolean);
    }
    async deepenUntil(tips, attempt) {
        for (const depth of DEPTHS) {
            const [found, [remote]] = [await attempt(), await this.remotes()];
            if (found || remote === undefined || !(await this.isShallow()))
                return found;
            this.options.onSetup?.(`Fetching more history from ${remote}`);
            const oldest = (await this.ask("rev-list", "--max-parents=0", ...tips))?.split("\n") ?? [];
            await this.fetch(remote, [depth === DEPTHS.at(-1) ? `--depth=${depth}` : `--deepen=${depth}`], oldest);
        }
        return attempt();
    }
    async base() {
        if (this.options.base)
            return this.find(this.options.base);
        const target = process.env.GITHUB_BASE_REF;
        const branch = await (target ? this.find(`origin/${target}`) : this.defaultBranch());
        if (branch === undefined)
            return undefined;
        const mergeBase = () => this.ask("merge-base", "HEAD", branch);
        return (await mergeBase()) ?? this.deepenUntil(["HEAD", branch], mergeBase);
    }
    async defaultBranch() {
        const names = ["remotes/origin/HEAD", "remotes/origin/main", "remotes/origin/master", "heads/main", "heads/master"];
        const listed = await this.ask("for-each-ref", "--format=%(refname) %(objectname)", ...names.map((name) => `refs/${name}`));
        const commits = new Map(listed?.split("\n").map((line) => line.split(" ")));
        return names.map((name) => commits.get(`refs/${name}`)).find(Boolean) ?? this.fetchNamed("HEAD");
    }
}


/***/ }),

/***/ 4755:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E4: () => (/* binding */ versionOf),
/* harmony export */   Ew: () => (/* binding */ canonicalName),
/* harmony export */   Kb: () => (/* binding */ formatPins),
/* harmony export */   MZ: () => (/* binding */ parsePins),
/* harmony export */   Mi: () => (/* binding */ localPathOf),
/* harmony export */   N3: () => (/* binding */ parsePin),
/* harmony export */   Nj: () => (/* binding */ logicalLines),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   eq: () => (/* binding */ keepHashes),
/* harmony export */   we: () => (/* binding */ markerOf),
/* harmony export */   zL: () => (/* binding */ isLocalProject)
/* harmony export */ });
const canonicalName = (name) => name.toLowerCase().replace(/[-_.]+/g, "-");
const ARCHIVE = /\.(whl|zip|tar\.gz)$/;
/** The lines of a requirements file, joined where they were continued, without comments. */
const logicalLines = (text) => text
    .replace(/(^|\s)#.*$/gm, "")
    .replaceAll("\\\n", " ")
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
function parsePin(text) {
    const [line = "", ...hashes] = text.split(/\s+--hash[=\s]\s*/).map((part) => part.trim());
    return { line, hashes };
}
const parsePins = (text) => logicalLines(text).map(parsePin);
const formatPins = (pins) => pins.map(({ line, hashes }) => `${[line, ...hashes.map((hash) => `--hash=${hash}`)].join(" \\\n    ")}\n`).join("");
const markerOf = (line) => /;.*$/.exec(line)?.[0] ?? "";
/** The path, when the requirement is a file or a folder on this machine. */
function localPathOf(line) {
    const place = line.replace(/^(-e|--editable)[\s=]\s*|^[\w.-]+(\[[^\]]*\])?\s*@\s*/, "").replace(/\s*;.*$/, "");
    const path = place.replace(/\[[^\]]*\]$/, "");
    if (path.startsWith("file:"))
        return decodeURIComponent(path.replace(/^file:(\/\/)?/, ""));
    return !/:\/\/|\$\{/.test(path) && (/^\.|\//.test(path) || ARCHIVE.test(path)) ? path : undefined;
}
const isLocalProject = (line) => !ARCHIVE.test(localPathOf(line) ?? ".whl");
function nameOf(line) {
    const path = localPathOf(line);
    const name = path === undefined
        ? /^[\w.-]*/.exec(line)[0]
        : path
            .split("/")
            .at(-1)
            .replace(/-\d.*$/, "");
    return canonicalName(name);
}
/** The version, when the requirement allows only one. */
const versionOf = (line) => /^[^;@<>=]*===?\s*([\w.!+-]+)\s*(;|$)/.exec(line)?.[1];
/** A resolver reports the index's hashes. Where the user's own lock has hashes, those are the ones to check. */
function keepHashes(resolved, own) {
    const identity = ({ line }) => `${nameOf(line)} ${versionOf(line)}`;
    const known = new Map(own.filter((pin) => pin.hashes.length > 0).map((pin) => [identity(pin), pin.hashes]));
    return resolved.map((pin) => ({ ...pin, hashes: known.get(identity(pin)) ?? pin.hashes }));
}


/***/ }),

/***/ 730:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nb: () => (/* binding */ rootsOfSources),
/* harmony export */   OC: () => (/* binding */ unpackRelease),
/* harmony export */   ZC: () => (/* binding */ rootsOfBuild),
/* harmony export */   cu: () => (/* binding */ identityOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _targets_placement_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8862);
/* harmony import */ var _cache_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7797);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7280);
/* harmony import */ var _pins_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4755);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1470);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9107);
/* harmony import */ var _uv_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(20);









/** The import roots of a project that runs from its sources, so that an edit needs no install. */
async function rootsOfSources(project) {
    const { name, version } = identityOf(project);
    if (name === undefined)
        return (0,_project_js__WEBPACK_IMPORTED_MODULE_4__/* .importRootsOf */ .eU)(project);
    const declared = (0,_project_js__WEBPACK_IMPORTED_MODULE_4__/* .lookUp */ .TE)(project.pyproject, "project", "entry-points") ?? {};
    const entryPoints = Object.entries(declared)
        .flatMap(([group, points]) => [`[${group}]`, ...Object.entries(points).map((point) => point.join(" = "))])
        .join("\n");
    // Much code asks importlib.metadata for its own version, and a config may record or require it.
    const build = (draft) => {
        const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(draft, `${(0,_pins_js__WEBPACK_IMPORTED_MODULE_7__/* .canonicalName */ .Ew)(name).replaceAll("-", "_")}-${version}.dist-info`);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, "METADATA"), `Metadata-Version: 2.1\nName: ${name}\nVersion: ${version}\n`);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, "entry_points.txt"), entryPoints);
    };
    return [await (0,_cache_js__WEBPACK_IMPORTED_MODULE_2__/* .buildOnce */ .g6)({ kind: "metadata", key: [name, version, entryPoints], build }), ...(0,_project_js__WEBPACK_IMPORTED_MODULE_4__/* .importRootsOf */ .eU)(project)];
}
/** The name and version, as far as they can be read without running the project's build. */
function identityOf(project) {
    const { folder, pyproject } = project;
    const setup = ["setup.cfg", "setup.py"].map((file) => (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, file)) ?? "").join("\n");
    const stated = (key) => (0,_project_js__WEBPACK_IMPORTED_MODULE_4__/* .textAt */ .$6)(pyproject, "project", key) ??
        (0,_project_js__WEBPACK_IMPORTED_MODULE_4__/* .textAt */ .$6)(pyproject, "tool", "poetry", key) ??
        new RegExp(`^${key} *= *([\\w.!+-]+)$|\\b${key} *= *["']([^"']+)["']`, "m").exec(setup)?.slice(1).find(Boolean);
    const name = /^[\w.-]+$/.exec(stated("name") ?? "")?.[0];
    const module = (0,_pins_js__WEBPACK_IMPORTED_MODULE_7__/* .canonicalName */ .Ew)(name ?? "").replaceAll("-", "_");
    const inModule = () => (0,_project_js__WEBPACK_IMPORTED_MODULE_4__/* .importRootsOf */ .eU)(project)
        .flatMap((root) => ["__init__", "_version", "__about__"].map((file) => __webpack_require__.ab + "core/" + root + '/' + module + '/' + file + '.py'))
        .map((file) => /^__version__\b[^=\n]*= *["']([^"']+)["']/m.exec((0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)(file) ?? "")?.[1])
        .find(Boolean);
    const version = (stated("version") ?? inModule())?.replaceAll("-", ".");
    return { name, version: version && /^[\w.!+]+$/.test(version) ? version : _snapshot_js__WEBPACK_IMPORTED_MODULE_5__/* .UNKNOWN_VERSION */ .uX };
}
/** The import root of a project that has to be built. It is built from a copy, once for each state of its sources. */
async function rootsOfBuild(project, python, options) {
    const snapshot = await (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_5__/* .snapshotOf */ .eY)(project.folder);
    const build = (draft) => (0,_cache_js__WEBPACK_IMPORTED_MODULE_2__/* .inScratch */ .QZ)(async (copy) => {
        options.onSetup?.(`Building ${identityOf(project).name ?? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(project.folder)}`);
        snapshot.copyTo(copy);
        const args = ["pip", "install", "--quiet", "--no-deps", "--python", python.executable];
        const tool = { cwd: copy, env: _snapshot_js__WEBPACK_IMPORTED_MODULE_5__/* .BUILD_VARIABLES */ .Zo };
        await (0,_uv_js__WEBPACK_IMPORTED_MODULE_6__/* .runUv */ .d)("the project cannot be built", [...args, "--target", (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(draft, _targets_placement_js__WEBPACK_IMPORTED_MODULE_8__/* .BUILT_FOLDER */ .o), "."], options, tool);
    });
    return [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(await (0,_cache_js__WEBPACK_IMPORTED_MODULE_2__/* .buildOnce */ .g6)({ kind: "builds", key: [snapshot.digest, python.stamp], build }), _targets_placement_js__WEBPACK_IMPORTED_MODULE_8__/* .BUILT_FOLDER */ .o)];
}
/** A folder that holds a release's own files, and none of its dependencies. */
async function unpackRelease(release, python, cwd, options) {
    const build = async (draft) => {
        const args = ["pip", "install", "--quiet", "--no-deps", "--python", python.executable, "--target", draft, release];
        await (0,_uv_js__WEBPACK_IMPORTED_MODULE_6__/* .runUv */ .d)(`${release} cannot be fetched`, args, options, { cwd });
    };
    return (0,_cache_js__WEBPACK_IMPORTED_MODULE_2__/* .buildOnce */ .g6)({ kind: "releases", key: [release, cwd], build });
}


/***/ }),

/***/ 1470:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ textAt),
/* harmony export */   A: () => (/* binding */ hasDependencies),
/* harmony export */   RK: () => (/* binding */ declarationsOf),
/* harmony export */   TE: () => (/* binding */ lookUp),
/* harmony export */   Wh: () => (/* binding */ readProject),
/* harmony export */   _u: () => (/* binding */ hasStaticDependencies),
/* harmony export */   dy: () => (/* binding */ tablesAt),
/* harmony export */   eU: () => (/* binding */ importRootsOf),
/* harmony export */   i1: () => (/* binding */ textsAt),
/* harmony export */   t1: () => (/* binding */ findProject),
/* harmony export */   we: () => (/* binding */ pythonOf),
/* harmony export */   xz: () => (/* binding */ readTable),
/* harmony export */   yD: () => (/* binding */ needsBuild)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9056);
/* harmony import */ var _config_toml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3479);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8713);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7280);






/** Best first. A requirements file comes last, since beside another lock it is usually an export of that. */
const LOCK_FILES = ["uv.lock", "pylock.toml", "poetry.lock", "pdm.lock", "Pipfile.lock", "requirements.txt"];
const lookUp = (value, ...keys) => keys.reduce((table, key) => ((0,_config_toml_js__WEBPACK_IMPORTED_MODULE_3__/* .isTable */ .b)(table) ? table[key] : undefined), value);
const textAt = (value, ...keys) => textsAt(value, ...keys)[0];
const textsAt = (value, ...keys) => [lookUp(value, ...keys)].flat().filter((item) => typeof item === "string");
const tablesAt = (value, ...keys) => [lookUp(value, ...keys)].flat().filter(_config_toml_js__WEBPACK_IMPORTED_MODULE_3__/* .isTable */ .b);
/** Another tool's TOML file. One that is missing is empty. */
function readTable(path) {
    try {
        return (0,smol_toml__WEBPACK_IMPORTED_MODULE_2__/* .parse */ .qg)((0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)(path) ?? "", { integersAsBigInt: "asNeeded" });
    }
    catch (error) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ParityError */ .Yw(`cannot read ${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path)}: ${error.message.split("\n")[0]}`);
    }
}
function readProject(folder, top = folder) {
    const pyproject = readTable((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, "pyproject.toml"));
    const first = (names) => names.map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)).find((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path));
    const declares = lookUp(pyproject, "project") ?? lookUp(pyproject, "tool", "poetry");
    const hasSetupCfg = /^\[options\]/m.test((0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, "setup.cfg")) ?? "");
    const metadataFile = first(declares ? ["pyproject.toml"] : ["setup.py", ...(hasSetupCfg ? ["setup.cfg"] : [])]);
    const lockFile = (declares ? workspaceLock(folder, top) : undefined) ?? first(LOCK_FILES);
    return { folder, pyproject, metadataFile, lockFile };
}
/** A member of a uv workspace is locked at the workspace's root. */
function workspaceLock(folder, top) {
    const lock = (0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .upTo */ .jB)(folder, top)
        .map((parent) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(parent, "uv.lock"))
        .find((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path));
    if (lock === undefined || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(lock) === folder)
        return lock;
    const sources = tablesAt(readTable(lock), "package").flatMap((entry) => [
        ...textsAt(entry, "source", "editable"),
        ...textsAt(entry, "source", "virtual"),
    ]);
    return sources.some((source) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(lock), source) === folder) ? lock : undefined;
}
/** The nearest project at or above `start`, no higher than `last`. `top` is that of its repository. */
function findProject(start, last, top) {
    for (const folder of (0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .upTo */ .jB)(start, last)) {
        const project = readProject(folder, top);
        if (project.lockFile ?? project.metadataFile)
            return project;
    }
    return undefined;
}
const pythonOf = ({ folder, pyproject, lockFile }) => [folder, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(lockFile ?? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, "."))]
    .map((parent) => /^[^#\s]+/m.exec((0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(parent, ".python-version")) ?? "")?.[0])
    // pyenv also keeps the names of its virtual environments in that file.
    .find((request) => request && /^([a-z]+[@-]?)?3(\.\d+){0,2}t?$/.test(request)) ??
    textAt(pyproject, "project", "requires-python");
/** Static dependencies can be read without running the project's build backend. */
const hasStaticDependencies = ({ pyproject }) => (0,_config_toml_js__WEBPACK_IMPORTED_MODULE_3__/* .isTable */ .b)(pyproject.project) && !textsAt(pyproject, "project", "dynamic").some((key) => key.endsWith("dependencies"));
function hasDependencies(project) {
    if (project.lockFile !== undefined || needsBuild(project))
        return true;
    if (hasStaticDependencies(project))
        return textsAt(project.pyproject, "project", "dependencies").length > 0;
    return /dependencies|install_requires/.test(JSON.stringify(declarationsOf(project)));
}
/** The folders that the project's modules are imported from. */
function importRootsOf({ folder, pyproject }) {
    const tool = (...keys) => textsAt(pyproject, "tool", ...keys);
    const setup = ["setup.py", "setup.cfg"].map((name) => (0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)) ?? "").join("\n");
    const declared = [
        ...tool("setuptools", "package-dir", ""),
        ...tool("setuptools", "packages", "find", "where"),
        ...tool("hatch", "build", "targets", "wheel", "packages").map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)),
        ...tool("uv", "build-backend", "module-root"),
        ...tool("pdm", "build", "package-dir"),
        ...tablesAt(pyproject, "tool", "poetry", "packages").flatMap((entry) => textsAt(entry, "from")),
        ...(/package_dir\s*=\s*(?:\{\s*(?:""|'')\s*:\s*["']|=\s*)([\w./-]+)/.exec(setup)?.slice(1) ?? []),
    ];
    const usual = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, "src", "__init__.py")) ? [] : ["src"];
    return [...new Set([...declared, ...usual, "."].map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder, path)))].filter(_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isFolder */ .lQ);
}
/** Whether importing the sources is not enough: there is something to compile, or a module that the build writes. */
function needsBuild({ folder, pyproject }) {
    const settings = JSON.stringify([pyproject["build-system"], lookUp(pyproject, "tool", "setuptools")]);
    const versioning = JSON.stringify([lookUp(pyproject, "tool", "setuptools_scm"), lookUp(pyproject, "tool", "hatch")]);
    return (/maturin|meson|scikit.build|cython|pybind11|nanobind|setuptools.rust|ext-modules/i.test(settings) ||
        /"(version[_-]file|write_to)"/.test(versioning) ||
        /\bext_modules\b/.test((0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, "setup.py")) ?? ""));
}
/** Whatever can change the project's dependencies, and little else. */
function declarationsOf(project) {
    const { folder, pyproject } = project;
    const fields = ["name", "dependencies", "optional-dependencies"].map((key) => lookUp(pyproject, "project", key));
    const declared = [fields, pyproject["dependency-groups"], lookUp(pyproject, "tool", "uv")];
    if (hasStaticDependencies(project))
        return declared;
    const files = ["pyproject.toml", "setup.py", "setup.cfg"].map((name) => (0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)) ?? "");
    const mentioned = files.flatMap((text) => text.match(/[\w./-]+\.(txt|in)\b/g) ?? []);
    return [declared, files, mentioned.map((name) => (0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder, name)))];
}


/***/ }),

/***/ 5413:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hs: () => (/* binding */ minorOf),
/* harmony export */   Ik: () => (/* binding */ choosePython),
/* harmony export */   Qr: () => (/* binding */ findOrdinary)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _cache_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7797);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7280);
/* harmony import */ var _interpreter_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3265);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6464);
/* harmony import */ var _uv_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(20);








const PROBE = [
    "-ISc",
    "import json,os,platform,sys;" +
        "print(json.dumps([os.path.realpath(getattr(sys,'_base_executable',sys.executable)),platform.python_version()]))",
];
const minorOf = (version) => version.split(".").slice(0, 2).join(".");
/** `request` is a version, a range, a path or anything else that uv takes. The ordinary interpreter is tried first. */
function choosePython(request, root, options) {
    // A pyenv shim stands for whichever version these select.
    const selectors = [...(0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .upTo */ .jB)(root, node_path__WEBPACK_IMPORTED_MODULE_2__.sep).map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, ".python-version")), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(pyenvRoot(), "version")];
    const key = [
        request,
        (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .stampOf */ .Zs)(ordinaryFor(request, root)),
        process.env.PATH,
        process.env.PYENV_VERSION,
        selectors.flatMap(textOf),
    ];
    const choose = async () => {
        const found = await findOrdinary(request, root);
        if (found)
            return found;
        return parse(await search(isPath(request) ? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(root, request) : (request ?? ">=3.9"), options));
    };
    return (0,_cache_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)("pythons", key, choose, ({ executable, stamp }) => (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .stampOf */ .Zs)(executable) === stamp);
}
const isPath = (request) => request?.includes("/") ?? false;
function ordinaryFor(request, root) {
    const named = (0,_interpreter_js__WEBPACK_IMPORTED_MODULE_5__/* .findPython */ .Kq)(isPath(request) ? request : undefined, root);
    return named.includes("/") ? named : (0,_tools_js__WEBPACK_IMPORTED_MODULE_6__/* .onPath */ .L)(named);
}
/** The interpreter that a side would run in anyway, if it is what the request asks for. */
async function findOrdinary(request, root) {
    const ordinary = ordinaryFor(request, root);
    const probed = ordinary === undefined ? undefined : await (0,_tools_js__WEBPACK_IMPORTED_MODULE_6__/* .tryTool */ .Kg)(ordinary, PROBE, { cwd: root });
    const found = probed?.ok ? parse(probed.stdout) : undefined;
    return found && (isPath(request) || (await fits(found.version, request))) ? found : undefined;
}
const textOf = (path) => (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readText */ .yR)(path) ?? [];
function parse(output) {
    const [executable, version] = JSON.parse(output);
    return { executable, version, stamp: (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .stampOf */ .Zs)(executable) };
}
async function fits(version, request) {
    if (request === undefined || `${version}.`.startsWith(`${request}.`))
        return true;
    const { satisfies, validRange } = await __webpack_require__.e(/* import() */ 8102).then(__webpack_require__.t.bind(__webpack_require__, 5721, 23));
    return validRange(request) && satisfies(version, request);
}
const pyenvRoot = () => process.env.PYENV_ROOT ?? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), ".pyenv");
const versionsIn = (folder, ...below) => ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder) : [])
    .sort((a, b) => b.localeCompare(a, "en", { numeric: true }))
    .map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name, ...below));
/** uv finds the interpreter, or downloads it where its settings allow. */
function search(request, options) {
    options.onSetup?.(`Looking for Python ${(0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(request)}`);
    const { RUNNER_TOOL_CACHE } = process.env;
    // uv stops at the shim of a version that pyenv has not selected, so it is shown the versions themselves.
    const folders = [
        ...(0,_tools_js__WEBPACK_IMPORTED_MODULE_6__/* .searchPath */ .oe)().filter((folder) => folder !== (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(pyenvRoot(), "shims")),
        ...versionsIn((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(pyenvRoot(), "versions"), "bin"),
        ...(RUNNER_TOOL_CACHE ? versionsIn((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(RUNNER_TOOL_CACHE, "Python"), process.arch, "bin") : []),
    ];
    const args = ["run", "--quiet", "--no-project", "--python", request, "python", ...PROBE];
    const tool = { cwd: (0,_cache_js__WEBPACK_IMPORTED_MODULE_3__/* .cacheFolder */ .nF)(), env: { PATH: folders.join(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter) } };
    return (0,_uv_js__WEBPACK_IMPORTED_MODULE_7__/* .runUv */ .d)(`there is no Python ${request}`, args, options, tool);
}


/***/ }),

/***/ 8011:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M2: () => (/* binding */ environmentsOf),
/* harmony export */   YS: () => (/* binding */ isProject),
/* harmony export */   g0: () => (/* binding */ laneFor),
/* harmony export */   iI: () => (/* binding */ selectLanes),
/* harmony export */   nN: () => (/* binding */ runsPython),
/* harmony export */   nT: () => (/* binding */ namesPython),
/* harmony export */   oM: () => (/* binding */ asSide)
/* harmony export */ });
/* harmony import */ var _config_environments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5117);
/* harmony import */ var _config_side_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9520);
/* harmony import */ var _config_validate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3669);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8713);
/* harmony import */ var _targets_node_node_target_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3121);
/* harmony import */ var _interpreter_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3265);






const runsPython = (spec, side) => spec[side].command !== undefined ||
    [spec[side].target, spec[side].factory, spec[side].canonicalizer, side === "reference" && spec.generation.generator]
        .concat(spec[side].engine)
        .some((name) => name && name.includes(":") && !(0,_targets_node_node_target_js__WEBPACK_IMPORTED_MODULE_4__/* .isJavaScript */ .eh)(name));
const namesPython = (suite, side) => suite.cases.some((spec) => spec[side].python !== undefined);
/** Whether the side is a project, with code and dependencies of its own, and not only a list of packages. */
const isProject = (spec) => (spec.git ?? spec.path ?? spec.tox) !== undefined;
/** The lanes to run. A config with none has one that has no name. */
function selectLanes(suite, { lanes: asked = [] }) {
    const declared = suite.lanes ?? [];
    const names = declared.map(({ name }) => name);
    const missing = asked.find((name) => !names.includes(name));
    if (missing !== undefined)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ParityError */ .Yw(`No lane is named "${missing}".${(0,_config_validate_js__WEBPACK_IMPORTED_MODULE_2__/* .nearest */ .pA)(missing, names) || " The config has no [[lanes]]."}`);
    return declared.length > 0 ? declared.filter(({ name }) => asked.length === 0 || asked.includes(name)) : [undefined];
}
/** With `--against` the sides differ in the commit alone. */
const laneFor = (lane, { against }) => against === undefined
    ? lane
    : (0,_config_environments_js__WEBPACK_IMPORTED_MODULE_0__/* .laneOf */ .kk)({ ...lane, reference_requirements: lane.candidate_requirements, reference_npm: lane.candidate_npm });
/** What each side is, once what the config leaves unsaid is filled in. */
function environmentsOf(suite, options) {
    const declared = suite.environments ?? {};
    if (options.against !== undefined)
        return against(options.against, declared.candidate);
    // A checkout with its own lock must not be held against whatever happens to be installed.
    const facesProject = _config_side_js__WEBPACK_IMPORTED_MODULE_1__/* .SIDES */ .BV.some((side) => declared[side] && (isProject(declared[side]) || declared[side].package));
    return (0,_config_side_js__WEBPACK_IMPORTED_MODULE_1__/* .mapSides */ .$c)((side) => {
        const isWanted = facesProject || (options.provision && !(0,_interpreter_js__WEBPACK_IMPORTED_MODULE_5__/* .hasVirtualEnvironment */ .R1)(suite.root));
        const isOwnProject = Boolean(suite.lanes?.length) || (isWanted && !namesPython(suite, side));
        return declared[side] ?? (0,_config_environments_js__WEBPACK_IMPORTED_MODULE_0__/* .environmentOf */ .p7)(isOwnProject ? { path: "." } : {});
    });
}
function against(ref, declared = (0,_config_environments_js__WEBPACK_IMPORTED_MODULE_0__/* .environmentOf */ .p7)({ path: "." })) {
    if (!_config_environments_js__WEBPACK_IMPORTED_MODULE_0__/* .gitRef */ .GY.safeParse(ref).success)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ParityError */ .Yw("--against needs a branch, a tag or a commit.");
    if (declared.package !== undefined)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ParityError */ .Yw("--against compares code in this repository, but [environments.candidate] is a release.");
    const candidate = isProject(declared) ? declared : { ...declared, path: ".", project_dependencies: false };
    return { reference: { ...candidate, git: ref }, candidate };
}
/** Whatever `work` says, or fails with, names the lane and the side. */
async function asSide(side, lane, options, work) {
    const label = lane ? `Lane ${lane.name}, ${side}` : `The ${side}'s environment`;
    try {
        return await work({ ...options, onSetup: (step) => options.onSetup?.(`${label}: ${step}`) });
    }
    catch (error) {
        const { message, detail } = (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .asParityError */ .Y6)(error);
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ParityError */ .Yw(`${label}: ${message}`, detail);
    }
}


/***/ }),

/***/ 9107:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Zo: () => (/* binding */ BUILD_VARIABLES),
/* harmony export */   eY: () => (/* binding */ snapshotOf),
/* harmony export */   uX: () => (/* binding */ UNKNOWN_VERSION),
/* harmony export */   zP: () => (/* binding */ copyOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _cache_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7797);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7280);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7207);





const UNKNOWN_VERSION = "0+parity";
/** A copy has no history for these build plugins to read a version from. */
const BUILD_VARIABLES = {
    SETUPTOOLS_SCM_PRETEND_VERSION: UNKNOWN_VERSION,
    PDM_BUILD_SCM_VERSION: UNKNOWN_VERSION,
};
const NEVER_SOURCE = /^(\.(git|parity|tox|venv|\w+_cache)|venv|node_modules|__pycache__|parity\.locks|.*\.egg-info)$/;
function walk(folder, below = "") {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, below), { withFileTypes: true })
        .filter(({ name }) => !NEVER_SOURCE.test(name))
        .flatMap((entry) => (entry.isDirectory() ? walk(folder, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(below, entry.name)) : [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(below, entry.name)]));
}
/** The folder's files, less those that git ignores. */
async function sourceFiles(folder) {
    if ((0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(folder, (0,_cache_js__WEBPACK_IMPORTED_MODULE_2__/* .cacheFolder */ .nF)()) || !(0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .repositoryOf */ ._M)(folder))
        return walk(folder);
    const args = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
    const names = new Set((await (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .runGit */ .EO)("cannot list the project's files", folder, args)).split("\0"));
    return [...names]
        .filter((name) => name && !name.split("/").some((part) => NEVER_SOURCE.test(part)))
        .filter((name) => !(0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), (0,_cache_js__WEBPACK_IMPORTED_MODULE_2__/* .cacheFolder */ .nF)()))
        .filter((name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), { throwIfNoEntry: false }))
        .flatMap((name) => ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)).isDirectory() ? walk(folder, name) : [name]));
}
/** A folder's sources as they are now, for tools that write into the folder that they are given. */
async function snapshotOf(folder) {
    const files = (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isFolder */ .lQ)(folder) ? (await sourceFiles(folder)).sort() : [];
    const contentOf = (path) => {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path);
        return stats.isSymbolicLink() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)(path) : stats.isFile() && [stats.mode, (0,_cache_js__WEBPACK_IMPORTED_MODULE_2__/* .digestOf */ .ol)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path))];
    };
    const copied = files.map((name) => [name, contentOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name))]).filter(([, content]) => content);
    return {
        digest: (0,_cache_js__WEBPACK_IMPORTED_MODULE_2__/* .digestOf */ .ol)(copied),
        copyTo: (destination) => {
            for (const [name] of copied)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(destination, name), { verbatimSymlinks: true });
        },
    };
}
async function copyOf(folder) {
    const snapshot = await snapshotOf(folder);
    const build = (draft) => snapshot.copyTo((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(draft, "tree"));
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(await (0,_cache_js__WEBPACK_IMPORTED_MODULE_2__/* .buildOnce */ .g6)({ kind: "copies", key: snapshot.digest, build }), "tree");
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


/***/ }),

/***/ 20:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ runUv),
/* harmony export */   d4: () => (/* binding */ findUv)
/* harmony export */ });
/* unused harmony export UV_VERSION */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8713);
/* harmony import */ var _cache_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7797);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7280);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6464);






const UV_VERSION = "0.14.0";
/** The oldest 0.x that has every flag used here. */
const OLDEST_MINOR = 8;
/** Settings of the user's shell that would point uv at some other environment, or clash with our flags. */
const UNSET = Object.fromEntries([
    "VIRTUAL_ENV",
    "CONDA_PREFIX",
    "UV_PYTHON",
    "UV_SYSTEM_PYTHON",
    "UV_PROJECT",
    "UV_LOCKED",
    "UV_NO_VERIFY_HASHES",
].map((name) => [name, undefined]));
/** An environment that uv made has no pip, but its Python still carries the wheel that ensurepip installs. */
const RUN_PIP = `
import glob, os, runpy, sys
sys.path[:] = sys.path[1:] + glob.glob(os.path.join(os.path.dirname(os.__file__), "ensurepip", "_bundled", "pip-*.whl"))
sys.path += glob.glob("/usr/share/python-wheels/pip-*.whl")
runpy.run_module("pip", run_name="__main__")`;
/** The uv on PATH, or else a pinned one of our own. */
async function findUv(options) {
    const installed = (0,_tools_js__WEBPACK_IMPORTED_MODULE_5__/* .onPath */ .L)("uv");
    if (installed && (await (0,_cache_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)("probes", (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .stampOf */ .Zs)(installed), () => isRecent(installed))))
        return installed;
    const binary = (folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, "bin", "uv");
    const folder = await (0,_cache_js__WEBPACK_IMPORTED_MODULE_3__/* .buildOnce */ .g6)({
        kind: "tools",
        key: ["uv", UV_VERSION, process.platform, process.arch],
        isIntact: (made) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(binary(made)),
        build: async (draft) => {
            options.onSetup?.(`Installing uv ${UV_VERSION} for Parity's own use`);
            const install = ["-c", RUN_PIP, "install", "--quiet", "--no-deps", "--only-binary=:all:", "--target", draft];
            const env = { PIP_REQUIRE_VIRTUALENV: "0", PIP_USER: "0" };
            const { ok, reason } = await (0,_tools_js__WEBPACK_IMPORTED_MODULE_5__/* .tryTool */ .Kg)("python3", [...install, `uv==${UV_VERSION}`], { env });
            if (!ok)
                throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ParityError */ .Yw(`pip could not install uv. Put uv 0.${OLDEST_MINOR} or later on PATH.\n${reason}`);
        },
    });
    return binary(folder);
}
async function isRecent(uv) {
    const [, major, minor] = /^uv (\d+)\.(\d+)/.exec((await (0,_tools_js__WEBPACK_IMPORTED_MODULE_5__/* .tryTool */ .Kg)(uv, ["--version"])).stdout) ?? [];
    return Number(major) > 0 || Number(minor) >= OLDEST_MINOR;
}
async function runUv(failure, args, options, tool = {}) {
    // A lock must not be rewrapped, nor an address split from its password.
    const env = { ...UNSET, UV_NO_WRAP: "1", UV_NO_PROGRESS: "1", ...tool.env };
    return (0,_tools_js__WEBPACK_IMPORTED_MODULE_5__/* .runTool */ .qI)(failure, await findUv(options), args, { ...tool, env });
}


/***/ })

};
