// The wall's sounds, made from oscillators so that there is nothing to download.

/** @typedef {[hertz: number, start: number, length: number]} Note */

/** @type {Record<string, {wave: OscillatorType, notes: Note[]}>} */
const TUNES = {
  tick: { wave: "sine", notes: [[660, 0, 0.15]] },
  start: { wave: "triangle", notes: rising([523, 659, 784, 1047], 0.1, 0.5) },
  minute: { wave: "sine", notes: rising([880, 880, 880], 0.28, 0.25) },
  timeUp: { wave: "sawtooth", notes: rising([196, 185, 147], 0.35, 1.1) },
  word: { wave: "sine", notes: rising([587, 784], 0.07, 0.18) },
  themed: { wave: "triangle", notes: rising([587, 784, 1175, 1568], 0.07, 0.3) },
  count: {
    wave: "triangle",
    notes: [
      [440, 0, 0.2],
      [440, 0.8, 0.2],
      [880, 1.6, 0.6],
    ],
  },
  winner: { wave: "triangle", notes: rising([392, 523, 659, 784, 659, 784, 1047], 0.16, 1.3) },
};

/**
 * @param {number[]} pitches
 * @param {number} gap
 * @param {number} last how long the final note rings
 * @returns {Note[]}
 */
function rising(pitches, gap, last) {
  return pitches.map((hertz, n) => [hertz, n * gap, n < pitches.length - 1 ? gap : last]);
}

export const audio = new AudioContext();
let lastWordAt = -1;

/** @param {string} name */
export function play(name) {
  const tune = TUNES[name];
  if (!tune || audio.state !== "running") return;
  if (name === "word" || name === "themed") {
    if (audio.currentTime - lastWordAt < 0.3) return; // a burst must not become a din
    lastWordAt = audio.currentTime;
  }
  for (const [hertz, start, length] of tune.notes) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: tune.wave, frequency: hertz });
    const level = new GainNode(audio, { gain: 0 });
    level.gain.setValueAtTime(0, at);
    level.gain.linearRampToValueAtTime(0.3, at + 0.015);
    level.gain.exponentialRampToValueAtTime(0.01, at + length);
    tone.connect(level).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
