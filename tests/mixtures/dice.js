// Seeded choices for the generators.
import { seeded, times } from '../support/spaces.js';

export function diceFor(seed) {
  const between = seeded(Math.imul(seed + 1, 0x9e3779b1));
  const pick = (list) => list[Math.floor(between(0, list.length))];
  return {
    between,
    pick,
    chance: (share) => between() < share,
    spread: (low, high) => low * (high / low) ** between(),
  };
}

/** Keeps printed scenes short. */
export const rounded = (data) =>
  JSON.parse(JSON.stringify(data, (_, value) => (typeof value === 'number' ? Number(value.toPrecision(5)) : value)));

export const randomVector = ({ vec }, { between }, reach) => vec(...times(3, () => between(-reach, reach)));

export function randomTurn(space, dice, reach = Math.PI) {
  const angle = dice.between(-reach, reach);
  return space.dim === 2 ? { angle } : { rotation: space.axisAngle(randomVector(space, dice, 1), angle) };
}
