import type { Change, MoveResult } from '../session/changes.js';
import type { Picture } from '../session/picture.js';
import { headline } from './result.js';
import type { Words } from './words.js';

const CHANGE_MESSAGES = {
  open: 'newGame',
  undo: 'undone',
  pause: 'paused',
  resume: 'resumed',
} as const;

/** What goes between a text and the next sentence. */
const gapAfter = (said = '') => said && (/[.!?。！？؟…]$/.test(said) ? ' ' : '. ');

/** What the announcer speaks of. */
interface Subject {
  readonly words: Words;
  readonly picture: Picture;
  /** What has the focus, if that is in the widget. */
  readonly focused: Element | null;
  update(): void;
}

/** Puts what happens into words for the one status region. The time is read out only on request. */
export class Announcer {
  /** The sentences in the status region. A screen reader reads each object once. */
  spoken: readonly { text: string }[] = [];
  readonly #subject: Subject;

  constructor(subject: Subject) {
    this.#subject = subject;
  }

  /** How the game ended; empty until then, and during a replay. */
  get result(): string {
    const { words, picture } = this.#subject;
    const { outcome, verdict } = picture;
    return outcome ? (verdict ?? headline(words, outcome)) : '';
  }

  say(...sentences: string[]): void {
    const text = sentences.filter(Boolean).reduce((said, next) => said + gapAfter(said) + next, '');
    // A live region stays silent unless its text changes.
    const [last] = this.spoken;
    this.spoken = [{ text: text === last?.text ? `${text}\u00a0` : text }];
    this.#subject.update();
  }

  add(text: string): void {
    this.spoken = [...this.spoken, { text: gapAfter(this.spoken.at(-1)?.text) + text }];
    this.#subject.update();
  }

  onChange(change: Change): void {
    const { t } = this.#subject.words;
    // A team's moves would drown the player's own.
    if (change.type === 'move') return change.isOthers ? undefined : this.#move(change);
    if (change.type === 'idle') this.say(t('unchanged'));
    else if (change.type === 'end') {
      const { isUnsaved } = this.#subject.picture;
      const record = change.standing.isBest ? t('record') : '';
      this.say(this.result, record, isUnsaved ? t('resultsUnsaved') : '');
    } else if (change.type in CHANGE_MESSAGES) {
      const { picture, focused } = this.#subject;
      const isReturn =
        change.type === 'open'
          ? change.isReturn
          : change.type === 'undo' && picture.status === 'paused';
      // A game that opens paused is not a new one.
      const type = change.type === 'open' && picture.status === 'paused' ? 'pause' : change.type;
      const key = isReturn ? 'gameBack' : CHANGE_MESSAGES[type as keyof typeof CHANGE_MESSAGES];
      // Someone reading elsewhere on the page is not interrupted.
      if (focused)
        this.say(
          t(key),
          picture.mustUseStart ? t('useStart') : '',
          picture.status === 'paused' && !focused.closest('.tools, [role=dialog]')
            ? t('howToResume')
            : '',
        );
      else this.spoken = [];
    }
  }

  #move({ action, changed, opened }: MoveResult): void {
    const { t, cellNames } = this.#subject.words;
    const { looks, minesLeft } = this.#subject.picture.field;
    const name = changed.length === 1 ? cellNames[looks[changed[0]]] : '';
    if (action === 'mark') this.say(name, t('minesLeft', { count: minesLeft }));
    else this.say(t('opened', { count: opened }), name);
  }
}
