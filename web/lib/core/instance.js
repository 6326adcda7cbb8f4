// The one WebAssembly instance, and views on its memory.
import * as C from '#built/constants.js';
import { decode } from './decode.js';

function compile() {
  if (typeof WebAssembly !== 'object') {
    throw new Error(
      'Carom needs WebAssembly, which is switched off here. Turn it on, or leave lockdown mode for this site.',
    );
  }
  const bytes = decode();
  try {
    return new WebAssembly.Module(bytes);
  } catch (cause) {
    const browsers = 'Use Chrome 115, Firefox 93, Safari 16.4, Node 18 or later.';
    let remedy = "this page forbids WebAssembly. Add 'wasm-unsafe-eval' to script-src in its Content-Security-Policy.";
    if (cause instanceof RangeError) remedy = `this browser compiles only 4 KB of WebAssembly at once. ${browsers}`;
    else if (!WebAssembly.validate(bytes)) remedy = `this browser has no WebAssembly SIMD. ${browsers}`;
    throw new Error(`Carom cannot start: ${remedy}`, { cause });
  }
}

const FAULTS = {
  [C.FAULT_MEMORY]: 'out of memory. Remove bodies, or destroy worlds that are no longer needed',
  [C.FAULT_BODIES]: `a world holds at most ${C.MAX_BODIES} bodies. Remove some first`,
  [C.FAULT_PAIRS]: `more than ${C.MAX_PAIRS} pairs of bodies are in contact or about to be. Spread the bodies out, slow them down or remove some`,
  [C.FAULT_EVENTS]: `more than ${C.MAX_EVENTS} events in one step. Take shorter steps, or remove bodies`,
};

/**
 * What the core calls when it runs out of memory or passes a limit.
 * @param {number} cause
 */
function fault(cause) {
  core._emscripten_stack_restore(stackTop); // The exception skips the C functions' own clean-up.
  throw new RangeError(`Carom: ${FAULTS[cause]}.`);
}

const compiled = compile(); // First, since it explains a missing WebAssembly.
const { exports } = new WebAssembly.Instance(compiled, {
  env: { fault, grown: () => Object.assign(heap, viewsOfMemory()) },
});

/** The functions of the public C headers. */
export const core = /** @type {Record<string, (...numbers: number[]) => number>} */ (exports);

function viewsOfMemory() {
  const { buffer } = /** @type {WebAssembly.Memory} */ (exports.memory);
  return {
    u8: new Uint8Array(buffer),
    u16: new Uint16Array(buffer),
    u32: new Uint32Array(buffer),
    f32: new Float32Array(buffer),
    f64: new Float64Array(buffer),
  };
}

/** Views on the core's memory. They are replaced when it grows, so read them afresh after each call into the core. */
export const heap = viewsOfMemory();

core._initialize();
const stackTop = core.emscripten_stack_get_current();

let inboxAddress = 0;
let inboxBytes = 0;

/**
 * The address of the buffer that carries arguments into the core. Its contents are kept when it grows and moves.
 * @param {number} bytes how much of it is needed
 */
export function inbox(bytes) {
  if (bytes > inboxBytes) {
    const wanted = Math.min(Math.max(bytes, 4096), 0xffffffff);
    inboxAddress = core.carom_inbox(wanted);
    inboxBytes = wanted;
  }
  return inboxAddress;
}

/**
 * Puts floats in the inbox, and gives their address.
 * @param {ArrayLike<number>} numbers
 */
export function sendFloats(numbers) {
  const address = inbox(4 * numbers.length);
  heap.f32.set(numbers, address >>> 2);
  return address;
}

/**
 * The same for whole numbers.
 * @param {ArrayLike<number>} numbers
 */
export function sendWords(numbers) {
  const address = inbox(4 * numbers.length);
  heap.u32.set(numbers, address >>> 2);
  return address;
}

/**
 * Puts doubles and then other numbers in the inbox, and gives both addresses. The second is 0 for no numbers.
 * @param {ArrayLike<number>} doubles
 * @param {number[]} rest
 * @param {'u32' | 'f32'} [view] that those are written through
 */
export function sendDoubles(doubles, rest, view = 'u32') {
  const address = inbox(8 * doubles.length + 4 * rest.length);
  heap.f64.set(doubles, address >>> 3);
  heap[view].set(rest, (address >>> 2) + 2 * doubles.length);
  return [address, rest.length && address + 8 * doubles.length];
}

/**
 * A copy of the words that a call into the core has just listed.
 * @param {number} count
 */
export function found(count) {
  const at = core.carom_found() >>> 2;
  return heap.u32.slice(at, at + count);
}

/**
 * The floats that a call into the core writes at the address that it is given.
 * @param {number} count
 * @param {(address: number) => void} write
 */
export function receiveFloats(count, write) {
  const address = inbox(4 * count);
  write(address);
  return Array.from(heap.f32.subarray(address >>> 2, (address >>> 2) + count));
}
