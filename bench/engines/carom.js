// Carom in 2D.
import { World } from '../../web/dist/carom.mjs';
import { adapter } from './shared/carom.js';

export const files = ['../web/dist/carom.js'];
export const create = adapter(World, ['x', 'y', 'angle'], ['vx', 'vy']);
