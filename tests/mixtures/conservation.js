// The laws of energy, momentum and angular momentum, as checks for watch.js. Each allows for what edits and motors add.
import { isSprung } from './edits.js';
import { unitInertiaOf } from './masses.js';
import { cross, dot, length, minus, plus, scaled, short, spinOf, sum, turned, vectorSum } from './vectors.js';

export const gravityOf = (scene) => -(scene.world.gravity?.y ?? 0);
const totalMass = ({ movers }) => sum(movers, ({ body }) => body.mass);

/** Keeps a scene that is at rest from being judged by its rounding. */
const leastEnergy = (trial) => 1e-4 * totalMass(trial) * trial.scene.pace ** 2;

/** Looks at the energy less what edits gave at once. Height counts from the lowest place in the room. */
function energyMeter(trial) {
  const { scene, world } = trial;
  const floor = -scene.room.half * (scene.room.kind === 'dynamic' ? 3 : 1);
  const potential = ({ body, centre }) => body.mass * gravityOf(scene) * (centre[1] - floor);
  const whole = () => world.stats.kineticEnergy + sum(trial.movers, potential);
  const own = trial.lessEdits(() => [whole(), 0, 0]);
  let most = Math.max(whole(), leastEnergy(trial));
  return {
    read: () => own()[0],
    /** The most that there has been, of which a tolerance is a share. */
    scale: () => (most = Math.max(most, whole(), world.stats.kineticEnergy)),
    /** Contacts give a little, and that store cannot be read: allow each body a twentieth of its thickness. */
    give: sum(trial.movers, ({ body, item }) => (body.mass * gravityOf(scene) * item.thickness) / 20),
  };
}

/** Tells after each step whether one of those edits was in it, or in the `seconds` before it. */
export function recently(trial, isMeant, seconds) {
  let since = Infinity;
  return (lasted, step) => {
    const before = trial.editsAt(step).some(isMeant) ? 0 : since;
    since = before + lasted;
    return before <= seconds;
  };
}

/** A rod has three steps to reach a new length. Its work and a force's are not known, so the count starts anew. */
export const REEL_SECONDS = 3 / 60;
const doesWork = ({ call, set }) => call === 'applyForce' || set === 'length';

/** A motor pushes toward its speed, so its power is at most its force times that speed. */
const motorPower = ({ scene, named }) =>
  sum(scene.joints, ({ name, options }) => Math.abs((options.motorForce ?? 0) * (named[name].motorSpeed ?? 0)));

export function energy(trial) {
  if (trial.scene.room.kind === 'turning') return;
  const { read, scale, give } = energyMeter(trial);
  const isWorked = recently(trial, doesWork, REEL_SECONDS);
  // Springs start slack, and may give back what they took since.
  const hasSprings = trial.scene.joints.some(isSprung);
  let ceiling = read();
  return (seconds, step) => {
    const now = read();
    ceiling = isWorked(seconds, step) ? now : ceiling + motorPower(trial) * seconds;
    const rise = now - ceiling;
    if (!hasSprings) ceiling = Math.min(ceiling, now);
    const most = scale();
    return rise > 0.03 * most + give && `energy rose by ${short(rise / most)} of the most that there was`;
  };
}

/** For a lossless scene. Joints take up at once, with a loss, any motion against them at the start or from a kick. */
export const energyKept = (tolerance) => (trial) => {
  const { read, scale, give } = energyMeter(trial);
  const isJoined = trial.scene.joints.length > 0;
  const isUnknown = recently(
    trial,
    (edit) => doesWork(edit) || (isJoined && edit.call === 'applyImpulse'),
    REEL_SECONDS,
  );
  let [start, time] = [read(), 0];
  return (seconds, step) => {
    if (isUnknown(seconds, step) || (isJoined && time < 1 / 60)) start = read();
    time += seconds;
    const [loss, most] = [start - read(), scale()];
    return loss > tolerance * most + give && `${short(loss / most)} of the energy is lost`;
  };
};

const momentumOf = ({ movers }) => vectorSum(movers, ({ body, velocity }) => scaled(velocity, body.mass));

/** For a free scene. The most that it could be is √(2·E·m). */
export const momentumKept = (tolerance) => (trial) => {
  const read = trial.lessEdits(() => momentumOf(trial));
  const bound = () => Math.sqrt(2 * Math.max(trial.world.stats.kineticEnergy, leastEnergy(trial)) * totalMass(trial));
  const start = read();
  let most = bound();
  return () => {
    most = Math.max(most, bound());
    const change = length(minus(read(), start)) / most;
    return change > tolerance && `momentum changed by ${short(change)} of the most that it could be`;
  };
};

/** For a free scene, about its centre of mass. The most that it could be is √(2·E·I), with the I of the start. */
export const spinKept = (tolerance) => (trial) => {
  const { dim } = trial.scene;
  const inertias = new Map(trial.movers.map(({ item, body }) => [item, unitInertiaOf(dim, item, body)]));
  const mean = (term) =>
    scaled(
      vectorSum(trial.movers, (m) => scaled(term(m), m.body.mass)),
      1 / (totalMass(trial) || 1),
    );
  const ownSpin = ({ item, body }) => {
    const local = turned(body, spinOf(body), -1);
    return turned(
      body,
      inertias.get(item).map((row) => dot(row, local)),
    );
  };
  const whole = () => {
    const middle = mean(({ centre }) => centre);
    const each = (mover) => plus(ownSpin(mover), cross(minus(mover.centre, middle), mover.velocity));
    return scaled(mean(each), totalMass(trial));
  };
  const read = trial.lessEdits(whole);
  const middle = mean(({ centre }) => centre);
  const widest = (item) => Math.max(...inertias.get(item).map(length));
  const reach = sum(
    trial.movers,
    ({ item, body, centre }) => body.mass * (widest(item) + length(minus(centre, middle)) ** 2),
  );
  const inner = () => trial.world.stats.kineticEnergy - length(momentumOf(trial)) ** 2 / (2 * totalMass(trial) || 1);
  const start = read();
  let most = Math.max(inner(), leastEnergy(trial));
  return () => {
    most = Math.max(most, inner());
    // Bodies that have flown apart can hold more than that, as after a kick.
    const change = length(minus(read(), start)) / Math.max(Math.sqrt(2 * most * reach), length(whole()));
    return change > tolerance && `angular momentum changed by ${short(change)} of the most that it could be`;
  };
};
