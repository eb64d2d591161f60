import { html, type TemplateResult } from 'lit';
import type { Mood } from '../../view/art.js';
import { ICONS } from '../../view/icons.js';

/**
 * Path data for a picture given as rows with spaces between, in which `mark` is a pixel. A pixel is
 * two units wide, and is drawn by a stroke of that width with square ends.
 */
function pixels(picture: string, mark = '#', width = 24): string {
  const rows = picture.split(' ');
  const [left, top] = [rows[0].length, rows.length].map(
    (count) => 2 * Math.floor((width / 2 - count) / 2) + 1,
  );
  const runs = (row: string, y: number) =>
    [...row.matchAll(new RegExp(`${mark}+`, 'g'))].map(
      (run) => `M${left + 2 * run.index} ${top + 2 * y}h${2 * run[0].length - 1.99}`,
    );
  return rows.flatMap(runs).join('');
}

const lens = (middle: string, beside: string) =>
  `..###.... .#...#... ${beside} ${middle} ${beside} .#...#... ..###.##. ......### .......##`;
const PLAY = '##..... ####... ######. ####### ######. ####... ##.....';

const PICTURES: Partial<Record<keyof typeof ICONS, string>> = {
  flagMode: '...##... .####... #####... .####... ...##... ....#... ..####.. ########',
  pause: '##..## ##..## ##..## ##..## ##..## ##..## ##..## ##..##',
  play: PLAY,
  replay: PLAY,
  undo: '..#...... .##...... #######.. .##....#. ..#.....# ........# .......#. ...####..',
  retry: '..####.# .#....## #....### #....... #....... #......# .#....#. ..####..',
  hint: '..####.. .#....#. #..#...# #.#....# #......# .#....#. ..#..#.. ..####.. ...##...',
  probabilities: '###....# #.#...#. ###..#.. ....#... ...#.... ..#..### .#...#.# #....###',
  review:
    '######### #.......# #.....#.# #.#..#..# #..##...# #.......# ##.###### .##...... .#.......',
  stats: '...##... ...##... ...##.## ...##.## ##.##.## ##.##.## ##.##.## ##.##.##',
  settings: '....##.. ######## ....##.. ........ ........ ..##.... ######## ..##....',
  help: '.####. ##..## ##..## ...##. ..##.. ..##.. ...... ..##..',
  share: '...##... ..####.. .######. ...##... #..##..# #..##..# #......# ########',
  together:
    '.##....##. ####..#### ####..#### .##....##. .......... ####..#### ####..#### ####..####',
  editor: '.....##. ....#..# ...#...# ..#...#. .#...#.. ##..#... ####.... ###.....',
  zoomIn: lens('#.###.#..', '#..#..#..'),
  zoomOut: lens('#.###.#..', '#.....#..'),
  more: '######## ........ ........ ######## ........ ........ ########',
  levels: '##### .###. ..#..',
};

export const pixelIcons = {
  ...ICONS,
  ...Object.fromEntries(Object.entries(PICTURES).map(([name, picture]) => [name, pixels(picture)])),
};

/** `#` is the outline, and `o` the skin. */
const TOP = '....######.... ..##oooooo##.. .#oooooooooo#. .#oooooooooo#.';
const HEAD = [TOP, ...Array<string>(6).fill('#oooooooooooo#'), ...TOP.split(' ').reverse()].join(
  ' ',
);

const EYES = '..#....#.. ..#....#..';
const BLANK = '..........';
const FEATURES: Record<Mood, string> = {
  smile: `${BLANK} ${EYES} ${BLANK} ${BLANK} .#......#. ..#....#.. ...####...`,
  tense: `${BLANK} .##....##. .##....##. ${BLANK} ....##.... ...#..#... ...#..#... ....##....`,
  won: `${BLANK} ########## ####..#### .##....##. ${BLANK} .......#.. ..#...#... ...###....`,
  lost: `${BLANK} .#.#..#.#. ..#....#.. .#.#..#.#. ${BLANK} ${BLANK} ...####... ..#....#..`,
};

export function pixelFace(mood: Mood): TemplateResult {
  return html`<svg part="picture face-picture" viewBox="0 0 28 28" aria-hidden="true">
    <path class="skin" d=${pixels(HEAD, 'o', 28)} />
    <path d=${pixels(HEAD, '#', 28) + pixels(FEATURES[mood], '#', 28)} />
  </svg>`;
}
