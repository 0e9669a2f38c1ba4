export const id = 3450;
export const ids = [3450];
export const modules = {

/***/ 3450:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   writeAdapter: () => (/* binding */ writeAdapter)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8713);
/* harmony import */ var _installation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3130);




const LANGUAGES = {
    ".py": { interpreter: "python3", install: "pip install pyarrow" },
    ".mjs": { interpreter: "node", install: "npm install --save-dev apache-arrow" },
};
/** Writes a working adapter, in the language that its extension names. Gives the command that runs it. */
function writeAdapter(path, options) {
    const language = LANGUAGES[(0,node_path__WEBPACK_IMPORTED_MODULE_1__.extname)(path)];
    if (!language)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ParityError */ .Yw(`An adapter's name ends in .py or .mjs, and ${path} does not.`);
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) && !options.force)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ParityError */ .Yw(`${path} exists. Use --force to replace it.`);
    const { program = "", runtime = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(program) || "adapter", runtimeVersion } = options;
    const settings = { program, runtime, runtimeVersion };
    // A JSON string is a string in both languages.
    const text = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,_installation_js__WEBPACK_IMPORTED_MODULE_3__/* .shippedFile */ .k)("templates", `adapter${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.extname)(path)}`), "utf8").replace(/"\{\{(\w+)\}\}"/g, (_, name) => JSON.stringify(settings[name]));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(path, text);
    return { command: [language.interpreter, path], install: language.install };
}


/***/ })

};
