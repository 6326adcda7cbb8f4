export * from './types/2d/webgl/index.cjs';
