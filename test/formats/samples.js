/* One small game in each format, put together here from the formats' descriptions. */
import { writeGame } from '../../src/formats/index.ts';
import { encode } from '../../src/replay/encode.ts';
import { fixedRecord, recordAfter } from '../replay/games.js';

/** Cell 0 and then, a second later, cell 6 win it. */
export const LAYOUT = '...*.../...*.../...*...';
export const CODE = encode({
  ...recordAfter(fixedRecord(LAYOUT, { firstClick: 'any' }), [
    ['reveal', 0],
    ['reveal', 6, 1000],
  ]),
  ranked: false,
});

const MINES = [0, 1, 2].map((row) => [3, row]);
/** The time, whether it is a press, and x. */
const CLICKS = [
  [0, true, 8],
  [0, false, 8],
  [1000, true, 104],
  [1000, false, 104],
];

const bytes = (...parts) =>
  Uint8Array.from(
    parts.flat(3).flatMap((part) => (typeof part === 'string' ? [...Buffer.from(part)] : part)),
  );
const big = (value, length) =>
  Array.from({ length }, (_, at) => (value >> (8 * (length - 1 - at))) & 255);
const zeros = (length) => Array(length).fill(0);

function rmv() {
  const events = CLICKS.slice(1).map(([time, isDown, x]) => [
    isDown ? 2 : 3,
    big(time, 3),
    0,
    big(x, 2),
    big(8, 2),
  ]);
  const sections = [
    ['Test'],
    [0, 1, 3, 'Ada'],
    [zeros(4), 7, 3, 0, 3, MINES],
    [],
    [0, 0, 0, 3, 2, 0, 16],
    [0, 0],
    [events, 28, 1, 0x1f, 16, zeros(3)],
    zeros(18),
  ].map((parts) => [...bytes(parts)]);
  return bytes(
    '*rmv',
    0,
    2,
    1,
    5,
    zeros(4),
    sections.map(({ length }, at) => big(length, at === 6 ? 4 : 2)),
    sections,
  );
}

/** With the key 40694, whose digits the format's description gives. */
function mvf() {
  const digits = [...'4695996898841296994128005066934398965889'];
  const places = [...digits.keys()].sort((a, b) => digits[a] - digits[b]);
  const samples = CLICKS.map(([time, isDown, x]) => {
    const value = (isDown ? 4 : 0) + 8 * 2 ** 3 + x * 2 ** 12 + (time / 1000) * 2 ** 28;
    const sample = zeros(5);
    places.forEach(
      (place, bit) => (sample[place >> 3] |= (Math.floor(value / 2 ** bit) % 2) << (place & 7)),
    );
    return sample;
  });
  const mines = MINES.map(([col, row]) => [col + 1, row + 1]);
  return bytes(
    17,
    'Minesweeper Clone'.padEnd(26),
    '5'.padEnd(47),
    zeros(8),
    1,
    zeros(14),
    7,
    3,
    0,
    3,
    mines,
    3,
    'Ada',
    big(40694, 2),
    big(4, 3),
    samples,
    zeros(32),
  );
}

export const REPLAYS = {
  'new.evf': writeGame(CODE, 'evf'),
  'old.evf': bytes(
    3,
    0,
    0,
    3,
    7,
    0,
    3,
    16,
    zeros(7),
    'Test',
    0,
    'Ada',
    zeros(7),
    0x10,
    0x20,
    0x40,
    CLICKS.map(([time, , x]) => [10, big(time, 3), big(x, 2), big(8, 2)]),
    255,
  ),
  'a.avf': bytes(
    52,
    zeros(4),
    6,
    6,
    2,
    0,
    3,
    MINES.map(([col, row]) => [row + 1, col + 1]),
    '[x',
    127,
    9,
    '[3|B2T2]',
    '99999',
    CLICKS.map(([time, isDown, x]) => [isDown ? 3 : 5, 0, time / 1000 + 1, x, 0, 0, 0, 8]),
    zeros(8),
    'cs=',
    zeros(16),
    '\rSkin: 1\rAda\rTest',
  ),
  'a.rmv': rmv(),
  'new.mvf': mvf(),
  'old.mvf': bytes(
    7,
    3,
    0,
    3,
    MINES,
    0,
    0,
    CLICKS.slice(0, 3).map(([time, isDown, x]) => [
      time / 1000,
      0,
      Number(isDown),
      big(x, 2),
      big(8, 2),
      0,
    ]),
    0,
    1,
    0,
    'Ada'.padEnd(122),
  ),
  'a.rawvf': writeGame(CODE, 'rawvf'),
};

export const BOARDS = {
  'a.mbf': writeGame(CODE, 'mbf'),
  'plain.txt': bytes('7x3:0,0,u102040'),
  'masked.txt': bytes('9x9:7,5,m23fa0cfc94c8721b9bbe0'),
  'a.mine': bytes('7x3x3\n002FHHH\n003?HHH\n002FHHH\n'),
  'layout.txt': bytes(LAYOUT),
  'code.txt': bytes(CODE),
};
