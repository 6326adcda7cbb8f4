// A world's checksum: the core's, with what only the shim knows.
import { core } from '../core/instance.js';
import { listRules } from './ignore.js';
import { sync } from './stepping.js';

/** FNV-1a's. */
const PRIME = 0x100000001b3n;

/** @param {import('./engine.js').Engine} engine */
export function checksum(engine) {
  sync(engine, 'world.checksum');
  const { timeStep, timeScale } = engine.settings;
  // The core's numbers for tags depend on the order of their first use, so rules are mixed in by name.
  const [ignored, ordered] = listRules(engine);
  /** @param {any[]} rule */
  const textOf = (rule) =>
    JSON.stringify(
      rule
        .slice(0, 2)
        .map((one) => (typeof one === 'string' ? `#${one}` : one.index))
        .sort(),
    );
  const rules = ignored.filter((pair) => pair.some((one) => typeof one === 'string')).map(textOf);
  // On the defaults this adds nothing, so a program in C gets the same.
  const text =
    (timeStep === 1 / 60 && timeScale === 1 ? '' : `${timeStep} ${timeScale}`) +
    rules.sort() +
    ordered.map((rule) => textOf(rule) + JSON.stringify(rule[2]));
  let hash = BigInt.asUintN(64, BigInt(core.carom_checksum(engine.address)));
  for (let i = 0; i < text.length; i++) hash = BigInt.asUintN(64, (hash ^ BigInt(text.charCodeAt(i))) * PRIME);
  return hash.toString(16).padStart(16, '0');
}
