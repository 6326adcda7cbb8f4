export class Cut {
    /**
     * @param {string} call
     * @param {any} world
     * @param {unknown} body
     * @param {unknown} options
     * @param {string[]} [fields] that they may have beside `minSize`
     */
    constructor(call: string, world: any, body: unknown, options: unknown, fields?: string[]);
    /** @type {ReturnType<typeof import('../world/cutting.js').cutting>} */
    engine: ReturnType<typeof import("../world/cutting.cjs").cutting>;
    call: string;
    world: any;
    /** @type {any} */
    body: any;
    axes: string[];
    /** @type {Geometry} */
    geometry: Geometry;
    options: Record<string, any>;
    /** @param {Geometry} geometry */
    refuseLines({ shape, parts }: Geometry): void;
    /**
     * @param {string} field
     * @param {any} value a point or vector
     */
    read(field: string, value: any): number[];
    /**
     * Where the bounds wrap: moves some points alike, until their middle is on the body's side of the seam.
     * @param {number[][]} points
     */
    beside(points: number[][]): number[][];
    /**
     * In the body's frame.
     * @param {number} size the side of a square or cube as large as what is cut, or as what carves
     */
    minSize(size: number): number;
    /**
     * Throws where the core would refuse one.
     * @param {Piece[]} pieces
     */
    check(pieces: Piece[]): Piece[];
    /**
     * Adds the pieces, each moving as that bit of the body does. It adds all or none.
     * @param {Piece[]} pieces
     * @param {(point: Point) => unknown} velocityAt
     * @param {Geometry} options of the body as it was
     */
    add(pieces: Piece[], velocityAt: (point: Point) => unknown, options: Geometry): any[];
    /**
     * Gives each of the body's joints to what lies nearest to its anchor.
     * @param {Piece[]} pieces
     * @param {any[]} added their bodies, and then the body itself if it stays
     * @param {(anchor: any) => boolean} [isLost] whether what held it has been taken away
     */
    passJoints(pieces: Piece[], added: any[], isLost?: (anchor: any) => boolean): void;
    /**
     * Puts the pieces in the body's place.
     * @param {Piece[] | null} pieces null where the cut has missed
     */
    replace(pieces: Piece[] | null): any[];
}
export function weighed(shape: Geometry, density: number): Geometry;
/**
 * the shape lies about `origin`, a point of the body's frame
 */
export type Piece = {
    origin: number[];
    shape: Geometry;
};
import type { Geometry } from '../geometry/shapes.cjs';
import type { Point } from './types.cjs';
