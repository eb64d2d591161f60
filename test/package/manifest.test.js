import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createManifest } from '../../scripts/api/manifest.js';
import { compareNames } from '../../scripts/api/names.js';
import { ATTRIBUTES } from '../../src/config/attributes.ts';
import { AttributedElement } from '../../src/element/attributes.ts';
import { MineSweeper } from '../../src/index.ts';
import { configInForce } from '../../src/session/config-in-force.ts';
import { createTable } from '../support/table.js';

const manifest = createManifest(JSON.parse(readFileSync('package.json', 'utf8')));
const [element] = manifest.modules[0].declarations;

const source = readdirSync('src', { recursive: true })
  .filter((file) => file.endsWith('.ts') && !/^i18n|public-names\.ts$/.test(file))
  .map((file) => readFileSync(`src/${file}`, 'utf8'))
  .join('\n');

const namesOf = (items) => items.map(({ name }) => name).sort();
const find = (pattern) =>
  [...new Set([...source.matchAll(pattern)].map(([, text]) => text))].sort();

test('declares exactly the CSS properties that the source reads', () => {
  assert.deepEqual(namesOf(element.cssProperties), find(/var\(\s*(--mine-sweeper-[\w-]+)/g));
});

// A name that is put together at run time is checked by a tour of the built widget.
test('declares every part that the source spells out', () => {
  const lists = [
    ...find(/(?:\bpart(?:=|: | = )|createPart\()["'`]([^"'`]+)/g),
    ...find(/'([a-z -]+-button[a-z ]*)'/g),
  ];
  const parts = lists.flatMap(
    (list) => list.replace(/\S*\$\{[^}]*\}?\S*/g, '').match(/\S+/g) ?? [],
  );
  assert.ok(parts.includes('frame') && parts.includes('close-button'));
  assert.deepEqual(
    parts.filter((name) => !namesOf(element.cssParts).includes(name)),
    [],
  );
});

test('declares a custom state for each status', () => {
  const [statuses] = find(/export type Status =([^;]+)/g);
  assert.deepEqual(namesOf(element.cssStates), statuses.match(/\w+/g).sort());
});

test('declares exactly the attributes that the element observes', () => {
  assert.deepEqual(namesOf(element.attributes), MineSweeper.observedAttributes.toSorted());
});

test('declares only members that exist, each described, and nothing internal', () => {
  for (const { name, static: isStatic, description } of element.members) {
    assert.ok(name in (isStatic ? MineSweeper : MineSweeper.prototype), name);
    assert.ok(description, name);
  }
  const internal =
    /Callback|upgradeProperty|hasOwnProperty|"(render|styles|#\w+)"|Given|Widget|src\//;
  assert.doesNotMatch(JSON.stringify(manifest), internal);
});

test('a public name that disappears is reported, and stays on the list', () => {
  assert.deepEqual(compareNames('event game-win\npart cell\n', ['part cell', 'part board']), {
    missing: ['event game-win'],
    list: 'event game-win\npart board\npart cell\n',
  });
});

for (const [name, row] of Object.entries(ATTRIBUTES)) {
  test(`the row of ${name} reaches the property, the attribute, config and the manifest`, () => {
    const { name: attribute, description } = element.attributes.find(
      ({ fieldName }) => fieldName === name,
    );
    assert.ok(description);
    assert.equal(element.members.find((member) => member.name === name).attribute, attribute);
    assert.ok(MineSweeper.observedAttributes.includes(attribute));

    const widget = Object.assign(new AttributedElement(), { [name]: 'from the property' });
    assert.equal(widget.given[name], 'from the property');
    widget.attributeChangedCallback(attribute, null, 'from the attribute');
    assert.equal(widget[name], 'from the attribute');

    const inForce = (given) => configInForce(createTable(given), 'en')[name];
    assert.notEqual(inForce({}), undefined);
    if (row.read) assert.equal(inForce({}), row.byDefault);
    if (row.isSwitch) assert.equal(inForce({ [name]: !row.byDefault }), !row.byDefault);
  });
}
