// One process for every suite, so that they share a browser and a server.

import { after } from "node:test";

import { closeAll } from "./harness.js";
import "./watch.js";
import "./methods.js";
import "./tree.js";
import "./play.js";
import "./puzzles.js";
import "./regions.js";
import "./code.js";
import "./layout.js";
import "./compare.js";
import "./share.js";
import "./limits.js";
import "./site.js";
import "./accessibility.js";

after(closeAll);
