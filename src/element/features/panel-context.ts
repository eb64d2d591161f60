import type { PanelContext } from '../../panels/panel.js';
import { CHORDINGS, THEMES, type Settings } from '../../storage/settings.js';
import { offers } from '../commands.js';
import { ValueReader } from '../value-reader.js';
import type { Widget } from '../widget.js';
import type { Question } from './assist/question.js';

/** A value that cannot be read is not in force, and so fixes nothing. */
function isFixed({ host, options }: Widget, name: keyof Settings | 'noGuess'): boolean {
  if (name === 'holdMs') return false;
  if (name === 'cellSize') {
    return Boolean(getComputedStyle(host).getPropertyValue('--mine-sweeper-cell-size'));
  }
  const given = new ValueReader(options.given);
  if (name === 'theme') return Boolean(given.keyword(name, THEMES));
  return (name === 'chording' ? given.keyword(name, CHORDINGS) : given.switch(name)) !== null;
}

/** The widget as panels see it. `closeThen` closes the open panel and then does what it is given. */
export function createPanelContext(
  widget: Widget,
  closeThen: (action: () => void) => void,
): PanelContext {
  const { host, options, play, features, screen } = widget;
  let question: Question | undefined;
  const afterRender = async (selector: string) => {
    host.requestUpdate();
    await host.updateComplete;
    return host.shadowRoot!.querySelector<HTMLElement>(selector);
  };
  return {
    tagName: host.localName,
    get words() {
      return widget.locale.words;
    },
    get session() {
      return play.session;
    },
    get store() {
      return options.store;
    },
    get key() {
      return play.key;
    },
    get settings() {
      return options.settings;
    },
    get hostBoard() {
      return options.board.isSet ? options.board : null;
    },
    get choice() {
      return options.choice;
    },
    get device() {
      return screen.device;
    },

    offers: (command) => offers(widget, command),
    isFixed: (name) => isFixed(widget, name),

    saveSettings(change) {
      options.save(change);
      this.changed();
    },
    choose(choice, staysOpen) {
      options.choice = choice;
      if (choice && !options.board.isSet) options.save({ ...choice });
      if (staysOpen) play.newGame();
      else closeThen(() => play.newGame());
    },
    open: (record) => closeThen(() => play.open(record)),
    replay: (code) =>
      features.run('games', (games) => {
        try {
          games.replay(code);
        } catch {
          // A stored replay was damaged. That has been reported, and the panel stays open.
        }
      }),
    clearBestTimes: () => play.clearBestTimes(),
    changed() {
      widget.changed('update');
    },
    announce: (text) => screen.announcer.say(text),
    update: () => host.requestUpdate(),
    async isSolvable(layout) {
      try {
        const assist = await features.use('assist');
        return await (question ??= assist.createQuestion()).ask('solvableTask', [layout]);
      } catch {
        // The failure has been reported.
        return undefined;
      }
    },
    stopSolving: () => question?.drop(),
    show: async (selector) => (await afterRender(selector))?.scrollIntoView({ block: 'nearest' }),
    focus: async (selector) => (await afterRender(selector))?.focus(),
  };
}
