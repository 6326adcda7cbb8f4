export * from './types/2d/2d/soft.cjs';
