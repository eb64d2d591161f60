/*
 * The form is the one record of what is chosen: the snippet is written from it, and what the player
 * picks in the preview's own menus is copied into it. Each field is named for an attribute, but for
 * `cell-size`, which is a CSS property. An empty value stands for the default.
 */
{
  const form = document.querySelector('#playground form');
  const stage = document.querySelector('#playground .stage');
  const snippet = document.querySelector('#playground code-snippet');
  const remark = document.querySelector('#playground [role=status]');
  const fields = [...form.querySelectorAll('[name]')];
  const FORM_KEY = 'playground-form';
  const SETTINGS_KEY = 'playground:v1:settings';
  const SIZE = ['rows', 'cols', 'mines'];
  const MENU_PICKS = ['level', 'no-guess', 'guessing', 'logic', ...SIZE];
  const DEFAULTS = {
    'first-click': 'opening',
    chording: 'click',
    guessing: 'luck',
    logic: 'any',
    theme: 'auto',
    orientation: 'auto',
  };

  let game = stage.querySelector('mine-sweeper');
  /** The preview's values as of the form's last change. Only what differs from them was picked. */
  let known;
  /** Whether the preview remembers a pick, which would show again once no attribute overrides it. */
  let hasPicks = false;

  const stateOf = (field) => (field.type === 'checkbox' ? 'checked' : 'value');
  const savedSettings = () => JSON.parse(localStorage.getItem(SETTINGS_KEY)) ?? {};

  /** The attribute that a field asks for, as `[name, text]`. The text is `null` for none. */
  const attributeOf = (field) => {
    const { name, value, checked } = field;
    if (name === 'cell-size')
      return ['style', value ? `--mine-sweeper-cell-size: ${value}px` : null];
    if (field.matches(':disabled') || (name === 'level' && value === 'custom')) return [name, null];
    if (field.type !== 'checkbox') return [name, value || null];
    if (checked === field.defaultChecked) return [name, null];
    return [name, checked ? '' : 'off'];
  };

  /** What is in force in the preview, by the name of each field. */
  const readPreview = () => {
    const { config } = game;
    const values = {};
    for (const { name } of fields) {
      const value = config[name.replace(/-(.)/g, (_, letter) => letter.toUpperCase())] ?? '';
      values[name] = value === DEFAULTS[name] ? '' : value;
    }
    values.level ||= 'custom';
    // `config` has only what an attribute can set. The manual's Storage page describes the rest.
    values['cell-size'] = savedSettings().cellSize || '';
    return values;
  };

  const tagWith = (attributes) => {
    const written = attributes.map(([name, value]) =>
      value ? `${name}="${value.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"` : name,
    );
    const oneLine = ['<mine-sweeper', ...written].join(' ');
    const opening = oneLine.length < 44 ? oneLine : `<mine-sweeper\n  ${written.join('\n  ')}\n`;
    return `${opening}></mine-sweeper>`;
  };

  const writeSnippet = () => {
    form.elements.size.disabled = form.elements.level.value !== 'custom';
    const tag = tagWith(fields.map(attributeOf).filter(([, value]) => value !== null));
    snippet.code = `<script src="mine-sweeper.js"></script>\n${tag}`;
    sessionStorage.setItem(FORM_KEY, JSON.stringify(fields.map((field) => field[stateOf(field)])));
  };

  const setAttributes = (someFields) => {
    for (const [name, value] of someFields.map(attributeOf)) {
      if (value === null) game.removeAttribute(name);
      else game.setAttribute(name, value);
    }
  };

  /** Gives the form's values to the preview. A fresh one has no picks, as for a new visitor. */
  const apply = (isFresh) => {
    writeSnippet();
    const previous = game;
    if (isFresh) {
      localStorage.removeItem(SETTINGS_KEY);
      game = previous.cloneNode();
    }
    setAttributes(fields);
    if (isFresh) previous.replaceWith(game);
    known = readPreview();
    hasPicks = false;
    remark.textContent = '';
  };

  /** Copies the player's picks into the form. The preview is not replaced, so their game goes on. */
  const follow = () => {
    const values = readPreview();
    const isPicked = (name) => String(values[name]) !== String(known[name]);
    const names = Object.keys(values).filter((name) => !SIZE.includes(name) && isPicked(name));
    if (SIZE.some(isPicked)) names.push('level', ...(values.level === 'custom' ? SIZE : []));
    for (const field of fields) {
      if (names.includes(field.name)) field[stateOf(field)] = values[field.name];
    }
    known = values;
    hasPicks ||= names.length > 0;
    if (names.length) writeSnippet();
    // Among the usual controls, a tag that names its board has no level menu. Nor may the preview.
    if (names.includes('level') && !form.elements.controls.value) {
      setAttributes(fields.filter(({ name }) => MENU_PICKS.includes(name)));
    }

    const { holdMs, flagKey } = savedSettings();
    if (holdMs || flagKey) {
      apply(true);
      game.openPanel('settings');
      remark.textContent =
        'No tag can set the hold time or the keys, so the preview keeps the usual ones.';
    }
  };

  form.addEventListener('input', () => apply(hasPicks));
  form.addEventListener('submit', (event) => event.preventDefault());
  // The fields take their first values only after the event.
  form.addEventListener('reset', () => setTimeout(apply, 0, true));
  // A setting has no event of its own, and applies just after the `input` or `keydown` of its field.
  for (const type of ['input', 'keydown', 'game-reset', 'game-undo', 'game-status']) {
    stage.addEventListener(type, () => setTimeout(follow), { capture: true });
  }

  const kept = JSON.parse(sessionStorage.getItem(FORM_KEY));
  if (kept?.length === fields.length)
    fields.forEach((field, at) => (field[stateOf(field)] = kept[at]));
  apply(true);
}
