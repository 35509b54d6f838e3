// Turns a module into a script, on the same lines: imports become calls of `require`, and exports are dropped.

/** @import { ImportDeclaration, Program } from "acorn" */
/** @import MagicString from "magic-string" */

import { simple } from "acorn-walk";

/**
 * @param {Program} tree
 * @param {MagicString} text
 */
export function flattenModule(tree, text) {
  /** @type {(start: number, end: number, replacement: string) => void} */
  const replace = (start, end, replacement) => {
    text.update(start, end, replacement + text.original.slice(start, end).replace(/[^\n]/g, ""));
  };
  for (const node of tree.body) {
    if (node.type === "ImportDeclaration") replace(node.start, node.end, required(node));
    if (node.type === "ExportAllDeclaration") replace(node.start, node.end, ";");
    if (node.type === "ExportNamedDeclaration") replace(node.start, node.declaration?.start ?? node.end, ";");
    if (node.type === "ExportDefaultDeclaration") {
      const isNamed = "id" in node.declaration && node.declaration.id;
      const keywords = text.original.indexOf("default", node.start) + "default".length;
      replace(node.start, keywords, isNamed ? ";" : ";exports.default =");
    }
  }
  simple(tree, {
    MetaProperty: (node) => node.meta.name === "import" && replace(node.start, node.end, "({ main: true })"),
  });
  text.prepend('"use strict";');
}

/** @param {ImportDeclaration} declaration */
function required({ source, specifiers }) {
  const module = `require(${source.raw})`;
  const bindings = specifiers.map((specifier) => {
    const part = specifier.type === "ImportSpecifier" && "name" in specifier.imported && specifier.imported.name;
    return `const ${specifier.local.name} = ${part ? `${module}.${part}` : module};`;
  });
  return `${module};${bindings.join("")}`;
}
