// What a program reads of the keys and the pointers. A press that is over before the next step is shown to that step.

/** @typedef {import('#dim/render/stage.js').Pointer} Pointer */
/** @typedef {Pointer & {id: number}} Finger */
/** @typedef {{finger: Finger, x: number, y: number}} Touch a finger, and its place on the canvas */

/**
 * A set that tells which members it is asked about.
 * @param {(code: string) => void} note
 * @returns {Set<string>}
 */
function watchedSet(note) {
  const set = new Set();
  const value = (/** @type {string} */ code) => (note(code), Set.prototype.has.call(set, code));
  return Object.defineProperty(set, 'has', { value });
}

/**
 * @param {import('./paint.js').World} world
 * @param {ReturnType<typeof import('#dim/render/stage.js').createStage>} stage
 * @param {(code: string) => void} noteAsked hears of each key that the program asks about
 */
export function createControls(world, stage, noteAsked) {
  const [keys, pressed] = [watchedSet(noteAsked), watchedSet(noteAsked)];
  const { pointer } = stage.handle;
  /** @type {Finger[]} */
  const pointers = [];
  /** @type {Set<string>} */
  const keysDown = new Set();
  /** @type {Map<number, Touch>} */
  const touches = new Map();
  /** @type {Map<number, Touch>} those that began since the last step */
  const fresh = new Map();
  /** @type {number | undefined} the one that `pointer` follows. While it is down, the others are passed over */
  let main;
  let mainIsFresh = false;
  /** @type {unknown} */
  let grabbed;
  /** @type {(() => void) | undefined} */
  let unsubscribe;

  /** @param {boolean} [withFresh] whether a press that no step has seen counts as down */
  function show(withFresh = false) {
    for (const code of keys) if (!keysDown.has(code)) keys.delete(code);
    for (const code of withFresh ? [...keysDown, ...pressed] : keysDown) if (code !== 'Pointer') keys.add(code);
    pointer.down = main !== undefined || (withFresh && mainIsFresh);
    pointers.length = 0;
    for (const { finger, x, y } of (withFresh && fresh.size ? new Map([...touches, ...fresh]) : touches).values()) {
      stage.locate(finger, x, y);
      pointers.push(finger);
    }
  }

  function forget() {
    unsubscribe?.();
    pressed.clear();
    fresh.clear();
    mainIsFresh = false;
    show();
  }

  /** Listeners run in the order that they came, so this one, made anew, runs after all of the program's. */
  function forgetAfterStep() {
    unsubscribe?.();
    unsubscribe = world.on('step', forget);
  }

  /** @param {string} code */
  function press(code) {
    pressed.add(code);
    forgetAfterStep();
  }

  return {
    handle: { keys, pressed, pointers },
    /** @type {import('./input.js').Listener['point']} */
    point(id, x, y, down) {
      if (down && !touches.has(id)) {
        const touch = { finger: { id, ...pointer, down }, x, y };
        touches.set(id, touch);
        fresh.set(id, touch);
        mainIsFresh ||= main === undefined;
        main ??= id;
        press('Pointer');
      }
      Object.assign(touches.get(id) ?? {}, { x, y });
      if (!down) touches.delete(id);
      if ((main ?? id) === id) grabbed = stage.point(x, y, main === id && down);
      if (main === id && !down) main = undefined;
      show();
      return grabbed;
    },
    /** @type {import('./input.js').Listener['key']} */
    key(code, down, isRepeat) {
      if (down && !isRepeat) press(code);
      if (down) keysDown.add(code);
      else keysDown.delete(code);
      show();
    },
    blur() {
      keysDown.clear();
      show();
    },
    beginFrame() {
      if (pressed.size) forgetAfterStep();
      show(true);
    },
    endFrame: () => show(),
    release() {
      keysDown.clear();
      touches.clear();
      main = undefined;
      forget();
    },
  };
}
