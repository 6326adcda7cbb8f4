export * from "./index.cjs";
export { World } from "../matter/world.cjs";
/** @typedef {import('../matter/soft.js').SoftBody} SoftBody */
/** @typedef {import('../matter/soft.js').SoftOptions} SoftOptions */
/** @typedef {import('../matter/particles.js').Particles} Particles */
/** @typedef {import('../matter/particles.js').ParticlesOptions} ParticlesOptions */
/** @typedef {import('../matter/points.js').PointState} PointState */
/** @typedef {import('../world/body.js').Body | SoftBody | Particles} Styled */
/** @typedef {{style?(item: Styled): import('./index.js').BodyStyle | null | undefined | false | void}} Styling */
/** @typedef {Omit<import('./index.js').DrawOptions, 'style'> & Styling} DrawOptions */
/** @typedef {Omit<import('./index.js').RunOptions, 'style'> & Styling} RunOptions */
/** @typedef {import('../world/world.js').World} AnyWorld */
/** @type {(ctx: import('../render/paint.js').Context, world: AnyWorld, options?: DrawOptions) => void} */
export const draw: (ctx: import("../render/paint.cjs").Context, world: AnyWorld, options?: DrawOptions) => void;
/** @type {(canvas: HTMLCanvasElement | OffscreenCanvas, world: AnyWorld, options?: RunOptions) => import('./index.js').Loop} */
export const run: (canvas: HTMLCanvasElement | OffscreenCanvas, world: AnyWorld, options?: RunOptions) => import("./index.cjs").Loop;
export type SoftBody = import("../matter/soft.cjs").SoftBody;
export type SoftOptions = import("../matter/soft.cjs").SoftOptions;
export type Particles = import("../matter/particles.cjs").Particles;
export type ParticlesOptions = import("../matter/particles.cjs").ParticlesOptions;
export type PointState = import("../matter/points.cjs").PointState;
export type Styled = import("../world/body.cjs").Body | SoftBody | Particles;
export type Styling = {
    style?(item: Styled): import("./index.cjs").BodyStyle | null | undefined | false | void;
};
export type DrawOptions = Omit<import("./index.cjs").DrawOptions, "style"> & Styling;
export type RunOptions = Omit<import("./index.cjs").RunOptions, "style"> & Styling;
export type AnyWorld = import("../world/world.cjs").World;
