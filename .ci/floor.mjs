// Holds the pages to the oldest browsers that they support, by MDN's compatibility data.
// Usage: node floor.mjs FOLDER

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, extname, join } from "node:path";
import { parse as parseJS } from "acorn";
import { ancestor as walkJS } from "acorn-walk";
import { parse as parseCSS, walk as walkCSS } from "css-tree";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The pages share their parts, so each is held to both. */
const FLOOR = { chrome: 94, safari_ios: 15.4 };

/** A browser that skips these properties draws a page that works as well. */
const HARMLESS = [
  "-webkit-tap-highlight-color",
  "cursor",
  "font-family",
  "overscroll-behavior",
  "scrollbar-width",
  "text-size-adjust",
  "user-select",
];

/** The data names these units by family. */
const UNIT_FAMILIES = {
  container_query_length_units: /^cq/,
  viewport_percentage_units_dynamic: /^dv/,
  viewport_percentage_units_large: /^lv/,
  viewport_percentage_units_small: /^sv/,
};

/** The objects that a page has in hand. Their members are known here by name alone. */
const AT_HAND =
  /^(Abort\w+|Blob|CSS|Crypto|Document|(HTML\w*|SVG)?Element|(Mouse|Keyboard|Touch)?Event|FormData|Headers|History|Navigator|Node|Response|URL\w*|WebSocket|Window)$/;

/** Fields of the pages' own objects that share a name with something newer in the browser. */
const OWN = ["ready", "reason", "role"];

/** @typedef {{line: number, text: string}} Fault */
/** @typedef {{__compat?: {support: Record<string, any>}}} Feature */

/**
 * Returns the browsers of the floor that lack a feature. One that the data does not know passes.
 * @param {Feature | undefined} feature
 */
function lacking(feature) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  return Object.entries(FLOOR)
    .filter(([browser, version]) => ![support[browser]].flat().some((s) => covers(s, version)))
    .map(([browser, version]) => `${browser} ${version}`);
}

/**
 * @param {Record<string, any>} span a run of versions that have a feature
 * @param {number} version
 */
function covers({ version_added, version_removed, prefix, alternative_name, flags }, version) {
  const reached = (/** @type {unknown} */ v) =>
    Number.parseFloat(`${v}`.replace("≤", "")) <= version;
  return (
    reached(version_added) && !reached(version_removed) && !(prefix || alternative_name || flags)
  );
}

/**
 * @param {number} line
 * @param {string} name
 * @param {Feature | undefined} feature
 * @returns {Fault[]}
 */
function judge(line, name, feature) {
  const browsers = lacking(feature);
  return browsers.length > 0 ? [{ line, text: `${name} is not in ${browsers.join(" or ")}` }] : [];
}

/**
 * Checks a style sheet, apart from what it puts under `@supports`.
 * @param {string} source
 */
export function checkCSS(source) {
  /** @type {Fault[]} */
  const faults = [];
  walkCSS(parseCSS(source, { positions: true, parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return this.skip;
    if (node.type === "Declaration" && HARMLESS.includes(node.property)) return this.skip;
    const [name, feature] = featureOfCSS(node, this) ?? [];
    if (name) faults.push(...judge(node.loc.start.line, name, feature));
  });
  return faults;
}

/**
 * @param {any} node
 * @param {any} within the rule and the declaration around it
 * @returns {[string, Feature | undefined] | undefined}
 */
function featureOfCSS(node, within) {
  const property = within.declaration?.property;
  switch (node.type) {
    case "Atrule":
      return [`@${node.name}`, css["at-rules"][node.name]];
    case "FeatureRange":
      return ["a range in a media query", css["at-rules"].media.range_syntax];
    case "Feature":
      return [`(${node.name})`, css["at-rules"].media[node.name]];
    case "Block": {
      // The parser leaves a nested rule raw unless it starts with "&".
      const nests = within.rule && node.children.some(({ type }) => type !== "Declaration");
      return nests ? ["nesting", css.selectors.nesting] : undefined;
    }
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return node.name.startsWith("-") ? undefined : [`:${node.name}`, css.selectors[node.name]];
    case "Declaration":
      return [node.property, css.properties[node.property]];
    case "Identifier": {
      // The data dates these by flex boxes. Grids, where the pages use them, had them years before.
      if (["start", "end"].includes(node.name)) return undefined;
      const longhand = property?.replace(/^grid-template$/, "$&-rows");
      return [`${property}: ${node.name}`, css.properties[longhand]?.[node.name]];
    }
    case "Function":
      return [`${node.name}()`, css.types[node.name] ?? css.types.color[node.name]];
    case "Dimension": {
      const family = Object.entries(UNIT_FAMILIES).find(([, units]) => units.test(node.unit));
      return [`the unit ${node.unit}`, css.types.length[family?.[0] ?? node.unit]];
    }
  }
}

/** By name, the members of the objects at hand that the floor has on none of them. */
const newMembers = new Map(membersOf(api, AT_HAND));
for (const [name, feature] of [
  ...membersOf(api, AT_HAND),
  ...membersOf(javascript.builtins, /./),
]) {
  if (OWN.includes(name) || lacking(feature).length === 0) newMembers.delete(name);
}

/**
 * @param {Record<string, Record<string, Feature>>} owners
 * @param {RegExp} wanted
 * @returns {[string, Feature][]}
 */
function membersOf(owners, wanted) {
  return Object.entries(owners)
    .flatMap(([owner, members]) => (wanted.test(owner) ? Object.entries(members) : []))
    .map(([name, feature]) => [name.replace(/_static$/, ""), feature]);
}

/**
 * Checks a script. A member passes if `?.` follows it. The language's own objects are left to the
 * type checker, which holds them to ES2022.
 * @param {string} source
 * @param {5 | 2022} [ecmaVersion]
 */
export function checkJS(source, ecmaVersion = 2022) {
  /** @type {Fault[]} */
  const faults = [];
  /** @param {any} node @param {string} name @param {Feature | undefined} feature */
  const check = (node, name, feature) => faults.push(...judge(node.loc.start.line, name, feature));
  const sourceType = ecmaVersion === 5 ? "script" : "module";
  try {
    walkJS(parseJS(source, { ecmaVersion, sourceType, locations: true }), {
      Identifier: (node) => check(node, node.name, globalNamed(node.name)),
      MemberExpression(node, _, ancestors) {
        if (node.computed || ancestors.at(-2).optional) return;
        check(node, `.${node.property.name}`, newMembers.get(node.property.name));
      },
      StaticBlock: (node) =>
        check(node, "a static block", javascript.classes.static.initialization_blocks),
      Literal(node) {
        if (!/\(\?<[=!]/.test(node.regex?.pattern ?? "")) return;
        check(node, "a lookbehind", javascript.regular_expressions.lookbehind_assertion);
      },
    });
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    faults.push({ line: error.loc.line, text: `not ES${ecmaVersion}: ${error.message}` });
  }
  return faults;
}

/**
 * Finds a global by its name. A single word such as "event" is taken for a page's own variable.
 * @param {string} name
 */
function globalNamed(name) {
  return /[A-Z]/.test(name) ? (api[name] ?? api.Window[name]) : undefined;
}

/**
 * @param {string} path
 * @returns {Fault[]}
 */
function checkFile(path) {
  const read = () => readFileSync(path, "utf8");
  switch (extname(path)) {
    case ".css":
      return checkCSS(read());
    case ".js":
      return checkJS(read(), basename(path) === "too-old.js" ? 5 : 2022);
    default:
      return [];
  }
}

const [, script, folder] = process.argv;
if (basename(script) === "floor.mjs") {
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    for (const { line, text } of checkFile(join(folder, name))) {
      console.error(`${name}:${line}: ${text}`);
      process.exitCode = 1;
    }
  }
}
