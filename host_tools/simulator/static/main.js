// Joins the link to the parts of the page. The game is all in the firmware.

import { Backups } from "./backups.js";
import { Buttons } from "./buttons.js";
import { Captions } from "./captions.js";
import { Dice } from "./dice.js";
import { Files } from "./files.js";
import { connect } from "./link.js";
import { Piezo } from "./piezo.js";
import { RealBoard } from "./real-board.js";
import { Ring } from "./ring.js";
import { Screen } from "./screen.js";
import { addSpareHand } from "./spare-hand.js";
import { TrueScale } from "./true-scale.js";
import { WakeLock } from "./wake-lock.js";

const POWER_OFF = "The power is off. Switch it on to start the tower.";
const LET_GO = "The board is no longer watched. To watch it again, run “make live”.";

const byId = (id) => document.getElementById(id);
const dice = new Dice(document.querySelectorAll(".die"), document.querySelectorAll(".margin"));
const ring = new Ring(byId("ring"));
const screens = [...document.querySelectorAll(".screen")].map((canvas) => new Screen(canvas));
const captions = new Captions(byId("tower-text"), byId("screen-text"), byId("spoken"));
const piezo = new Piezo(byId("sound"));
const trueScale = new TrueScale(byId("true-scale"), byId("screen-size"));
const buttons = new Buttons(document.querySelectorAll("[data-button]"), (held) => send({ held }));
const wakeLock = new WakeLock();
const send = connect(receive, disconnected);
const files = new Files(send);
const backups = new Backups(send);
const realBoard = new RealBoard(send);

let hasScreen = false;
let state = {};
let drawPending = false;

addSpareHand(buttons, byId("latch"), byId("menu"));

// A browser makes no click of a second finger, and the self-test needs CALL held at power-on.
const switchPower = () => send({ power: !state.power });
byId("power").addEventListener("click", switchPower);
byId("power").addEventListener("pointerup", ({ isPrimary }) => isPrimary || switchPower());

// A control that has been used gives up the focus, so that Space goes on meaning ROLL. Power keeps
// it while the tower is off, when there is nothing to roll.
document.addEventListener("click", ({ target }) => {
  const control = target.closest("button");
  if (!control || control.closest("dialog") || (control === byId("power") && state.power)) return;
  document.activeElement.blur();
}, { capture: true });

function receive({ tones, records, backup, ...changes }) {
  Object.assign(state, changes);
  if (records) files.showRecords(records);
  if (backup) backups.show(backup);
  if (changes.device) fit(changes.device);
  if ("real" in changes) realBoard.show(changes.real);
  if ("power" in changes || "fault" in changes) {
    showPower(state.power, state.power ? "" : `${state.fault} ${POWER_OFF}`.trim());
  }
  if (tones && state.power) piezo.play(tones, state.loudness);
  captions.show(state.towerText, hasScreen ? state.screenText : []);
  drawSoon();
}

/** Build the page for these parts, in place of any that it had. */
function fit(device) {
  const { build, look, layout } = device;
  hasScreen = Boolean(device.screen);
  Object.assign(document.body.dataset, {
    build,
    look,
    layout,
    screen: hasScreen,
    ring: Boolean(device.ring),
    piezo: device.piezo,
  });
  byId("build").textContent = `· ${build} build`;
  realBoard.fit(Boolean(state.live));
  dice.fit(device.die);
  ring.fit(device.ring);
  trueScale.fit(device);
  piezo.silence(); // the last device will never end its note
}

function disconnected(notice) {
  const wasLive = state.live;
  state = {};
  buttons.releaseAll();
  byId("real-board").hidden = true;
  showPower(false, wasLive ? LET_GO : notice);
  captions.show();
  drawSoon();
}

function showPower(on, notice) {
  byId("power").setAttribute("aria-checked", on);
  if (byId("notice").textContent !== notice) byId("notice").textContent = notice;
  byId("notice").hidden = !notice;
  wakeLock.setPower(on);
  if (on) return;
  piezo.silence();
  buttons.release(byId("latch")); // or the tower would start with PEEK stuck
}

function drawSoon() {
  if (drawPending) return;
  drawPending = true;
  requestAnimationFrame(() => {
    drawPending = false;
    const lit = state.power ? state : {};
    dice.draw(lit.dice);
    ring.draw(lit.ring);
    for (const screen of screens) screen.draw(lit.screen);
  });
}
