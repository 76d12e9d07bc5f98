// Finds what a style or a script uses that the oldest browsers lack, by MDN's tables.

import { createRequire } from "node:module";
import { parse, walk } from "css-tree";
import ts from "typescript";

const tables = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Those of the middle of 2023, as docs/page.md promises. */
const OLDEST = {
  chrome: 114,
  chrome_android: 114,
  firefox: 115,
  firefox_android: 115,
  safari: 16.5,
  safari_ios: 16.5,
};

/** Whether every one has a feature, with no prefix and no flag. One that MDN lacks is taken to be old. */
function isInOldest(feature) {
  const support = feature?.__compat?.support;
  return (
    !support ||
    Object.entries(OLDEST).every(([browser, oldest]) =>
      [support[browser]].flat().some((it) => {
        const added = Number.parseFloat(String(it.version_added).replace("≤", ""));
        const isGone = it.version_removed && Number.parseFloat(it.version_removed) <= oldest;
        return added <= oldest && !isGone && !it.prefix && !it.alternative_name && !it.flags;
      }),
    )
  );
}

/** The least deep feature of this name under `table`. */
function find(table, name) {
  let level = [table];
  while (level.length > 0 && !level.some((it) => Object.hasOwn(it, name))) {
    level = level.flatMap((it) =>
      Object.entries(it).flatMap(([key, child]) => (key === "__compat" ? [] : [child])),
    );
  }
  return level.find((it) => Object.hasOwn(it, name))?.[name];
}

/** The name and MDN's entry of each feature that a node of CSS uses. */
function featuresOf(node, property) {
  const { properties, selectors, types, "at-rules": atRules } = tables.css;
  const { name } = node;
  switch (node.type) {
    case "Atrule":
      return [[`@${name}`, atRules[name]]];
    case "Feature":
      return [[`(${name})`, atRules.media[name]]];
    case "NestingSelector":
      return [["nesting", selectors.nesting]];
    case "PseudoClassSelector":
      return [[`:${name}`, selectors[name]]];
    case "PseudoElementSelector":
      return [[`::${name}`, selectors[name]]];
    case "Declaration":
      return [[node.property, properties[node.property]]];
    case "Identifier":
      return [[`${property}: ${name}`, properties[property]?.[name]]];
    case "Function":
      return [[`${name}()`, properties[property]?.[name] ?? find(types, name)]];
    case "Dimension":
      return [[node.unit, types.length[node.unit]]];
    default:
      return [];
  }
}

/** What is within `@supports` is left out. */
export function newFeaturesInStyle(source) {
  const found = new Set();
  walk(parse(source, { parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") {
      return this.skip;
    }
    const isNested = this.rule && (node.type === "Rule" || node.type === "Atrule");
    // The parser gives up on a nested rule that starts with no "&", and on what it does not know.
    if (isNested || (node.type === "Raw" && /[{(]/.test(node.value))) {
      found.add("nesting");
    }
    for (const [name, feature] of featuresOf(node, this.declaration?.property)) {
      if (!isInOldest(feature)) {
        found.add(name);
      }
    }
  });
  return [...found];
}

/** The names that MDN may list a member of `type` under: its own, and those that it extends. */
function interfacesOf(type, checker) {
  if (type.isUnionOrIntersection()) {
    return type.types.flatMap((it) => interfacesOf(it, checker));
  }
  const declared = type.target ?? type;
  const bases = declared.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
  return [type.symbol?.name, ...bases.flatMap((it) => interfacesOf(it, checker))];
}

/** The name and MDN's entry of each feature that an identifier stands for. */
function featuresAt(node, checker) {
  const { api, javascript } = tables;
  const { parent, text } = node;
  const entry = (name) => api[name] ?? javascript.builtins[name];
  let owner;
  if (ts.isPropertyAccessExpression(parent) && parent.name === node) {
    owner = parent.expression;
  } else if (ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent)) {
    owner = parent.parent;
  } else {
    const declarations = checker.getSymbolAtLocation(node)?.declarations ?? [];
    const isGlobal = declarations.some((it) =>
      /lib\.[\w.]+\.d\.ts$/.test(it.getSourceFile().fileName),
    );
    return isGlobal ? [[text, entry(text) ?? api.Window[text]]] : [];
  }
  const type = checker.getApparentType(
    checker.getNonNullableType(checker.getTypeAtLocation(owner)),
  );
  const ownerName = owner.getText();
  return [
    ...interfacesOf(type, checker).map((name) => [`${name}.${text}`, entry(name)?.[text]]),
    [`${ownerName}.${text}`, entry(ownerName)?.[`${text}_static`] ?? entry(ownerName)?.[text]],
  ];
}

/** The types say whose member each name is. */
export function newFeaturesInScripts(files, lib) {
  const options = {
    allowJs: true,
    checkJs: true,
    strict: true,
    lib,
    types: [],
    module: ts.ModuleKind.Preserve,
  };
  const program = ts.createProgram(files, options);
  const checker = program.getTypeChecker();
  const found = new Set();
  function visit(node) {
    for (const [name, feature] of ts.isIdentifier(node) ? featuresAt(node, checker) : []) {
      if (!isInOldest(feature)) {
        found.add(name);
      }
    }
    ts.forEachChild(node, visit);
  }
  for (const file of files) {
    visit(program.getSourceFile(file));
  }
  return [...found];
}
