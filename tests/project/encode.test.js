// The text that carries the core in a script.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { encode } from '../../web/tools/encode.js';

const source = readFileSync('web/lib/core/decode.js', 'utf8');
const decode = new Function(
  'built',
  `${source.replace(/import (.*) from .*/, 'const $1 = built;').replace('export', 'return')}`,
);

test('any bytes come back from their text, whether or not they are instructions', () => {
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(0x10, 0x20, 0x21, 0x28, 0x41, 0x43, 0xfd, 0x0c));
  const comesBack = (/** @type {number[]} */ bytes) =>
    assert.deepEqual([...decode(encode(Uint8Array.from(bytes)))()], bytes);
  fc.assert(fc.property(fc.array(byte, { size: 'large' }), comesBack), { seed: 1, numRuns: 100 });
});
