export * from './types/2d/cut/index.cjs';
