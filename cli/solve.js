import { solve as search } from "../www/engine/index.js";
import { stateOf, UsageError } from "./options.js";

/** @type {import("./options.js").Command} */
export const solve = {
  options: {
    method: { type: "string" },
    seed: { type: "string" },
    format: { type: "string" },
    look: { type: "string" },
    numbering: { type: "string" },
  },
  takesFiles: false,

  async run(values) {
    const { format = "grid", numbering = "0" } = values;
    if (numbering !== "0" && numbering !== "1") throw new UsageError("--numbering must be 0 or 1.");
    const outcome = search(stateOf(values, ["method", "seed"]).search);
    if (outcome.status !== "found") {
      console.log(
        `${outcome.status === "impossible" ? "No tour exists." : "The search gave up."} ${outcome.reason.message}`,
      );
      return false;
    }
    process.stdout.write(
      outcome.tour.format(/** @type {any} */ (format), {
        numbering: numbering === "1" ? 1 : 0,
        look: /** @type {any} */ (values.look),
      }),
    );
    return true;
  },
};
