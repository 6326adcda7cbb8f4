// The "compat" flavour, which the package picks on pages that are not cross-origin isolated.
// @ts-expect-error: the package declares types for its main entry alone.
import load from '../node_modules/box2d3-wasm/build/dist/es/compat/Box2D.compat.mjs';
import { adapter } from './shared/box2d.js';

export const files = ['mjs', 'wasm'].map((ext) => `node_modules/box2d3-wasm/build/dist/es/compat/Box2D.compat.${ext}`);
export const create = adapter(await load());
