// The card that greets a visitor: who plays, which build, and the way to the other pages.

const byId = (id) => document.getElementById(id);

export class Front {
  #shelf;
  #dialog = byId("front");
  #warned = false;

  /** `start` restarts the tower: with its files as they are, or afresh for the table it is given. */
  constructor(shelf, start) {
    this.#shelf = shelf;
    for (const choice of this.#dialog.querySelectorAll("[name=build]")) {
      if (choice.value === shelf.get("build")) choice.checked = true;
      choice.addEventListener("change", () => {
        shelf.set("build", choice.value);
        start();
      });
    }
    for (const button of this.#dialog.querySelectorAll("[data-table]")) {
      button.addEventListener("click", () => {
        // The first card has no warning, so it must not wipe what another tab has begun since.
        const begun = this.#dialog.classList.contains("first-visit") && shelf.get("greeted");
        start(begun ? "" : button.dataset.table);
        this.#dialog.close();
      });
    }
    this.#dialog.querySelector('[href="install.html"]').search = location.search; // its choice of build
    document.querySelector(".switches").prepend(byId("about"));
    byId("about").addEventListener("click", () => this.#open(false));
    byId("carry-on").addEventListener("click", () => this.#dialog.close());
    byId("unsaved").addEventListener("click", () => (byId("unsaved").hidden = true));
    this.#dialog.addEventListener("close", () => shelf.set("greeted", "yes"));
    addEventListener("beforeinstallprompt", (offer) => this.#offerHomeScreen(offer));
    if (!shelf.get("greeted")) this.#open(true);
  }

  get build() {
    return this.#dialog.querySelector("[name=build]:checked").value;
  }

  /** Warns once for each run of failures. */
  showSaved(saved) {
    if (saved || !this.#warned) byId("unsaved").hidden = saved;
    this.#warned = !saved;
  }

  showKeptOffline() {
    byId("kept-offline").hidden = false;
  }

  showKeptForGood() {
    byId("may-be-cleared").hidden = true;
  }

  /** The browser's own banner would cover the buttons. Each offer can be taken up only once. */
  #offerHomeScreen(offer) {
    offer.preventDefault();
    const button = byId("add-to-home");
    button.hidden = false;
    button.onclick = () => {
      button.hidden = true;
      offer.prompt();
    };
  }

  #open(firstVisit) {
    this.#dialog.classList.toggle("first-visit", firstVisit);
    byId("afresh").open = firstVisit;
    this.#dialog.showModal();
  }
}
