// Turns the shim's JSDoc into type declarations that stand on their own in web/dist.
//
// Each dimension gets one tree of declarations, and every entry, by import or by require, re-exports from it. That way
// a World from "carom" is the very type that "carom/tiled" takes.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, posix, relative, resolve, sep } from 'node:path';
import ts from 'typescript';
import { conditionsOf, ENTRIES } from './entries.js';

/**
 * Where a source's declarations go, with no extension.
 * @param {string} source
 * @param {number} dim
 */
function placeOf(source, dim) {
  const path = relative('.', source).replaceAll(sep, '/');
  const inTree = path.replace(/^web\/lib\//, '').replace(/^\.build\/\dd\//, 'built/');
  if (inTree === path) throw new Error(`The public types depend on ${path}, which users will not have.`);
  return `web/dist/types/${dim}d/${inTree.replace(/\.(js|d\.ts)$/, '')}`;
}

/**
 * @param {ts.Program} program
 * @param {string} source
 */
function declarationsOf(program, source) {
  const file = /** @type {ts.SourceFile} */ (program.getSourceFile(source));
  if (file.isDeclarationFile) return file.text;
  let text = '';
  const { diagnostics } = program.emit(file, (_, output) => (text = output));
  if (text) return text;
  const reasons = diagnostics.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'));
  throw new Error(`Cannot declare the types of ${source}:\n${reasons.join('\n')}`);
}

/**
 * Writes the declarations of a source, pointing its imports at their own declarations.
 * @param {ts.Program} program
 * @param {string} source
 * @param {number} dim
 * @returns {string[]} the sources that they import
 */
function writeDeclarations(program, source, dim) {
  const place = placeOf(source, dim);
  let text = declarationsOf(program, source);
  const imports = [];
  for (const { fileName, pos } of ts.preProcessFile(text).importedFiles.reverse()) {
    const { resolvedModule } = ts.resolveModuleName(fileName, source, program.getCompilerOptions(), ts.sys);
    if (!resolvedModule) throw new Error(`${source} imports ${fileName}, which does not exist.`);
    const path = posix.relative(dirname(place), placeOf(resolvedModule.resolvedFileName, dim));
    const specifier = `${path.startsWith('.') ? '' : './'}${path}.cjs`;
    text = text.slice(0, pos) + text.slice(pos).replace(fileName, specifier);
    imports.push(resolve(resolvedModule.resolvedFileName));
  }
  mkdirSync(dirname(place), { recursive: true });
  writeFileSync(`${place}.d.cts`, text);
  return imports;
}

/** @param {number} dim */
export function declare(dim) {
  const entries = ENTRIES.filter((entry) => entry.dim === dim);
  const sources = new Set(entries.map(({ source }) => resolve(source)));
  const program = ts.createProgram([...sources], {
    allowJs: true,
    strict: true,
    noCheck: true, // `npm run lint` checks the types.
    declaration: true,
    emitDeclarationOnly: true,
    newLine: ts.NewLineKind.LineFeed,
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    customConditions: conditionsOf(dim),
    types: [],
  });
  for (const source of sources) {
    for (const imported of writeDeclarations(program, source, dim)) sources.add(imported);
  }
  for (const { name, source } of entries) {
    const text = `export * from './${posix.relative('web/dist', placeOf(source, dim))}.cjs';\n`;
    writeFileSync(`web/dist/${name}.d.mts`, text);
    writeFileSync(`web/dist/${name}.d.cts`, text);
  }
}
