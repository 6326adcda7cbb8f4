export * from './types/3d/3d/soft.cjs';
