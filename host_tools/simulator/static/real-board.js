// Under `refusal-tower live`: what is wired to the board, and which of its own buttons are down.

const byId = (id) => document.getElementById(id);

export class RealBoard {
  constructor(send) {
    byId("self-test").addEventListener("click", () => send({ ask: "self-test" }));
  }

  /** A real board has no switch here, and its files are the commands' business. */
  fit(isReal) {
    byId("kind").textContent = isReal ? "Live on your board" : "Simulator";
    byId("real-board").hidden = !isReal;
    byId("power").hidden = byId("open-files").hidden = isReal;
  }

  /** `real` is null until the firmware has started. */
  show(real) {
    const names = [];
    for (const button of document.querySelectorAll("[data-button]")) {
      const isDown = Boolean(real?.down.includes(button.dataset.button));
      button.classList.toggle("really-down", isDown);
      if (isDown) names.push(button.getAttribute("aria-label"));
    }
    const buttons = names.length ? `Down: ${names.join(", ")}` : "No real button is down.";
    const screen = real?.screen ? "A real screen answers." : "No real screen answers.";
    byId("real-buttons").textContent = real ? buttons : "The tower is starting…";
    byId("real-screen").textContent = real ? screen : "";
  }
}
