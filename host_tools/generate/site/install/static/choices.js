// The build and the board that are picked. The address keeps them, so that it can be sent on.

import { applyChoice } from "./carry.js";

const radios = (name) => [...document.querySelectorAll(`input[name="${name}"]`)];
const picked = (name) => radios(name).find((radio) => radio.checked);
const named = (name, value) => radios(name).find((radio) => radio.value === value);

export const choice = () => ({ build: picked("build").value, board: picked("board").value });

export function watchChoice(changed) {
  const asked = new URLSearchParams(location.search);
  let ownBoard = named("board", asked.get("board")); // until there is one, it follows the build
  (named("build", asked.get("build")) ?? radios("build")[0]).checked = true;

  function show() {
    (ownBoard ?? named("board", picked("build").dataset.usual)).checked = true;
    applyChoice(choice());
    changed();
  }

  document.getElementById("choices").addEventListener("change", ({ target }) => {
    if (target.name === "board") ownBoard = target;
    show();
    history.replaceState(null, "", `?${new URLSearchParams(choice())}`);
  });
  show();
}
