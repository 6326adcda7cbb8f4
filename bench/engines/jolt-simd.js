// The multithread build, the only published one with SIMD, run with no worker threads.
import load from 'jolt-physics/wasm-multithread';
import { adapter } from './shared/jolt.js';

export const files = ['js', 'wasm'].map((ext) => `node_modules/jolt-physics/dist/jolt-physics.multithread.wasm.${ext}`);
export const create = adapter(await load());
