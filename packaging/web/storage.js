// Saves and settings in the browser's storage. Each is kept under its file's name, as its time, a line break and its text.

import { giveJson, giveText, supply, textAt } from "./program.js";

const [STORED, FULL, REFUSED] = [0, 1, 2];
const ownToken = crypto.getRandomValues(new Uint32Array(2)).join();
/** The locks that could not be stored. Their saves fail for the same reason, and should say that. */
const unstored = new Set();

/** Where storage is refused, even to name it throws. */
function ask(question) {
  try {
    return question(localStorage);
  } catch {
    return undefined;
  }
}

export const isRefused = () => ask((storage) => storage.length) === undefined;

export function read(name) {
  const [, time, text] = /^(\d+)\n(.*)$/s.exec(ask((storage) => storage.getItem(name)) ?? "") ?? [];
  return { time: Number(time ?? -1), text };
}

export function write(name, text, time = -1) {
  try {
    localStorage.setItem(name, `${time < 0 ? Date.now() : time}\n${text}`);
    return STORED;
  } catch (error) {
    return error.name === "QuotaExceededError" ? FULL : REFUSED;
  }
}

export const takeLock = (name) => (write(name, ownToken) === STORED ? unstored.delete(name) : unstored.add(name));

const named = (use) => (address, length) => use(textAt(address, length));

supply({
  stored_names: () => giveJson(ask(Object.keys) ?? []),
  read_stored: named((name) => giveText(read(name).text)),
  time_stored: named((name) => read(name).time),
  store: (name, length, text, textLength, time) => write(textAt(name, length), textAt(text, textLength), time),
  remove_stored: named((name) => ask((storage) => storage.removeItem(name))),
  take_lock: named(takeLock),
  holds_lock: named((name) => unstored.has(name) || [ownToken, undefined].includes(read(name).text)),
});
