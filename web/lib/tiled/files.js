// Opens a map, and the tilesets and templates that it refers to, in JSON or XML.
import { isList, isObject, refusal, show } from '../core/check.js';
import { CALL, flaw, messageOf, named } from './fields.js';
import { parseTmx } from './tmx.js';

/** @typedef {import('./fields.js').Node} Node */
/** @typedef {'map' | 'tileset' | 'template'} Kind */

/**
 * Tiled writes UTF-8. Other editors may save UTF-16, or Latin text in Windows' own encoding.
 * @param {Uint8Array} bytes
 */
function decodeText(bytes) {
  const [first, second] = bytes;
  if (first === 0xfe || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  if (first === 0xff || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/**
 * @param {string} where
 * @param {string} source
 */
function parse(where, source) {
  const text = source.trim(); // This drops a byte order mark too.
  if (text.startsWith('<')) return parseTmx(where, text);
  if (!text) throw new TypeError(`${CALL}: ${where} is empty. Save it again from Tiled.`);
  if (!text.startsWith('{')) {
    const advice = text.includes('\n') ? 'It must begin with { or <.' : "Give the file's contents, not its name.";
    throw new TypeError(`${CALL}: ${where} is ${show(text)}, which is neither JSON nor XML. ${advice}`);
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    throw flaw(where, `is not valid JSON, or is cut off: ${messageOf(error)}. Save it again from Tiled.`, error);
  }
}

/** A field that tells each kind of file, where old JSON has no `type`. */
const TELLING_FIELD = { map: 'layers', tileset: 'tilewidth', template: 'object' };

/**
 * @param {string} where
 * @param {any} source text, bytes or a parsed object
 * @param {Kind} kind
 * @returns {Node}
 */
export function openFile(where, source, kind) {
  // One from another realm, such as a frame or jsdom, is no instance of this one's class.
  if (/ArrayBuffer]$/.test(Object.prototype.toString.call(source))) source = new Uint8Array(source);
  if (ArrayBuffer.isView(source))
    source = decodeText(new Uint8Array(source.buffer, source.byteOffset, source.byteLength));
  const node = typeof source === 'string' ? parse(where, source) : source;
  if (!isObject(node) || isList(node)) throw refusal(CALL, where, 'text, bytes or a parsed object', source);
  if (typeof node.then === 'function' || typeof node.arrayBuffer === 'function') {
    throw new TypeError(`${CALL}: ${where} is a promise, response or file. Await its text and give that.`);
  }
  if (node.type ? node.type === kind : TELLING_FIELD[kind] in node) return node;
  const found = node.type ? `it is a ${show(node.type)}` : `it has no "${TELLING_FIELD[kind]}"`;
  throw new TypeError(`${CALL}: ${where} is not a Tiled ${kind}: ${found}. Give a ${kind} saved by Tiled.`);
}

/**
 * Whether a path starts at a root, a drive or a scheme. A URL's parser passes over spaces and control characters.
 * @param {string} path
 */
const isAbsolute = (path) => /^(\/|[a-z][\w+.-]*:)/i.test(path.replace(/^ +|\p{Cc}/gu, '').trim());

/**
 * A path as seen from the map, given how another file spells it.
 * @param {string} holder the path of that file; empty for the map
 * @param {unknown} spelling
 */
export function resolvePath(holder, spelling) {
  const path = String(spelling).replaceAll('\\', '/');
  if (isAbsolute(path)) return path;
  const parts = holder.split('/').slice(0, -1);
  for (const part of path.split('/')) {
    if (part === '..' && parts.length && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}

/**
 * Makes a function that opens each external file once.
 * @param {((path: string) => unknown) | undefined} read
 */
export function opener(read) {
  /** @type {Map<string, Node>} */
  const opened = new Map();
  return async (/** @type {string} */ path, /** @type {Kind} */ kind) => {
    const where = named(kind, path);
    const known = opened.get(where);
    if (known) return known;
    if (isAbsolute(path)) {
      throw flaw(where, 'has an absolute path. Keep the file near the map, and save the map again from Tiled.');
    }
    if (!read)
      throw new TypeError(
        `${CALL}: the map needs ${where}. Give the option read, a function from a path to that file's text.`,
      );
    let source;
    try {
      source = await read(path);
    } catch (error) {
      throw flaw(where, `could not be read: ${messageOf(error)}. The path is relative to the map.`, error);
    }
    if (source == null) throw flaw(where, `is missing: read gave ${source}. The path is relative to the map.`);
    const node = openFile(where, source, kind);
    opened.set(where, node);
    return node;
  };
}
