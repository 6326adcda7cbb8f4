// The entry 'carom/soft'.
import { draw as plainDraw, run as plainRun } from './index.js';

export * from './index.js';
export { World } from '../matter/world.js';

/** @typedef {import('../matter/soft.js').SoftBody} SoftBody */
/** @typedef {import('../matter/soft.js').SoftOptions} SoftOptions */
/** @typedef {import('../matter/particles.js').Particles} Particles */
/** @typedef {import('../matter/particles.js').ParticlesOptions} ParticlesOptions */
/** @typedef {import('../matter/points.js').PointState} PointState */

// `style` is asked about soft bodies and particles too.
/** @typedef {import('../world/body.js').Body | SoftBody | Particles} Styled */
/** @typedef {{style?(item: Styled): import('./index.js').BodyStyle | null | undefined | false | void}} Styling */
/** @typedef {Omit<import('./index.js').DrawOptions, 'style'> & Styling} DrawOptions */
/** @typedef {Omit<import('./index.js').RunOptions, 'style'> & Styling} RunOptions */
/** @typedef {import('../world/world.js').World} AnyWorld */
/** @type {(ctx: import('../render/paint.js').Context, world: AnyWorld, options?: DrawOptions) => void} */
export const draw = plainDraw;
/** @type {(canvas: HTMLCanvasElement | OffscreenCanvas, world: AnyWorld, options?: RunOptions) => import('./index.js').Loop} */
export const run = plainRun;
