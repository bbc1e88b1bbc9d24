import { setting } from '../setting.svelte';

export type Cue = 'card' | 'turn' | 'call' | 'bomb' | 'win';

interface Note {
  hertz: number;
  /** The pitch that it slides to. */
  to?: number;
  at: number;
  seconds: number;
  volume: number;
}

const chime = (pitches: number[], gap: number): Note[] =>
  pitches.map((hertz, index) => ({ hertz, at: index * gap, seconds: 0.35, volume: 0.06 }));

const NOTES: Record<Cue, Note[]> = {
  card: [{ hertz: 320, to: 120, at: 0, seconds: 0.06, volume: 0.07 }],
  turn: chime([659, 880], 0.09),
  call: chime([392, 523, 784], 0.11),
  bomb: [
    { hertz: 180, to: 35, at: 0, seconds: 0.6, volume: 0.3 },
    { hertz: 520, to: 60, at: 0, seconds: 0.25, volume: 0.1 },
  ],
  win: chime([523, 659, 784, 1047], 0.12),
};

const VIBRATIONS: Partial<Record<Cue, number[]>> = { turn: [30], call: [60, 60, 60], bomb: [220] };

export const muted = setting('muted', false);

let audio: AudioContext | undefined;

/** Browsers allow sound and vibration only after a tap, and iOS suspends sound again when it locks. */
export function wakeSound(): void {
  if (muted.value || !('AudioContext' in window)) return;
  audio ??= new AudioContext();
  if (audio.state !== 'running') audio.resume().catch(() => {});
}

function sound(output: AudioContext, { hertz, to, at, seconds, volume }: Note): void {
  const start = output.currentTime + at;
  const tone = new OscillatorNode(output, { type: 'triangle', frequency: hertz });
  const level = new GainNode(output, { gain: 0 });
  tone.frequency.setValueAtTime(hertz, start);
  if (to) tone.frequency.exponentialRampToValueAtTime(to, start + seconds);
  level.gain.setValueAtTime(0, start);
  level.gain.linearRampToValueAtTime(volume, start + 0.008);
  level.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  tone.connect(level).connect(output.destination);
  tone.start(start);
  tone.stop(start + seconds);
}

/** A quiet sound and, for what matters, a vibration. */
export function cue(name: Cue): void {
  if (muted.value || !audio) return;
  const pattern = VIBRATIONS[name];
  if (pattern) navigator.vibrate?.(pattern);
  if (audio.state === 'running') for (const note of NOTES[name]) sound(audio, note);
}
