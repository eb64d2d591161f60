const code = (text) => `\`${text}\``;

function table(headings, rows) {
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [headings, headings.map(() => '-'), ...rows].map(line).join('\n');
}

function names(heading, items) {
  const row = ({ name, description }) => [code(name), description];
  return table([heading, 'Meaning'], items.map(row));
}

function signature({ static: isStatic, name, parameters = [], return: result }) {
  const list = parameters.map(
    (each) => `${each.name}${each.optional ? '?' : ''}: ${each.type.text}`,
  );
  return `${isStatic ? 'MineSweeper.' : ''}${name}(${list.join(', ')}): ${result.type.text}`;
}

/** Each type is shown once, under the first entry that needs it. The element has its tables. */
function exportSections(entries, element) {
  const described = [element.name, 'MineSweeperProps'];
  const shown = new Set(described);
  return entries.map(({ specifier, exports }) => {
    const fresh = exports
      .filter(({ name }) => !described.includes(name))
      .flatMap(({ declarations }) => declarations)
      .filter(({ name }) => !shown.has(name) && shown.add(name));
    return [
      `### ${code(specifier)}`,
      `Exports ${exports.map(({ name }) => code(name)).join(', ')}.`,
      fresh.length ? `\`\`\`ts\n${fresh.map((each) => each.code).join('\n\n')}\n\`\`\`` : '',
    ].join('\n\n');
  });
}

/** The text of `docs/api.md`. */
export function writeReference({ element, entries, files }) {
  const { attributes, members, events } = element;
  const properties = members.filter(({ kind, attribute }) => kind === 'field' && !attribute);
  const methods = members.filter(({ kind }) => kind === 'method');
  const attributeRow = ({ name, fieldName = name, description }) => [
    code(name),
    code(fieldName),
    description,
  ];
  const propertyRow = ({ name, type, readonly, description }) => [
    code(name),
    code(type.text),
    readonly ? 'no' : 'yes',
    description,
  ];
  const eventRow = ({ name, type, description }) => [
    code(name),
    code(/<(.+)>/.exec(type.text)[1]),
    description,
  ];

  return `<!-- Generated from the source by \`npm run api\`. -->

# API reference

For a first page, see [Embedding](embedding.md). Rows and columns count from 0.

## Attributes

Each attribute has a writable property that takes its text or the natural type. The property reads as what the host set, else \`null\`; the values in force are in \`config\`. \`null\` and \`undefined\` unset it, and so does \`''\` except on a switch. A switch is off as \`off\`, \`false\`, \`no\`, \`0\`, \`none\` or \`disabled\`, in any case. It is on when empty, and as \`on\`, \`true\`, \`yes\`, \`1\`, \`enabled\` or its own name. Other text is reported, and leaves it on.

Changing several board attributes in one task starts one new game. Changing looks or controls leaves the game alone. The board comes from the first of \`game\`, \`position\`, \`src\`, \`layout\`, \`daily\` and \`seed\` that is set; with \`daily\`, a \`seed\` names the series. A bad value never throws: the nearest valid board is played, with a notice, a console warning and a \`game-error\`.

${table(['Attribute', 'Property', 'Meaning'], attributes.map(attributeRow))}

## Properties

${table(['Property', 'Type', 'Writable', 'Meaning'], properties.map(propertyRow))}

## Methods

A move applies at once, after any pending attribute change, and only in \`ready\` and \`playing\`. The first reveal of a no-guess board waits in \`preparing\`. Coordinates off the board throw a \`RangeError\`.

${names(
  'Method',
  methods.map((method) => ({ ...method, name: signature(method) })),
)}

## Events

All bubble and are composed, and each \`detail\` is plain JSON. State and storage are up to date when one fires, and a listener may call any method. A replay fires only \`game-status\`.

${table(['Event', 'Detail', 'When'], events.map(eventRow))}

## Slots

There is no default slot, and a \`bare\` board shows none.

${names('Slot', element.slots)}

## Custom states

The element is in exactly one, as in \`mine-sweeper:state(won)\`.

${names('State', element.cssStates)}

## CSS properties

[Styling](styling.md) has examples.

${names('Property', element.cssProperties)}

## Parts

An element may have several, as in \`mine-sweeper::part(cell flag)\`.

${names('Part', element.cssParts)}

## Files

${names('File', files)}

## Modules

The main entry registers the tag, and \`/element\` does not. The others need no DOM. \`MineSweeperProps\` holds the attributes and listeners as [JSX](frameworks.md#react) writes them.

${exportSections(entries, element).join('\n\n')}
`;
}
