// `npm run bench:report -- [JSON [FOLDER]]`: writes a run's results into docs/performance.md, its chart and README.md.
// Each part goes between its markers, such as <!-- bench:rough --> and <!-- /bench:rough -->. Every part is rewritten,
// so what the run left out is left out of the pages too.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chart } from './chart.js';
import { brief, count, markdown, meanRatio, nameOf, publishedTable, raceTable, runTable } from './format.js';
import { SLOW_STEPS } from './rough/races.js';
import { buildHash, readJson } from './setup.js';

/** @import { Race, Results } from './types.js' */

/** @param {string} reason */
function refuse(reason) {
  console.error(reason);
  process.exit(1);
}

const [source = '.build/bench.json', folder = '.'] = process.argv.slice(2);
if (!existsSync(source)) refuse(`There is no ${source}. Run "npm run bench" first.`);
/** @type {Results} */
const { setup, benchmarks } = readJson(source);
const outcomes = Object.values(benchmarks);
const errors = outcomes.flatMap((outcome) => outcome.errors ?? []);
if (errors.length) refuse(`${source} holds failed runs. Repeat them with --update.\n${errors.join('\n')}`);
if (setup.Sizes !== 'standard')
  refuse(`${source} was run with ${setup.Sizes}, and the pages describe the standard sizes.`);
if (!setup.Ratios) refuse(`${source} holds single runs. Run "npm run bench" again.`);
if (setup.Build !== buildHash()) console.warn(`Note: web/dist has changed since ${source} was measured.`);

const races = outcomes.flatMap((outcome) => outcome.races ?? []);
const cut = races.filter(({ peer }) => peer.capped).map(({ name }) => name);
if (cut.length) refuse(`The peer did not finish ${cut.join(', ')}. Repeat with --update and a larger --cap.`);
const figures = outcomes.flatMap((outcome) => outcome.figures ?? []);
const frames = benchmarks.frames?.figures ?? [];
const [rough, calm, soft] = ['rough', 'calm', 'soft'].map((kind) => races.filter((race) => race.kind === kind));
const roughInNode = rough.filter(({ browser }) => !browser).sort((a, b) => a.ratio - b.ratio);
if (roughInNode.length < 2)
  refuse(`${source} has no rough scenes for the headline. Run "npm run bench -- rough --update".`);

/** @param {string[][]} table */
const tableOrNone = (table) => (table.length > 1 ? markdown(table) : 'This run left these out.');

/** @param {string[]} items */
const list = (items) => items.map((item) => `- ${item}`).join('\n');

/** @type {Record<string, string>} */
const SOFT_ROWS = { cloth: 'A cloth', 'soft-heap': 'A heap of jellies', 'dam-break': 'A breaking dam of water' };

function headline() {
  /** @type {(what: string, race: Race) => string[]} */
  const row = (what, { carom, peer, ratio }) => [
    what,
    `${brief(carom.stepMs)} ms`,
    `${nameOf(peer.engine)}, ${brief(peer.stepMs)} ms`,
    `${brief(ratio)}×`,
  ];
  const [worst, best] = [roughInNode[0], roughInNode[roughInNode.length - 1]];
  const gases = calm.filter(({ name }) => name === 'gas');
  const inaccurate = roughInNode.filter(({ misses }) => misses.some((miss) => miss !== SLOW_STEPS)).length;
  const uneven = roughInNode.filter(({ misses }) => misses.includes(SLOW_STEPS)).length;
  const table = markdown([
    ['Scene', 'Carom', 'Peer', "Carom's speed"],
    [`${roughInNode.length} rough scenes, geometric mean`, '', '', `${brief(meanRatio(roughInNode))}×`],
    row(`The worst of them, ${worst.name}`, worst),
    row(`The best of them, ${best.name}`, best),
    ...gases.map((gas) => row(`An elastic gas of ${count(gas.carom.bodies)} circles`, gas)),
    ...races.filter(({ browser }) => browser).map((race) => row(race.name, race)),
    ...soft.filter(({ name }) => name in SOFT_ROWS).map((race) => row(SOFT_ROWS[race.name], race)),
  ]);
  const accuracy = inaccurate ? `misses a check of accuracy on ${inaccurate}` : 'passes the checks of accuracy on all';
  const slow = uneven ? ` On ${uneven} of them its slowest steps are slower than the peer's.` : '';
  return `${table}\n\nCarom ${accuracy} of the rough scenes.${slow} Times are for one step, under Node ${setup.Node} on ${setup.Machine}. Each ratio is ${setup.Ratios}.`;
}

function behind() {
  const items = [
    ...races.flatMap(({ name, ratio, peer, misses }) => {
      const faults = [...(ratio < 1 ? [`Carom is ${brief(ratio)}× as fast`] : []), ...misses];
      return faults.length ? [`${name}, against ${nameOf(peer.engine)}: ${faults.join('; ')}.`] : [];
    }),
    ...figures.filter((figure) => figure.isBehind).map((figure) => `${publishedTable([figure])[1].join(': ')}.`),
  ];
  return items.length ? list(items) : 'No peer was ahead in what this run measured.';
}

const PAGES = {
  'README.md': { headline: headline() },
  'docs/performance.md': {
    headline: headline(),
    rough: tableOrNone(raceTable(rough)),
    soft: tableOrNone(raceTable(soft)),
    calm: tableOrNone(raceTable(calm)),
    figures: tableOrNone(publishedTable(figures.filter((figure) => !frames.includes(figure)))),
    frames: tableOrNone(publishedTable(frames)),
    behind: behind(),
    engines: tableOrNone(runTable(calm)),
    setup: list(Object.entries(setup).map(([name, value]) => `${name}: ${value}`)),
  },
};

const texts = Object.entries(PAGES).map(([page, parts]) => {
  let text = readFileSync(join(folder, page), 'utf8');
  for (const [name, content] of Object.entries(parts)) {
    const [open, close] = [`<!-- bench:${name} -->`, `<!-- /bench:${name} -->`];
    const old = new RegExp(`${open}[^]*?${close}`);
    if (!old.test(text)) refuse(`${page} has no ${open} and ${close}.`);
    text = text.replace(old, () => `${open}\n\n${content}\n\n${close}`);
  }
  return [page, text];
});
for (const [page, text] of [...texts, ['docs/performance.svg', chart([...rough, ...calm, ...soft])]]) {
  writeFileSync(join(folder, page), text);
  console.log(`Wrote ${page}.`);
}
