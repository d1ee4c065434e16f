// The installer: connect, look, ask, write, and listen for the tower to start.

import { checkBoard, checkUnused, obstacle, spaced } from "./checks.js";
import { choice, watchChoice } from "./choices.js";
import { download } from "./images.js";
import { keepOffline } from "./offline.js";
import { Trouble } from "./trouble.js";

const element = (id) => document.getElementById(id);
const catalogue = JSON.parse(element("catalogue").textContent);
const chips = Object.values(catalogue).map(({ chip }) => chip);
const entry = () => catalogue[`${choice().build} ${choice().board}`];

const CUT_SHORT =
  "The install was cut short, and the board will not run until it is done again. A loose cable or weak power is the likely cause. Disconnect the LEDs, plug the board in again with a short cable and no hub, and connect again.";
const SHARED_PINS =
  " This board talks to USB through GPIO 20 and 21, which the tower also uses, so the running tower may not answer there. A C3 with only its own USB port, such as a Super Mini, is better.";

function tell(id, text) {
  element(id).textContent = text ?? "";
  element(id).hidden = !text;
}

// Say where things stand, and show only these controls.
function stage(text, ...shown) {
  element("status").textContent = text;
  for (const id of ["connect", "erase", "cancel", "onward", "update", "terminal", "progress"]) element(id).hidden = !shown.includes(id);
  element("connect").classList.toggle("main", shown.length === 1);
  element("progress").removeAttribute("value");
}

function log(text) {
  element("log").hidden = false;
  element("log").querySelector("pre").append(text);
}

function confirmed(question) {
  stage(question, "erase", "cancel");
  element("cancel").focus();
  return new Promise((resolve) => {
    element("erase").onclick = () => resolve(true);
    element("cancel").onclick = () => resolve(false);
  });
}

// The images to write, or null if the builder thinks better of it.
async function prepare(board, wanted) {
  const found = await board.connect();
  checkBoard(found, wanted, chips);
  await checkUnused(board, found, wanted, catalogue);
  stage("Downloading the game.", "progress");
  // MicroPython goes last, so that a cut leaves nothing that runs on half of the files.
  const images = await Promise.all([wanted.files[found.size], wanted.micropython].map(download));
  const note = wanted.usesUart && !board.ownUsb ? SHARED_PINS : "";
  const question = `Found an ${found.chip} with ${spaced(found.size)} of flash.${note} Erase it, and install the ${choice().build} build? That cannot be undone.`;
  return (await confirmed(question)) ? images : null;
}

function showProgress(fraction) {
  if (fraction === null) return stage("Erasing. Keep the board plugged in, and this tab in view.", "progress");
  if (fraction === 0) stage("Writing the game. Keep the board plugged in, and this tab in view.", "progress");
  element("progress").value = fraction;
}

async function install(board, wanted, images) {
  const stay = (event) => event.preventDefault();
  addEventListener("beforeunload", stay);
  try {
    await board.install(images, showProgress);
  } finally {
    removeEventListener("beforeunload", stay);
  }
  stage("Written and checked. Waiting for the tower to start.", "progress");
  return (await board.starts(`${wanted.release} ready`))
    ? `Installed. The board says that ${wanted.release} is running. Unplug it before you wire it.`
    : "Installed and checked, but this page did not hear the tower start. That is usual on an S3's own USB port, or after using BOOT. Tap RST (or EN) to start it.";
}

async function run(port) {
  const wanted = entry();
  let board, images, outcome;
  try {
    stage("Looking at the board.", "progress");
    const { Board } = await import("./board.js").catch((cause) => {
      throw new Trouble("The installer could not be downloaded. Check the network, and reload this page.", { cause });
    });
    board = new Board(port, log);
    images = await prepare(board, wanted);
    outcome = images ? [await install(board, wanted, images), "onward"] : ["Nothing was changed."];
  } catch (error) {
    log(`${(error.cause ?? error).message}\n`);
    const why = error instanceof Trouble ? error.message : "The installer failed. Reload this page, and try again.";
    tell("trouble", images ? CUT_SHORT : `${why} Nothing was changed.`);
    outcome = error.way ? ["", error.way] : [""];
  }
  if (!images) await board?.restart().catch(() => {}); // back to the program that it had
  await board?.close();
  stage(...outcome, "connect");
  element(outcome[1] ?? "connect").focus({ preventScroll: true });
}

element("connect").onclick = async () => {
  tell("trouble", null);
  let port;
  try {
    port = await navigator.serial.requestPort();
  } catch (error) {
    const refused = "This browser does not let the page use serial ports. Allow them in its site settings.";
    return error.name === "NotFoundError" ? stage("No port was picked.", "connect") : tell("trouble", refused);
  }
  element("choices").disabled = true;
  await run(port);
  element("choices").disabled = false;
};

keepOffline();

watchChoice(() => {
  const why = obstacle(entry());
  tell("obstacle", why);
  tell("trouble", null);
  element("connect").disabled = Boolean(why);
  if (why) stage("", "connect", "terminal");
  else stage("Plug the board in by USB. You are asked again before anything is erased.", "connect");
});
