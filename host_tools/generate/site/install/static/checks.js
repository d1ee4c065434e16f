// Why this browser, this site or this board cannot take the install.

import { mayHoldBooks } from "./books.js";
import { Detour, Trouble } from "./trouble.js";

export function obstacle(entry) {
  if (!entry) {
    return "This copy of the site was built without MicroPython, so it cannot install. Install from a terminal instead. The parts and sheets still apply.";
  }
  if (!isSecureContext) {
    return "A browser lets only a secure page reach a USB port. Open this page at an https address, or on localhost.";
  }
  if (!navigator.serial) {
    return "This browser has no Web Serial, so it cannot reach a board. Open this page in Chrome or Edge on a computer, or install from a terminal. The parts and sheets work anywhere.";
  }
  return null;
}

export function checkBoard(found, entry, chips) {
  if (found.chip !== entry.chip) {
    throw new Trouble(
      chips.includes(found.chip)
        ? `This board is an ${found.chip}, and you picked an ${entry.chip}. Their pins differ. Pick ${found.chip} in step 2, and connect again.`
        : `This board is an ${found.chip}, for which this page has no game. Use one of the boards in step 2.`,
    );
  }
  if (found.locked) throw new Trouble("This chip is locked against other programs. Use another board.");
  if (found.chipPackage in entry.unsuitable) {
    throw new Trouble(
      `This chip is an ${entry.unsuitable[found.chipPackage]}, which keeps the ring's pin, GPIO 16, for its memory. Pick WROVER or PICO in step 2, wire the ring as this page then says, and connect again.`,
    );
  }
  if (!found.size) {
    throw new Trouble("The board's flash does not answer. Take any wires off the board, and connect again. If it is a Super Mini whose chip is not marked FH4 or FN4, it has no flash and cannot be used.");
  }
  if (!(found.size in entry.files)) {
    const sizes = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(Object.keys(entry.files).map(spaced));
    throw new Detour(
      `This board has ${spaced(found.size)} of flash, and this page installs on ${sizes}. A larger one may work from a terminal; a smaller one cannot hold the game.`,
      "terminal",
    );
  }
}

export async function checkUnused(board, { size }, entry, catalogue) {
  const unused = Object.values(catalogue).flatMap(({ files }) => files[size].unused);
  const bytes = parseInt(size) * 2 ** 20;
  const used = await mayHoldBooks(board, bytes, entry.files[size].address, unused).catch((cause) => {
    throw new Trouble(
      "The board's flash could not be read, so this page cannot tell whether it is a tower. Use a short cable with no hub, and connect again.",
      { cause },
    );
  });
  if (used) {
    throw new Detour(
      "This board holds files, so it may be a tower, and this page will not erase it. The project's make flash updates a tower and keeps its tab, matches and settings.",
      "update",
    );
  }
}

export const spaced = (size) => size.replace(/(?=[KM]B)/, " ");
