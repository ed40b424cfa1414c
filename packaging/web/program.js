// Passes text and bytes between the page and the program. `src/platform/host/web/page.rs` is the other side.

let announced;

const bytesAt = (address, length) => new Uint8Array(wasm_memory.buffer, address >>> 0, length);

export const textAt = (address, length) => new TextDecoder().decode(bytesAt(address, length));

export function giveBytes(bytes) {
  announced = bytes;
  return bytes ? bytes.length : -1;
}

export const giveText = (text) => giveBytes(text === undefined ? text : new TextEncoder().encode(text));

export const giveJson = (value) => giveText(JSON.stringify(value));

export const supply = (functions) => Object.assign(importObject.env, functions);

supply({ hand_over: (address) => bytesAt(address, announced.length).set(announced) });
