import type { PanelContext } from '../../panels/panel.js';
import { offers } from '../commands.js';
import type { Widget } from '../widget.js';

/** The widget as panels see it. `closeThen` closes the open panel and then does what it is given. */
export function createPanelContext(
  widget: Widget,
  closeThen: (action: () => void) => void,
): PanelContext {
  const { host, options, play, features, screen } = widget;
  return {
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
    isFixed: (name) => ((options.given as Record<string, unknown>)[name] ?? null) !== null,

    saveSettings(change) {
      options.save(change);
      this.changed();
    },
    choose(choice) {
      options.choice = choice;
      if (choice && !options.board.isSet) options.save({ ...choice });
      closeThen(() => play.newGame());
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
      play.readBest();
      widget.changed('options');
    },
    announce: (text) => screen.announcer.say(text),
    focus(selector) {
      host.requestUpdate();
      void host.updateComplete.then(() =>
        host.shadowRoot!.querySelector<HTMLElement>(selector)?.focus(),
      );
    },
  };
}
