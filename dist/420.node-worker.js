const __filename=import.meta.filename;export const id = 420;
export const ids = [420];
export const modules = {

/***/ 4396:
/***/ ((module) => {

/**
 * @preserve
 * JS Implementation of incremental MurmurHash3 (r150) (as of May 10, 2013)
 *
 * @author <a href="mailto:jensyt@gmail.com">Jens Taylor</a>
 * @see http://github.com/homebrewing/brauhaus-diff
 * @author <a href="mailto:gary.court@gmail.com">Gary Court</a>
 * @see http://github.com/garycourt/murmurhash-js
 * @author <a href="mailto:aappleby@gmail.com">Austin Appleby</a>
 * @see http://sites.google.com/site/murmurhash/
 */
(function(){
    var cache;

    // Call this function without `new` to use the cached object (good for
    // single-threaded environments), or with `new` to create a new object.
    //
    // @param {string} key A UTF-16 or ASCII string
    // @param {number} seed An optional positive integer
    // @return {object} A MurmurHash3 object for incremental hashing
    function MurmurHash3(key, seed) {
        var m = this instanceof MurmurHash3 ? this : cache;
        m.reset(seed)
        if (typeof key === 'string' && key.length > 0) {
            m.hash(key);
        }

        if (m !== this) {
            return m;
        }
    };

    // Incrementally add a string to this hash
    //
    // @param {string} key A UTF-16 or ASCII string
    // @return {object} this
    MurmurHash3.prototype.hash = function(key) {
        var h1, k1, i, top, len;

        len = key.length;
        this.len += len;

        k1 = this.k1;
        i = 0;
        switch (this.rem) {
            case 0: k1 ^= len > i ? (key.charCodeAt(i++) & 0xffff) : 0;
            case 1: k1 ^= len > i ? (key.charCodeAt(i++) & 0xffff) << 8 : 0;
            case 2: k1 ^= len > i ? (key.charCodeAt(i++) & 0xffff) << 16 : 0;
            case 3:
                k1 ^= len > i ? (key.charCodeAt(i) & 0xff) << 24 : 0;
                k1 ^= len > i ? (key.charCodeAt(i++) & 0xff00) >> 8 : 0;
        }

        this.rem = (len + this.rem) & 3; // & 3 is same as % 4
        len -= this.rem;
        if (len > 0) {
            h1 = this.h1;
            while (1) {
                k1 = (k1 * 0x2d51 + (k1 & 0xffff) * 0xcc9e0000) & 0xffffffff;
                k1 = (k1 << 15) | (k1 >>> 17);
                k1 = (k1 * 0x3593 + (k1 & 0xffff) * 0x1b870000) & 0xffffffff;

                h1 ^= k1;
                h1 = (h1 << 13) | (h1 >>> 19);
                h1 = (h1 * 5 + 0xe6546b64) & 0xffffffff;

                if (i >= len) {
                    break;
                }

                k1 = ((key.charCodeAt(i++) & 0xffff)) ^
                     ((key.charCodeAt(i++) & 0xffff) << 8) ^
                     ((key.charCodeAt(i++) & 0xffff) << 16);
                top = key.charCodeAt(i++);
                k1 ^= ((top & 0xff) << 24) ^
                      ((top & 0xff00) >> 8);
            }

            k1 = 0;
            switch (this.rem) {
                case 3: k1 ^= (key.charCodeAt(i + 2) & 0xffff) << 16;
                case 2: k1 ^= (key.charCodeAt(i + 1) & 0xffff) << 8;
                case 1: k1 ^= (key.charCodeAt(i) & 0xffff);
            }

            this.h1 = h1;
        }

        this.k1 = k1;
        return this;
    };

    // Get the result of this hash
    //
    // @return {number} The 32-bit hash
    MurmurHash3.prototype.result = function() {
        var k1, h1;
        
        k1 = this.k1;
        h1 = this.h1;

        if (k1 > 0) {
            k1 = (k1 * 0x2d51 + (k1 & 0xffff) * 0xcc9e0000) & 0xffffffff;
            k1 = (k1 << 15) | (k1 >>> 17);
            k1 = (k1 * 0x3593 + (k1 & 0xffff) * 0x1b870000) & 0xffffffff;
            h1 ^= k1;
        }

        h1 ^= this.len;

        h1 ^= h1 >>> 16;
        h1 = (h1 * 0xca6b + (h1 & 0xffff) * 0x85eb0000) & 0xffffffff;
        h1 ^= h1 >>> 13;
        h1 = (h1 * 0xae35 + (h1 & 0xffff) * 0xc2b20000) & 0xffffffff;
        h1 ^= h1 >>> 16;

        return h1 >>> 0;
    };

    // Reset the hash object for reuse
    //
    // @param {number} seed An optional positive integer
    MurmurHash3.prototype.reset = function(seed) {
        this.h1 = typeof seed === 'number' ? seed : 0;
        this.rem = this.k1 = this.len = 0;
        return this;
    };

    // A cached object to use. This can be safely used if you're in a single-
    // threaded environment, otherwise you need to create new hashes to use.
    cache = new MurmurHash3();

    if (true) {
        module.exports = MurmurHash3;
    } else {}
}());


/***/ }),

/***/ 3539:
/***/ ((__unused_webpack_module, exports) => {



const BACKSLASH = '\\'
const DQUOT = '"'
const LBRACE = '{'
const RBRACE = '}'
const LBRACKET = '['
const EQUALS = '='
const COMMA = ','

/** When the raw value is this, it means a literal `null` */
const NULL_STRING = 'NULL'

/**
 * Parses an array according to
 * https://www.postgresql.org/docs/17/arrays.html#ARRAYS-IO
 *
 * Trusts the data (mostly), so only hook up to trusted Postgres servers.
 */
function makeParseArrayWithTransform (transform) {
  const haveTransform = transform != null
  return function parseArray (str) {
    const rbraceIndex = str.length - 1
    if (rbraceIndex === 1) {
      return []
    }
    if (str[rbraceIndex] !== RBRACE) {
      throw new Error('Invalid array text - must end with }')
    }

    // If starts with `[`, it is specifying the index boundas. Skip past first `=`.
    let position = 0
    if (str[position] === LBRACKET) {
      position = str.indexOf(EQUALS) + 1
    }

    if (str[position++] !== LBRACE) {
      throw new Error('Invalid array text - must start with {')
    }
    const output = []
    let current = output
    const stack = []

    let currentStringStart = position
    let currentString = ''
    let expectValue = true

    for (; position < rbraceIndex; ++position) {
      let char = str[position]
      // > The array output routine will put double quotes around element values if
      // > they are empty strings, contain curly braces, delimiter characters, double
      // > quotes, backslashes, or white space, or match the word NULL. Double quotes
      // > and backslashes embedded in element values will be backslash-escaped.
      if (char === DQUOT) {
        // It's escaped
        currentStringStart = ++position
        let dquot = str.indexOf(DQUOT, currentStringStart)
        let backSlash = str.indexOf(BACKSLASH, currentStringStart)
        while (backSlash !== -1 && backSlash < dquot) {
          position = backSlash
          const part = str.slice(currentStringStart, position)
          currentString += part
          currentStringStart = ++position
          if (dquot === position++) {
            // This was an escaped doublequote; find the next one!
            dquot = str.indexOf(DQUOT, position)
          }
          // Either way, find the next backslash
          backSlash = str.indexOf(BACKSLASH, position)
        }
        position = dquot
        const part = str.slice(currentStringStart, position)
        currentString += part
        current.push(haveTransform ? transform(currentString) : currentString)
        currentString = ''
        expectValue = false
      } else if (char === LBRACE) {
        const newArray = []
        current.push(newArray)
        stack.push(current)
        current = newArray
        currentStringStart = position + 1
        expectValue = true
      } else if (char === COMMA) {
        expectValue = true
      } else if (char === RBRACE) {
        expectValue = false
        const arr = stack.pop()
        if (arr === undefined) {
          throw new Error("Invalid array text - too many '}'")
        }
        current = arr
      } else if (expectValue) {
        currentStringStart = position
        while (
          (char = str[position]) !== COMMA &&
          char !== RBRACE &&
          position < rbraceIndex
        ) {
          ++position
        }
        const part = str.slice(currentStringStart, position--)
        current.push(
          part === NULL_STRING ? null : haveTransform ? transform(part) : part
        )
        expectValue = false
      } else {
        throw new Error('Was expecting delimeter')
      }
    }

    return output
  }
}

const parseArray = makeParseArrayWithTransform()

exports.q = (source, transform) =>
  transform != null
    ? makeParseArrayWithTransform(transform)(source)
    : parseArray(source)


/***/ }),

/***/ 8994:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {


module.exports = writeFile
module.exports.sync = writeFileSync
module.exports._getTmpname = getTmpname // for testing
module.exports._cleanupOnExit = cleanupOnExit

const fs = __webpack_require__(9896)
const MurmurHash3 = __webpack_require__(4396)
const { onExit } = __webpack_require__(5824)
const path = __webpack_require__(6928)
const { promisify } = __webpack_require__(9023)
const activeFiles = {}

// if we run inside of a worker_thread, `process.pid` is not unique
/* istanbul ignore next */
const threadId = (function getId () {
  try {
    const workerThreads = __webpack_require__(8167)

    /// if we are in main thread, this is set to `0`
    return workerThreads.threadId
  } catch (e) {
    // worker_threads are not available, fallback to 0
    return 0
  }
})()

let invocations = 0
function getTmpname (filename) {
  return filename + '.' +
    MurmurHash3(__filename)
      .hash(String(process.pid))
      .hash(String(threadId))
      .hash(String(++invocations))
      .result()
}

function cleanupOnExit (tmpfile) {
  return () => {
    try {
      fs.unlinkSync(typeof tmpfile === 'function' ? tmpfile() : tmpfile)
    } catch {
      // ignore errors
    }
  }
}

function serializeActiveFile (absoluteName) {
  return new Promise(resolve => {
    // make a queue if it doesn't already exist
    if (!activeFiles[absoluteName]) {
      activeFiles[absoluteName] = []
    }

    activeFiles[absoluteName].push(resolve) // add this job to the queue
    if (activeFiles[absoluteName].length === 1) {
      resolve()
    } // kick off the first one
  })
}

// https://github.com/isaacs/node-graceful-fs/blob/master/polyfills.js#L315-L342
function isChownErrOk (err) {
  if (err.code === 'ENOSYS') {
    return true
  }

  const nonroot = !process.getuid || process.getuid() !== 0
  if (nonroot) {
    if (err.code === 'EINVAL' || err.code === 'EPERM') {
      return true
    }
  }

  return false
}

async function writeFileAsync (filename, data, options = {}) {
  if (typeof options === 'string') {
    options = { encoding: options }
  }

  let fd
  let tmpfile
  /* istanbul ignore next -- The closure only gets called when onExit triggers */
  const removeOnExitHandler = onExit(cleanupOnExit(() => tmpfile))
  const absoluteName = path.resolve(filename)

  try {
    await serializeActiveFile(absoluteName)
    const truename = await promisify(fs.realpath)(filename).catch(() => filename)
    tmpfile = getTmpname(truename)

    if (!options.mode || !options.chown) {
      // Either mode or chown is not explicitly set
      // Default behavior is to copy it from original file
      const stats = await promisify(fs.stat)(truename).catch(() => {})
      if (stats) {
        if (options.mode == null) {
          options.mode = stats.mode
        }

        if (options.chown == null && process.getuid) {
          options.chown = { uid: stats.uid, gid: stats.gid }
        }
      }
    }

    fd = await promisify(fs.open)(tmpfile, 'w', options.mode)
    if (options.tmpfileCreated) {
      await options.tmpfileCreated(tmpfile)
    }
    if (ArrayBuffer.isView(data)) {
      await promisify(fs.write)(fd, data, 0, data.length, 0)
    } else if (data != null) {
      await promisify(fs.write)(fd, String(data), 0, String(options.encoding || 'utf8'))
    }

    if (options.fsync !== false) {
      await promisify(fs.fsync)(fd)
    }

    await promisify(fs.close)(fd)
    fd = null

    if (options.chown) {
      await promisify(fs.chown)(tmpfile, options.chown.uid, options.chown.gid).catch(err => {
        if (!isChownErrOk(err)) {
          throw err
        }
      })
    }

    if (options.mode) {
      await promisify(fs.chmod)(tmpfile, options.mode).catch(err => {
        if (!isChownErrOk(err)) {
          throw err
        }
      })
    }

    await promisify(fs.rename)(tmpfile, truename)
  } finally {
    if (fd) {
      await promisify(fs.close)(fd).catch(
        /* istanbul ignore next */
        () => {}
      )
    }
    removeOnExitHandler()
    await promisify(fs.unlink)(tmpfile).catch(() => {})
    activeFiles[absoluteName].shift() // remove the element added by serializeSameFile
    if (activeFiles[absoluteName].length > 0) {
      activeFiles[absoluteName][0]() // start next job if one is pending
    } else {
      delete activeFiles[absoluteName]
    }
  }
}

async function writeFile (filename, data, options, callback) {
  if (options instanceof Function) {
    callback = options
    options = {}
  }

  const promise = writeFileAsync(filename, data, options)
  if (callback) {
    try {
      const result = await promise
      return callback(result)
    } catch (err) {
      return callback(err)
    }
  }

  return promise
}

function writeFileSync (filename, data, options) {
  if (typeof options === 'string') {
    options = { encoding: options }
  } else if (!options) {
    options = {}
  }
  try {
    filename = fs.realpathSync(filename)
  } catch (ex) {
    // it's ok, it'll happen on a not yet existing file
  }
  const tmpfile = getTmpname(filename)

  if (!options.mode || !options.chown) {
    // Either mode or chown is not explicitly set
    // Default behavior is to copy it from original file
    try {
      const stats = fs.statSync(filename)
      options = Object.assign({}, options)
      if (!options.mode) {
        options.mode = stats.mode
      }
      if (!options.chown && process.getuid) {
        options.chown = { uid: stats.uid, gid: stats.gid }
      }
    } catch (ex) {
      // ignore stat errors
    }
  }

  let fd
  const cleanup = cleanupOnExit(tmpfile)
  const removeOnExitHandler = onExit(cleanup)

  let threw = true
  try {
    fd = fs.openSync(tmpfile, 'w', options.mode || 0o666)
    if (options.tmpfileCreated) {
      options.tmpfileCreated(tmpfile)
    }
    if (ArrayBuffer.isView(data)) {
      fs.writeSync(fd, data, 0, data.length, 0)
    } else if (data != null) {
      fs.writeSync(fd, String(data), 0, String(options.encoding || 'utf8'))
    }
    if (options.fsync !== false) {
      fs.fsyncSync(fd)
    }

    fs.closeSync(fd)
    fd = null

    if (options.chown) {
      try {
        fs.chownSync(tmpfile, options.chown.uid, options.chown.gid)
      } catch (err) {
        if (!isChownErrOk(err)) {
          throw err
        }
      }
    }

    if (options.mode) {
      try {
        fs.chmodSync(tmpfile, options.mode)
      } catch (err) {
        if (!isChownErrOk(err)) {
          throw err
        }
      }
    }

    fs.renameSync(tmpfile, filename)
    threw = false
  } finally {
    if (fd) {
      try {
        fs.closeSync(fd)
      } catch (ex) {
        // ignore close errors at this stage, error may have closed fd already.
      }
    }
    removeOnExitHandler()
    if (threw) {
      cleanup()
    }
  }
}


/***/ }),

/***/ 2420:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   start: () => (/* binding */ start)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var write_file_atomic__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8994);
/* harmony import */ var write_file_atomic__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(write_file_atomic__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _engine_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6151);
/* harmony import */ var _postgres_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5624);





/** Most of PGlite's start is `initdb`, so the empty cluster is saved beside the package. */
async function create({ PGlite }, saved) {
    const cluster = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(saved).catch(() => undefined);
    if (cluster)
        return PGlite.create({ loadDataDir: new Blob([cluster]) });
    const db = await PGlite.create();
    const dump = Buffer.from(await (await db.dumpDataDir("none")).arrayBuffer());
    // A cache that cannot be written only makes the next start slower.
    await write_file_atomic__WEBPACK_IMPORTED_MODULE_2___default()(saved, dump).catch(() => undefined);
    return db;
}
async function start(request) {
    const library = await (0,_engine_js__WEBPACK_IMPORTED_MODULE_3__/* .importPackage */ .Uz)("@electric-sql/pglite", request);
    const db = await create(library, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(request.packages, "empty-cluster.tar"));
    const asText = (converters) => Object.fromEntries(Object.keys(converters).map((oid) => [oid, String]));
    const options = { rowMode: "array", parsers: asText(db.parsers), serializers: asText(db.serializers) };
    return (0,_postgres_js__WEBPACK_IMPORTED_MODULE_4__/* .engineOn */ .W)({
        exec: (script) => db.exec(script),
        query: (sql, values) => db.query(sql, values, options),
        copy: (table, chunks) => db.exec(`COPY ${table} FROM '/dev/blob'`, { blob: new Blob([...chunks]) }),
    });
}


/***/ }),

/***/ 5624:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ engineOn)
});

// UNUSED EXPORTS: sqlState

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/values/frame.ts
var values_frame = __webpack_require__(6362);
// EXTERNAL MODULE: ./src/targets/node/calling/failure.ts + 1 modules
var failure = __webpack_require__(6123);
// EXTERNAL MODULE: ./src/targets/sql/protocol.ts
var protocol = __webpack_require__(2984);
// EXTERNAL MODULE: ./src/targets/sql/worker/engine.ts
var engine = __webpack_require__(6151);
// EXTERNAL MODULE: ../deps/node_modules/apache-arrow/type.mjs
var apache_arrow_type = __webpack_require__(3992);
// EXTERNAL MODULE: ../deps/node_modules/apache-arrow/fb/precision.mjs
var precision = __webpack_require__(2365);
// EXTERNAL MODULE: ../deps/node_modules/postgres-array/index.js
var postgres_array = __webpack_require__(3539);
// EXTERNAL MODULE: ./src/values/arrow/dtype.ts
var arrow_dtype = __webpack_require__(8325);
// EXTERNAL MODULE: ./src/values/arrow/types.ts
var types = __webpack_require__(9000);
// EXTERNAL MODULE: ./src/values/numbers.ts
var numbers = __webpack_require__(8133);
// EXTERNAL MODULE: ./src/values/time.ts
var time = __webpack_require__(2138);
// EXTERNAL MODULE: ./src/values/value.ts
var values_value = __webpack_require__(5634);
;// CONCATENATED MODULE: ./src/targets/sql/worker/postgres-values.ts









// Values travel as PostgreSQL's own text, which is exact. The drivers' parsers round times and decimals.
const TYPE_NAMES = {
    null: "text",
    boolean: "boolean",
    string: "text",
    binary: "bytea",
    date: "date",
    time: "time",
    duration: "interval",
};
function typeName(type) {
    if (apache_arrow_type/* DataType */.pe.isInt(type)) {
        const bits = type.bitWidth * (type.isSigned ? 1 : 2);
        return bits > 64 ? "numeric(20)" : `int${Math.max(bits, 16) / 8}`;
    }
    if (apache_arrow_type/* DataType */.pe.isFloat(type))
        return type.precision === precision/* Precision */.j.DOUBLE ? "float8" : "float4";
    if (apache_arrow_type/* DataType */.pe.isDecimal(type))
        return `numeric(${type.precision}, ${type.scale})`;
    if (apache_arrow_type/* DataType */.pe.isTimestamp(type))
        return type.timezone ? "timestamptz" : "timestamp";
    const { family, name } = (0,types/* columnType */.DW)(type);
    const [item] = (0,types/* childTypes */.az)(type);
    const found = family === "list" && (0,types/* childTypes */.az)(item).length === 0 ? `${typeName(item)}[]` : TYPE_NAMES[family];
    if (!found)
        throw new failure/* Failure */.HR(`cannot be given a ${name}, since PostgreSQL has no such type.`);
    return found;
}
/** A parameter has the type that its literal would have. Text and null take theirs from where they stand. */
function parameterMark(position, value) {
    const isUntyped = (item) => item === null || typeof item === "string";
    if (isUntyped(value) || ((0,values_value/* isList */.Lv)(value) && value.items.every(isUntyped)))
        return `$${position}`;
    const type = (0,types/* arrowTypeOf */.$W)([value]);
    if (!type)
        throw new failure/* Failure */.HR("has a parameter that mixes types, which PostgreSQL cannot bind.");
    const isSmall = typeof value === "bigint" && BigInt.asIntN(32, value) === value;
    return `($${position}::${isSmall ? "int4" : typeName(type)})`;
}
function textOf(value) {
    if (value === null)
        return null;
    if (typeof value !== "object")
        return Object.is(value, -0) ? "-0" : String(value);
    switch (value.kind) {
        case "decimal":
            return (0,numbers/* formatDecimal */.zJ)(value);
        case "bytes":
            return `\\x${Buffer.from(value.bytes).toString("hex")}`;
        case "date":
            return (0,time/* formatDay */.im)(value.ns);
        case "time":
            return (0,time/* formatClock */.ei)(value.ns);
        case "datetime":
            return `${(0,time/* formatDay */.im)(value.ns)} ${(0,time/* formatClock */.ei)(value.ns)}${value.zone === undefined ? "" : "+00"}`;
        case "duration":
            return `${value.ns / time/* HOUR */.dp} hours ${(value.ns % time/* HOUR */.dp) / time/* MICROSECOND */.X0} microseconds`;
        default: {
            const items = ((0,values_value/* isList */.Lv)(value) ? value.items : []).map(textOf);
            return `{${items.map((item) => (item === null ? "NULL" : `"${item.replace(/["\\]/g, "\\$&")}"`)).join()}}`;
        }
    }
}
const ESCAPES = { "\\": "\\\\", "\t": "\\t", "\n": "\\n", "\r": "\\r" };
const ROWS_IN_A_CHUNK = 4096;
function copyCell(cell) {
    if (typeof cell === "number" && cell !== 0)
        return String(cell);
    return textOf(cell)?.replace(/[\\\t\n\r]/g, (character) => ESCAPES[character]) ?? "\\N";
}
/** A frame in COPY's text format. */
function* copyChunks({ columns, rows }) {
    for (let start = 0; start < rows; start += ROWS_IN_A_CHUNK) {
        let text = "";
        for (let row = start; row < Math.min(rows, start + ROWS_IN_A_CHUNK); row++) {
            for (let at = 0; at < columns.length; at++) {
                text += copyCell(columns[at].cell(row)) + (at + 1 < columns.length ? "\t" : "\n");
            }
        }
        yield Buffer.from(text);
    }
}
const readInterval = (text) => {
    const match = /^(?:([+-]?\d+) days? ?)?(?:([+-]?)(\d+)(:\d\d:[\d.]+))?$/.exec(text);
    if (!match)
        return undefined;
    const [, days = "0", sign, hours = "0", rest = ":00"] = match;
    const clock = BigInt(hours) * time/* HOUR */.dp + (0,time/* parseClock */.gS)(`0${rest}`);
    return { kind: "duration", ns: BigInt(days) * time/* DAY */.d_ + (sign === "-" ? -clock : clock) };
};
const readTime = (text) => {
    const ns = (0,time/* parseClock */.gS)(text);
    return ns === undefined ? undefined : { kind: "time", ns };
};
/** Each built-in type's OID, that of its array, and its dtype, which `numeric` has only cell by cell. */
const TYPES = [
    [16, 1000, "boolean", (text) => text === "t"],
    [17, 1001, "binary", (text) => ({ kind: "bytes", bytes: Buffer.from(text.slice(2), "hex") })],
    [20, 1016, "int64", BigInt],
    [21, 1005, "int16", BigInt],
    [23, 1007, "int32", BigInt],
    [25, 1009, "string", String],
    [700, 1021, "float32", (text) => Math.fround(Number(text))],
    [701, 1022, "float64", Number],
    [1043, 1015, "string", String],
    [1082, 1182, "date", time/* parseIso */.P$],
    [1083, 1183, "time", readTime],
    [1114, 1115, "datetime", time/* parseIso */.P$],
    [1184, 1185, "datetime", time/* parseIso */.P$],
    [1186, 1187, "duration", readInterval],
    [1700, 1231, undefined, (text) => (0,numbers/* parseDecimal */.$Q)(text) ?? Number(text)],
    [2950, 2951, undefined, (text) => ({ kind: "opaque", type: "UUID", text })],
];
const TIMESTAMPTZ = 1184;
/** A result column. Any other type, such as an enum or JSON, is its text. */
function columnFrom(name, typeId, texts) {
    const [oid, , dtype, read] = TYPES.find((type) => type[0] === typeId || type[1] === typeId) ?? [
        typeId,
        0,
        "string",
        String,
    ];
    let isTyped = dtype !== undefined && oid === typeId;
    const cellOf = (text) => {
        if (Array.isArray(text))
            return (0,values_value/* listOf */.c3)(text.map(cellOf));
        const cell = text === null ? null : read(text);
        isTyped &&= cell !== undefined;
        return cell === undefined ? { kind: "opaque", type: dtype, text: text } : cell;
    };
    const cells = texts.map((text) => cellOf(oid === typeId || text === null ? text : (0,postgres_array/* parse */.q)(text)));
    return (0,engine/* resultColumn */.UM)(name, isTyped ? (0,arrow_dtype/* parseDtype */.i)(dtype, oid === TIMESTAMPTZ ? "UTC" : undefined) : undefined, cells);
}

;// CONCATENATED MODULE: ./src/targets/sql/worker/postgres.ts






/** How values are written and read, whatever the server's own defaults are. */
const SETTINGS = [
    "TimeZone = 'UTC'",
    "DateStyle = 'ISO, MDY'",
    "IntervalStyle = 'postgres'",
    "extra_float_digits = 3",
    "bytea_output = 'hex'",
    "standard_conforming_strings = on",
    // Kept datasets wait in an open transaction while other cases run.
    "idle_in_transaction_session_timeout = 0",
];
/** SQLSTATE classes of the connection, the transaction, privileges, resources and the server itself. */
const BREAKDOWNS = /^(08|25|28|3B|40|42501|53|55P03|57|58|F0|XX)/;
/** The planner's guesses are poor for a new table, which only matters once it has some size. */
const ANALYZED_ROWS = 1000;
const MAX_NAME_BYTES = 63;
const sqlState = (error) => error instanceof Error && "severity" in error && "code" in error ? String(error.code) : undefined;
/** It never quotes the error, whose text may hold the address, the user or the database. */
function breakdown(error) {
    if (error instanceof failure/* Failure */.HR || error instanceof engine/* QueryError */.lr)
        return error;
    const state = sqlState(error);
    if (state === undefined || /^(08|57P)/.test(state))
        return new failure/* Failure */.HR("lost its connection to PostgreSQL.");
    if (state === "57014")
        return new failure/* Failure */.HR("was cancelled by PostgreSQL. If it is only slow, raise timeout_seconds.");
    const hint = /^(42501|25006)$/.test(state)
        ? " Its role must be allowed to create a schema and to use all that the query names."
        : "";
    return new failure/* Failure */.HR(`could not be run by PostgreSQL (SQLSTATE ${state}).${hint}`);
}
/**
 * Nothing is ever committed. Each database is a schema inside a savepoint of one transaction, and is the whole search
 * path, so a name that the query leaves unqualified cannot reach a real table.
 */
async function engineOn(session, timeoutSeconds) {
    const prefix = `parity_${(0,external_node_crypto_.randomBytes)(8).toString("hex")}`;
    const guarded = (work) => work.catch((error) => Promise.reject(breakdown(error)));
    const exec = (...statements) => guarded(session.exec(statements.join(";")));
    const undo = (savepoint) => exec(`ROLLBACK TO ${savepoint}`, `RELEASE ${savepoint}`);
    // A worker that times out is killed, which a server would only notice once the query is done.
    const timeout = () => timeoutSeconds ? [`SET LOCAL statement_timeout = ${Math.ceil(timeoutSeconds() + 1) * 1000}`] : [];
    let depth = 0;
    async function execute(statement, parameters) {
        const [sql, values] = (0,engine/* numbered */.jN)(statement, parameters, parameterMark);
        try {
            return await session.query(sql, values.map(textOf));
        }
        catch (error) {
            const state = sqlState(error);
            if (state === undefined || BREAKDOWNS.test(state))
                throw breakdown(error);
            const { message, position = "1" } = error;
            const before = [...sql].slice(0, Number(position) - 1).join("");
            const stable = message.replace(new RegExp(`${prefix}_\\d+`, "g"), "parity");
            throw engine/* QueryError */.lr.at(statement, before, { module: "postgres", type: `SQLSTATE_${state}`, message: stable });
        }
    }
    async function load(table) {
        const name = (0,protocol/* quoteName */.A)(table.name);
        if (table.frame.rows > 0)
            await guarded(session.copy(name, copyChunks(table.frame)));
        if (table.frame.rows >= ANALYZED_ROWS)
            await exec(`ANALYZE ${name}`);
    }
    async function open(tables, setup, parameters) {
        const names = tables.flatMap(({ name, frame }) => [name, ...frame.columns.map((column) => column.name)]);
        const unfit = names.find((name) => name === "" || Buffer.byteLength(name) > MAX_NAME_BYTES);
        if (unfit !== undefined)
            throw new failure/* Failure */.HR(`cannot be given "${unfit}": PostgreSQL's names have 1 to 63 bytes.`);
        const definitions = tables.map((table) => (0,engine/* createTable */.ZR)(table, typeName));
        const [isFirst, schema] = [depth === 0, `${prefix}_${++depth}`];
        const close = async () => {
            depth--;
            await (isFirst ? exec("ROLLBACK") : undo(schema));
        };
        const begin = isFirst ? ["BEGIN", ...SETTINGS.map((setting) => `SET LOCAL ${setting}`)] : [`SAVEPOINT ${schema}`];
        await exec(...begin, ...timeout(), `CREATE SCHEMA ${schema}`, `SET LOCAL search_path = ${schema}`, ...definitions);
        for (const table of tables)
            await load(table);
        return {
            close,
            async run(statements, given) {
                await exec("SAVEPOINT parity_query", `SET LOCAL search_path = ${schema}`, ...timeout());
                try {
                    // What a set-up makes outside the schema, such as a temporary view, would clash with another database's.
                    for (const statement of setup)
                        await execute(statement, parameters);
                    let result;
                    for (const statement of statements)
                        result = await execute(statement, given);
                    const { fields, rows } = result;
                    if (fields.length === 0)
                        throw (0,engine/* noResult */.p3)(statements.at(-1));
                    return (0,values_frame/* frameOf */.Dm)(fields.map(({ name, dataTypeID }, at) => columnFrom(name, dataTypeID, rows.map((row) => row[at]))));
                }
                finally {
                    await undo("parity_query");
                }
            },
        };
    }
    const { rows } = await guarded(session.query("SHOW server_version", []));
    return { version: rows[0][0].split(" ")[0], open };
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


/***/ }),

/***/ 5824:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


var _a;
Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.unload = exports.load = exports.onExit = exports.signals = void 0;
// Note: since nyc uses this module to output coverage, any lines
// that are in the direct sync flow of nyc's outputCoverage are
// ignored, since we can never get coverage for them.
// grab a reference to node's real process object right away
const signals_js_1 = __webpack_require__(9401);
Object.defineProperty(exports, "signals", ({ enumerable: true, get: function () { return signals_js_1.signals; } }));
const processOk = (process) => !!process &&
    typeof process === 'object' &&
    typeof process.removeListener === 'function' &&
    typeof process.emit === 'function' &&
    typeof process.reallyExit === 'function' &&
    typeof process.listeners === 'function' &&
    typeof process.kill === 'function' &&
    typeof process.pid === 'number' &&
    typeof process.on === 'function';
const kExitEmitter = Symbol.for('signal-exit emitter');
const global = globalThis;
const ObjectDefineProperty = Object.defineProperty.bind(Object);
// teeny special purpose ee
class Emitter {
    emitted = {
        afterExit: false,
        exit: false,
    };
    listeners = {
        afterExit: [],
        exit: [],
    };
    count = 0;
    id = Math.random();
    constructor() {
        if (global[kExitEmitter]) {
            return global[kExitEmitter];
        }
        ObjectDefineProperty(global, kExitEmitter, {
            value: this,
            writable: false,
            enumerable: false,
            configurable: false,
        });
    }
    on(ev, fn) {
        this.listeners[ev].push(fn);
    }
    removeListener(ev, fn) {
        const list = this.listeners[ev];
        const i = list.indexOf(fn);
        /* c8 ignore start */
        if (i === -1) {
            return;
        }
        /* c8 ignore stop */
        if (i === 0 && list.length === 1) {
            list.length = 0;
        }
        else {
            list.splice(i, 1);
        }
    }
    emit(ev, code, signal) {
        if (this.emitted[ev]) {
            return false;
        }
        this.emitted[ev] = true;
        let ret = false;
        for (const fn of this.listeners[ev]) {
            ret = fn(code, signal) === true || ret;
        }
        if (ev === 'exit') {
            ret = this.emit('afterExit', code, signal) || ret;
        }
        return ret;
    }
}
class SignalExitBase {
}
const signalExitWrap = (handler) => {
    return {
        onExit(cb, opts) {
            return handler.onExit(cb, opts);
        },
        load() {
            return handler.load();
        },
        unload() {
            return handler.unload();
        },
    };
};
class SignalExitFallback extends SignalExitBase {
    onExit() {
        return () => { };
    }
    load() { }
    unload() { }
}
class SignalExit extends SignalExitBase {
    // "SIGHUP" throws an `ENOSYS` error on Windows,
    // so use a supported signal instead
    /* c8 ignore start */
    #hupSig = process.platform === 'win32' ? 'SIGINT' : 'SIGHUP';
    /* c8 ignore stop */
    #emitter = new Emitter();
    #process;
    #originalProcessEmit;
    #originalProcessReallyExit;
    #sigListeners = {};
    #loaded = false;
    constructor(process) {
        super();
        this.#process = process;
        // { <signal>: <listener fn>, ... }
        this.#sigListeners = {};
        for (const sig of signals_js_1.signals) {
            this.#sigListeners[sig] = () => {
                // If there are no other listeners, an exit is coming!
                // Simplest way: remove us and then re-send the signal.
                // We know that this will kill the process, so we can
                // safely emit now.
                const listeners = this.#process.listeners(sig);
                let { count } = this.#emitter;
                // This is a workaround for the fact that signal-exit v3 and signal
                // exit v4 are not aware of each other, and each will attempt to let
                // the other handle it, so neither of them do. To correct this, we
                // detect if we're the only handler *except* for previous versions
                // of signal-exit, and increment by the count of listeners it has
                // created.
                /* c8 ignore start */
                const p = process;
                if (typeof p.__signal_exit_emitter__ === 'object' &&
                    typeof p.__signal_exit_emitter__.count === 'number') {
                    count += p.__signal_exit_emitter__.count;
                }
                /* c8 ignore stop */
                if (listeners.length === count) {
                    this.unload();
                    const ret = this.#emitter.emit('exit', null, sig);
                    /* c8 ignore start */
                    const s = sig === 'SIGHUP' ? this.#hupSig : sig;
                    if (!ret)
                        process.kill(process.pid, s);
                    /* c8 ignore stop */
                }
            };
        }
        this.#originalProcessReallyExit = process.reallyExit;
        this.#originalProcessEmit = process.emit;
    }
    onExit(cb, opts) {
        /* c8 ignore start */
        if (!processOk(this.#process)) {
            return () => { };
        }
        /* c8 ignore stop */
        if (this.#loaded === false) {
            this.load();
        }
        const ev = opts?.alwaysLast ? 'afterExit' : 'exit';
        this.#emitter.on(ev, cb);
        return () => {
            this.#emitter.removeListener(ev, cb);
            if (this.#emitter.listeners['exit'].length === 0 &&
                this.#emitter.listeners['afterExit'].length === 0) {
                this.unload();
            }
        };
    }
    load() {
        if (this.#loaded) {
            return;
        }
        this.#loaded = true;
        // This is the number of onSignalExit's that are in play.
        // It's important so that we can count the correct number of
        // listeners on signals, and don't wait for the other one to
        // handle it instead of us.
        this.#emitter.count += 1;
        for (const sig of signals_js_1.signals) {
            try {
                const fn = this.#sigListeners[sig];
                if (fn)
                    this.#process.on(sig, fn);
            }
            catch (_) { }
        }
        this.#process.emit = (ev, ...a) => {
            return this.#processEmit(ev, ...a);
        };
        this.#process.reallyExit = (code) => {
            return this.#processReallyExit(code);
        };
    }
    unload() {
        if (!this.#loaded) {
            return;
        }
        this.#loaded = false;
        signals_js_1.signals.forEach(sig => {
            const listener = this.#sigListeners[sig];
            /* c8 ignore start */
            if (!listener) {
                throw new Error('Listener not defined for signal: ' + sig);
            }
            /* c8 ignore stop */
            try {
                this.#process.removeListener(sig, listener);
                /* c8 ignore start */
            }
            catch (_) { }
            /* c8 ignore stop */
        });
        this.#process.emit = this.#originalProcessEmit;
        this.#process.reallyExit = this.#originalProcessReallyExit;
        this.#emitter.count -= 1;
    }
    #processReallyExit(code) {
        /* c8 ignore start */
        if (!processOk(this.#process)) {
            return 0;
        }
        this.#process.exitCode = code || 0;
        /* c8 ignore stop */
        this.#emitter.emit('exit', this.#process.exitCode, null);
        return this.#originalProcessReallyExit.call(this.#process, this.#process.exitCode);
    }
    #processEmit(ev, ...args) {
        const og = this.#originalProcessEmit;
        if (ev === 'exit' && processOk(this.#process)) {
            if (typeof args[0] === 'number') {
                this.#process.exitCode = args[0];
                /* c8 ignore start */
            }
            /* c8 ignore start */
            const ret = og.call(this.#process, ev, ...args);
            /* c8 ignore start */
            this.#emitter.emit('exit', this.#process.exitCode, null);
            /* c8 ignore stop */
            return ret;
        }
        else {
            return og.call(this.#process, ev, ...args);
        }
    }
}
const process = globalThis.process;
// wrap so that we call the method on the actual handler, without
// exporting it directly.
_a = signalExitWrap(processOk(process) ? new SignalExit(process) : new SignalExitFallback()), 
/**
 * Called when the process is exiting, whether via signal, explicit
 * exit, or running out of stuff to do.
 *
 * If the global process object is not suitable for instrumentation,
 * then this will be a no-op.
 *
 * Returns a function that may be used to unload signal-exit.
 */
exports.onExit = _a.onExit, 
/**
 * Load the listeners.  Likely you never need to call this, unless
 * doing a rather deep integration with signal-exit functionality.
 * Mostly exposed for the benefit of testing.
 *
 * @internal
 */
exports.load = _a.load, 
/**
 * Unload the listeners.  Likely you never need to call this, unless
 * doing a rather deep integration with signal-exit functionality.
 * Mostly exposed for the benefit of testing.
 *
 * @internal
 */
exports.unload = _a.unload;
//# sourceMappingURL=index.js.map

/***/ }),

/***/ 9401:
/***/ ((__unused_webpack_module, exports) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.signals = void 0;
/**
 * This is not the set of all possible signals.
 *
 * It IS, however, the set of all signals that trigger
 * an exit on either Linux or BSD systems.  Linux is a
 * superset of the signal names supported on BSD, and
 * the unknown signals just fail to register, so we can
 * catch that easily enough.
 *
 * Windows signals are a different set, since there are
 * signals that terminate Windows processes, but don't
 * terminate (or don't even exist) on Posix systems.
 *
 * Don't bother with SIGKILL.  It's uncatchable, which
 * means that we can't fire any callbacks anyway.
 *
 * If a user does happen to register a handler on a non-
 * fatal signal like SIGWINCH or something, and then
 * exit, it'll end up firing `process.emit('exit')`, so
 * the handler will be fired anyway.
 *
 * SIGBUS, SIGFPE, SIGSEGV and SIGILL, when not raised
 * artificially, inherently leave the process in a
 * state from which it is not safe to try and enter JS
 * listeners.
 */
exports.signals = [];
exports.signals.push('SIGHUP', 'SIGINT', 'SIGTERM');
if (process.platform !== 'win32') {
    exports.signals.push('SIGALRM', 'SIGABRT', 'SIGVTALRM', 'SIGXCPU', 'SIGXFSZ', 'SIGUSR2', 'SIGTRAP', 'SIGSYS', 'SIGQUIT', 'SIGIOT'
    // should detect profiler and enable/disable accordingly.
    // see #21
    // 'SIGPROF'
    );
}
if (process.platform === 'linux') {
    exports.signals.push('SIGIO', 'SIGPOLL', 'SIGPWR', 'SIGSTKFLT');
}
//# sourceMappingURL=signals.js.map

/***/ })

};
