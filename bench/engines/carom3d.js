// Carom in 3D.
import { World } from '../../web/dist/carom-3d.mjs';
import { adapter } from './shared/carom.js';

export const files = ['../web/dist/carom-3d.js'];
export const create = adapter(World, ['x', 'y', 'z', 'qx', 'qy', 'qz', 'qw'], ['vx', 'vy', 'vz']);
