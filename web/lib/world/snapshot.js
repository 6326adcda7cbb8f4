// Snapshots: the core's bytes, and which body each index stood for.
import * as C from '#built/constants.js';
import { checkBoolean, checkOptions, refusal } from '../core/check.js';
import { core, heap, inbox } from '../core/instance.js';
import { bodyAccess } from './body.js';
import { cloneData } from './data.js';
import { setSparse } from './lists.js';
import { at } from './places.js';
import { sync } from './stepping.js';

/** @typedef {import('./engine.js').Engine} Engine */

/** A moment of one world, for `world.restore`. */
export class Snapshot {
  /** @param {number} time */
  constructor(time) {
    /** @readonly the world's time then */
    this.time = time;
  }
}

/** @type {WeakMap<object, ReturnType<typeof capture>>} */
const contents = new WeakMap();

/** A shape of more bytes than this is shared with the core, and not copied. */
const MOST_COPIED = 4096;
const leases = new FinalizationRegistry(core.carom_end_lease);

/**
 * The core's side alone.
 * @param {number} world
 */
function saveCore(world) {
  const size = core.carom_leased_size(world, MOST_COPIED);
  const address = inbox(size);
  const lease = core.carom_leased_snapshot(world, MOST_COPIED, address);
  const bytes = heap.u8.slice(address, address + size);
  if (lease) leases.register(bytes, lease);
  return bytes;
}

/**
 * @param {Engine} engine
 * @param {Uint8Array} bytes
 */
function loadCore(engine, bytes) {
  const address = inbox(bytes.length);
  heap.u8.set(bytes, address);
  engine.state.origins.length = 0;
  core.carom_restore(engine.address, address);
}

/** @typedef {[{data: unknown, index?: number}, unknown][]} Owned bodies, joints and matter, each with its data */

/**
 * @param {string} call
 * @param {Owned} owned
 * @returns {Owned}
 */
function cloneAll(call, owned) {
  const copies = new Map();
  return owned.map(([owner, data]) => {
    const other = 'type' in owner ? "a joint's data" : 'the data of a soft body or of particles';
    const place = owner.index === undefined ? other : `body ${owner.index}'s data`;
    return [owner, at(call, place, () => cloneData(data, copies), ' Keep that outside data.')];
  });
}

/**
 * @param {Engine} engine
 * @param {boolean} withData
 */
function capture(engine, withData) {
  const { state, looks } = engine;
  const { count } = state;
  const moments = [];
  for (let i = 0; i < count; i++) {
    if (!state.alive[i]) continue;
    engine.handle(i); // So that a body that is first asked for later is the same one after a restore.
    const { journal } = looks.geometries[i];
    if (journal) moments.push({ journal, moment: journal.save() });
  }
  const owners = withData ? [...engine.handles, ...engine.joints.all, ...(engine.matter?.byId.values() ?? [])] : [];
  return {
    engine,
    moments,
    owned: cloneAll(
      'world.snapshot',
      /** @type {Owned} */ (owners.flatMap((owner) => (owner ? [[owner, owner.data]] : []))),
    ),
    bytes: saveCore(engine.address),
    alive: state.alive.slice(0, count),
    handles: engine.handles.slice(),
    joints: engine.joints.save(),
    matter: engine.matter?.save(),
    tags: engine.tags.slice(),
    tagIds: engine.tagIds,
    tagNames: engine.tagNames,
    geometries: looks.geometries.slice(),
    scales: looks.scales.slice(),
    radii: looks.radii.slice(0, count),
    types: looks.types.slice(0, count),
    ignored: new Map(engine.ignored),
    begun: new Map(engine.events.begun),
    settings: { ...engine.settings },
    owed: engine.owed,
  };
}

/**
 * @param {Engine} engine
 * @param {unknown} options
 */
export function snapshot(engine, options) {
  const call = 'world.snapshot';
  const { data = false } = checkOptions(call, 'options', options, ['data']);
  checkBoolean(call, 'data', data);
  const world = engine.openIdle(call);
  sync(engine, call);
  const result = Object.freeze(new Snapshot(core.carom_stat(world, C.STAT_TIME)));
  contents.set(result, capture(engine, data));
  return result;
}

/**
 * @param {Engine} engine
 * @param {any} given
 */
export function restore(engine, given) {
  const call = 'world.restore';
  engine.openIdle(call);
  const saved = contents.get(given);
  if (!saved) throw refusal(call, 'snapshot', 'what world.snapshot() returned', given);
  if (saved.engine !== engine)
    throw new TypeError(`${call}: this snapshot is of another world. To copy a world, use toJSON.`);
  const { state, looks } = engine;
  const { alive, handles } = saved;
  const leaving = engine.leaving((i) => alive[i] && handles[i] === engine.handles[i]);
  const coming = [];
  engine.joints.restore(saved.joints);
  engine.matter?.forget(saved.matter);
  loadCore(engine, saved.bytes);
  engine.events.listen();
  for (const { body, record } of leaving) bodyAccess.retire(body, record);
  for (let i = 0; i < alive.length; i++) {
    const record = alive[i] && bodyAccess.swapRecord(/** @type {import('./body.js').Body} */ (handles[i]), undefined);
    if (!record) continue;
    coming.push(i);
    setSparse(looks.colors, i, record.color);
    setSparse(engine.data, i, record.data);
  }
  if (engine.settings.bounds !== saved.settings.bounds) engine.placeWalls(saved.settings.bounds);
  Object.assign(engine, { handles: handles.slice(), tags: saved.tags.slice(), ignored: new Map(saved.ignored) });
  Object.assign(engine, { settings: { ...saved.settings }, owed: saved.owed });
  engine.takeLabels(saved);
  engine.events.begun = new Map(saved.begun);
  looks.geometries = saved.geometries.slice();
  looks.scales = saved.scales.slice();
  looks.radii.set(saved.radii);
  looks.types.set(saved.types);
  looks.revision++;
  for (const { journal, moment } of saved.moments) journal.restore(moment);
  state.alive.fill(0, alive.length, state.count).set(alive);
  state.setCount(alive.length);
  state.giveOut();
  if (saved.matter) engine.matter?.restore(saved.matter);
  for (const [owner, data] of cloneAll(call, saved.owned)) owner.data = data;
  engine.events.tell(
    leaving.map(({ body }) => body),
    coming,
  );
}
