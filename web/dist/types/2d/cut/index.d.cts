export { carve } from "./carve.cjs";
export { shapeFromImage } from "./image.cjs";
export { shatter } from "./shatter.cjs";
export { slice } from "./slice.cjs";
export { area, outline } from "./outline.cjs";
