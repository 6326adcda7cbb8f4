export * from './types/3d/3d/index.cjs';
