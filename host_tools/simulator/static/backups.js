// The card's section that saves the whole tower to a file, and loads one in its place.

import { save } from "./save.js";

const UNREACHABLE = "The tower is not running here.";
const LARGEST_BYTES = 1e6; // a year of play is far less

const byId = (id) => document.getElementById(id);

export class Backups {
  #send;
  #name;
  #text;

  /** `send` is false if the tower cannot be reached. */
  constructor(send) {
    this.#send = (message) => this.#say(send(message) ? "" : UNREACHABLE);
    const chooser = byId("backup-file");
    byId("save-backup").addEventListener("click", () => this.#send({ ask: "backup" }));
    byId("load-backup").addEventListener("click", () => chooser.click());
    chooser.addEventListener("change", () => {
      this.#offer(chooser.files[0]);
      chooser.value = ""; // or the same file could not be chosen twice
    });
    byId("replace").addEventListener("click", () => this.#send({ load: this.#text, sure: true }));
    byId("keep").addEventListener("click", () => this.show({}));
    byId("files").addEventListener("close", () => this.show({}));
  }

  /** The tower's answer: a file's `text`, a `fault`, both summaries, or that it is `loaded`. */
  show({ text, fault, old, new: fresh, warnings, loaded }) {
    if (text) return save(`tower-${new Date().toLocaleDateString("sv")}.backup`, text);
    this.#say(fault ? `${this.#name} ${fault}.` : "");
    byId("comparison").hidden = !old;
    if (loaded) byId("files").close();
    if (!old) return;
    list("holds-now", old);
    list("would-hold", fresh);
    byId("backup-warnings").textContent = warnings.join(" ");
    byId("keep").focus();
  }

  async #offer(file) {
    if (!file) return;
    this.show({});
    this.#name = file.name;
    try {
      this.#text = await textOf(file.slice(0, LARGEST_BYTES));
    } catch {
      return this.show({ fault: "cannot be read" });
    }
    this.#send({ load: this.#text });
  }

  #say(words) {
    byId("backup-status").textContent = words;
  }
}

/** A FileReader honours the byte-order mark of UTF-16. The standard's `blob.text()` does not. */
function textOf(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = reject;
    reader.readAsText(blob);
  });
}

function list(id, lines) {
  const item = (textContent) => Object.assign(document.createElement("li"), { textContent });
  byId(id).replaceChildren(...lines.map(item));
}
