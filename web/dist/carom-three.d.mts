export * from './types/3d/three/index.cjs';
