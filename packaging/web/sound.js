// Two loops that cross-fade, and effects. A browser allows no sound until something has been pressed.

import { fetchQuietly } from "./fetching.js";
import { supply } from "./program.js";

const CROSS_FADE = 1.8;
/** In milliseconds. An effect that takes longer to come is left out. */
const LATEST_EFFECT = 300;

let context;
let hasStopped = false;
const volumes = [0, 0];
const tracks = [];
const effects = new Map();
/** The music, and the ambience, which goes with the effects. */
const loops = [0, 1].map((track) => ({ track, index: -1, playing: undefined }));

const decode = async (index) => context.decodeAudioData((await fetchQuietly(index)).slice().buffer).catch(() => undefined);

// Squaring makes equal steps of a slider sound about equal.
const applyVolumes = () => tracks.forEach((track, index) => (track.gain.value = volumes[index] ** 2));

async function follow(loop) {
  const { index } = loop;
  const buffer = index < 0 ? undefined : await decode(index);
  if (index !== loop.index) return;
  const [before, now] = [loop.playing, context.currentTime];
  before?.fader.gain.setTargetAtTime(0, now, CROSS_FADE / 3);
  before?.source.stop(now + 2 * CROSS_FADE);
  loop.playing = undefined;
  if (!buffer) return;
  // Loops of one length are arrangements of one tune, which goes on from where it was.
  const began = before?.source.buffer.length === buffer.length ? before.began : now;
  const [source, fader] = [new AudioBufferSourceNode(context, { buffer, loop: true }), new GainNode(context, { gain: 0 })];
  fader.gain.setTargetAtTime(1, now, CROSS_FADE / 3);
  source.connect(fader).connect(tracks[loop.track]);
  source.start(now, (now - began) % buffer.duration);
  loop.playing = { source, fader, began };
}

function wake() {
  if (!navigator.userActivation?.hasBeenActive && navigator.userActivation) return;
  if (!context) {
    context = new AudioContext();
    tracks.push(...volumes.map(() => new GainNode(context)));
    tracks.forEach((track) => track.connect(context.destination));
    applyVolumes();
    loops.forEach(follow);
  }
  suspendOrResume();
}

const suspendOrResume = () => (document.hidden || hasStopped ? context?.suspend() : context?.resume());

/** For good: the game has stopped. */
export function silence() {
  hasStopped = true;
  suspendOrResume();
}

for (const kind of ["keydown", "pointerdown", "pointerup", "gamepadconnected"]) addEventListener(kind, wake, true);
document.addEventListener("visibilitychange", suspendOrResume);

supply({
  set_volumes(...wanted) {
    if (wanted.some((volume, index) => volume !== volumes[index])) applyVolumes(volumes.splice(0, 2, ...wanted));
  },
  play_loop(isMusic, index) {
    const loop = Object.assign(loops[isMusic ? 0 : 1], { index });
    if (context) follow(loop);
  },
  async play_effect(index, gain, pan, playbackRate) {
    if (context?.state !== "running") return;
    if (!effects.has(index)) effects.set(index, decode(index));
    const [asked, buffer] = [performance.now(), await effects.get(index)];
    if (!buffer || performance.now() - asked > LATEST_EFFECT) return;
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
    source.connect(new GainNode(context, { gain })).connect(new StereoPannerNode(context, { pan })).connect(tracks[1]);
    source.start();
  },
});
