import { html, nothing, type TemplateResult } from 'lit';
import { ref, type Ref } from 'lit/directives/ref.js';
import { button } from '../../view/button.js';
import { ICONS } from '../../view/icons.js';
import { note } from '../../view/note.js';
import type { Words } from '../../view/words.js';
import { offerMessages } from '../shared/messages.js';
import type { ReplayClock } from './clock.js';
import { replayMessages } from './messages.js';
import type { Replay } from './scene.js';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const SCRUBBER_STEPS = 200;

/** How the game ended. Empty if it did not. */
export function replayResult(words: Words, { ending, record, source }: Replay): string {
  if (source.caption) return source.caption;
  if (ending !== 'won' && ending !== 'lost') return '';
  const t = words.language.translator(replayMessages);
  return t(ending === 'won' ? 'replayWon' : 'replayLost', { time: words.time(record.elapsedMs) });
}

function replayTime(words: Words, { playback }: ReplayClock): string {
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

/** The replay's result and where it is from. In mid-replay that would cover the moves, so it is quiet. */
export function replayEnding(words: Words, replay: Replay): unknown {
  const result = replayResult(words, replay);
  const { position, isPlaying, record, source } = replay;
  if (!result && !source.file) return nothing;
  const isQuiet = isPlaying || (position > 0 && position < record.moves.length);
  const heading = result ? html`<div part="result" class="result">${result}</div>` : nothing;
  return note([heading, fileLine(words, replay)], { isQuiet });
}

/** It shows from the start, so that a friend can play the board before seeing its mines. */
export function challengeButton(words: Words, onClick: () => void): TemplateResult {
  const label = words.language.translator(offerMessages)('sharePlay');
  return button({ part: 'challenge-button primary', label, text: label, onClick });
}

const valueOf = (event: Event) => Number((event.target as HTMLInputElement).value);

/** The slider and the time, for the status line. */
export function timeline(words: Words, { clock, marks }: Replay): TemplateResult {
  const t = words.language.translator(replayMessages);
  const { timeMs, durationMs } = clock.playback;
  const shareOf = (time: number) => time / (durationMs || 1);
  return html`<div class="timeline">
    <div class="track" dir="ltr">
      <input
        part="scrubber"
        class="scrubber"
        type="range"
        max=${SCRUBBER_STEPS}
        aria-label=${t('scrubber')}
        aria-valuetext=${words.t('seconds', { time: Math.floor(timeMs / 1000) })}
        .value=${String(Math.round(shareOf(timeMs) * SCRUBBER_STEPS))}
        @input=${(event: Event) => clock.seek((valueOf(event) / SCRUBBER_STEPS) * durationMs)}
      />
      <div class="marks">
        ${marks.map(({ timeMs: at, kind }) => html`<i part="mark" class="mark is-${kind}" .style=${`left: ${100 * shareOf(at)}%`}></i>`)}
      </div>
    </div>
    <span part="summary">${replayTime(words, clock)}</span>
  </div>`;
}

/** The buttons of a replay. Like a media player's, they run left to right in every language. */
export function replayBar(
  words: Words,
  { clock, stepper }: Replay,
  studyButtons: unknown,
  playButton: Ref<HTMLElement>,
  onStop: () => void,
): TemplateResult {
  const t = words.language.translator(replayMessages);
  const { isPlaying } = clock;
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
    ${tool('back', t('stepBack'), 'M7 6v12M18 6v12l-8-6z', () => clock.step(-1))}
    ${button({ part: 'play-button', label, icon, onClick: () => clock.toggle(), directive: ref(playButton) })}
    ${tool('forward', t('stepForward'), 'M17 6v12M6 6v12l8-6z', () => clock.step(1))}
    ${stepper && !isPlaying ? stepper() : nothing} ${speed} ${studyButtons}
    ${tool('stop', t('stopReplay'), ICONS.close, onStop)}
  </div>`;
}
