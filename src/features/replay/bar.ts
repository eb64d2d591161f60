import { css, html, nothing, type TemplateResult } from 'lit';
import { ref, type Ref } from 'lit/directives/ref.js';
import { button } from '../../view/button.js';
import { ICONS } from '../../view/icons.js';
import type { Words } from '../../view/words.js';
import { offerMessages } from '../shared/messages.js';
import type { ReplayClock } from './clock.js';
import { replayMessages } from './messages.js';
import type { Replay } from './scene.js';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const SCRUBBER_STEPS = 200;

export const replayStyles = css`
  /* Where the tools have no row, the controls of a replay take that of the header. */
  .frame:is([data-arrangement~='folded'], :not(.has-tools)) .game > .replay-bar {
    grid-area: header;
    z-index: 1;
    align-self: center;
    margin: 0 0 4px;
    padding: 0;
    box-shadow: none;
  }

  .frame:is([data-arrangement~='folded'], :not(.has-tools)).is-replaying :is(.header, .more-button),
  .frame[data-arrangement~='wide']:not(.has-tools).is-replaying .menu {
    visibility: hidden;
  }

  .track {
    position: relative;
    display: flex;
    flex: 4 1 48px;
    min-width: 0;
  }

  /* Inset by half of the scrubber's thumb, so that a mark lines up with its middle. */
  .marks {
    position: absolute;
    inset: 0 8px;
    pointer-events: none;
  }
  .mark {
    position: absolute;
    top: -2px;
    width: 3px;
    height: 8px;
    margin-left: -1.5px;
    border-radius: 1px;
    background: var(--text);
  }
  .mark.is-error {
    background: var(--danger);
    height: 11px;
  }
  .mark.is-pause {
    top: auto;
    bottom: -1px;
    height: 5px;
    background: var(--muted);
  }

  .frame.is-replaying .messages:not(:has(.moment)) .summary {
    order: -1;
  }
  .study {
    flex: 1;
    display: flex;
    align-items: center;
    gap: 2px;
    text-align: start;
  }
  .study > span {
    flex: 1;
  }
  .frame:not(.classic) .messages .study .button {
    min-width: calc(var(--target) - 2px);
    border-color: transparent;
  }
  .messages .study svg {
    width: 20px;
    height: 20px;
  }
  .from-file {
    color: var(--muted);
    overflow-wrap: anywhere;
  }
  .from-file bdi {
    color: var(--text);
    font-weight: 600;
  }

  .scrubber {
    flex: 1;
    min-width: 0;
    height: 24px;
    margin: 0;
    accent-color: var(--accent);
  }

  .speed {
    min-height: var(--target);
    border: 1px solid var(--muted);
    border-radius: calc(var(--radius) * 0.6);
    background: var(--background);
    color: inherit;
    font: inherit;
  }

  .bar.ending {
    gap: 2px 12px;
    justify-content: space-evenly;
  }

  [data-arrangement='beside'].has-tools .track {
    flex-basis: 100%;
  }

  .tools.replay-bar .button:not(:has(span)) {
    flex: 1 1 24px;
    max-width: var(--target);
  }

  /* iOS zooms the page on a field with smaller text. */
  @media (pointer: coarse) {
    .speed {
      font-size: 16px;
    }
  }

  [data-arrangement='wide'] .bar.ending {
    justify-content: end;
  }

  /* Only a wide bar has room for both the review's buttons and the speed. */
  .frame:not([data-arrangement='wide']) .next-moment-button ~ .speed {
    display: none;
  }

  .is-replaying .messages > .notice {
    order: -2;
  }

  .frame.is-replaying .messages .button {
    min-height: 26px;
  }

  .frame .messages .ending .button {
    max-width: none;
  }

  [data-arrangement='wide'] .from-file {
    order: -1;
  }

  .cell.last-move {
    outline: 3px solid var(--accent);
    outline-offset: -3px;
  }
`;

/** How the game ended. Empty if it did not. */
export function replayResult(words: Words, { ending, record, source }: Replay): string {
  if (source.caption) return source.caption;
  if (ending !== 'won' && ending !== 'lost') return '';
  const t = words.language.translator(replayMessages);
  return t(ending === 'won' ? 'replayWon' : 'replayLost', { time: words.time(record.elapsedMs) });
}

export function replayTime(words: Words, { playback }: ReplayClock): string {
  return words.language.translator(replayMessages)('replayTime', {
    time: words.time(Math.floor(playback.timeMs)),
    total: words.time(playback.durationMs),
  });
}

const USUAL_MODES = [null, 'standard', 'classic'];

/** The player and the mode that a file names, with a warning that they are not verified. */
function fileLine(words: Words, { source: { file } }: Replay): unknown {
  if (!file) return nothing;
  const t = words.language.translator(replayMessages);
  const facts = [
    !USUAL_MODES.includes(file.mode) && t('fileMode', { mode: file.mode! }),
    t('fromFile'),
  ];
  const name = file.player && html`<bdi>${file.player.slice(0, 100)}</bdi>${' · '}`;
  return html`<div part="source" class="from-file">
    ${name}${facts.filter(Boolean).join(' · ')}
  </div>`;
}

/** The replay's result, and with `onPlay` a button to play its board. */
export function replayEnding(words: Words, replay: Replay, onPlay?: () => void): unknown {
  const result = replayResult(words, replay);
  const label = words.language.translator(offerMessages)('sharePlay');
  if (!result && !onPlay && !replay.source.file) return nothing;
  return html`<div class="bar ending">
    ${result ? html`<div part="result" class="result">${result}</div>` : nothing}
    ${onPlay ? button({ part: 'challenge-button primary', label, text: label, onClick: onPlay }) : nothing}
    ${fileLine(words, replay)}
  </div>`;
}

/** The controls of a replay. Like a media player's, they run left to right in every language. */
export function replayBar(
  words: Words,
  { clock, marks, stepper }: Replay,
  playButton: Ref<HTMLElement>,
  onStop: () => void,
): TemplateResult {
  const t = words.language.translator(replayMessages);
  const { playback, isPlaying } = clock;
  const { timeMs, durationMs } = playback;
  const valueOf = (event: Event) => Number((event.target as HTMLInputElement).value);
  const tool = (part: string, label: string, icon: string, onClick: () => void) =>
    button({ part: `${part}-button`, label, icon, onClick });
  const [label, icon] = isPlaying ? [words.t('pause'), ICONS.pause] : [t('play'), ICONS.play];
  const speedName = (speed: number) => `${speed.toLocaleString(words.language.tag)}×`;
  const speed = html`<select
    part="speed"
    class="speed"
    aria-label=${t('speed')}
    @change=${(event: Event) => (clock.speed = valueOf(event))}
  >
    ${SPEEDS.map(
      (each) =>
        html`<option value=${each} .selected=${each === clock.speed}>${speedName(each)}</option>`,
    )}
  </select>`;

  return html`<div
    part="replay-bar"
    class="bar tools replay-bar"
    role="group"
    aria-label=${words.t('replay')}
    dir="ltr"
  >
    <div class="track">
      <input
        part="scrubber"
        class="scrubber"
        type="range"
        max=${SCRUBBER_STEPS}
        aria-label=${t('scrubber')}
        aria-valuetext=${words.t('seconds', { time: Math.floor(timeMs / 1000) })}
        .value=${String(Math.round((timeMs / (durationMs || 1)) * SCRUBBER_STEPS))}
        @input=${(event: Event) => clock.seek((valueOf(event) / SCRUBBER_STEPS) * durationMs)}
      />
      <div class="marks">
        ${marks.map(({ timeMs: at, kind }) => html`<i part="mark" class="mark is-${kind}" ${ref((mark) => (mark as HTMLElement | undefined)?.style.setProperty('left', `${(100 * at) / (durationMs || 1)}%`))}></i>`)}
      </div>
    </div>
    ${tool('back', t('stepBack'), 'M7 6v12M18 6v12l-8-6z', () => clock.step(-1))}
    ${button({ part: 'play-button', label, icon, onClick: () => clock.toggle(), directive: ref(playButton) })}
    ${tool('forward', t('stepForward'), 'M17 6v12M6 6v12l8-6z', () => clock.step(1))}
    ${stepper && !isPlaying ? stepper() : nothing} ${speed}
    ${tool('stop', t('stopReplay'), ICONS.close, onStop)}
  </div>`;
}
