// The check of the shim's imports, on small projects of its own.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';

/** What the check prints for files that import these others. */
function check(files) {
  const project = mkdtempSync(join(tmpdir(), 'carom-imports-'));
  try {
    copyFileSync('package.json', join(project, 'package.json'));
    for (const [file, imports] of Object.entries(files)) {
      const path = join(project, 'web/lib', file);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, imports.map((name) => `import '${name}';\n`).join(''));
    }
    const { status, stderr } = spawnSync(process.execPath, ['web/tools/check-imports.js', project], {
      encoding: 'utf8',
    });
    assert.equal(status, stderr ? 1 : 0);
    return stderr;
  } finally {
    rmSync(project, { recursive: true });
  }
}

test('imports from earlier folders pass', () => {
  assert.equal(check({ 'core/a.js': [], 'world/b.js': ['../core/a.js'], 'tiled/c.js': ['../world/b.js'] }), '');
});

test("an import from a later folder fails, and so does one from another entry's", () => {
  const faults = check({
    'core/a.js': ['../world/b.js'],
    'world/b.js': [],
    'tiled/c.js': ['../webgl/d.js'],
    'webgl/d.js': [],
  });
  assert.match(faults, /core\/a\.js imports world\/b\.js, from a later folder/);
  assert.match(faults, /tiled\/c\.js imports webgl\/d\.js/);
});

test('a circle fails, though only one dimension has it', () => {
  const faults = check({ 'world/a.js': ['#dim/world/b.js'], 'world/2d/b.js': [], 'world/3d/b.js': ['../a.js'] });
  assert.match(faults, /A circle: .*world\/3d\/b\.js > world\/a\.js/);
});
