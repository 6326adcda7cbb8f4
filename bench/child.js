// Runs one function of probes/ in this process, and prints its result as JSON on the last line.
const [file, name, options] = process.argv.slice(2);
const probes = await import(`./probes/${file}.js`);
const result = await probes[name](JSON.parse(options));
process.stdout.write(`\n${JSON.stringify(result)}\n`, () => process.exit()); // Some peers leave threads running.

export {};
