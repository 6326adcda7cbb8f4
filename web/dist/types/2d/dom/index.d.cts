export { runElements } from "./elements.cjs";
export { shapeFromPath } from "./path.cjs";
export type ElementOptions = import("./elements.cjs").ElementOptions;
export type ElementLoop = import("./elements.cjs").ElementLoop;
export type PathOptions = import("./path.cjs").PathOptions;
