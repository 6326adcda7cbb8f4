// Checks an edited lesson's syntax, and guards its loops, so that one that never ends cannot freeze the page.
// Nothing that it inserts holds a line break, so an error's line is the reader's own.
import { parse, tokenizer } from 'acorn';
import { ancestor } from 'acorn-walk';

/** @import { Fault } from '../stage.js' */
/** @typedef {import('acorn').Node} Node */

/** @type {import('acorn').Options} */
const SYNTAX = { ecmaVersion: 'latest', locations: true, allowHashBang: false };
const LOOPS = ['ForStatement', 'ForInStatement', 'ForOfStatement', 'WhileStatement', 'DoWhileStatement'];

/**
 * Runs in the lesson's frame, as text, so it may use nothing else of this file. Each run of a loop is timed by itself,
 * which puts the blame on the endless one and not on a sound one within it. A loop that lets the page have its turn,
 * by `await` or `yield`, starts afresh.
 */
function createGuard() {
  const LIMIT_SECONDS = 2;
  const TURNS_PER_READING = 16; // Reading the time costs more than a turn of most loops.
  let turns = 0;
  let now = 0;
  let busySince = 0;
  function time() {
    if (!busySince) {
      busySince = now = Date.now();
      setTimeout(() => (busySince = 0));
    } else if (++turns % TURNS_PER_READING === 0) now = Date.now();
    return now;
  }
  return {
    enter: () => (busySince ? (now = Date.now()) : time()),
    /** @type {(entered: number, lessonLine: number) => void} */
    turn(entered, lessonLine) {
      if (time() - Math.max(entered, busySince) < 1000 * LIMIT_SECONDS) return;
      const message = `This loop was stopped after ${LIMIT_SECONDS} seconds. Does its condition ever become false?`;
      throw Object.assign(new RangeError(message), { lessonLine });
    },
  };
}

/**
 * @param {string} source
 * @param {import('acorn').Program} tree
 */
function guardLoops(source, tree) {
  /** @type {[number, string][]} */
  const insertions = [];
  /** @type {(loop: any, state: unknown, ancestors: Node[]) => void} */
  function guard(loop, _state, ancestors) {
    // A label must stay next to its loop, for `continue`.
    let outer = ancestors.length - 1;
    while (ancestors[outer - 1].type === 'LabeledStatement') outer--;
    // Inner loops are visited first, and where two open at one place, the outer must come first.
    insertions.unshift(
      [ancestors[outer].start, '{const $entered=$loops.enter();'],
      [loop.body.start, `{$loops.turn($entered,${loop.loc.start.line});`],
    );
    insertions.push([loop.body.end, '}'], [loop.end, '}']);
  }
  ancestor(tree, Object.fromEntries(LOOPS.map((type) => [type, guard])));
  if (!insertions.length) return source;

  // After any 'use strict', which counts only at the very start.
  const { start } = /** @type {Node} */ (tree.body.find((statement) => !('directive' in statement)));
  insertions.unshift([start, `const $loops=(0,eval)(${JSON.stringify(`(${createGuard})()`)});`]);
  insertions.sort(([a, first], [b, second]) => a - b || Number(second === '}') - Number(first === '}'));
  const pieces = insertions.map(([at, text], i) => source.slice(insertions[i - 1]?.[0] ?? 0, at) + text);
  return pieces.join('') + source.slice(insertions[insertions.length - 1][0]);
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
 * @returns {{program?: string, fault?: Fault}} the text to run, or else what is wrong
 */
export function prepare(source) {
  try {
    return { program: guardLoops(source, parse(source, SYNTAX)) };
  } catch (error) {
    const isSyntax = error instanceof SyntaxError;
    return { fault: isSyntax ? describeSyntaxError(source, /** @type {any} */ (error)) : { message: String(error) } };
  }
}
