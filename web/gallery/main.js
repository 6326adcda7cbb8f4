// The gallery's page: its banner, its table of contents, and a workbench for each lesson.
import { startBanner } from './banner.js';
import { element, find } from './dom.js';
import { keepPlace } from './place.js';
import { Workbench } from './workbench.js';

/** @param {Element} chapter */
function listChapter(chapter) {
  const [group, list] = [element('div'), element('ol')];
  for (const lesson of chapter.querySelectorAll('.lesson')) {
    const link = element('a', { href: `#${lesson.id}` });
    link.append(element('span', { textContent: find(lesson, 'h3').textContent }));
    link.prepend(element('img', { loading: 'lazy', src: `pictures/${lesson.id}.webp`, alt: '' }));
    list.appendChild(element('li')).append(link);
  }
  group.append(element('strong', { textContent: find(chapter, 'h2').textContent }), list);
  return group;
}

find(document, '#contents').append(...[...document.querySelectorAll('.chapter')].map(listChapter));
for (const section of document.querySelectorAll('section')) new Workbench(section);
startBanner();
keepPlace();
