// Starts the Chromium that CHROMIUM_PATH names, or else the first on PATH.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];
const FLAGS = [
  '--disable-gpu',
  '--enable-unsafe-swiftshader', // WebGL in software, so that pictures are the same with any graphics card or none.
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export const MISSING = 'found no Chromium: install it, or set CHROMIUM_PATH';

export const executablePath =
  process.env.CHROMIUM_PATH ||
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find(existsSync);

export async function launchChromium() {
  if (!executablePath) throw new Error(MISSING);
  return chromium.launch({ executablePath, args: FLAGS });
}
