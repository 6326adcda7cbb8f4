// Gives each lesson of the page its stage, its buttons and its editor, and runs those that are on screen.
/* global SOURCES, Stage, highlight, lessonPage */

/** Each loaded lesson holds an engine of its own, so those seen longest ago are let go. */
const MAX_LOADED = 4;
const prefersStillness = matchMedia('(prefers-reduced-motion: reduce)').matches;
const loadedStages = new Set();

function keepLoaded(stage) {
  loadedStages.delete(stage);
  loadedStages.add(stage);
  for (const other of loadedStages) {
    if (loadedStages.size <= MAX_LOADED || other.visible) continue;
    other.unload();
    loadedStages.delete(other);
  }
}

function download(name, html) {
  const href = URL.createObjectURL(new Blob([html], { type: 'text/html' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

function setUpLesson(section) {
  section.append(document.querySelector('#workbench').content.cloneNode(true));
  const find = (selector) => section.querySelector(selector);
  const [title, original] = [find('h3').textContent, SOURCES.lessons[section.id]];
  const [editor, message, holder] = ['textarea', '.error', '.stage'].map(find);
  const stage = new Stage(holder, title, (text) => {
    message.textContent ||= text;
    setPaused(true);
  });
  let running = original;

  function setPaused(paused) {
    stage.paused = paused;
    stage.update();
    find('[name=pause]').textContent = paused ? 'Play' : 'Pause';
  }

  function start(source) {
    if (message.textContent) setPaused(false);
    message.textContent = '';
    stage.load((running = source));
    keepLoaded(stage);
  }

  function showSource(source) {
    editor.value = source;
    highlight(find('pre'), source);
    return source;
  }

  const actions = {
    pause: () => setPaused(!stage.paused),
    step() {
      setPaused(true);
      stage.step();
    },
    reset: () => start(running),
    run() {
      setPaused(false);
      start(editor.value);
      holder.scrollIntoView({ block: 'nearest' });
    },
    revert: () => start(showSource(original)),
    save: () => download(`${section.id}.html`, lessonPage(title, editor.value, true)),
  };
  for (const [name, action] of Object.entries(actions)) find(`[name=${name}]`).addEventListener('click', action);
  editor.addEventListener('input', () => highlight(find('pre'), editor.value));
  editor.addEventListener('keydown', (event) => {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) actions.run();
  });

  // The stage takes about its room before it loads, so that the page does not shift under the reader.
  const [, width, height] = original.match(/width: (\d+), height: (\d+)/);
  holder.style.aspectRatio = `${width} / ${height}`;
  holder.style.maxHeight = `${Number(height) + 200}px`;
  section.style.setProperty('--stage-height', `${height}px`);
  editor.setAttribute('aria-label', `Source of ${title}`);
  find('.file').textContent = `demos/${section.id}.js`;
  find('details').open = matchMedia('(min-width: 1000px)').matches;
  showSource(original);
  setPaused(prefersStillness);

  new IntersectionObserver((entries) => {
    stage.visible = entries.at(-1).isIntersecting;
    if (stage.visible && !stage.loaded) start(running);
    else if (stage.visible) keepLoaded(stage);
    stage.update();
  }).observe(holder);
}

function listChapter(chapter) {
  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const [group, list] = [element('div'), element('ol')];
  for (const lesson of chapter.querySelectorAll('.lesson')) {
    const link = element('a', { href: `#${lesson.id}`, textContent: lesson.querySelector('h3').textContent });
    list.appendChild(element('li')).append(link);
  }
  group.append(element('strong', { textContent: chapter.querySelector('h2').textContent }), list);
  return group;
}

document.querySelector('#contents').append(...[...document.querySelectorAll('.chapter')].map(listChapter));
document.querySelectorAll('.lesson').forEach(setUpLesson);
highlight(document.querySelector('#sketch'), document.querySelector('#sketch').textContent.trim());
