"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.matchers = void 0;
function toHaveParity(received) {
    const { status, passed, explanation } = Object(received);
    if (typeof passed !== "boolean" || typeof explanation !== "string") {
        const hint = typeof Object(received).then === "function" ? " Await it, or use .resolves." : "";
        throw new TypeError(`toHaveParity() needs the result of a Parity call such as verify().${hint}`);
    }
    const isUndecided = status === "error" || status === "inconclusive";
    const start = this.isNot && !isUndecided ? "Expected a difference, and Parity found none.\n\n" : "";
    return { pass: isUndecided ? this.isNot === true : passed, message: () => `${start}${explanation}` };
}
exports.matchers = { toHaveParity };

const { constants, runInThisContext } = require("node:vm");
const url = require("node:url").pathToFileURL(__dirname + "/api.js").href;
const options = { importModuleDynamically: constants.USE_MAIN_CONTEXT_DEFAULT_LOADER };
let api;
const load = () => (api ??= runInThisContext("(url) => import(url)", options)(url));
exports.check = async (...args) => (await load()).check(...args);
exports.verify = async (...args) => (await load()).verify(...args);
exports.checkMigration = async (...args) => (await load()).checkMigration(...args);
exports.diff = async (...args) => (await load()).diff(...args);
exports.generateDatasets = async (...args) => (await load()).generateDatasets(...args);
exports.checkAdapter = async (...args) => (await load()).checkAdapter(...args);
