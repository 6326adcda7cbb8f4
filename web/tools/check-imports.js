// Checks that no file of web/lib imports from a later folder, or in a circle. Takes the project's folder, if not this one.
import { conditionsOf } from './entries.js';
import { faultsIn, readGraph } from './imports.js';

const graphs = [2, 3].map((dim) => readGraph(process.argv[2] ?? '.', conditionsOf(dim), RegExp(`/${5 - dim}d/`)));
const faults = new Set((await Promise.all(graphs)).flatMap(faultsIn));
for (const fault of faults) console.error(`web/lib: ${fault}`);
process.exitCode = faults.size ? 1 : 0;
