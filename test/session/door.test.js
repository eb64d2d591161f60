/* The door knows no kinds of scene, so these tests bring one that the product does not have. */
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import { Tier } from '../../src/session/scene.ts';
import { begin, createTable, settled, WALL } from '../support/table.js';
import { Quiz } from './quiz-scene.js';

/** Asks for a scene that comes when `arrive` is called, which resolves once it has been dealt with. */
function askFor(table, scene, by = 'player', options = undefined) {
  const request = {};
  const opened = table.open(
    (signal) =>
      new Promise((resolve, reject) => Object.assign(request, { signal, resolve, reject })),
    by,
    options,
  );
  return Object.assign(request, { opened, arrive: () => (request.resolve(scene), opened) });
}

const playing = () => begin(createTable({ layout: WALL }));
const guestFor = (table) => table.createGame(table.own.record, 'code', 'shared');

describe('a new kind of scene', () => {
  test('comes late over a game, whose clock stands until it closes', async () => {
    const table = await playing();
    const quiz = new Quiz();
    const request = askFor(table, quiz);
    table.world.time += 100;
    assert.equal(table.picture.status, 'playing');

    assert.equal(await request.arrive(), quiz);
    table.world.time += 5000;
    const { field, faceAction, allows } = table.picture;
    assert.deepEqual([field, faceAction], [quiz.field, 'back']);
    assert.deepEqual(['hint', 'help'].map(allows), [false, true]);
    assert.deepEqual([table.apply('pause'), (await table.save()).moves.length], [false, 1]);

    table.pressFace();
    assert.deepEqual([table.picture.status, table.picture.elapsedMs], ['playing', 100]);
    assert.deepEqual([quiz.closings, table.game.ranked], [1, true]);
  });

  test('takes the moves, and is heard only while it is in the stack', async () => {
    const table = await playing();
    const quiz = new Quiz();
    await askFor(table, quiz).arrive();
    table.heard.length = 0;
    assert.deepEqual([table.move('mark', 0), table.move('mark', 1)], [false, true]);
    assert.deepEqual([table.heard, table.game.record.moves.length], [[{ type: 'frame' }], 1]);

    table.newGame();
    table.heard.length = 0;
    quiz.move('mark', 1);
    assert.deepEqual(table.heard, []);
  });

  const OVERTAKERS = {
    'a new game': (table) => table.newGame(),
    'another board': (table) => table.configure({ rows: 4 }),
    'a guest': (table) => table.open(guestFor(table), 'player'),
    'a later scene that comes first': (table) => askFor(table, new Quiz()).arrive(),
    'a request to close its tier': (table) => table.close(Tier.study, 'host'),
  };
  for (const [name, overtake] of Object.entries(OVERTAKERS)) {
    test(`is overtaken by ${name}`, async () => {
      const table = await playing();
      const quiz = new Quiz();
      const request = askFor(table, quiz, 'player', { tier: quiz.tier });
      await overtake(table);
      const { scenes } = table;
      assert.equal(request.signal.aborted, true);
      assert.equal(await request.arrive(), undefined);
      assert.deepEqual([table.scenes === scenes, quiz.closings], [true, 1]);
    });
  }

  test('is not overtaken by a request that fails, nor by what the widget does itself', async () => {
    const table = await playing();
    const quiz = new Quiz();
    const request = askFor(table, quiz);
    const failing = askFor(table, null);
    failing.reject(new Error('No such scene'));
    await assert.rejects(failing.opened, /No such scene/);
    table.close(Tier.own, 'widget');
    assert.equal(await request.arrive(), quiz);
  });
});

test('a late game slides in beneath a scene that was asked for after it', async () => {
  const table = await playing();
  const [guest, quiz] = [guestFor(table), new Quiz()];
  const request = askFor(table, guest);
  table.open(quiz, 'player');
  await request.arrive();
  assert.deepEqual([table.shown === quiz, table.game === guest.game], [true, true]);
  table.dismiss();
  assert.deepEqual([table.shown === guest, table.own.status], [true, 'paused']);
});

test('a request keeps the game preparing until it is over, however it ends', async () => {
  const ENDS = [
    (_, request) => request.arrive(),
    (_, { reject, opened }) => (reject(new Error()), opened.catch(() => {})),
    (table) => table.apply('give-up-waiting'),
  ];
  for (const end of ENDS) {
    const table = createTable({});
    const request = askFor(table, [], 'widget', { waitsFor: 'save' });
    assert.deepEqual([table.picture.status, table.move('reveal', 0)], ['preparing', false]);
    await end(table, request);
    assert.equal(table.picture.status, 'ready');
  }
});

test('in whatever order scenes come, the stack is as if each had come at once', async () => {
  const step = fc.record({
    tier: fc.constantFrom(...Object.values(Tier)),
    delay: fc.option(fc.nat(20)),
  });
  const run = async (steps, mayBeLate) => {
    const table = createTable({ layout: WALL });
    const late = [];
    for (const [name, { tier, delay }] of steps.entries()) {
      const scene = tier === Tier.own ? table.createGame(table.own.record, 'new') : new Quiz(tier);
      Object.assign(scene, { name });
      if (mayBeLate && delay !== null) late.push({ delay, ...askFor(table, scene) });
      else table.open(scene, 'player');
    }
    for (const { arrive } of late.sort((a, b) => a.delay - b.delay)) await arrive();
    await settled();
    return table.scenes.map(({ name }) => name);
  };
  const property = fc.asyncProperty(fc.array(step, { maxLength: 8 }), async (steps) =>
    assert.deepEqual(await run(steps, true), await run(steps, false)),
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
