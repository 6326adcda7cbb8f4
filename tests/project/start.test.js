// What a page is told when the core cannot start.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';

for (const name of ['carom', 'carom-3d']) {
  const script = readFileSync(new URL(`../../web/dist/${name}.js`, import.meta.url), 'utf8');

  test(`${name} tells a page that forbids WebAssembly what to allow`, () => {
    const options = { contextCodeGeneration: { wasm: false } };
    assert.throws(() => runInNewContext(script, {}, options), /Add 'wasm-unsafe-eval' to script-src/);
  });

  test(`${name} names the browsers that have SIMD to one that cannot read the module`, () => {
    const Module = function () {
      throw new WebAssembly.CompileError('invalid opcode');
    };
    assert.throws(
      () => runInNewContext(script, { WebAssembly: { Module, validate: () => false } }),
      /SIMD. Use Chrome/,
    );
  });

  test(`${name} says so where WebAssembly is switched off`, () => {
    assert.throws(() => runInNewContext(script, { WebAssembly: undefined }), /switched off/);
  });
}
