/**
 * @param {import('./paint.js').World} world
 * @param {ReturnType<typeof import('#dim/render/stage.js').createStage>} stage
 * @param {(code: string) => void} noteAsked hears of each key that the program asks about
 */
export function createControls(world: import("./paint.cjs").World, stage: ReturnType<typeof import("./3d/stage.cjs").createStage>, noteAsked: (code: string) => void): {
    handle: {
        keys: Set<string>;
        pressed: Set<string>;
        pointers: Finger[];
    };
    point(id: number, x: number, y: number, down: boolean): unknown;
    key(code: string, down: boolean, isRepeat?: boolean): void;
    blur(): void;
    beginFrame(): void;
    endFrame: () => void;
    release(): void;
};
export type Pointer = import("./3d/stage.cjs").Pointer;
export type Finger = Pointer & {
    id: number;
};
/**
 * a finger, and its place on the canvas
 */
export type Touch = {
    finger: Finger;
    x: number;
    y: number;
};
