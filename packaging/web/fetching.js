// Fetches the site's files, and never gives up on one.

import { giveBytes, giveJson, supply } from "./program.js";
import { showNotice } from "./words.js";

const LONGEST_WAIT = 8000;
/** A connection that gives nothing for this long is taken to have failed. */
const LONGEST_SILENCE = 20000;

const bar = document.querySelector("progress");
const failing = new Set();
/** What is on its way for the bar to show, each with the bytes that have come. */
const counted = new Map();
let files = [];

function showProgress() {
  const sum = (numbers) => numbers.reduce((all, one) => all + one, 0);
  const [total, done] = [sum([...counted.keys()].map((it) => it.bytes)), sum([...counted.values()])];
  Object.assign(bar, { hidden: done === total, max: total || 1, value: done });
  if (done === total) counted.clear();
}

async function attempt(file, isFresh, onProgress) {
  const stop = new AbortController();
  let silence = setTimeout(() => stop.abort(), LONGEST_SILENCE);
  const response = await fetch(file, { signal: stop.signal, cache: isFresh ? "no-cache" : "default" });
  if (!response.ok) throw new Error(response.statusText);
  let received = 0;
  const transform = (chunk, out) => {
    clearTimeout(silence);
    silence = setTimeout(() => stop.abort(), LONGEST_SILENCE);
    onProgress((received += chunk.length));
    out.enqueue(chunk);
  };
  const bytes = await new Response(response.body.pipeThrough(new TransformStream({ transform }))).arrayBuffer();
  clearTimeout(silence);
  return new Uint8Array(bytes);
}

/** `open` makes something of the bytes, and throws if they are not what was asked for, as a login page is not. */
async function persist(file, isFresh, open, onProgress = () => {}) {
  for (let wait = 500; ; wait = Math.min(2 * wait, LONGEST_WAIT), isFresh = true) {
    try {
      const opened = await open(await attempt(file, isFresh, onProgress));
      if (failing.delete(file) && !failing.size) showNotice();
      return opened;
    } catch {
      failing.add(file);
      showNotice("The connection has failed. Trying again…");
      await new Promise((goOn) => setTimeout(goOn, wait));
    }
  }
}

export const fetchManifest = () => persist("site.json", true, (bytes) => JSON.parse(new TextDecoder().decode(bytes)));

/** `part` has a `file` and its number of `bytes`. */
export function fetchPart(part, { isZipped = false, isShown = true } = {}) {
  const count = (received) => isShown && showProgress(counted.set(part, Math.min(received, part.bytes)));
  const open = async (bytes) => {
    if (bytes.length !== part.bytes) throw new Error("it is not whole");
    if (!isZipped) return bytes;
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
  };
  count(0);
  return persist(part.file, false, open, count);
}

function sendFor(pack, options) {
  return (pack.arrival ??= fetchPart(pack, options).then((content) => (pack.content = content)));
}

/** For the rare file that the program cannot wait for. Such a request can give only text. */
function fetchAtOnce(pack) {
  const request = new XMLHttpRequest();
  request.open("GET", pack.file, false);
  request.overrideMimeType("text/plain; charset=x-user-defined");
  try {
    request.send();
  } catch {
    return;
  }
  if (request.responseText.length === pack.bytes) {
    pack.content = Uint8Array.from(request.responseText, (letter) => letter.charCodeAt(0));
  }
}

const bytesOf = ({ pack, start, length }) => pack.content?.subarray(start, start + length);

export function openPacks(packs) {
  files = packs.flatMap((pack) => {
    let end = 0;
    return pack.files.map(([name, length, size]) => ({ name, size, pack, length, start: (end += length) - length }));
  });
  return sendFor(packs[0], { isZipped: true });
}

export async function fetchQuietly(index) {
  await sendFor(files[index].pack, { isShown: false });
  return bytesOf(files[index]);
}

supply({
  site_files: () => giveJson(files.map(({ name, size }) => ({ name, size }))),
  send_for_file(index) {
    const { pack } = files[index];
    if (!pack.content) sendFor(pack);
    return Boolean(pack.content);
  },
  read_file(index) {
    if (!files[index].pack.content) fetchAtOnce(files[index].pack);
    return giveBytes(bytesOf(files[index]));
  },
});
