import { dailySeed } from '../../src/engine/daily.ts';
import { randomSeed } from '../../src/engine/random.ts';
import { hostBoard } from '../../src/features/host-board.ts';
import { codeReader } from '../../src/features/saves/codes.ts';
import { playCode } from '../../src/features/shared/requests.ts';
import { Tier } from '../../src/session/scene.ts';
import { Table } from '../../src/session/table.ts';
import { noGuessTask } from '../../src/solver/tasks.ts';
import { finish } from '../../src/engine/task.ts';
import { MemoryBackend } from './memory-backend.js';

/** Cell 0 and then cell 6 win it, and cell 3 loses it. */
export const WALL = '...*.../...*.../...*...';

/** A world whose `time`, `day` and `hidden` a test sets. Tables that share one share storage. */
export function createWorld(backend = new MemoryBackend()) {
  const world = {
    time: 0,
    day: '2030-03-01',
    hidden: false,
    backend,
    now: () => world.time,
    today: () => world.day,
    storage: () => backend,
    isHidden: () => world.hidden,
    async deal(setup, start) {
      const seed = setup.daily ? dailySeed(setup) : (setup.seed ?? randomSeed());
      return finish(noGuessTask({ ...setup, start, seed })) ?? undefined;
    },
    applyAttributes() {},
  };
  return world;
}

/** A table with the one feature that reads codes, and short names for what tests often ask of it. */
class TestTable extends Table {
  heard = [];
  context = {
    table: this,
    configuration: this.configuration,
    use: async () => codeReader(this.context),
  };

  constructor(world) {
    const named = (...request) => hostBoard(this.context, ...request);
    // Tables that share a world each have their own `hostBoard`.
    super(new Proxy(world, { get: (_, name) => (name === 'hostBoard' ? named : world[name]) }));
  }

  get store() {
    return this.configuration.store;
  }

  get guest() {
    return this.game.source ? this.game : null;
  }

  get faceAction() {
    return this.picture.faceAction;
  }

  load = (code, by = 'host') => playCode(this.context, code, by);
  pressFace = () => this.apply('new-game');
  resumeFrom = (origin) => this.open(this.createGame(this.game.record, origin), 'widget');
  test = (record) => this.open(this.createGame(record, 'editor', 'editor'), 'player');
  show = (scene) => this.open(scene, 'player');
  dismiss = () => this.close(Tier.study, 'player');
}

/** A table in a page, with these properties. `heard` fills with its changes. */
export function createTable(given, world = createWorld()) {
  const table = new TestTable(world);
  table.changes.listen((change) => table.heard.push(change));
  table.configure(given);
  table.setConnected(true);
  return table;
}

/** Lets everything that waits for a promise go on. */
export const settled = () => new Promise(setImmediate);

/** Opens the marked cell, or else the first, and waits for a board that must be made. */
export async function begin(table) {
  table.move('reveal', Math.max(table.game.start, 0));
  await settled();
  return table;
}

/** Opens every safe cell of a game that has its mines, a second apart. */
export function win(table) {
  const { layout, looks } = table.game.field;
  layout.isMine.forEach((isMine, index) => {
    if (isMine || looks[index] < 9) return;
    table.world.time += 1000;
    table.move('reveal', index);
  });
  return table;
}

export function lose(table) {
  table.move('reveal', table.game.field.layout.isMine.indexOf(1));
  return table;
}

/** A scene that shows a record, as a replay does. */
export function replayOf(table) {
  const { setup, field, record } = table.game;
  return { tier: Tier.study, status: 'replaying', setup, field, record, start: -1, elapsedMs: 0 };
}
