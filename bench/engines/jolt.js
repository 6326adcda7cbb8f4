// The single-threaded build, which has no SIMD.
import load from 'jolt-physics/wasm';
import { adapter } from './shared/jolt.js';

export const files = ['js', 'wasm'].map((ext) => `node_modules/jolt-physics/dist/jolt-physics.wasm.${ext}`);
export const create = adapter(await load());
