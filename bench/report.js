// `npm run bench:report -- [JSON [PAGE]]`: puts a run's results into docs/performance.md, and its chart beside it.
// Each part goes between its markers, such as <!-- bench:scenes --> and <!-- /bench:scenes -->, or else at the end.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { chart } from './chart.js';
import { figureTable, markdown, raceTable, runTable } from './format.js';

const [source = '.build/bench.json', page = 'docs/performance.md'] = process.argv.slice(2);
if (!existsSync(source)) {
  console.error(`There is no ${source}. Run "npm run bench" first.`);
  process.exit(1);
}
/** @type {import('./types.js').Results} */
const { setup, benchmarks } = JSON.parse(readFileSync(source, 'utf8'));
const results = Object.values(benchmarks);
const errors = results.flatMap((result) => result.errors ?? []);
if (errors.length) {
  console.error(`${source} holds failed runs. Repeat them with --update.\n${errors.join('\n')}`);
  process.exit(1);
}

const races = results.flatMap((result) => result.races ?? []);
const picture = `${page.replace(/\.md$/, '')}.svg`;
const parts = {
  chart: `![Carom's speed as a multiple of the fastest peer's, by scene](${basename(picture)})`,
  scenes: markdown(raceTable(races)),
  figures: markdown(figureTable(results.flatMap((result) => result.figures ?? []))),
  engines: markdown(runTable(races)),
  setup: Object.entries(setup)
    .map(([name, value]) => `- ${name}: ${value}`)
    .join('\n'),
};

let text = existsSync(page) ? readFileSync(page, 'utf8') : '# Performance\n';
for (const [name, content] of Object.entries(parts)) {
  const [open, close] = [`<!-- bench:${name} -->`, `<!-- /bench:${name} -->`];
  const block = `${open}\n\n${content}\n\n${close}`;
  const old = new RegExp(`${open}[^]*?${close}`);
  text = old.test(text) ? text.replace(old, () => block) : `${text}\n${block}\n`;
}
writeFileSync(page, text);
writeFileSync(picture, chart(races));
console.log(`Wrote ${page} and ${picture}.`);
