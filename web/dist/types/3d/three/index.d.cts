export { follow } from "./follow.cjs";
export { debugLines } from "./lines.cjs";
export { shapeOf } from "./shape.cjs";
export type Follower = import("./follow.cjs").Follower;
