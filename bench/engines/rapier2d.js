// Rapier 2D, built with SIMD.
import R from '@dimforge/rapier2d-simd-compat';
import { adapter } from './shared/rapier.js';

await R.init();
export const files = ['node_modules/@dimforge/rapier2d-simd-compat/rapier.mjs']; // wasm inlined as base64
export const create = adapter(R);
