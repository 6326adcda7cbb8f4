// Serves the gallery on the port in PORT, or else on 8080, or else on any that is free.
import { serve } from './serve.js';

const USUAL_PORT = 8080;

const { PORT } = process.env;
try {
  const { url } = await (PORT ? serve('web', Number(PORT)) : serve('web', USUAL_PORT).catch(() => serve('web')));
  console.log(`Carom's gallery is at ${url}\nPress Ctrl+C to stop.`);
} catch (error) {
  console.error(`Cannot serve the gallery. Set PORT to a free port, or unset it.\n${error}`);
  process.exitCode = 1;
}
