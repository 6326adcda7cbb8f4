export * from './types/2d/tiled/index.cjs';
