import { html, nothing } from 'lit';
import { MENU, type Command } from '../config/controls.js';
import { button, type ButtonOptions } from './button.js';
import { ICONS } from './icons.js';
import type { ShellModel } from './shell-model.js';

/** A key that names both a button's label in the messages and its icon. */
type Name = Exclude<keyof typeof ICONS, 'play' | 'clock' | 'close' | 'more'>;

const iconsOf = (model: ShellModel) => model.first('skin')?.icons ?? ICONS;

function commandButton(
  model: ShellModel,
  command: Command,
  name: Name,
  options?: Partial<ButtonOptions>,
) {
  if (!model.offers(command)) return nothing;
  const label = model.words.t(name);
  const onClick = () => model.run(command);
  return button({
    part: `${command}-button`,
    label,
    icon: iconsOf(model)[name],
    onClick,
    disabled: !model.picture.allows(command),
    ...options,
  });
}

const TOOLS: Command[] = [
  'flag-mode',
  'pause',
  'undo',
  'hint',
  'probabilities',
  'retry',
  'replay',
  'review',
  'zoom-in',
];

export function hasMenu({ offers, slots, isBare }: ShellModel): boolean {
  return !isBare && (MENU.some(offers) || slots.has('menu'));
}

/** The row of tools exists if it can ever hold a button, so that the layout never shifts. */
export function hasTools({ offers, slots, isBare }: ShellModel): boolean {
  return !isBare && (TOOLS.some(offers) || slots.has('tools'));
}

/** What stays in sight in a small box: flag mode, and the button that opens the menu and the tools. */
export function foldedBar(model: ShellModel) {
  if (!model.isFolded || !(hasMenu(model) || hasTools(model))) return nothing;
  const { isUnfolded, picture } = model;
  return html`<div class="bar folded-bar">
    ${!picture.outcome && picture.allows('flag-mode') ? commandButton(model, 'flag-mode', 'flagMode', { pressed: picture.flagMode }) : nothing}
    ${button({
      part: 'more-button',
      label: model.words.t('more'),
      icon: iconsOf(model).more,
      expanded: isUnfolded,
      onClick: () => model.setUnfolded(!isUnfolded),
    })}
  </div>`;
}

/** The buttons that open panels. */
export function menuBar(model: ShellModel) {
  if (!hasMenu(model)) return model.slots.render('menu', false);
  const name = model.words.boardName(model.picture.field, model.picture.knowsMines);
  const label = model.words.t('levels', { name });
  return html`<div part="menu" class="bar menu">
    ${commandButton(model, 'levels', 'levels', { label, text: name })} ${model.slots.render('menu')}
    ${MENU.map((panel) => (panel !== 'levels' ? commandButton(model, panel, panel) : nothing))}
  </div>`;
}

/** The buttons that act on this game. Hidden ones keep their index, so Lit never moves the focused one. */
export function toolBar(model: ShellModel) {
  if (!hasTools(model)) return model.slots.render('tools', false);
  const { canZoom } = model;
  const { status, flagMode, canUndo, showProbabilities } = model.picture;
  const isOver = status === 'won' || status === 'lost';
  const isPaused = status === 'paused';
  const { t } = model.words;
  const tools: [shown: boolean, Command, Name, Partial<ButtonOptions>?][] = [
    [
      !isOver && !model.isFolded,
      'flag-mode',
      'flagMode',
      { text: t('flagTool'), pressed: flagMode },
    ],
    [!isOver, 'pause', 'pause', { pressed: isPaused, disabled: !isPaused && status !== 'playing' }],
    [true, 'undo', 'undo', { disabled: !canUndo }],
    [!isOver, 'hint', 'hint', { disabled: isPaused }],
    [
      !isOver,
      'probabilities',
      'probabilities',
      { text: t('riskTool'), pressed: showProbabilities },
    ],
    [isOver, 'retry', 'retry'],
    [isOver, 'replay', 'replay'],
    [isOver, 'review', 'review'],
    [canZoom, 'zoom-out', 'zoomOut', { text: '' }],
    [canZoom, 'zoom-in', 'zoomIn', { text: '' }],
  ];
  return html`<div part="tools" class="bar tools">
    ${tools.map(([shown, command, name, options]) => (shown && model.picture.allows(command) ? commandButton(model, command, name, { text: t(name), ...options }) : nothing))}
    ${model.slots.render('tools')}
  </div>`;
}
