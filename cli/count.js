import { count as countTours } from "../www/engine/index.js";
import { problemOf } from "../www/engine/problems.js";
import { stateOf } from "./options.js";

/** @type {import("./options.js").Command} */
export const count = {
  options: {},
  takesFiles: false,

  async run(values) {
    const { directed, undirected } = await countTours(problemOf(stateOf(values).search));
    console.log(`${directed} directed`);
    if (undirected !== null) console.log(`${undirected} undirected`);
    return true;
  },
};
