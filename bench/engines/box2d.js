// The SIMD "deluxe" flavour, which the package picks in Node and on cross-origin-isolated pages.
import load from 'box2d3-wasm';
import { adapter } from './shared/box2d.js';

export const files = ['mjs', 'wasm'].map((ext) => `node_modules/box2d3-wasm/build/dist/es/deluxe/Box2D.deluxe.${ext}`);
export const create = adapter(await load({ pthreadCount: 0 }));
