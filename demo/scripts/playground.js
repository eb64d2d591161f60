/* Each field of the form is named for an attribute, and an empty value stands for the default. */
{
  const form = document.querySelector('#playground form');
  const game = document.querySelector('#playground mine-sweeper');
  const snippet = document.querySelector('#playground code-snippet');
  const fields = [...form.querySelectorAll('[name]')];

  /** The attribute that a field asks for: its text, or `null` for none. */
  const attributeOf = (field) => {
    if (field.matches(':disabled')) return null;
    if (field.type === 'checkbox') {
      if (field.checked === field.defaultChecked) return null;
      return field.checked ? '' : 'off';
    }
    if (field.name === 'level' && field.value === 'custom') return null;
    return field.value || null;
  };

  const tagWith = (attributes) => {
    const written = attributes.map(([name, value]) =>
      value ? `${name}="${value.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"` : name,
    );
    const oneLine = ['<mine-sweeper', ...written].join(' ');
    const opening = oneLine.length < 44 ? oneLine : `<mine-sweeper\n  ${written.join('\n  ')}\n`;
    return `${opening}></mine-sweeper>`;
  };

  const apply = () => {
    form.elements.size.disabled = form.elements.level.value !== 'custom';
    const attributes = fields.map((field) => [field.name, attributeOf(field)]);
    for (const [name, value] of attributes) {
      if (value === null) game.removeAttribute(name);
      else game.setAttribute(name, value);
    }
    const tag = tagWith(attributes.filter(([, value]) => value !== null));
    snippet.code = `<script src="mine-sweeper.js"></script>\n${tag}`;
  };

  form.addEventListener('input', apply);
  form.addEventListener('submit', (event) => event.preventDefault());
  // The fields take their first values only after the event.
  form.addEventListener('reset', () => setTimeout(apply));
  apply();
}
