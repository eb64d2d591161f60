import assert from 'node:assert/strict';
import { test } from 'node:test';
import { attributeName } from '../../src/config/attribute-name.ts';
import { ATTRIBUTES, PROPERTIES } from '../../src/config/attributes.ts';
import { resolveConfig } from '../../src/config/resolve.ts';

test('the host comes before the player, and the player before the defaults', () => {
  const config = resolveConfig(
    { theme: 'dark', chording: 'both' },
    { theme: 'light', chording: 'classic' },
  );
  const { theme, chording, sound } = config.settings;
  assert.deepEqual([theme, chording, sound], ['dark', 'classic', false]);
  assert.deepEqual(config.fixedSettings, ['theme']);
  assert.deepEqual(
    config.problems.map(({ code }) => code),
    ['attribute'],
  );
  assert.ok([config, config.board, config.settings].every(Object.isFrozen));
});

test('a layout is parsed again only when its text changes', () => {
  const first = resolveConfig({ layout: '*../...' }, {});
  const themed = resolveConfig({ layout: '*../...', theme: 'dark' }, {}, first);
  assert.equal(themed.layoutReading.layout, first.layoutReading.layout);
  assert.equal(themed.board, first.board);
  assert.equal(resolveConfig({ layout: '**./...' }, {}, themed).board.mines, 2);
});

test('a bad layout stays a problem for as long as it stands', () => {
  const first = resolveConfig({ layout: '*?' }, {});
  assert.equal(first.problems[0].code, 'layout');
  assert.deepEqual(resolveConfig({ layout: '*?' }, {}, first).problems, first.problems);
});

test('a server is a WebSocket address or a path', () => {
  for (const server of ['wss://example.com/rooms', 'WS://localhost:8080', '/rooms']) {
    const config = resolveConfig({ server }, {});
    assert.deepEqual([config.server, config.problems], [server, []]);
  }
  for (const server of ['https://example.com', 'example.com/rooms', 'wss://']) {
    const config = resolveConfig({ server }, {});
    assert.equal(config.server, null);
    assert.match(config.problems[0].message, /starts with wss:/);
  }
});

test('a name that is too long is cut between characters, and the host is told', () => {
  const config = resolveConfig({ playerName: '💣'.repeat(33) }, {});
  assert.equal(config.playerName, '💣'.repeat(32));
  assert.match(config.problems[0].message, /at most 32/);
  assert.deepEqual(resolveConfig({ playerName: '💣'.repeat(32) }, {}).problems, []);
});

for (const name of PROPERTIES.filter((each) => ATTRIBUTES[each].isSwitch)) {
  test(`${name} takes the usual words for on and off, and reports any other`, () => {
    const read = (value) => {
      const config = resolveConfig({ [name]: value }, {});
      return [{ ...config, ...config.settings, ...config.board }[name], config.problems.length];
    };
    for (const off of ['no', ' No ', '0', 0, 'NONE', 'disabled', 'False', false, 'off'])
      assert.deepEqual(read(off), [false, 0], String(off));
    for (const on of ['', ' ', 'YES', '1', 1, 'enabled', true, 'on', name, attributeName(name)])
      assert.deepEqual(read(on), [true, 0], String(on));
    assert.deepEqual(read('perhaps'), [true, 1]);
  });
}
