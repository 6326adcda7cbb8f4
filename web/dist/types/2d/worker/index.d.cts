export { borrowCanvas } from "./borrow.cjs";
export { lendCanvas } from "./lend.cjs";
