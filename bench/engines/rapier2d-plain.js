// Rapier 2D, built without SIMD. It is a later version than the SIMD build.
import R from '@dimforge/rapier2d-compat';
import { adapter } from './shared/rapier.js';

await R.init();
export const files = ['node_modules/@dimforge/rapier2d-compat/dist/rapier.mjs']; // wasm inlined as base64
export const create = adapter(R);
