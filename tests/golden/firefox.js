// The golden checksums in Firefox: `npm run test:firefox`. FIREFOX_PATH names the program, if it is not firefox-esr.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { checksumsIn, GOLDEN } from './page.js';

/** Firefox calls many services as it starts. With these it looks up no name, and sends all but loopback to the test. */
const preferences = (port) => ({
  'network.dns.disabled': true,
  'network.proxy.type': 1,
  'network.proxy.http': '127.0.0.1',
  'network.proxy.http_port': port,
  'network.proxy.ssl': '127.0.0.1',
  'network.proxy.ssl_port': port,
  'network.proxy.failover_direct': false,
  'network.proxy.allow_bypass': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'app.normandy.enabled': false,
});

test('Firefox gets the golden checksums', async () => {
  const profile = mkdtempSync(join(tmpdir(), 'carom-firefox-'));
  let firefox;
  try {
    const found = await checksumsIn((address) => {
      const lines = Object.entries(preferences(+new URL(address).port)).map(
        (entry) => `user_pref(${JSON.stringify(entry).slice(1, -1)});\n`,
      );
      writeFileSync(join(profile, 'user.js'), lines.join(''));
      const flags = ['--headless', '--no-remote', '--profile', profile, address];
      firefox = spawn(process.env.FIREFOX_PATH ?? 'firefox-esr', flags, { stdio: 'ignore' });
      return once(firefox, 'spawn');
    });
    assert.deepEqual(found, GOLDEN);
  } finally {
    if (firefox?.pid && firefox.kill()) await once(firefox, 'exit');
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }
});
