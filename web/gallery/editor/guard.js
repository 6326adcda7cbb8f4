// Guards an edited lesson's loops and functions, so that one that never ends cannot freeze the page.
// Nothing that it inserts holds a line break, so an error's line is the reader's own.
import { ancestor } from 'acorn-walk';

/** @typedef {import('acorn').Node} Node */

const LOOPS = ['ForStatement', 'ForInStatement', 'ForOfStatement', 'WhileStatement', 'DoWhileStatement'];

/**
 * Runs in the lesson's frame, as text, so it may use nothing else of this file. Each run of a loop is timed by itself,
 * which puts the blame on the endless one and not on a sound one within it. The program as a whole has a longer limit,
 * for what calls itself or is called without end. Both start afresh when the page has had its turn.
 */
function createGuard() {
  const LOOP_SECONDS = 2;
  const PROGRAM_SECONDS = 5;
  /** A longer gap between two readings may be an `alert` or a debugger, and counts as this many milliseconds. */
  const LONGEST_GAP = 1000;
  const TURNS_PER_READING = 16; // Reading the time costs more than a turn of most loops.
  let [turns, now, busy, busySince] = [0, 0, 0, 0];
  /** @type {Error | undefined} */
  let tripped;

  function read() {
    const last = now;
    now = Date.now();
    if (busySince) return (busy += Math.min(now - last, LONGEST_GAP));
    [busy, busySince] = [0, now];
    parent.setTimeout(() => (busySince = 0)); // The lesson's own timers wait while it is paused.
  }

  /** @type {(message: string, lessonLine: number) => never} */
  function trip(message, lessonLine) {
    tripped = Object.assign(new RangeError(message), { lessonLine });
    reportError(tripped); // This ends the lesson, whoever catches it.
    throw tripped;
  }

  /** @param {number} line */
  function pass(line) {
    if (tripped) throw tripped;
    if (!busySince || ++turns % TURNS_PER_READING === 0) read();
    if (busy < 1000 * PROGRAM_SECONDS) return;
    trip(`The program was stopped here after ${PROGRAM_SECONDS} seconds. Does something call this without end?`, line);
  }

  return {
    pass,
    enter: () => (read(), now),
    /** @type {(entered: number, line: number) => void} */
    turn(entered, line) {
      pass(line);
      if (now - Math.max(entered, busySince) < 1000 * LOOP_SECONDS) return;
      trip(`This loop was stopped after ${LOOP_SECONDS} seconds. Does its condition ever become false?`, line);
    },
  };
}

/**
 * The first statement after any 'use strict', which counts only at the very start.
 * @param {Node[]} statements
 */
const firstOf = (statements) => statements.find((statement) => !('directive' in statement));

/**
 * @param {string} source
 * @param {import('acorn').Program} tree
 */
export function guard(source, tree) {
  // Inner nodes are visited first. Where two meet at one place, the outer must open first and close last.
  /** @type {[number, string][][]} */
  const [openings, closings] = [[], []];

  /** @type {(loop: any, state: unknown, ancestors: Node[]) => void} */
  function guardLoop(loop, _state, ancestors) {
    // A label must stay next to its loop, for `continue`.
    let outer = ancestors.length - 1;
    while (ancestors[outer - 1].type === 'LabeledStatement') outer--;
    openings.push(
      [loop.body.start, `{$guard.turn($entered,${loop.loc.start.line});`],
      [ancestors[outer].start, '{const $entered=$guard.enter();'],
    );
    closings.push([loop.body.end, '}'], [loop.end, '}']);
  }

  /** @param {any} node */
  function guardFunction({ body, expression, loc }) {
    const pass = `$guard.pass(${loc.start.line})`;
    const first = expression ? body : firstOf(body.body);
    if (first) openings.push([first.start, expression ? `(${pass},` : `;${pass};`]);
    if (expression) closings.push([body.end, ')']);
  }

  ancestor(tree, { Function: guardFunction, ...Object.fromEntries(LOOPS.map((type) => [type, guardLoop])) });
  if (!openings.length) return source;
  const { start } = /** @type {Node} */ (firstOf(tree.body));
  openings.push([start, `const $guard=(0,eval)(${JSON.stringify(`(${createGuard})()`)});`]);
  const insertions = [...closings, ...openings.reverse()].sort(([a], [b]) => a - b);
  const pieces = insertions.map(([at, text], i) => source.slice(insertions[i - 1]?.[0] ?? 0, at) + text);
  return pieces.join('') + source.slice(insertions[insertions.length - 1][0]);
}
