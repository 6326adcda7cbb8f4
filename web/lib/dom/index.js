// The entry 'carom/dom': a page's elements as bodies, and SVG paths as shapes. It uses only a world's public API.
export { runElements } from './elements.js';
export { shapeFromPath } from './path.js';

/** @typedef {import('./elements.js').ElementOptions} ElementOptions */
/** @typedef {import('./elements.js').ElementLoop} ElementLoop */
/** @typedef {import('./path.js').PathOptions} PathOptions */
