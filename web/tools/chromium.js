// Starts the Chromium that CHROMIUM_PATH names, or else the first on PATH.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];
const SHELLS = ['chromium-headless-shell', 'chrome-headless-shell'];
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

/** @param {string[]} names */
const find = (names) =>
  process.env.CHROMIUM_PATH ||
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

export const executablePath = find(NAMES);
/** For tests. The shell has no window to build around each page, and opens one in a third of the time. */
export const quickestPath = find(SHELLS) ?? executablePath;

export async function launchChromium(path = executablePath) {
  if (!path) throw new Error(MISSING);
  return chromium.launch({ executablePath: path, args: FLAGS });
}
