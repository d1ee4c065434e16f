// A guide covers every build, so it says which one the install page was set to.

import { applyChoice } from "./carry.js";

const asked = new URLSearchParams(location.search);
if (asked.size) applyChoice({ build: asked.get("build"), board: asked.get("board") });
