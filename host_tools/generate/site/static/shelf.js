// What the browser keeps between visits: the board's files, the build, and which tab has them.

// One host may serve several copies of the site, and they share its storage.
const PREFIX = `refusal-tower ${new URL(".", import.meta.url).pathname} `;
const FILE_NAME = /^((save|live|book)\/)?\w[\w.]*$/;

export class Shelf {
  #tab = crypto.getRandomValues(new Uint32Array(2)).join("-");
  #claimed = false;
  #kept;
  #onLost;

  /** Two towers must not write one flash, so `onLost` is called when another tab claims it. */
  constructor(onLost) {
    this.#onLost = onLost;
    // A page that comes back from the browser's history has heard nothing meanwhile.
    for (const event of ["storage", "pageshow"]) addEventListener(event, () => this.#isOurs());
  }

  get(key) {
    try {
      return localStorage.getItem(PREFIX + key);
    } catch {
      return null;
    }
  }

  /** False if the browser refuses, or has no room. */
  set(key, text) {
    try {
      localStorage.setItem(PREFIX + key, text);
      return true;
    } catch {
      return false;
    }
  }

  /** Take the flash from any other tab, and return its files. What is not a file is left out. */
  claim() {
    this.#claimed = this.set("tab", this.#tab);
    try {
      return Object.fromEntries(Object.entries(JSON.parse(this.get("flash"))).filter(isFile));
    } catch {
      return {};
    }
  }

  /** False if the browser would not keep them. They go in one piece, so they always agree. */
  saveFiles(files) {
    return !this.#isOurs() || this.set("flash", JSON.stringify(files));
  }

  /** Asks, once a visit, that none of this be cleared to make room. True if that is granted. */
  keepForGood() {
    return (this.#kept ??= Promise.resolve(navigator.storage?.persist?.()).catch(() => false));
  }

  #isOurs() {
    if (!this.#claimed || (this.get("tab") ?? this.#tab) === this.#tab) return true;
    this.#onLost();
    return false;
  }
}

function isFile([name, text]) {
  try {
    atob(text);
  } catch {
    return false;
  }
  return FILE_NAME.test(name) && !["save", "live", "book"].includes(name);
}
