/* Each field of the form is named for an attribute, and an empty value stands for the default. */
{
  const form = document.querySelector('#playground form');
  const game = document.querySelector('#playground mine-sweeper');
  const snippet = document.querySelector('#playground code-snippet');
  const KEY = 'playground-form';
  const fields = [...form.querySelectorAll('[name]')];

  const SIZE = ['rows', 'cols', 'mines'];

  const stateOf = (field) => (field.type === 'checkbox' ? 'checked' : 'value');
  const isSameSize = (config) =>
    SIZE.every((name) => Number(form.elements[name].value) === config[name]);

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
    sessionStorage.setItem(KEY, JSON.stringify(fields.map((field) => field[stateOf(field)])));
  };

  /** What the player picks in the game's own menus becomes part of the form, and of the tag. */
  const follow = () => {
    const { config } = game;
    const picked = {
      'no-guess': config.noGuess,
      'question-marks': config.questionMarks,
      sound: config.sound,
    };
    picked.theme = config.theme === 'auto' ? '' : config.theme;
    picked.chording = config.chording === 'click' ? '' : config.chording;
    const { level } = form.elements;
    if (level.value || config.level !== 'beginner') picked.level = config.level ?? 'custom';
    if (level.value === 'custom' && isSameSize(config)) delete picked.level;
    else if (picked.level === 'custom') for (const name of SIZE) picked[name] = config[name];
    for (const field of fields) {
      if (field.name in picked) field[stateOf(field)] = picked[field.name];
    }
    // From here on the attributes alone decide, as they would for a new visitor.
    localStorage.removeItem('playground:v1:settings');
    apply();
  };

  form.addEventListener('input', apply);
  form.addEventListener('submit', (event) => event.preventDefault());
  // The fields take their first values only after the event.
  form.addEventListener('reset', () => setTimeout(apply));
  // A game that the form itself has started must not rewrite what is being typed.
  game.addEventListener('game-reset', () => game.matches(':focus-within') && follow());
  // A setting that has become an attribute is fixed, so that waits until the player is done.
  for (const type of ['focusout', 'pointerleave']) game.addEventListener(type, follow);

  const kept = JSON.parse(sessionStorage.getItem(KEY));
  if (kept?.length === fields.length)
    fields.forEach((field, at) => (field[stateOf(field)] = kept[at]));
  apply();
}
