// Rebuilds web/dist if its sources have changed. With --check, it fails instead.
import { spawnSync } from 'node:child_process';
import { isFresh } from './stamp.js';

if (!isFresh()) {
  if (process.argv.includes('--check')) {
    console.error('web/dist is older than its sources. Run ./build.sh and commit web/dist.');
    process.exit(1);
  }
  console.log('web/dist is older than its sources: running build.sh');
  const { status, error } = spawnSync('bash', ['build.sh'], { stdio: 'inherit' });
  if (error) console.error(`build.sh needs bash, which did not start: ${error.message}`);
  process.exit(status ?? 1);
}
