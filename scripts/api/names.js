/** Every public name, one a line, such as `event game-win`. */
export function publicNames({ element, entries, files }) {
  const list = (kind, items) => items.map(({ name }) => `${kind} ${name}`);
  const members = (kind) => element.members.filter((member) => member.kind === kind);
  const exported = entries.flatMap(({ exports }) => exports);
  return [
    `tag ${element.tagName}`,
    ...list('attribute', element.attributes),
    ...list('property', members('field')),
    ...list('method', members('method')),
    ...list('event', element.events),
    ...list('part', element.cssParts),
    ...list('slot', element.slots),
    ...list('state', element.cssStates),
    ...list('css-property', element.cssProperties),
    ...list('file', files),
    ...entries.flatMap(({ specifier, exports }) => list(`export ${specifier}`, exports)),
    // The element's own members are listed above, without those that it inherits.
    ...exported
      .filter(({ name }) => name !== element.name)
      .flatMap(({ name, members }) => members.map((member) => `member ${name}.${member}`)),
  ];
}

/** Compares today's names with the text of the list. A name enters the list and never leaves it. */
export function compareNames(listed, current) {
  const promised = listed.split('\n').filter(Boolean);
  return {
    missing: promised.filter((name) => !current.includes(name)),
    list: `${[...new Set([...promised, ...current])].sort().join('\n')}\n`,
  };
}
