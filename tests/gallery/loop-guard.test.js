// How the gallery prepares an edited lesson: its syntax errors, and the guards on its loops.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { runInNewContext, Script } from 'node:vm';
import { prepare } from '../../web/gallery/editor/prepare.js';

/** Runs a program where each reading of the clock takes 10 ms, and `wait()` gives the page its turn. */
function run(program, reportError = () => {}) {
  let now = 1;
  const timers = [];
  const wait = async () => timers.splice(0).forEach((timer) => timer());
  return runInNewContext(program, {
    Date: { now: () => (now += 10) },
    parent: { setTimeout: (timer) => timers.push(timer) },
    reportError,
    wait,
  });
}

test('a guarded program does what it did, on the same lines', () => {
  for (const source of [
    'let n = 0; for (let i = 0; i < 3; i++) for (const j of [1, 2]) n += j; n',
    'let n = 0\nwhile (n < 3) n++\ndo n++\nwhile (n < 9)\nfor (;n < 12; n++);for(;n < 14;)n++;n',
    'let n = 0; a: b: for (const i in [1, 2, 3]) c: for (;;) { n++; continue a } n',
    'let n = 0; if (n) for (;;) n++; else do do n++; while (n < 2); while (n < 4); n',
    'let n = 0; for (var i = 0; i < (() => { for (const k of [3]) return k })(); i++) n++; n + i',
    '"use strict"\nfor (const i of [1]); (function () { return this })()',
    'function* g() { for (;;) yield `while (true) ${1}` } g().next().value // for (;;)',
    'const f = (a) => (b) => ({ a, b }), g = () => {}; g(); f(1)(2).b + [3].map(x=>x)[0]',
    'function f() { "use strict"\nreturn this } function g() {for (;;) return 1} `${f()} ${g()}`',
    'class A extends Array { constructor() { super(2) } get n() { return this.length } } new A().n',
    'let f; for (const i of [1]) f = () => i\nf()',
    'const { top: high, a = () => top } = { top: 1 }; { const top = 2 } high',
  ]) {
    const { program } = prepare(source);
    assert.equal(run(program), run(source), source);
    assert.equal(program.split('\n').length, source.split('\n').length);
  }
  const folder = new URL('../../web/demos/', import.meta.url);
  for (const name of readdirSync(folder)) new Script(prepare(readFileSync(new URL(name, folder), 'utf8')).program);
});

test('the loop that never ends is stopped, and takes the blame', async () => {
  for (const [source, lessonLine] of [
    ['\nfor (let i = 0; i < 9; i + 1);', 2],
    ['while (true)\nfor (let i = 0; i < 5; i++);', 1],
    ['for (let i = 0; i < 5; i++)\ndo {} while (true)', 2],
    ['function f() { for (const i of [1, 2]); }\nf();\nwhile (true) f()', 3],
    ['const list = [1];\nfor (const item of list) list.push(item)', 2],
    ['for (;;)\ntry { for (;;); } catch {}', 2],
    ['(async () => {\nfor (;;) await 0 })()', 2],
    ['\nconst again = () => Promise.resolve().then(again);\nagain()', 2],
    ['\nconst fib = (n) => n < 2 ? n : fib(n - 1) + fib(n - 2);\nfib(99)', 2],
  ]) {
    await assert.rejects(async () => run(prepare(source).program), { name: 'RangeError', lessonLine }, source);
  }
});

test('once it has stopped a loop, it tells the page, and nothing more of the program runs', () => {
  const reported = [];
  const source = `var calls = 0;
    function listener() { calls++; while (true); }
    try { listener() } catch {}
    try { listener() } catch {}
    calls`;
  assert.equal(
    run(prepare(source).program, (error) => reported.push(error.lessonLine)),
    1,
  );
  assert.deepEqual(reported, [2]);
});

test('a loop that gives the page its turn may go on for ever', async () => {
  const source = '(async () => { let n = 0; while (n < 5000) { await wait(); n++ } return n })()';
  assert.equal(await run(prepare(source).program), 5000);
});

test('a syntax error names its line, and what is written there', () => {
  for (const [source, line, message] of [
    ['let a;\nlet b = ;', 2, 'Unexpected ";"'],
    ['f(1,\n2\nthree)', 3, 'Unexpected "three"'],
    ['f();\nfunction f() {\n  g(`${1}`, [2]);\n\n', 2, 'This "{" is never closed'],
    ['let a;\nlet b =\n', 2, 'The program ends too soon'],
    ["\n\nf('a)", 3, 'Unterminated string constant'],
    ['let a;\nlet a;', 2, "Identifier 'a' has already been declared"],
    ...['const top = 0', 'var { a: [top = 1] } = {}', 'function top() {}', 'let a, [...top] = []'].map((text) => [
      `\n\n${text}`,
      3,
      'The page has a "top" of its own. Choose another name.',
    ]),
  ]) {
    assert.deepEqual(prepare(source), { fault: { message: `SyntaxError: ${message}`, line } });
  }
});
