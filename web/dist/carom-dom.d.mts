export * from './types/2d/dom/index.cjs';
