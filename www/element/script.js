// The classic script: the element, and the API as `KnightsTour`.

import "./register.js";
import * as api from "../engine/index.js";

/** @type {any} */ (globalThis).KnightsTour ??= api;
