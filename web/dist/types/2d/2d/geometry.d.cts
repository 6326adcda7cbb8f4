export * from "../geometry/2d/types.cjs";
export { trace } from "../render/2d/draw.cjs";
export { boundingBall as boundingCircle, boundingBox, closest, contact, contains, distance, overlaps, raycast, rotate, sweep } from "../geometry/questions.cjs";
