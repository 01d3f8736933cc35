// The game's sounds, synthesized.

import { prefs } from "./prefs.js";

/** Notes as [hertz, start, length] in seconds; 0 hertz is a puff of noise, as of card on cloth.
 * @type {Record<string, {wave: OscillatorType, notes: number[][], level?: number}>} */
const SOUNDS = {
  card: { wave: "sine", notes: [[0, 0, 0.06]] },
  deal: { wave: "sine", notes: [0, 1, 2, 3, 4, 5].map((n) => [0, n * 0.055, 0.04]) },
  trick: {
    wave: "sine",
    notes: [
      [0, 0, 0.22],
      [196, 0.1, 0.14],
    ],
  },
  penalty: {
    wave: "triangle",
    notes: [
      [311, 0, 0.16],
      [233, 0.13, 0.3],
    ],
  },
  bonus: {
    wave: "triangle",
    notes: [
      [784, 0, 0.1],
      [988, 0.07, 0.1],
      [1319, 0.14, 0.25],
    ],
  },
  turn: {
    wave: "sine",
    notes: [
      [659, 0, 0.18],
      [880, 0.12, 0.36],
    ],
  },
  chat: {
    wave: "sine",
    notes: [
      [1397, 0, 0.06],
      [1397, 0.1, 0.08],
    ],
  },
  private: {
    wave: "sine",
    notes: [
      [1047, 0, 0.06],
      [1568, 0.08, 0.06],
      [1047, 0.16, 0.12],
    ],
  },
  invitation: {
    wave: "triangle",
    notes: [
      [784, 0, 0.14],
      [659, 0.15, 0.14],
      [784, 0.3, 0.14],
      [1047, 0.45, 0.3],
    ],
  },
  people: {
    wave: "sine",
    notes: [
      [523, 0, 0.1],
      [698, 0.09, 0.18],
    ],
    level: 0.5,
  },
  reaction: { wave: "sine", notes: [[1175, 0, 0.09]], level: 0.35 },
  warning: {
    wave: "triangle",
    notes: [
      [440, 0, 0.1],
      [440, 0.16, 0.1],
      [440, 0.32, 0.1],
    ],
  },
  refused: { wave: "triangle", notes: [[147, 0, 0.16]] },
  result: {
    wave: "sine",
    notes: [
      [523, 0, 0.5],
      [659, 0.06, 0.5],
      [784, 0.12, 0.5],
    ],
  },
  end: {
    wave: "triangle",
    notes: [
      [523, 0, 0.2],
      [659, 0.16, 0.2],
      [784, 0.32, 0.2],
      [1047, 0.48, 0.9],
      [659, 0.48, 0.9],
    ],
  },
};
const SPACING = 0.12;
const LONGEST_BACKLOG = 1.2;

/** @type {AudioContext | undefined} */
let context;
let freeAt = 0;

// Browsers allow sound only after a gesture, and iOS stops it again at each switch of apps.
// Starting it can take 100 ms, so it waits until the key is released and its answer is out.
for (const gesture of ["click", "keyup"]) {
  addEventListener(
    gesture,
    () => {
      if (prefs.muted || navigator.userActivation?.hasBeenActive === false) return;
      // Otherwise an iPhone's silent switch mutes the sounds, though not the speech that they go with.
      if ("audioSession" in navigator) Object.assign(Object(navigator.audioSession), { type: "playback" });
      context ??= new AudioContext();
      if (context.state !== "running") context.resume().catch(() => {});
    },
    true,
  );
}

/** The sound of a line, if it has one. Points sound only for the one who takes them. @param {wire.Line} line @param {View} view */
export function soundOf(line, { you, table }) {
  const isOwn = (line.kind === "trick" || line.kind === "out") && line.seat === you.seat;
  if (isOwn && line.points) return line.points > 0 === table.rules.highest_wins ? "bonus" : "penalty";
  if (line.kind === "call") return "card";
  if (line.private) return "private";
  return line.kind in SOUNDS ? line.kind : null;
}

/** @param {string} name */
export function playSound(name) {
  if (prefs.muted || !prefs.volume || context?.state !== "running") return;
  const start = Math.max(context.currentTime, freeAt);
  if (name === "card" && start > context.currentTime + LONGEST_BACKLOG) return;
  freeAt = Math.min(start + SPACING, context.currentTime + 2 * LONGEST_BACKLOG);
  const { wave, notes, level = 1 } = SOUNDS[name];
  for (const [hertz, offset, length] of notes) {
    const gain = new GainNode(context, { gain: 0 });
    gain.gain.setValueAtTime(0, start + offset);
    gain.gain.linearRampToValueAtTime(0.5 * level * (prefs.volume / 100) ** 2, start + offset + 0.008);
    gain.gain.exponentialRampToValueAtTime(0.0001, start + offset + length * 1.6);
    const source = hertz ? new OscillatorNode(context, { type: wave, frequency: hertz }) : noise(context);
    const filter = new BiquadFilterNode(context, { type: "lowpass", frequency: 3800 });
    source.connect(filter).connect(gain).connect(context.destination);
    source.start(start + offset);
    source.stop(start + offset + length * 1.6);
  }
}

/** @type {AudioBuffer | undefined} */
let hiss;

/** @param {AudioContext} audio */
function noise(audio) {
  if (!hiss) {
    hiss = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
    hiss.copyToChannel(
      Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  return new AudioBufferSourceNode(audio, { buffer: hiss });
}
