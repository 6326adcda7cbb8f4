// Results as rows of text, for the terminal and for the docs.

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
 * @param {Run} run
 * @param {string[]} measures
 */
export function accuracyOf({ quality }, measures) {
  return [...measures, ...(quality.escaped ? ['escaped'] : [])]
    .map((name) => {
      const value = quality[name];
      const shown = name === 'energy' && Math.abs(value - 1) < 0.01 ? value.toFixed(5) : brief(value);
      return `${name.replace(/[A-Z]|\d+/g, (start) => ` ${start.toLowerCase()}`)} ${shown}`;
    })
    .join(', ');
}

/** @param {Race} race */
export function verdictOf({ accurate, ratio, must, goal }) {
  const speed = ratio >= goal ? 'goal met' : ratio >= must ? 'must met' : 'below must';
  return accurate ? speed : `${speed}; accuracy missed`;
}

/** @param {Race[]} races */
export const raceTable = (races) => [
  [
    'Scene',
    'Bodies',
    'Carom, ms',
    'Accuracy',
    'Fastest peer',
    'Its ms',
    'Its accuracy',
    'Ratio',
    'Must',
    'Goal',
    'Result',
  ],
  ...races.map((race) => {
    const { name, carom, fastest, measures, ratio, must, goal } = race;
    const peer = nameOf(fastest.engine) + (fastest.capped ? ', stopped early' : '');
    return [
      name,
      count(carom.bodies),
      brief(carom.stepMs),
      accuracyOf(carom, measures),
      peer,
      brief(fastest.stepMs),
      accuracyOf(fastest, measures),
      `${brief(ratio)}×`,
      `${must}`,
      `${goal}`,
      verdictOf(race),
    ];
  }),
];

/** @param {Race[]} races */
export const runTable = (races) => [
  ['Scene', 'Engine', 'Step, ms', '95th percentile', 'Reading poses', 'Accuracy', 'Frames'],
  ...races.flatMap(({ name, carom, peers, measures }) =>
    [carom, ...peers].map((run) => [
      run === carom ? name : '',
      nameOf(run.engine),
      brief(run.stepMs),
      brief(run.stepP95Ms),
      run.readMs ? brief(run.readMs) : '',
      accuracyOf(run, measures),
      `${run.frames}${run.capped ? ', stopped early' : ''}`,
    ]),
  ),
];

/** @param {Figure[]} figures */
export const figureTable = (figures) => [
  ['Measure', 'Value', 'Target', 'Result', 'From'],
  ...figures.map(({ what, value, unit, target, met, detail }) => [
    what,
    brief(value) + unit,
    target ?? '',
    target ? (met ? 'met' : 'missed') : '',
    detail,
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
