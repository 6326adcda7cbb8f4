// What only a reader of the source needs. It is bundled apart, and loaded when a lesson's source first shows.
export { Editor } from './editor.js';
export { prepare } from './prepare.js';
