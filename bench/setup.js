// What a run was measured with. Results may be put together only if all of it but the date agrees.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { ROUNDS } from './turns.js';

/** @param {string} path within bench/ */
export const local = (path) => new URL(path, import.meta.url);

/** @param {string | URL} path */
export const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** @type {[string, string][]} */
export const peers = Object.entries(readJson(local('package.json')).dependencies);

/** A short hash of the engines in web/dist. */
export const buildHash = () =>
  ['carom.mjs', 'carom-3d.mjs', 'carom-soft.mjs', 'carom-3d-soft.mjs']
    .reduce((hash, name) => hash.update(readFileSync(local(`../web/dist/${name}`))), createHash('sha256'))
    .digest('hex')
    .slice(0, 12);

/**
 * @param {import('./types.js').Options} options
 * @returns {Record<string, string>}
 */
export const describeSetup = ({ seed, n, clock }) => ({
  Date: new Date().toISOString().slice(0, 10),
  Machine: `${cpus()[0]?.model.trim()}, ${cpus().length} cores, ${process.platform} ${process.arch}`,
  Node: process.versions.node,
  Clock: clock === 'cpu' ? 'CPU time, and the wall clock in Chromium' : 'the wall clock',
  Ratios: ROUNDS > 1 ? `the median of ${ROUNDS} runs that take turns` : 'from one run of each engine',
  Build: buildHash(),
  Seed: String(seed),
  Sizes: n ? `--n ${n}` : 'standard',
  Peers: peers.map(([name, version]) => `${name} ${version}`).join(', '),
});

/**
 * The first item, other than the date, in which two setups differ.
 * @type {(a: Record<string, string>, b: Record<string, string>) => string | undefined}
 */
export const differenceOf = (a, b) => Object.keys(a).find((name) => name !== 'Date' && a[name] !== b[name]);
