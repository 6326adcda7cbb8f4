export class GameBody extends CharacterBody {
    /** @returns {number | undefined} a tilemap's, which is its `x` */
    get left(): number | undefined;
    /** @returns {number | undefined} a tilemap's, which is its `y` */
    get top(): number | undefined;
    /** @returns {number | undefined} how many tiles wide a tilemap is */
    get columns(): number | undefined;
    /** @returns {number | undefined} how many tiles high a tilemap is */
    get rowCount(): number | undefined;
    /** @returns {number | {width: number, height: number} | undefined} */
    get tileSize(): number | {
        width: number;
        height: number;
    } | undefined;
    /** @returns {(string | TileValue[])[] | undefined} a copy of a tilemap's rows as they are now */
    get rows(): (string | TileValue[])[] | undefined;
    /** @returns {Record<string, string | import('../../geometry/2d/types.js').Shape> | undefined} a copy of the `tiles` that it was given */
    get tiles(): Record<string, string | import("../../geometry/2d/types.cjs").Shape> | undefined;
    /**
     * A tile's value as it was given, or undefined outside the map.
     * @param {number} column
     * @param {number} row
     * @returns {TileValue | undefined}
     */
    tile(column: number, row: number): TileValue | undefined;
    /**
     * Changes a tile at once, and wakes the bodies there.
     * @param {number} column
     * @param {number} row
     * @param {TileValue} value null is empty in any map
     */
    setTile(column: number, row: number, value: TileValue): void;
}
export type TileValue = string | number | null;
import { CharacterBody } from '../character.cjs';
