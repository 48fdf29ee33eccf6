// Loads battleship.wasm, and holds the header's conventions for errors, text, lists and handles.
//
// Reading a caller's list or object may run its code, which may free a handle or call the module.
// So every method reads those first, and takes the addresses of its handles last.

import { NONE, Status } from './constants.js';

/** @typedef {(...parameters: any[]) => any} Export */
/** @typedef {Uint8Array | Int8Array | Int32Array | Float64Array} Buffer */
/** @typedef {number | bigint | Buffer} Argument */
/** @typedef {number | bigint} Seed Any integer, taken modulo 2 ** 64. */
/** @typedef {{work?: number, megabytes?: number}} Limits Work is in units of roughly 1 µs. */

const MAX_CELLS = 676;

async function download() {
  const url = new URL('battleship.wasm', import.meta.url);
  if (url.protocol === 'file:') return (await import('node:fs/promises')).readFile(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status} ${response.statusText}`);
  return response.arrayBuffer();
}

const { instance } = await WebAssembly.instantiate(await download(), {
  // Growing the memory empties every view of it.
  env: { emscripten_notify_memory_growth: () => (words = new Int32Array(memory.buffer)) },
});
const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);

/** The functions of the header, as they are. */
export const c = /** @type {Record<string, Export>} */ (instance.exports);

/** The memory, for the few calls that are made too often to go through `call`. */
export let words = new Int32Array(memory.buffer);

c._initialize();

/** Room for their arguments and results: at most a count and a list of every cell. */
export const scratch = /** @type {number} */ (c.malloc(4 + 4 * MAX_CELLS));

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/**
 * The NUL-terminated string at an address.
 * @param {number} address
 * @param {ArrayBufferLike} buffer
 */
export function stringAt(address, buffer = memory.buffer) {
  const bytes = new Uint8Array(buffer, address);
  return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
}

/** An error, a violation and a finding all end with a reason of 32 bytes, and 512 of arguments. */
export const REASON_BYTES = 32 + 512;

/** @param {Int32Array} filled One of those structs. */
export function reasonOut({ buffer, byteLength }) {
  const start = byteLength - REASON_BYTES;
  const lines = stringAt(start + 32, buffer).split('\n');
  return { reason: stringAt(start, buffer), arguments: lines.slice(0, -1) };
}

/** A call failed, and changed nothing. */
export class BattleshipError extends Error {
  /**
   * @param {number} status
   * @param {Int32Array} [details] A bship_error.
   */
  constructor(status, details) {
    const [, , line = 0, column = 0, cell = NONE, shot = NONE] = details ?? [];
    const cause = details ? stringAt(24, details.buffer) : stringAt(c.bship_status_text(status));
    super(line ? `line ${line}, column ${column}: ${cause}` : cause);
    this.name = 'BattleshipError';
    /** One of `Status`. */
    this.status = status;
    /** The line of the text, from 1; or 0. */
    this.line = line;
    /** The character in that line, from 1; or 0. */
    this.column = column;
    /** The cell at fault, or `NONE`. */
    this.cell = cell;
    /** The index of the reply at fault, or `NONE`. */
    this.shot = shot;
    const why = details && reasonOut(details);
    /** A key of `CATALOGUE`. */
    this.reason = why?.reason ?? stringAt(c.bship_status_reason(status));
    /** What fills the reason's sentence. */
    this.arguments = why?.arguments ?? [];
  }
}

/**
 * WebAssembly would quietly read `undefined`, 0.5 and 2 ** 32 all as cell 0.
 * @param {number} value
 */
export function int(value) {
  if ((value | 0) !== value) throw new TypeError(`${value} is not a 32-bit integer`);
  return value;
}

/**
 * `BigInt` would also take an object, and run its code.
 * @param {Seed} seed
 */
export function seedIn(seed) {
  if (Object(seed) === seed) throw new TypeError('a seed is a number or a bigint');
  return BigInt(seed);
}

/** @param {number} status */
export function check(status) {
  if (status) throw new BattleshipError(status);
}

/**
 * Calls a function and returns its status. A typed array goes as a pointer to a copy, which is
 * then copied back.
 * @param {Export} callee
 * @param {Argument[]} parameters
 * @returns {number}
 */
export function attempt(callee, ...parameters) {
  /** @type {[Buffer, number][]} */
  const lent = [];
  /** @type {(buffer: Buffer, address: number) => Buffer} */
  const mirror = (buffer, address) =>
    new /** @type {any} */ (buffer.constructor)(memory.buffer, address, buffer.length);
  try {
    const status = callee(...parameters.map((parameter) => {
      if (typeof parameter === 'bigint') return parameter;
      if (!ArrayBuffer.isView(parameter)) return int(parameter);
      const address = c.malloc(parameter.byteLength);
      if (!address) throw new BattleshipError(Status.MEMORY);
      lent.push([parameter, address]);
      mirror(parameter, address).set(parameter);
      return address;
    }));
    for (const [buffer, address] of lent) buffer.set(mirror(buffer, address));
    return status;
  } finally {
    for (const [, address] of lent) c.free(address);
  }
}

/**
 * As `attempt`, but throws on failure.
 * @param {Export} callee
 * @param {Argument[]} parameters
 */
export function call(callee, ...parameters) {
  check(attempt(callee, ...parameters));
}

/**
 * As `call`, for a function whose last parameter is a bship_error.
 * @param {Export} callee
 * @param {Argument[]} parameters
 */
export function callDetailed(callee, ...parameters) {
  const details = struct(256 + REASON_BYTES);
  const status = attempt(callee, ...parameters, details);
  if (status) throw new BattleshipError(status, details);
}

/**
 * A struct that starts with its own size, as 32-bit words.
 * @param {number} bytes
 * @param {number[]} fields
 */
export function struct(bytes, ...fields) {
  const made = new Int32Array(bytes / 4);
  made.set([bytes, ...fields.map(int)]);
  return made;
}

/**
 * A 64-bit field of a struct, as its two words.
 * @param {Seed} value
 */
export function wide(value) {
  return [0n, 32n].map((shift) => Number(BigInt.asIntN(32, BigInt(value) >> shift)));
}

/** @param {Limits} limits */
export function limitsIn({ work = 0, megabytes = 0 }) {
  if (work < 0 || megabytes < 0) throw new BattleshipError(Status.RANGE);
  return struct(16, megabytes, ...wide(work));
}

/**
 * @param {string} text
 * @returns {Argument[]}
 */
export function textIn(text) {
  if (typeof text !== 'string') throw new TypeError(`${text} is not a string`);
  const bytes = encoder.encode(text);
  return [bytes, bytes.length];
}

/**
 * @param {Export} write
 * @param {Argument[]} parameters
 */
export function textOut(write, ...parameters) {
  const length = Int32Array.of(4095);
  for (;;) {
    const bytes = new Uint8Array(length[0] + 1);
    const status = attempt(write, ...parameters, bytes, bytes.length, length);
    if (status === Status.BUFFER) continue;
    check(status);
    return decoder.decode(bytes.subarray(0, length[0]));
  }
}

/**
 * Puts a list of cells, or a struct, in `scratch`, and returns its length.
 * @param {ArrayLike<number>} numbers
 */
export function fillScratch(numbers) {
  const count = int(numbers.length);
  if (count > MAX_CELLS) throw new BattleshipError(Status.TOO_LARGE);
  // A getter may use `scratch` too, so nothing is written until all is read.
  const copy = [];
  for (let i = 0; i < count; i++) copy.push(int(numbers[i]));
  for (let i = 0; i < count; i++) words[scratch / 4 + i] = copy[i];
  return count;
}

/**
 * Calls a function whose last parameters are a list of cells, its capacity and its count.
 * @param {(cells: number, capacity: number, count: number) => number} write
 */
export function cellsOut(write) {
  check(write(scratch + 4, MAX_CELLS, scratch));
  const cells = [];
  for (let i = 1; i <= words[scratch / 4]; i++) cells.push(words[scratch / 4 + i]);
  return cells;
}

/**
 * @typedef {object} View
 * @property {Uint8Array} states A `Cell` for each cell.
 * @property {Int8Array} ships The ship seen in each cell, or `NONE`.
 */

/**
 * @param {number} cells
 * @param {Export} fill
 * @param {Argument[]} parameters
 * @returns {View}
 */
export function viewOut(cells, fill, ...parameters) {
  const view = { states: new Uint8Array(cells), ships: new Int8Array(cells) };
  call(fill, ...parameters, view.states, view.ships, cells);
  return view;
}

/** @param {Export} nameOf */
export function namesOut(nameOf) {
  const names = [];
  while (nameOf(names.length)) names.push(stringAt(nameOf(names.length)));
  return Object.freeze(names);
}

/**
 * @template T
 * @param {number} length
 * @param {(index: number) => T} item
 */
export function listOf(length, item) {
  return Array.from({ length }, (_, index) => item(index));
}

/** A new handle of the library, on its way into a constructor. */
export class Made {
  /**
   * @param {typeof call} caller `call` or `callDetailed`.
   * @param {Export} make A function whose next parameter receives the handle.
   * @param {Argument[]} parameters
   */
  constructor(caller, make, ...parameters) {
    caller(make, ...parameters, scratch);
    this.address = words[scratch / 4];
  }
}

/** @type {FinalizationRegistry<[Export, number]>} */
const abandoned = new FinalizationRegistry(([free, address]) => free(address));

/** Owns one handle of the library. */
export class Handle {
  #address;
  #free;

  /**
   * @param {Made} made
   * @param {Export} free
   */
  constructor(made, free) {
    if (!(made instanceof Made)) throw new TypeError('too many arguments');
    const { address } = made;
    this.#address = address;
    this.#free = free;
    abandoned.register(this, [free, address], this);
  }

  /** Frees the handle now. Otherwise the garbage collector will, between turns of the event loop. */
  free() {
    abandoned.unregister(this);
    this.#free(this.#address);
    this.#address = 0;
  }

  /**
   * The address of a handle that must be of this class, for calls into `c`; 0 for null.
   * @param {Handle | null} handle
   */
  static at(handle) {
    if (handle === null) return 0;
    const address = handle instanceof this && handle.#address;
    if (!address) throw new TypeError(`expected a ${this.name} that has not been freed`);
    return address;
  }
}
