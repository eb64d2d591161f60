/* Shows the lesson that the address names, and keeps count of the puzzles solved. */
import { showStep, startPuzzle } from './exercise.js';
import { LESSONS } from './lessons.js';
import { addSolved, countOf } from './progress.js';

const TO_PASS = 3;

const byId = (id) => document.getElementById(id);

const solvedIn = ({ name }) => Math.min(countOf(name), TO_PASS);

let lesson;

const links = LESSONS.map(({ name, title }) => {
  const link = Object.assign(document.createElement('a'), { href: `#${name}` });
  link.append(title, Object.assign(document.createElement('span'), { role: 'img' }));
  document.querySelector('ol').appendChild(document.createElement('li')).append(link);
  return link;
});

function showProgress() {
  LESSONS.forEach((each, at) => {
    const solved = solvedIn(each);
    links[at].ariaCurrent = each === lesson ? 'page' : null;
    links[at].lastChild.textContent = '●'.repeat(solved).padEnd(TO_PASS, '○');
    links[at].lastChild.ariaLabel = `${solved} of ${TO_PASS} solved`;
  });
  byId('passed').hidden = LESSONS.some((each) => solvedIn(each) < TO_PASS);
  byId('onward').hidden = solvedIn(lesson) < TO_PASS || lesson === LESSONS.at(-1);
}

function countSolved() {
  addSolved(lesson.name);
  byId('another').classList.toggle('primary', solvedIn(lesson) < TO_PASS);
  showProgress();
}

function nextPuzzle() {
  byId('another').classList.remove('primary');
  startPuzzle(lesson.puzzle(), countSolved);
}

function showLesson() {
  lesson =
    LESSONS.find(({ name }) => location.hash === `#${name}`) ??
    LESSONS.find((each) => solvedIn(each) < TO_PASS) ??
    LESSONS[0];
  for (const id of ['title', 'text', 'task']) byId(id).textContent = lesson[id];
  for (const id of ['before', 'after'])
    Object.assign(byId(id), { layout: lesson.diagram[id], highlight: lesson.diagram.rings });
  showProgress();
  nextPuzzle();
  links[LESSONS.indexOf(lesson)].scrollIntoView({ block: 'nearest', inline: 'center' });
}

byId('flags').addEventListener(
  'change',
  ({ target }) => (byId('puzzle').flagMode = target.checked),
);
byId('help').addEventListener('click', showStep);
byId('another').addEventListener('click', nextPuzzle);
byId('onward').addEventListener('click', () => links[LESSONS.indexOf(lesson) + 1].click());
addEventListener('hashchange', () => {
  showLesson();
  byId('title').focus();
});
addEventListener('storage', showProgress);
showLesson();
