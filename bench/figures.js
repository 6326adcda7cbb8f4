// The benchmarks that are not a race on one scene. Each gives figures, with the targets that they are held to.
import { brief, count, meanRatio, nameOf } from './format.js';
import { probe, runScene } from './launch.js';
import { atLeast, atMost, ms, ratio, versus } from './measures.js';
import { CUT_FIGURES } from './cut-figures.js';
import { MESH_FIGURES } from './mesh-figures.js';
import { race } from './races.js';
import { POURED } from './rough/more-scenes.js';
import { MORE, ROUGH_TARGET, STANDARD } from './rough/races.js';
import { scenes, times } from './scenes.js';
import { SOFT_FIGURES } from './soft/races.js';
import { median } from './timing.js';
import { inRounds } from './turns.js';

/** @import { Benchmark } from './measures.js' */
/** @import { Figure, Options, Race } from './types.js' */

/** @type {Benchmark} */
const calls = ({ seed }) =>
  ['circles', 'rects', 'hexagons'].flatMap((shapes) =>
    ['overlaps', 'contact'].map((call) => {
      const [ours, sat] = ['carom', 'sat'].map((engine) => probe('calls', 'ask', { engine, shapes, call, seed }));
      if (ours.hits !== sat.hits)
        throw new Error(`${call} on ${shapes}: ${ours.hits} hits, and SAT.js has ${sat.hits}.`);
      return {
        what: `\`${call}\` on ${shapes}, against SAT.js`,
        ...atLeast(sat.ns / ours.ns, shapes === 'circles' ? 0.5 : 1),
        isSpeed: true,
        detail: `${brief(ours.ns)} ns against ${brief(sat.ns)} ns`,
        isBehind: ours.ns > sat.ns,
      };
    }),
  );

/** @type {Benchmark} */
function outline({ n = 2000, seed }) {
  const { fewMs, manyMs } = probe('features', 'outline', { n, seed });
  return [ratio(`Adding a concave outline of ${count(n)} points, against a tenth as many`, manyMs, fewMs, 50)];
}

/** @type {Benchmark} */
function sleep({ n = scenes.pile.n, seed }) {
  const { awakeMs, asleepMs, seconds, awake } = probe('features', 'sleep', { n, seed });
  const note = `; ${count(awake)} awake after ${brief(seconds)} s`;
  return [ratio(`A pile of ${count(n)} asleep, against awake`, asleepMs, awakeMs, 0.05, note)];
}

/** @type {Benchmark} */
function tilemap({ n = 1000, seed }) {
  const { smallMs, largeMs, side, bytesPerTile } = probe('features', 'tilemap', { n, seed });
  const size = `${count(side)}×${count(side)}`;
  return [
    // The target is "no more". A twentieth allows for the clock.
    ratio(`A step on ${size} tiles, against 50×50`, largeMs, smallMs, 1.05),
    { what: 'Memory per tile', value: bytesPerTile, unit: ' bytes', detail: `in the core, at ${size}` },
  ];
}

/** @type {Benchmark} */
function rules({ n = 2000, seed }) {
  const { fewMs, manyMs } = probe('rules', 'rules', { n, seed });
  // The target is "no more". A twentieth allows for the clock.
  return [ratio(`A step of ${count(n)} balls with 1,000 rules, against 10`, manyMs, fewMs, 1.05)];
}

/** @type {Benchmark} */
function snapshot({ n = 1000, seed }) {
  const [ours, rapier] = ['carom', 'rapier2d'].map((engine) => probe('scene', 'snapshot', { engine, n, seed }));
  const calls = ['snapshot', 'restore'].map((call) =>
    ratio(
      `\`${call}\` of a pile of ${count(n)}, against its step`,
      ours[`${call}Ms`],
      ours.stepMs,
      call === 'snapshot' ? 1.5 : 1,
      `; Rapier takes ${ms(rapier[`${call}Ms`])}`,
    ),
  );
  const note = `; Rapier takes ${ms(rapier.keptMs)}`;
  return [
    ...calls,
    ratio('`snapshot` in every frame of a game, against its step', ours.keptMs, ours.playedMs, 1.5, note),
  ];
}

/** @type {Benchmark} */
function rewind({ n = 4000 }) {
  /** @type {Record<string, number[]>} */
  const calls = probe('idle', 'rewind', { n });
  return Object.entries(calls).map(([call, [small, large]]) =>
    ratio(`\`${call}\` with ${count(n)}×${count(n)} tiles, against 50×50`, large, small, 2),
  );
}

/** @type {Benchmark} */
function statics({ n = 100000 }) {
  /** @type {Record<string, number[]>} */
  const calls = probe('idle', 'statics', { n });
  return Object.entries(calls).map(([call, [few, many]]) =>
    ratio(`\`${call}\` of one ball among ${count(n)} static boxes in 3D, against a hundredth as many`, many, few, 2),
  );
}

/**
 * Whether the cost of a poured pile jumps with its restitution or its size.
 * @type {Benchmark}
 */
const cliffs = ({ n = 1000, cap }) =>
  Object.keys(POURED).flatMap((shape) => {
    /** @type {(restitution: number, size?: number) => import('./types.js').Run & {restitution: number}} */
    const poured = (restitution, size = n) => ({
      ...probe('rough', 'run', { scene: { shape, n: size, restitution }, engine: 'carom', cap }),
      restitution,
    });
    /** @param {import('./types.js').Run[]} runs */
    const flaws = (...runs) =>
      (runs.some(({ capped }) => capped) ? '; stopped early' : '') +
      (runs.some(({ quality }) => quality.escaped) ? '; bodies escape' : '');
    const [dead, ...bouncy] = [0, 0.5, 0.8, 0.95].map((restitution) => poured(restitution));
    const worst = bouncy.reduce((a, b) => (a.stepMs > b.stepMs ? a : b));
    const [many, few] = [bouncy[0], poured(0.5, Math.ceil(n / 10))];
    const pile = `${count(n)} poured ${shape}`;
    return [
      ratio(
        `${pile} at their dearest restitution, against 0`,
        worst.stepMs,
        dead.stepMs,
        2,
        `, at ${worst.restitution}${flaws(dead, ...bouncy)}`,
      ),
      ratio(`${pile}, against a tenth as many`, many.stepMs, few.stepMs, 15, flaws(many, few)),
    ];
  });

/** @type {Benchmark} */
function scaling({ n = scenes.gas.n, seed, cap, quick, round }) {
  const gas = { scene: 'gas', engine: 'carom', seed, cap };
  const [base, box2d] = [runScene({ ...gas, n }, round), runScene({ ...gas, n, engine: 'box2d' }, round)];
  const tenfold = runScene({ ...gas, n: 10 * n, warmup: 30, frames: 90 }, round);
  /** @type {(run: import('./types.js').Run, limit: number) => Figure} */
  const growth = ({ bodies, stepMs, quality }, limit) => ({
    what: `Time per gas body at ${count(bodies)}, against ${count(n)}`,
    ...atMost(stepMs / bodies / (base.stepMs / n), limit),
    detail: `steps of ${ms(stepMs)} and ${ms(base.stepMs)}; energy ${quality.energy.toFixed(5)}`,
  });
  return [
    versus(`A gas of ${count(10 * n)}, against Box2D's of ${count(n)}`, tenfold.stepMs, box2d.stepMs, 1.25),
    growth(tenfold, 1.5),
    ...(quick ? [] : [growth(runScene({ ...gas, n: 100 * n, warmup: 10, frames: 20 }, round), 3.5)]),
  ];
}

/** @param {Options} options */
async function small(options) {
  const figures = [];
  for (const scene of ['gas', 'pile', 'rubble', 'gas3d', 'boxes3d']) {
    const { races = [], errors } = await race(
      scene,
      { ...options, n: 100, engines: undefined, quick: false },
      runScene,
    );
    if (errors?.length) throw new Error(errors.join(' '));
    const [{ carom, peer }] = races;
    figures.push(
      versus(
        `${scene} at 100 bodies, against the fastest peer`,
        carom.stepMs,
        peer.stepMs,
        1,
        ` for ${nameOf(peer.engine)}`,
      ),
    );
  }
  return figures;
}

/** @type {Benchmark} */
const steadiness = ({ n, seed, cap, round }) =>
  ['gas', 'pile', 'rubble', 'gas3d'].map((scene) => {
    const run = runScene({ scene, engine: scenes[scene].engines[0], n: n ?? scenes[scene].n, seed, cap }, round);
    return ratio(`95th percentile of the steps of ${scene}, against the median`, run.slowMs, run.stepMs, 2);
  });

/** @type {Benchmark} */
function allocation({ n = scenes.gas.n, seed }) {
  const half = Math.floor(n / 2);
  const [few, many] = [half, n].map((size) => probe('features', 'allocation', { n: size, seed }));
  return ['step', 'draw'].map((call) => ({
    what: `Allocation per body in a \`${call}\``,
    ...atMost(Math.max(0, Math.round((many[call] - few[call]) / (n - half))), 0, ' bytes'),
    detail: `${count(many[call])} bytes in all at ${count(n)} bodies, ${count(few[call])} at ${count(half)}`,
  }));
}

/** @type {Benchmark} */
function addMany({ n = 100000, seed }) {
  const { addMs, stepMs } = probe('features', 'addMany', { n, seed });
  return [ratio(`\`addMany\` of ${count(n)}, against their step`, addMs, stepMs, 10)];
}

/** @type {Benchmark} */
function listener({ n = scenes.gas.n, seed }) {
  const { silentMs, heardMs, hitsPerStep } = probe('features', 'listener', { n, seed });
  return [
    ratio(
      'The gas with a listener on every hit, against none',
      heardMs,
      silentMs,
      2,
      `; ${count(hitsPerStep)} hits a step`,
    ),
  ];
}

/**
 * Memory is the slope between two sizes, so that fixed costs cancel. Carom is charged for all that it holds, which is
 * exact. Some peers reserve far more than they use, so they are charged for resident pages, which is rough.
 * @type {Benchmark}
 */
function memory({ n = 50000 }) {
  /** @type {(engine: string, scene?: string) => number} */
  function perBody(engine, scene = 'gas') {
    const kind = engine.startsWith('carom') ? 'held' : 'resident';
    const [few, many] = [Math.ceil(n / 5), n].map(
      (size) => probe('footprint', 'weigh', { engine, scene, n: size })[kind],
    );
    if (many <= few) throw new Error(`${engine}: the memory of ${n} bodies is lost in the noise. Give a larger --n.`);
    return (many - few) / (n - Math.ceil(n / 5));
  }
  /** @type {(engines: string[], scene: string) => string} */
  const peers = (engines, scene) =>
    engines.map((engine) => `${nameOf(engine)} ${count(perBody(engine, scene))}`).join(', ');
  return [
    {
      what: 'Memory per gas body in 2D',
      ...atMost(perBody('carom'), 400, ' bytes'),
      detail: peers(['box2d', 'rapier2d'], 'gas'),
    },
    {
      what: 'Memory per gas body in 3D',
      ...atMost(perBody('carom3d', 'gas3d'), 640, ' bytes'),
      detail: peers(['havok'], 'gas3d'),
    },
  ];
}

/** @type {Benchmark} */
function size() {
  /** @param {string} engine */
  const kilobytes = (engine) => probe('footprint', 'shipped', { engine }).gzipBytes / 1000;
  /** @type {(file: string, budget: number, engines: string[]) => Figure} */
  function weigh(file, budget, engines) {
    const [ours, ...theirs] = engines.map(kilobytes);
    const detail = theirs.map((size, k) => `${nameOf(engines[k + 1])} ${count(size)}`).join(', ');
    return { what: `${file}, gzipped`, ...atMost(ours, budget, ' KB'), detail, isBehind: ours > Math.min(...theirs) };
  }
  return [
    weigh('carom.js', 200, ['carom', 'matter', 'planck', 'box2d', 'rapier2d']),
    weigh('carom-3d.js', 275, ['carom3d', 'havok', 'rapier3d']),
  ];
}

/** @type {Benchmark} */
function startup() {
  const rounds = times(7, () =>
    ['carom', 'matter', 'box2d'].map((engine) => probe('footprint', 'start', { engine }).startMs),
  );
  const [ours, matter, box2d] = times(3, (k) => median(rounds.map((round) => round[k])));
  return [versus('From import to first step, against Matter', ours, matter, 1, `; Box2D takes ${ms(box2d)}`)];
}

/** The quickest come first, for a run that is short of time. `startup` and `small` have rounds of their own. */
export const FIGURES = {
  size,
  steadiness: inRounds(steadiness),
  statics: inRounds(statics),
  rewind: inRounds(rewind),
  outline: inRounds(outline),
  tilemap: inRounds(tilemap),
  snapshot: inRounds(snapshot),
  'add-many': inRounds(addMany),
  listener: inRounds(listener),
  rules: inRounds(rules),
  startup,
  allocation,
  sleep: inRounds(sleep),
  scaling: inRounds(scaling),
  calls: inRounds(calls),
  small,
  ...Object.fromEntries(
    Object.entries({ ...MESH_FIGURES, ...CUT_FIGURES }).map(([name, benchmark]) => [name, inRounds(benchmark)]),
  ),
  ...SOFT_FIGURES,
  cliffs: inRounds(cliffs),
  memory,
};

/**
 * A target that rests on these races. A ratio counts only where Carom is accurate.
 * @type {(what: string, value: number, least: number, races: Race[], detail: string) => Figure}
 */
function jointly(what, value, least, races, detail) {
  const missed = races.filter(({ misses }) => misses.length).map(({ name }) => name);
  const note = missed.length ? `; a check fails on ${missed.join(', ')}` : '';
  return { what, ...atLeast(value, least), ...(missed.length && { met: false }), detail: detail + note };
}

/**
 * The targets that span several races, where all of those have been run.
 * @param {Race[]} races
 * @returns {Figure[]}
 */
export function figuresOfRaces(races) {
  /** @param {string[]} names */
  function allOf(names) {
    const found = races.filter(({ name }) => names.includes(name));
    return found.length === names.length ? found : undefined;
  }
  const figures = [];
  const standard = allOf(STANDARD);
  if (standard) {
    const what = `Geometric mean of the ${standard.length} standard rough scenes`;
    figures.push(jointly(what, meanRatio(standard), 3, standard, 'against Box2D, or in 3D Rapier'));
  }
  const rough = allOf([...STANDARD, ...MORE]);
  if (rough) {
    const { name, ratio } = rough.reduce((a, b) => (a.ratio < b.ratio ? a : b));
    figures.push(jointly(`The worst of all ${rough.length} rough scenes`, ratio, ROUGH_TARGET.goal, rough, name));
  }
  for (const scene of ['tumbler', 'ball-pit', 'pile']) {
    const inNode = races.find(({ name }) => name === scene);
    const inPage = races.find(({ name, browser }) => name === `${scene} in ${browser}`);
    const samePeer = inNode?.peers.find(({ engine }) => engine === inPage?.peer.engine);
    if (!inNode || !inPage || !samePeer) continue;
    const underNode = samePeer.stepMs / inNode.carom.stepMs;
    const detail = `${brief(inPage.ratio)}× against ${brief(underNode)}×`;
    figures.push(
      jointly(`The ratio of ${inPage.name}, against Node's`, inPage.ratio / underNode, 0.8, [inNode, inPage], detail),
    );
  }
  return figures;
}
