// The entry 'carom/cut'. It holds no engine, and serves worlds of both dimensions.
export { carve } from './carve.js';
export { shapeFromImage } from './image.js';
export { area, outline } from './outline.js';
export { shatter } from './shatter.js';
export { slice } from './slice.js';
