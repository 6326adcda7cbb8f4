// Serves a folder's files to this machine alone. Needs nothing installed.
import { once } from 'node:events';
import { readFile, stat } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, resolve, sep } from 'node:path';

const HOST = '127.0.0.1';

/** @type {Record<string, string>} */
const MEDIA_TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.mjs': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.webp': 'image/webp',
};

/**
 * @param {string} root
 * @param {string} url
 * @returns {Promise<{status: number, headers: Record<string, string>, body?: Buffer | string}>}
 */
async function answer(root, url) {
  try {
    const { pathname, search } = new URL(url, `http://${HOST}`);
    let file = join(root, decodeURIComponent(pathname));
    if (!(file + sep).startsWith(root + sep)) throw new Error('outside the folder');
    if ((await stat(file)).isDirectory()) {
      if (!pathname.endsWith('/')) {
        return { status: 302, headers: { location: `./${pathname.split('/').pop()}/${search}` } };
      }
      file = join(file, 'index.html');
    }
    const type = MEDIA_TYPES[extname(file)] ?? 'application/octet-stream';
    return { status: 200, headers: { 'content-type': type, 'cache-control': 'no-store' }, body: await readFile(file) };
  } catch {
    return { status: 404, headers: { 'content-type': 'text/plain' }, body: 'Not found\n' };
  }
}

/**
 * @param {string} folder
 * @param {number} [port] 0 takes any that is free
 * @param {Record<string, string>} [extraHeaders]
 */
export async function serve(folder, port = 0, extraHeaders = {}) {
  const root = resolve(folder);
  const server = createServer(async (request, response) => {
    const { status, headers, body } = await answer(root, request.url ?? '/');
    response.writeHead(status, { ...headers, ...extraHeaders }).end(body);
  });
  await once(server.listen(port, HOST), 'listening');
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return {
    url: `http://${HOST}:${address.port}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
