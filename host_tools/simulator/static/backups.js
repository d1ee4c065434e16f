// The card's section that saves the whole tower to a file, and loads one in its place.

import { save } from "./save.js";

const UNREACHABLE = "The tower is not running here.";
const WRONG_CODE = "That is not the code. Nothing has changed.";
const FOREIGN = "is not a Refusal Tower backup. Nothing has changed";
const HEADING = "Refusal Tower backup";
const LARGEST_BYTES = 1.3e6; // a full tower's is far less

const byId = (id) => document.getElementById(id);

export class Backups {
  #send;
  #name;
  #asked; // the last request, with any code that was given for it

  /** `send` is false if the tower cannot be reached. */
  constructor(send) {
    this.#send = (message) => this.#say(send((this.#asked = message)) ? "" : UNREACHABLE);
    const chooser = byId("backup-file");
    byId("save-backup").addEventListener("click", () => {
      this.show({});
      this.#send({ ask: "backup" });
    });
    byId("load-backup").addEventListener("click", () => chooser.click());
    chooser.addEventListener("change", () => {
      this.#offer(chooser.files[0]);
      chooser.value = ""; // or the same file could not be chosen twice
    });
    byId("asking").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#send({ ...this.#asked, code: byId("code").value });
    });
    byId("replace").addEventListener("click", () => this.#send({ ...this.#asked, sure: true }));
    byId("keep").addEventListener("click", () => this.show({}));
    byId("files").addEventListener("close", () => this.show({}));
  }

  /**
   * The tower's answer: that it wants its `code`, a file's `text`, a `fault`, both summaries, or
   * that it is `loaded`.
   */
  show({ code, text, fault, old, new: fresh, warnings, loaded }) {
    this.#say(fault ? `${this.#name} ${fault}.` : code === "wrong" ? WRONG_CODE : "");
    byId("code").value = "";
    byId("asking").hidden = !code;
    if (code) byId("code").focus();
    if (text) save(`tower-${new Date().toLocaleDateString("sv")}.backup`, text);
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
    const text = await textOf(file.slice(0, LARGEST_BYTES)).catch(() => null);
    if (text === null) return this.show({ fault: "cannot be read" });
    // The site's tower would take many seconds merely to receive a photograph.
    if (!text.startsWith(HEADING)) return this.show({ fault: FOREIGN });
    this.#send({ load: text });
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
