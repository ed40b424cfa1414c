// Downloads saves and settings as the desktop's own files, and loads such files.

import { read, takeLock, write } from "./storage.js";
import { tr } from "./words.js";

const dialog = document.querySelector("#files");
const create = (kind, properties) => Object.assign(document.createElement(kind), properties);

function download(name) {
  const href = URL.createObjectURL(new Blob([read(name).text], { type: "application/json" }));
  create("a", { href, download: name.split("/").pop() }).click();
}

/** The game reads the rest, and goes back to the one before if it cannot. */
function isOfKind(text, isSave) {
  try {
    const { version, data } = JSON.parse(text);
    return Number.isInteger(version) && "summary" in data === isSave;
  } catch {
    return false;
  }
}

function load(name, isSave, text, restart) {
  const [before, fits] = [read(name).text, isOfKind(text, isSave)];
  if (fits && before !== undefined && !confirm(tr("Replace what is there now?"))) return;
  const keptAs = () => (isOfKind(before, isSave) ? "previous.json" : "damaged.json");
  const keepsBefore = () => before === undefined || !write(name.replace(/json$/, keptAs()), before);
  if (fits && keepsBefore() && !write(name, text)) {
    if (isSave) takeLock(name.replace(/json$/, "lock"));
    restart();
  } else {
    dialog.querySelector("p").textContent = tr("That is not the right kind of file, or there is no room to store it.");
  }
}

export function showSaveFiles({ storage, saves, slots }, restart) {
  const rows = Array.from({ length: slots }, (_, index) => [
    tr("Slot {number}").replace("{number}", index + 1),
    `${storage}/${saves}/slot${index + 1}.json`,
    true,
  ]);
  const table = dialog.querySelector("table");
  table.replaceChildren();
  for (const [label, name, isSave] of [...rows, [tr("Settings"), `${storage}/settings.json`, false]]) {
    const picker = create("input", { type: "file", accept: ".json", hidden: true });
    picker.onchange = async () => load(name, isSave, await picker.files[0].text(), restart);
    const row = table.insertRow();
    row.insertCell().append(label);
    const disabled = read(name).text === undefined;
    row.insertCell().append(create("button", { textContent: tr("Download"), disabled, onclick: () => download(name) }));
    row.insertCell().append(create("button", { textContent: tr("Load a file"), onclick: () => picker.click() }), picker);
  }
  dialog.querySelector("p").textContent = "";
  dialog.showModal();
}
