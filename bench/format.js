// Results as rows of text, for the terminal and for the docs.
import { mean } from './timing.js';

/** @import { Figure, Race, Run } from './types.js' */

/** @type {Record<string, string>} */
const NAMES = {
  carom: 'Carom',
  carom3d: 'Carom',
  box2d: 'Box2D',
  'box2d-compat': 'Box2D, no SIMD',
  rapier2d: 'Rapier',
  'rapier2d-plain': 'Rapier, no SIMD',
  rapier3d: 'Rapier',
  planck: 'Planck',
  matter: 'Matter',
  'jolt-simd': 'Jolt',
  jolt: 'Jolt, no SIMD',
  havok: 'Havok',
  cannon: 'cannon-es',
  flatbush: 'Flatbush',
  bvh: 'three-mesh-bvh',
  liquidfun: 'LiquidFun',
  naive: 'All pairs',
  grid: 'JavaScript grid',
};

/** @param {string} engine */
export const nameOf = (engine) => NAMES[engine] ?? engine;

/** @param {number} value */
export const count = (value) => Math.round(value).toLocaleString('en');

/**
 * A number to three figures. JSON stores one that is not finite as null.
 * @param {number | null} value
 */
export const brief = (value) =>
  value === null ? 'NaN' : Math.abs(value) >= 1000 ? count(value) : String(Number(value.toPrecision(3)));

/**
 * @param {Pick<Run, 'quality'>} run
 * @param {string[]} measures
 */
export function accuracyOf({ quality }, measures) {
  return [...measures, ...(quality.escaped ? ['escaped'] : [])]
    .map((name) => {
      const value = quality[name];
      const shown = name === 'energy' && Math.abs(value - 1) < 0.01 ? value.toFixed(5) : brief(value);
      return `${name.replace(/[A-Z]|\d+/g, (start) => ` ${start.toLowerCase()}`).replace('pct', '%')} ${shown}`;
    })
    .join(', ');
}

/**
 * Carom's step on a scene that no peer ran.
 * @type {(scene: string, run: Run, measures: string[]) => Figure}
 */
export const soloFigure = (scene, run, measures) => ({
  what: `A step of ${scene}`,
  value: run.stepMs,
  unit: ' ms',
  detail: `${accuracyOf(run, measures)}, slow steps ${brief(run.slowMs)} ms, ${framesOf(run)} frames`,
});

/** @param {Run} run */
const framesOf = ({ frames, capped }) => `${capped ? 'stopped after ' : ''}${frames}`;

/**
 * The geometric mean.
 * @param {Race[]} races
 */
export const meanRatio = (races) => Math.exp(mean(races.map(({ ratio }) => Math.log(ratio))));

/**
 * The least and the greatest ratio of its rounds.
 * @param {Race} race
 */
export const rangeOf = ({ ratios }) => `${brief(Math.min(...ratios))} to ${brief(Math.max(...ratios))}`;

/** @param {Race} race */
export function verdictOf({ misses, ratio, keep, goal }) {
  const speed = ratio >= goal ? `goal of ${goal} met` : ratio >= keep ? `short of ${goal}` : `BELOW ${keep}`;
  return [speed, ...misses].join('; ');
}

/** @param {Race[]} races */
export const targetTable = (races) => [
  ['Scene', 'Carom, ms', 'Peer, ms', 'Ratio', 'Range', 'Result'],
  ...races.map((race) => [
    race.name,
    ...[race.carom.stepMs, race.peer.stepMs, race.ratio].map(brief),
    rangeOf(race),
    verdictOf(race),
  ]),
];

/** @param {Race[]} races */
export const raceTable = (races) => [
  ['Scene', 'Bodies', 'Ratio', 'Range', 'Carom, ms', 'Slow', 'Accuracy', 'Peer', 'Its ms', 'Slow', 'Its accuracy'],
  ...races.map((race) => {
    const { name, carom, peer, measures, ratio } = race;
    /** @param {Run} run */
    const cells = (run) => [
      brief(run.stepMs) + (run.capped ? ', stopped early' : ''),
      brief(run.slowMs),
      accuracyOf(run, measures),
    ];
    return [
      name,
      count(carom.bodies),
      `${brief(ratio)}×`,
      rangeOf(race),
      ...cells(carom),
      nameOf(peer.engine),
      ...cells(peer),
    ];
  }),
];

/** @param {Race[]} races */
export const runTable = (races) => [
  ['Scene', 'Engine', 'Step, ms', 'Slow', 'Reading poses', 'Accuracy', 'Frames'],
  ...races.flatMap(({ name, carom, peers, measures }) =>
    [carom, ...peers].map((run) => [
      run === carom ? name : '',
      nameOf(run.engine),
      brief(run.stepMs),
      brief(run.slowMs),
      run.readMs ? brief(run.readMs) : '',
      accuracyOf(run, run.quality.heldPerStep ? [...measures, 'heldPerStep'] : measures),
      framesOf(run),
    ]),
  ),
];

/** @param {Figure[]} figures */
export const figureTable = (figures) => [
  ['Measure', 'Value', 'From', 'Target'],
  ...figures.map(({ what, value, unit, target, met, detail }) => [
    what,
    brief(value) + unit,
    detail,
    target ? `${target}: ${met ? 'met' : 'MISSED'}` : '',
  ]),
];

/**
 * For the docs, whose only ratios are of speed. Any other is left as the two measures that it came from.
 * @param {Figure[]} figures
 */
export const publishedTable = (figures) => [
  ['Measure', 'Result'],
  ...figures.map(({ what, value, unit, detail, isSpeed }) => [
    what,
    isSpeed ? `${brief(value)}× as fast: ${detail}` : unit === '×' ? detail : `${brief(value)}${unit}; ${detail}`,
  ]),
];

/**
 * A Markdown table with its columns lined up, which reads as well in a terminal.
 * @param {string[][]} rows the first is the heading
 */
export function markdown([heading, ...rows]) {
  const widths = heading.map((title, k) => Math.max(3, title.length, ...rows.map((row) => row[k].length)));
  return [heading, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, k) => cell.padEnd(widths[k])).join(' | ')} |`)
    .join('\n');
}
