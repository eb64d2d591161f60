import { readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';

/** The element and its base class, from the base up. */
const CLASSES = ['attributes', 'mine-sweeper'];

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

/** The base class and its helper type are not public, so nothing may point to them. */
function publish(items, given) {
  return items
    .filter(({ privacy }) => !privacy)
    .map((item) => ({
      ...item,
      inheritedFrom: undefined,
      description: item.description?.replaceAll('\n', ' '),
      type: item.type && { text: item.type.text.replace(/^Given<(.+)>$/, given) },
    }));
}

/** The class `MineSweeper`, as the Custom Elements Manifest declares it. */
export function describeElement() {
  const [element] = create({ modules: CLASSES.map((name) => parse(name)) }).modules.at(
    -1,
  ).declarations;
  const orText = (_, natural) => [...new Set([natural, 'string', 'null'])].join(' | ');
  const [lang, ...attributes] = publish(element.attributes, '$1');
  return {
    ...element,
    superclass: { name: 'LitElement', package: 'lit' },
    attributes: [...attributes, lang],
    members: publish(element.members, orText),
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
