// Loads the parts of `dist/sandbox/` on first use. They are too large to be in the script.

const SCRIPT =
  /** @type {HTMLScriptElement | undefined} */ (globalThis.document?.currentScript)?.src || import.meta.url;

/**
 * @param {"index" | "editor"} name
 * @returns {Promise<any>} The exports of that file in `www/sandbox`.
 */
export async function loadSandbox(name) {
  const advice = "Run it on your own machine, and check its log instead.";
  if (!globalThis.document) throw new Error(`A program can run only in a browser, which has a sandbox. ${advice}`);
  try {
    return await import(new URL(`sandbox/${name}.js`, SCRIPT).href);
  } catch {
    throw new Error(
      `Programs cannot run here, because the "sandbox" folder beside the script does not load. ${advice}`,
    );
  }
}
