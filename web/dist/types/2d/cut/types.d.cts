export type Point = Readonly<{
    x: number;
    y: number;
    z?: number;
}> | ArrayLike<number>;
/**
 * a body of either dimension
 */
export type Cuttable = {
    readonly index: number;
    readonly removed: boolean;
};
/**
 * of either dimension
 */
export type World = {
    readonly bodies: readonly Cuttable[];
};
/**
 * pieces thinner than `minSize` are dropped
 */
export type CutOptions = {
    minSize?: number;
};
export type Vector = import("../geometry/2d/types.cjs").Vector;
export type Outline = {
    shape: "polygon";
    points: Vector[];
    holes: Vector[][];
};
