import js from '@eslint/js';
import globals from 'globals';

const entryGlobals = {
  Carom: 'readonly',
  Carom3D: 'readonly',
  CaromDOM: 'readonly',
  CaromGeometry: 'readonly',
  CaromTiled: 'readonly',
  CaromWebGL: 'readonly',
  CaromCut: 'readonly',
  CaromWorker: 'readonly',
  CaromThree: 'readonly',
};

export default [
  { ignores: ['web/dist', '.build'] },
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'no-var': 'error',
      'no-throw-literal': 'error',
      'no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      'prefer-const': ['error', { destructuring: 'all' }],
    },
  },
  { files: ['web/lib/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['web/gallery/**'],
    languageOptions: {
      globals: { ...globals.browser, Carom: 'readonly', SOURCES: 'readonly', GalleryEditor: 'readonly' },
    },
  },
  { files: ['web/demos/**'], rules: { 'max-len': ['error', 80] } },
  {
    // Pages use plain scripts, since modules do not load from file://.
    files: ['web/**/*.js'],
    ignores: ['web/lib/**', 'web/tools/**', 'web/gallery/**'],
    languageOptions: { sourceType: 'script', globals: { ...globals.browser, ...entryGlobals } },
  },
  { files: ['*.js', 'web/tools/**', '**/*.mjs'], languageOptions: { globals: globals.nodeBuiltin } },
  {
    // These run under Node, and hand some of their functions to a page.
    files: ['tests/**', 'bench/**', 'docs/**'],
    languageOptions: { globals: { ...globals.nodeBuiltin, ...globals.browser, ...entryGlobals } },
  },
  { files: ['**/*.cjs'], languageOptions: { globals: globals.commonjs } },
];
