// Rapier 3D, built with SIMD.
import R from '@dimforge/rapier3d-simd-compat';
import { adapter } from './shared/rapier.js';

await R.init();
export const files = ['node_modules/@dimforge/rapier3d-simd-compat/dist/rapier.mjs']; // wasm inlined as base64
export const create = adapter(R);
