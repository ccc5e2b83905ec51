// Every sound is synthesised, so there is nothing to download.
import type { Ply } from "../chess/ply";
import { settings } from "../state/settings";

interface Note {
  hertz: number;
  /** Seconds from now. */
  start: number;
  length: number;
  volume: number;
  /** A falling pitch sounds like wood; a steady one, like a chime. */
  fallsTo?: number;
}

const knock = (hertz: number, start = 0): Note[] => [
  { hertz, start, length: 0.08, volume: 0.5, fallsTo: hertz / 2 },
  { hertz: hertz * 4.3, start, length: 0.025, volume: 0.18, fallsTo: hertz * 2 },
];

const chime = (...pitches: number[]): Note[] =>
  pitches.map((hertz, index) => ({ hertz, start: 0.08 + index * 0.09, length: 0.35, volume: 0.13 }));

const sounds = {
  move: knock(260),
  capture: [...knock(380), ...knock(240, 0.045)],
  check: [...knock(260), ...chime(880)],
  solved: chime(523, 659, 784),
  good: chime(494, 494),
  wrong: chime(262, 208),
};

let context: AudioContext | undefined;

export function playSound(name: keyof typeof sounds): void {
  // Browsers refuse sound, and complain, until the user has touched the page.
  if (!settings.value.sound || navigator.userActivation?.hasBeenActive === false) return;
  context ??= new AudioContext();
  void context.resume();
  for (const { hertz, start, length, volume, fallsTo } of sounds[name]) {
    const begin = context.currentTime + start;
    const end = begin + length;
    const tone = new OscillatorNode(context, { type: "triangle" });
    tone.frequency.setValueAtTime(hertz, begin).exponentialRampToValueAtTime(fallsTo ?? hertz, end);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, begin)
      .linearRampToValueAtTime(volume, begin + 0.003)
      .exponentialRampToValueAtTime(0.001, end);
    tone.connect(envelope).connect(context.destination);
    tone.start(begin);
    tone.stop(end);
  }
}

export function playMoveSound({ san }: Ply): void {
  if (/[+#]/.test(san)) playSound("check");
  else playSound(san.includes("x") ? "capture" : "move");
}
