// The licence notices that must travel with other people's code in a bundle.
import { readdirSync, readFileSync } from 'node:fs';

/** @param {string} folder a package's folder */
function noticeOf(folder) {
  const { name, version } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} has no licence file, so it cannot be bundled.`);
  const licence = readFileSync(`${folder}/${file}`, 'utf8').replaceAll('\r', '').replaceAll('*/', '* /').trim();
  return `/*! Includes ${name} ${version}\n\n${licence}\n*/`;
}

/**
 * Comments holding the licence of each package that the files come from.
 * @param {string[]} files
 */
export function noticesFor(files) {
  const folders = files.flatMap((file) => file.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  return [...new Set(folders)].sort().map(noticeOf).join('\n');
}
