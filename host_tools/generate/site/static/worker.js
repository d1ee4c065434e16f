// Runs the simulator's session on MicroPython. Its other half is simulator/in_browser.py.

import { Flash, writeFile } from "./flash.js";
import { loadMicroPython } from "./micropython.js";

const HEAP_BYTES = 8 << 20;
const STACK_WORDS = 16 << 10;
const NEWLINE = 10;

const ready = load();
ready.catch(() => {}); // the first message reports it, and may come after the failure
let tower;

onmessage = async ({ data }) => {
  try {
    handle(await ready, data);
  } catch (error) {
    console.error(error);
    postMessage({ failed: true });
  }
};

function handle({ Tower, flash }, { start, obey, advance }) {
  if (start) {
    tower?.unplug();
    if (start.files) flash.replace(start.files);
    const made = Tower(start.build, flash.home, start.table);
    // Each look-up of a method makes a proxy, so they are looked up once.
    tower = { obey: made.obey, advance: made.advance, unplug: made.unplug };
  } else if (obey) {
    tower.obey(obey);
  } else {
    postMessage({ news: tower.advance(advance), files: flash.takeIfChanged() });
  }
}

async function load() {
  const [python, library] = await Promise.all([
    loadMicroPython({ heapsize: HEAP_BYTES, pystack: STACK_WORDS }),
    download("library.bin"),
  ]);
  unpack(python.FS, library);
  const session = python.pyimport("host_tools.simulator.in_browser");
  session.adapt(randomHex);
  return { Tower: session.Tower, flash: new Flash(python.FS) };
}

async function download(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

function unpack(fs, library) {
  let at = library.indexOf(NEWLINE) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(library.subarray(0, at)))) {
    writeFile(fs, `/lib/${name}`, library.subarray(at, at + size));
    at += size;
  }
}

function randomHex(count) {
  const bytes = crypto.getRandomValues(new Uint8Array(count));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
