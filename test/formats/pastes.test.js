import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseLayout } from '../../src/engine/layout-text.ts';
import { formatPosition, readPositionGrid, seenOf } from '../../src/engine/position-text.ts';
import { createRandom } from '../../src/engine/random.ts';
import { readGame } from '../../src/formats/index.ts';
import { findPayload } from '../../src/replay/find-code.ts';
import { randomGame, WRITERS } from './other-writers.js';
import { PASTES, REFUSALS, SPELLINGS } from './pastes.js';
import { CODE } from './samples.js';

const NOTHING = { code: null, layout: null, position: null, mode: null, player: null };

const indent = (text, by) => text.replaceAll(/^/gm, by);

/** None of these changes what a text holds. */
const VARIANTS = [
  (text) => text,
  (text) => `\n\n${text}\n\n`,
  (text) => text.replaceAll('\n', '\r\n'),
  (text) => text.replaceAll('\n', '  \n'),
  (text) => text.replaceAll('\n', '\n\n'),
  (text) => indent(text, '    '),
  (text) => indent(text, '\t'),
  (text) => indent(text, '\u00a0\u00a0'),
  (text) => indent(text, '> '),
  (text) => `What now?\n\n\`\`\`text\n${text}\n\`\`\`\n`,
  (text) => `~~~\n${indent(text, '  ')}\n~~~`,
  (text) => `Look: [code]${text}[/code]`,
  (text) => Buffer.from(`\ufeff${text}\n`),
  (text) => new File([text], 'saved.txt'),
];

for (const [name, [text, expected]] of Object.entries(PASTES)) {
  test(`${name} opens`, async () => {
    assert.deepEqual(await readGame(text), { ...NOTHING, ...expected });
  });
}

test('other spellings give the same boards', async () => {
  for (const [text, expected] of SPELLINGS) {
    const game = await readGame(text).catch((error) => assert.fail(`${error}\n${text}`));
    assert.deepEqual(game, { ...NOTHING, ...expected }, text);
  }
});

test('the attribute reads a header and its rows as a paste does', () => {
  for (const [text, { position, mines }] of SPELLINGS.slice(0, 9)) {
    const seen = seenOf(readPositionGrid(text));
    assert.deepEqual([formatPosition(seen), seen.mines], [position, mines], text);
  }
  assert.equal(readPositionGrid('1 x 2 x 1\n1 1 2 1 1').rows, 2);
});

test('no slip and no word at the edge of a board makes it a smaller one', async () => {
  const random = createRandom('edges');
  const pick = (list) => list[random(list.length)];
  let refused = 0;
  for (let run = 0; run < 1500; run++) {
    const [signs, width] = [pick(['012#F', '012HH', '...*', '.o*']), 4 + random(10)];
    const rows = [1, 2, 3, 4].map(() => Array.from({ length: width }, () => pick(signs)));
    const row = rows.at(-random(2));
    const slips = random(3);
    if (slips === 1) row.splice(random(width), random(2), pick('UMBPa'));
    else if (slips === 2) row.splice(random(width - 1), 2, ...pick(['UP', 'up', 'mB']));
    else if (random(2)) row.unshift(pick(['Try this: ', 'Position:', 'Look at "', '看这个']));
    else
      row.push(
        pick([' any ideas?', ', please', ' <- here', '? Any ideas', '. Help me!', '; so what now']),
      );
    const text = rows.map((cells) => cells.join('')).join('\n');
    const game = await readGame(text).catch(() => void refused++);
    if (game) assert.equal((game.layout ?? game.position).split('/').length, 4, text);
  }
  assert.ok(refused > 0);
});

test('a row that is short under its header is never padded', async () => {
  for (const text of [' 5x3x3\n 001HH\n 012HH\n 01FH', '5x2x3\n0,0,1\n0,1,2', '5x1x1\n01🚩H'])
    await assert.rejects(readGame(text), { message: /has [34] cells, not 5/ });
});

test('a file that ends in .mine or .board may lack its header', async () => {
  assert.equal((await readGame('*..\n...', 'mine.board')).layout, '*../...');
  assert.equal((await readGame('001HH\n012HH', 'stuck.mine')).position, '001##/012##');
});

test('a code that is wrapped early, in a link that is encoded, opens', async () => {
  const link = `https://example.com/#game%3D${CODE.slice(0, 12)}\n${CODE.slice(12)}`;
  assert.equal((await readGame(link)).code, CODE);
});

test('a code opens with Markdown’s escapes and emphasis', async () => {
  const code = 'ms1-B_AP4jCELCEIRhhCEYb0I_867e329b';
  for (const text of [code.replaceAll('_', '\\_'), `_https://example.com/#game=${code}_`])
    assert.equal(findPayload(text).payload, findPayload(code).payload);
  assert.equal((await readGame(`__${CODE}__`)).code, CODE);
});

for (const [text, message] of REFUSALS) {
  test(`a paste is refused in plain words: ${message.source}`, () =>
    assert.rejects(readGame(text), { name: 'CodeError', reason: 'not-a-code', message }));
}

test('text that is a layout stays one', async () => {
  for (const text of ['01 01 00 00', '1x1\n111', 'f1/11', '1x2x1/11211'])
    assert.equal((await readGame(text)).format, 'layout');
});

test('what only looks like wrapping is kept', async () => {
  const rawvf = 'Player: ~~~O`Neil~~~\nWidth: 2\nHeight: 1\nBoard:\n*0';
  assert.equal((await readGame(rawvf)).player, '~~~O`Neil~~~');
  assert.equal((await readGame(`${rawvf}\n-- \n1st in the league`)).layout, '*.');
  assert.equal((await readGame(`~~~ my game ~~~\n${CODE}\n\`\`\`*..\`\`\``)).code, CODE);
  assert.equal((await readGame('```ooo\n..*\n...```')).layout, 'ooo/..*/...');
  assert.equal((await readGame('3x2x1\n1.H\n11 ')).position, '1##/11#');
});

// Were any pattern quadratic, these would run for hours.
test('long runs of what a paste may hold are turned down', async () => {
  for (const piece of [
    ' ',
    '[code]',
    '%3d',
    '>',
    '1',
    '1x',
    'ms1',
    '\n',
    '?b=1',
    '0 ',
    '/#',
    '[',
    '`1/',
    '"',
    'a\n>',
    '\u0301\u0323',
  ]) {
    for (const start of ['', '```', '1x1x0\n']) {
      await assert.rejects(readGame(`${start}${piece.repeat(100_000)}§§`), { name: 'CodeError' });
    }
  }
});

test('the levels of a link are the standard ones', async () => {
  for (const [level, rows, cols] of [
    [1, 9, 9],
    [2, 16, 16],
    [3, 16, 30],
  ]) {
    const { layout } = await readGame(
      `?b=${level}&m=${'g'.padEnd(Math.ceil((rows * cols) / 5), '0')}`,
    );
    assert.deepEqual([parseLayout(layout).rows, parseLayout(layout).cols], [rows, cols]);
  }
});

for (const [name, write] of Object.entries(WRITERS)) {
  test(`a random ${name} comes back, however it was pasted`, async () => {
    const random = createRandom(name);
    for (let run = 0; run < 20; run++) {
      const [text, expected] = write(randomGame(random));
      for (const variant of VARIANTS) {
        const game = await readGame(variant(text)).catch((error) =>
          assert.fail(`${error}\n${variant}\n${text}`),
        );
        assert.deepEqual(
          game,
          { ...game, format: name.split(' ')[0], ...expected },
          `${variant}\n${text}`,
        );
      }
    }
  });

  test(`a ${name}, however it is damaged, gives a game or a clear error`, async () => {
    const random = createRandom(`damage ${name}`);
    const outcomes = new Set();
    for (let run = 0; run < 400; run++) {
      const symbols = [...write(randomGame(random))[0]];
      for (let changes = random(3); changes >= 0; changes--) {
        const added = ['', '9999', '\n', '%', '#', 'x', '*', symbols[random(symbols.length)]][
          random(8)
        ];
        symbols.splice(random(symbols.length), [0, 1, 1, 1, 2, 1000][random(6)], added);
      }
      const game = await readGame(symbols.join('')).catch((error) => error);
      outcomes.add(game instanceof Error);
      if (game instanceof Error) {
        assert.equal(game.name, 'CodeError', game.stack);
        assert.doesNotMatch(game.message, /undefined|NaN/);
      } else {
        assert.ok(game.layout ?? game.position);
        if (game.layout) assert.equal(parseLayout(game.layout).mines, game.mines);
        if (game.position)
          assert.ok(readPositionGrid(game.position).symbols.length > (game.mines ?? 0));
      }
    }
    assert.equal(outcomes.size, 2);
  });
}
