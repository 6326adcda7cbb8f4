// Makes projects outside the checkout, as a user with Node and git but no compiler would.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'carom-')));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

function folder(name) {
  mkdirSync(join(scratch, name));
  return join(scratch, name);
}

// git's own scripts need the last few.
const bin = folder('bin');
for (const program of ['node', 'npm', 'git', 'sh', 'basename', 'dirname', 'sed', 'uname']) {
  const found = process.env.PATH.split(delimiter)
    .map((path) => join(path, program))
    .find(existsSync);
  symlinkSync(program === 'node' ? process.execPath : found, join(bin, program));
}

/** With nothing else on PATH, an empty cache and no registry, an install has only what the package holds. */
export const BARE = {
  PATH: bin,
  HOME: folder('home'),
  npm_config_offline: 'true',
  npm_config_audit: 'false',
  npm_config_update_notifier: 'false',
};

/** Runs a program and gives its output. If it fails, the error holds that output. */
export function run(cwd, program, ...args) {
  try {
    return execFileSync(program, args, { cwd, env: BARE, encoding: 'utf8', stdio: 'pipe', timeout: 120000 });
  } catch (cause) {
    throw new Error(`${cause.message}\n${cause.stdout}`, { cause });
  }
}

/** The working tree's files with the current web/dist, as a clone would have them. */
export function copyCheckout(name) {
  const copy = folder(name);
  const listed = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  for (const path of [...listed.split('\0'), 'web/dist']) {
    if (path && existsSync(join(ROOT, path))) cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  }
  return copy;
}

export function pack() {
  const destination = folder('packed');
  const [{ filename }] = JSON.parse(run(ROOT, 'npm', 'pack', '--json', '--pack-destination', destination));
  return join(destination, filename);
}

export function gitUrl() {
  const repository = copyCheckout('repository');
  run(repository, 'git', 'init', '--quiet');
  run(repository, 'git', 'add', '--all');
  run(
    repository,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.invalid',
    'commit',
    '--quiet',
    '-m',
    'Copy',
  );
  return `git+${pathToFileURL(repository)}`;
}

/** A project with Carom installed from a source, and the files of app/. */
export function install(name, source) {
  const project = folder(name);
  writeFileSync(join(project, 'package.json'), JSON.stringify({ name, private: true, type: 'module' }));
  run(project, 'npm', 'install', source);
  cpSync(new URL('app', import.meta.url), project, { recursive: true });
  return project;
}
