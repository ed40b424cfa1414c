// What the page says, in the browser's language if the game has it.

let translations = {};

export const tr = (text) => translations[text] ?? text;

export function chooseLanguage({ texts, language }) {
  const wanted = navigator.languages.flatMap((code) => [code.replace("-", "_"), code.split("-")[0]]);
  const code = wanted.find((it) => it in texts) ?? language;
  translations = texts[code] ?? {};
  document.documentElement.lang = code.replace("_", "-");
  for (const element of document.querySelectorAll("[data-text]")) element.textContent = tr(element.dataset.text);
}

/** Until it is given nothing. */
export function showNotice(text) {
  Object.assign(document.querySelector("#notice"), { hidden: !text, textContent: text ? tr(text) : "" });
}
