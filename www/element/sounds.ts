import type { Sound } from "../games/view.js";

/** Each sound's notes in hertz, and how long each note rings in seconds. */
const TUNES: Record<Sound, { notes: number[]; seconds: number }> = {
  move: { notes: [330], seconds: 0.07 },
  gain: { notes: [587, 784], seconds: 0.07 },
  win: { notes: [523, 659, 784, 1047], seconds: 0.2 },
  draw: { notes: [440, 440], seconds: 0.2 },
  loss: { notes: [392, 311, 233], seconds: 0.24 },
};
const VOLUME = 0.12;
const IDLE_MS = 3000;

let audio: AudioContext | undefined;
let idle: ReturnType<typeof setTimeout> | undefined;

export function playSound(sound: Sound): void {
  audio ??= new AudioContext();
  const context = audio;
  context.resume().catch(() => {});
  const { notes, seconds } = TUNES[sound];
  notes.forEach((frequency, index) => {
    const start = context.currentTime + index * seconds * 0.6;
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(VOLUME, start + 0.005);
    envelope.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(envelope).connect(context.destination);
    tone.start(start);
    tone.stop(start + seconds);
  });
  // A running audio context keeps the processor awake.
  clearTimeout(idle);
  idle = setTimeout(() => context.suspend(), IDLE_MS);
}
