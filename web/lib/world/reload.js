// Loads a stored world into one that is in use.
import { bodyAccess } from './body.js';

/** @typedef {import('./engine.js').Engine} Engine */

/**
 * @param {Engine} engine
 * @param {Engine} trial a new world that the file has filled, so it is known to be good
 * @param {() => void} fill fills the emptied world from it too
 */
export function reload(engine, trial, fill) {
  const { state, events, joints } = engine;
  const [was, is] = [state, trial.state].map(({ alive, count }) => alive.slice(0, count));
  trial.destroy();
  const leaving = engine.leaving((index) => is[index]);
  const heirs = engine.handles.map((body, index) => (was[index] && is[index] ? body : undefined));
  const former = joints.all.slice();
  joints.restore();
  for (const { body, record } of leaving) bodyAccess.retire(body, record);
  engine.empty();
  engine.heirs = heirs;
  joints.heirs = former;
  try {
    fill();
  } finally {
    heirs.forEach((body, index) => body && (engine.handles[index] = body));
    engine.heirs = joints.heirs = [];
    engine.placeWalls(engine.settings.bounds);
    state.mirror();
  }
  events.tell(
    leaving.map(({ body }) => body),
    Array.from(is.keys()).filter((index) => is[index] && !was[index]),
  );
}
