import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Store } from '../../src/storage/store.ts';
import { isObject } from '../../src/storage/values.ts';
import { createStore, MemoryBackend } from '../support/memory-backend.js';

test('keeps JSON under a prefixed, versioned key', () => {
  const { store, backend } = createStore();
  store.write('settings', { sound: true });
  assert.deepEqual([...backend.items], [['p:v1:settings', '{"sound":true}']]);
  assert.deepEqual(createStore(backend).store.read('settings', isObject), { sound: true });
});

test('leaves the keys of other prefixes and newer versions alone', () => {
  const { store, backend } = createStore();
  const foreign = [
    ['p:v2:settings', '???'],
    ['q:v1:settings', '???'],
    ['p:v2:replay:a', 'x'.repeat(50)],
  ];
  backend.items = new Map(foreign);
  backend.room = 120;
  assert.equal(store.read('settings', isObject), undefined);
  assert.deepEqual(store.names(''), []);
  store.write('settings', { theme: 'x'.repeat(50) });
  assert.deepEqual([...backend.items], foreign);
});

for (const damaged of ['{"theme":', '', '[]', 'null']) {
  test(`sets the damaged value '${damaged}' aside before its key is used again`, () => {
    const { store, backend, reports } = createStore();
    backend.setItem('p:v1:settings', damaged);
    assert.equal(store.read('settings', isObject), undefined);
    store.write('settings', {});
    assert.deepEqual([...backend.items.values()], [damaged, '{}']);
    assert.match([...backend.items.keys()][0], /^p:v1:damaged:settings:/);
    assert.equal(reports.length, 1);
  });
}

test('never overwrites a damaged value for which there is no room aside', () => {
  const { store, backend } = createStore(new MemoryBackend(40));
  backend.setItem('p:v1:settings', 'damaged beyond repair');
  store.read('settings', isObject);
  store.write('settings', {});
  assert.deepEqual([...backend.items.values()], ['damaged beyond repair']);
  assert.deepEqual(store.read('settings', isObject), {});
});

test('works in memory when storage is blocked, and says so once', () => {
  const reports = [];
  const blocked = () => {
    throw new Error('Access is denied.');
  };
  const store = new Store('p', blocked, (text) => reports.push(text));
  store.write('a', { one: 1 });
  store.write('b', {});
  store.remove('b');
  assert.deepEqual([store.names(''), store.read('a', isObject)], [['a'], { one: 1 }]);
  assert.equal(reports.length, 1);
  assert.match(reports[0], /Access is denied/);
});

test('drops replays to make room for anything else, and nothing to make room for a replay', () => {
  const { store, backend } = createStore(new MemoryBackend(100));
  store.write('replay:a', 'x'.repeat(60));
  store.write('best:b', 'x'.repeat(60));
  store.write('replay:c', 'x'.repeat(60));
  assert.deepEqual([...backend.items.keys()], ['p:v1:best:b']);
});

test('keeps its replays when a large value does not fit', () => {
  const { store, backend } = createStore(new MemoryBackend(100));
  store.write('replay:a', 'x');
  store.write('save:b', 'x'.repeat(20_000));
  assert.deepEqual([...backend.items.keys()], ['p:v1:replay:a']);
});
