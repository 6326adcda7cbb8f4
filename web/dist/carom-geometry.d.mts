export * from './types/2d/2d/geometry.cjs';
