import { savesMessages } from '../../i18n/en/saves.js';
import { decode } from '../../replay/decode.js';
import { encode } from '../../replay/encode.js';
import type { Change } from '../../session/changes.js';
import type { Extras } from '../../view/layer.js';
import { note } from '../../view/note.js';
import type { Feature, FeatureContext } from '../feature.js';
import { Autosave } from './autosave.js';
import type { SavesMessage } from './tab.js';

type Context = Pick<FeatureContext, 'table' | 'screen' | 'host'>;

const places = new Set<string>();

/** Without this, as where storage is blocked, a reload takes the newest save. */
function remember(key: string, value?: string): string | null {
  try {
    if (value) sessionStorage.setItem(key, value);
    return sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Reads and writes game codes, and keeps unfinished games under `autosave`. */
class Saves implements Feature {
  readonly encode = encode;
  readonly decode = decode;
  readonly #context: Context;
  readonly #autosave: Autosave;

  constructor(context: Context) {
    this.#context = context;
    this.#autosave = new Autosave(context.table, {
      id: () => context.host.id,
      remember,
      locks: navigator.locks,
      places,
      // The line would go at once with the change that it is about.
      tell: (message) => queueMicrotask(() => this.#tell(message)),
    });
  }

  get #t() {
    return this.#context.screen.words.language.translator(savesMessages);
  }

  get ready(): Promise<unknown> | undefined {
    return this.#autosave.search;
  }

  onChange(change: Change): void {
    this.#autosave.onChange(change);
  }

  render(): Extras {
    const { table, screen } = this.#context;
    const { offer, hasFailed } = this.#autosave;
    const t = this.#t;
    if (table.visitor) return {};
    if (hasFailed) return { note: note(t('gameUnsaved'), { isProblem: true }) };
    if (!offer) return {};
    const text = t(offer.seat === 'own' ? 'dailyUnfinished' : 'sharedUnfinished');
    const accept = () => this.#autosave.acceptOffer();
    return { note: note(text, { action: [screen.words.t('resume'), accept] }) };
  }

  #tell(message: SavesMessage): void {
    const { screen } = this.#context;
    // That one stays on screen for as long as it is true.
    if (message === 'gameUnsaved') screen.say(this.#t(message));
    else screen.tell(this.#t(message));
  }
}

export default (context: Context) => new Saves(context);
