/**
 * Adds the layers of a Tiled map that collide to a world. If it fails, it adds nothing.
 * @param {World} world
 * @param {TiledFile} map
 * @param {TiledOptions} options
 * @returns {Promise<TiledMap>}
 */
export function loadTiled(world: World, map: TiledFile, options: TiledOptions): Promise<TiledMap>;
export type World = import("../world/world.cjs").World;
/**
 * JSON or XML as text or bytes, or parsed JSON
 */
export type TiledFile = string | ArrayBuffer | ArrayBufferView | object;
export type TiledOptions = {
    /**
     * those that collide, by name or as "Group/Layer"; a group means all in it
     */
    layers: string | readonly string[];
    /**
     * gives an external tileset or template, by its
     * path from the map
     */
    read?: ((path: string) => TiledFile | Promise<TiledFile>) | undefined;
    /**
     * what a tile with no collision shapes is; 'solid' by default
     */
    plainTiles?: "solid" | "empty" | undefined;
    /**
     * the custom properties that may set a body's options; by default, all
     * but `x`, `y` and `angle`
     */
    setOptions?: readonly string[] | undefined;
};
/**
 * A point object, or an object of no size, from any layer.
 */
export type TiledPoint = {
    x: number;
    y: number;
    name: string;
    /**
     * its class, or else its layer's name
     */
    tag: string;
    layer: string;
    /**
     * `name` and the custom properties
     */
    data: Record<string, any>;
};
export type TiledMap = {
    bodies: ReturnType<World["add"]>[];
    points: TiledPoint[];
    /**
     * by their ids, which properties may refer to
     */
    objects: Map<number, ReturnType<World["add"]> | TiledPoint>;
    /**
     * the map's own
     */
    properties: Record<string, any>;
    /**
     * 0, but for an infinite map, whose box is the one around its tiles
     */
    left: number;
    top: number;
    /**
     * in pixels
     */
    width: number;
    height: number;
};
