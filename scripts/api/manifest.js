import { readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { describeAttributes } from './attributes.js';

function parse(name, folder = 'element') {
  const path = `src/${folder}/${name}.ts`;
  return ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.ES2022, true);
}

/** The events, from the map that types them. */
function readEvents() {
  const map = parse('events').statements.find(({ name }) => name?.text === 'MineSweeperEventMap');
  return map.members.map(({ name, type, jsDoc }) => ({
    name: name.text,
    type: { text: type.getText() },
    description: jsDoc[0].comment,
  }));
}

/** The entries of one table in the list of styling names. */
function readStylingNames(table) {
  const { initializer } = parse('public-names', 'view/styles')
    .statements.flatMap(({ declarationList }) => declarationList?.declarations ?? [])
    .find(({ name }) => name.text === table);
  return initializer.properties.map((entry) => ({
    name: entry.name.text,
    description: entry.initializer.text,
  }));
}

function publish(items) {
  return items
    .filter(({ privacy }) => !privacy)
    .map((item) => ({ ...item, description: item.description?.replaceAll('\n', ' ') }));
}

/** The property of an attribute also takes its text, and reads `null` while it is not set. */
function propertyOf({ name, type, description, fieldName }) {
  const text = [...new Set([type.text, 'string', 'null'])].join(' | ');
  return { kind: 'field', name: fieldName, type: { text }, description, attribute: name };
}

/** The class `MineSweeper`, as the Custom Elements Manifest declares it. */
export function describeElement() {
  const [element] = create({ modules: [parse('mine-sweeper')] }).modules[0].declarations;
  const attributes = describeAttributes();
  return {
    ...element,
    superclass: { name: 'LitElement', package: 'lit' },
    attributes: [...attributes, ...publish(element.attributes)],
    members: [...publish(element.members), ...attributes.map(propertyOf)],
    events: readEvents(),
    cssParts: readStylingNames('PARTS'),
    cssStates: readStylingNames('STATES'),
    cssProperties: readStylingNames('CSS_PROPERTIES'),
  };
}

export function createManifest({ exports }) {
  const element = describeElement();
  const [main, unregistered] = ['.', './element'].map((entry) => exports[entry].default.slice(2));
  const declaration = { name: element.name, module: unregistered };
  const exported = { kind: 'js', name: element.name, declaration };
  const definition = { kind: 'custom-element-definition', name: element.tagName, declaration };
  const kind = 'javascript-module';
  return {
    schemaVersion: '2.1.0',
    modules: [
      { kind, path: unregistered, declarations: [element], exports: [exported] },
      { kind, path: main, declarations: [], exports: [exported, definition] },
    ],
  };
}
