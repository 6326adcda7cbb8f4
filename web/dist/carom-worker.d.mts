export * from './types/2d/worker/index.cjs';
