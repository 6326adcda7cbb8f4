export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
/**
 * One frame. Its painters draw on any 2D context of the canvas's size, and set the transform themselves.
 */
export type Frame = {
    /**
     * none in a still picture
     */
    world?: any;
    background?: string | undefined;
    /**
     * from the world to the canvas's pixels, as `ctx.setTransform` takes it
     */
    transform: number[];
    /**
     * the length in the world of one CSS pixel
     */
    pixel: number;
    style?: ((index: number) => Record<string, any> | undefined) | undefined;
    /**
     * the program's own `style`
     */
    ask?: ((body: any) => any) | undefined;
    /**
     * the box around a 2D shape
     */
    boxOf?: ((geometry: import("./looks.cjs").Outline) => Record<string, any>) | undefined;
    /**
     * where the bounds wrap
     */
    imager?: import("./images.cjs").Imager | undefined;
    /**
     * what lies under the bodies
     */
    under?: ((ctx: Context) => void) | undefined;
    /**
     * all of them and the matter, or a range of indices
     */
    bodies: (ctx: Context, first?: number, end?: number) => void;
    /**
     * what lies over them
     */
    over?: ((ctx: Context) => void) | undefined;
    /**
     * the whole frame
     */
    paint: (ctx: Context) => void;
};
export type Grains = {
    /**
     * x and y of each, and a number whose remainder chooses its colour
     */
    spots: Float32Array;
    /**
     * of those
     */
    end: number;
    radius: number;
    /**
     * or else they are squares
     */
    isRound: boolean;
    /**
     * those of the first lie lowest
     */
    colors: string[];
};
export type Renderer = {
    canvas: HTMLCanvasElement | OffscreenCanvas;
    render: (frame: Frame) => void;
    /**
     * takes out of the page what it has put there, once its loop has stopped
     */
    release?: (() => void) | undefined;
};
