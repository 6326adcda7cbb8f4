// Checks an edited lesson's syntax and names, and makes it safe to run.
import { parse, tokenizer } from 'acorn';
import { guard } from './guard.js';

/** @import { Fault } from '../stage.js' */

/** @type {import('acorn').Options} */
const SYNTAX = { ecmaVersion: 'latest', locations: true, allowHashBang: false };
/** No script may declare these at its top level. A browser refuses the whole script, and blames its first line. */
const PAGE_NAMES = ['window', 'document', 'location', 'top', 'undefined', 'NaN', 'Infinity'];

/**
 * The names that a statement or a pattern declares.
 * @param {any} node
 * @returns {any[]}
 */
function namesIn(node) {
  if (node?.type === 'Identifier') return [node];
  if (!/Declarat|Pattern|Property|Rest/.test(node?.type)) return [];
  const inner = node.id ?? node.declarations ?? node.properties ?? node.elements ?? node.value ?? node.left;
  return [inner ?? node.argument].flat().flatMap(namesIn);
}

/**
 * @param {import('acorn').Program} tree
 * @param {string[]} taken
 * @returns {Fault | undefined}
 */
function findTakenName(tree, taken) {
  const clash = tree.body.flatMap(namesIn).find(({ name }) => taken.includes(name));
  const message = `SyntaxError: The page has a "${clash?.name}" of its own. Choose another name.`;
  return clash && { message, line: clash.loc.start.line };
}

/**
 * @param {string} source
 * @param {{message: string, pos: number, raisedAt: number, loc: {line: number}}} error from the parser
 * @returns {Fault}
 */
function describeSyntaxError(source, { message, pos, raisedAt, loc }) {
  const reason = message.replace(/ \(\d+:\d+\)$/, '');
  if (reason !== 'Unexpected token') return { message: `SyntaxError: ${reason}`, line: loc.line };
  if (pos < source.length) {
    return { message: `SyntaxError: Unexpected "${source.slice(pos, raisedAt).slice(0, 40)}"`, line: loc.line };
  }
  const open = [];
  for (const token of tokenizer(source, SYNTAX)) {
    if (/^(\$?\{|[([])$/.test(token.type.label)) open.push(token);
    else if (/^[})\]]$/.test(token.type.label)) open.pop();
  }
  const last = open.pop();
  if (last) return { message: `SyntaxError: This "${last.type.label}" is never closed`, line: last.loc?.start.line };
  return { message: 'SyntaxError: The program ends too soon', line: source.trimEnd().split('\n').length };
}

/**
 * @param {string} source
 * @param {string[]} [globals] those that the engines' scripts declare
 * @returns {{program?: string, fault?: Fault}} the text to run, or else what is wrong
 */
export function prepare(source, globals = []) {
  try {
    const tree = parse(source, SYNTAX);
    const fault = findTakenName(tree, [...PAGE_NAMES, ...globals]);
    return fault ? { fault } : { program: guard(source, tree) };
  } catch (error) {
    const isSyntax = error instanceof SyntaxError;
    return { fault: isSyntax ? describeSyntaxError(source, /** @type {any} */ (error)) : { message: String(error) } };
  }
}
