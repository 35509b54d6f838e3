/** Set by `xtask/scripts/sandbox.js`. */
declare const RUNTIME_FILES: unknown;

declare module "*.py" {
  const source: string;
  export default source;
}
