// Serves a page that works out the checksums and posts them back, so any browser that can open an address will do.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

const read = (path) => readFileSync(new URL(path, import.meta.url));

export const GOLDEN = JSON.parse(read('checksums.json'));

const SCRIPTS = {
  '/scenes.js': 'scenes.js',
  '/matter.js': 'matter.js',
  ...Object.fromEntries(
    ['', '-3d', '-soft', '-3d-soft'].map((end) => [`/carom${end}`, `../../web/dist/carom${end}.mjs`]),
  ),
};
const PAGE = `<!doctype html><link rel="icon" href="data:,"><script type="module">
  const found = await Promise.all(${JSON.stringify(Object.keys(SCRIPTS))}.map((path) => import(path)))
    .then(([{ checksums }, , ...engines]) => checksums(engines.slice(0, 2), engines.slice(2)))
    .catch(String);
  fetch('/', { method: 'POST', body: JSON.stringify(found) });
</script>`;

/** Gives the page's address to `open`, and resolves to what the page found. */
export async function checksumsIn(open) {
  const server = createServer(async (request, response) => {
    const script = SCRIPTS[request.url];
    if (request.method === 'POST' && request.url === '/') server.emit('found', await json(request));
    response.writeHead(200, { 'content-type': script ? 'text/javascript' : 'text/html' });
    response.end(script ? read(script) : PAGE);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    const found = once(server, 'found', { signal: AbortSignal.timeout(300000) });
    return (await Promise.all([found, open(`http://127.0.0.1:${server.address().port}/`)]))[0][0];
  } finally {
    server.close();
    server.closeAllConnections();
  }
}
