// The entry 'carom/worker': lets `run` draw on a page's canvas from a worker. It holds no engine.
export { borrowCanvas } from './borrow.js';
export { lendCanvas } from './lend.js';
