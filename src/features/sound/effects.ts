export type Effect = 'open' | 'flood' | 'mark' | 'win' | 'loss';

/** A tone that glides between two pitches: start and length in seconds, pitches in hertz. */
type Tone = [start: number, length: number, from: number, to: number];

const EFFECTS: Record<Effect, Tone[]> = {
  open: [[0, 0.05, 620, 520]],
  flood: [[0, 0.16, 420, 840]],
  mark: [[0, 0.07, 880, 1180]],
  win: [523, 659, 784, 1047].map((pitch, step) => [step * 0.09, 0.22, pitch, pitch]),
  loss: [
    [0, 0.5, 180, 40],
    [0.02, 0.3, 117, 30],
  ],
};

const VOLUME = 0.07;

/** One context serves every widget, because browsers allow a page only a few. */
let context: AudioContext | undefined;
let sounding = 0;

/** Plays nothing, and makes no audio context, until the visitor has used the page. */
export function playEffect(effect: Effect): void {
  if (!('AudioContext' in globalThis) || !navigator.userActivation.hasBeenActive) return;
  const audio = (context ??= new AudioContext());
  // Without a sound device these reject, and the game goes on in silence.
  const ignore = () => undefined;
  audio.resume().catch(ignore);

  for (const [start, length, from, to] of EFFECTS[effect]) {
    const begin = audio.currentTime + start;
    const end = begin + length;
    const oscillator = new OscillatorNode(audio, { type: 'triangle' });
    const envelope = new GainNode(audio, { gain: 0 });
    oscillator.frequency.setValueAtTime(from, begin).exponentialRampToValueAtTime(to, end);
    envelope.gain
      .setValueAtTime(0, begin)
      .linearRampToValueAtTime(VOLUME, begin + 0.005)
      .exponentialRampToValueAtTime(0.001, end);
    oscillator.connect(envelope).connect(audio.destination);
    // A running context keeps the audio thread busy, even in silence.
    oscillator.onended = () => --sounding || audio.suspend().catch(ignore);
    sounding++;
    oscillator.start(begin);
    oscillator.stop(end);
  }
}
