/*
 * Finds the property names that only the widget's own code can see, so that the bundles may shorten
 * them. A name is shortened everywhere or nowhere, so one doubtful use is enough to keep it:
 *
 * - it belongs to a public type or to a stored one;
 * - it may be looked up by a string;
 * - somewhere it is a member of the platform or of Lit, or meets one as a value is passed;
 * - somewhere it is a key that no declared type accounts for, as in a table.
 */
import { resolve, sep } from 'node:path';
import ts from 'typescript';

const SOURCE = resolve('src') + sep;
const STORAGE = resolve('src/storage') + sep;

/** The language itself gives these a meaning. */
const PROTOCOL_NAMES = ['constructor', 'default', 'then', 'next', 'toString', 'toJSON', 'valueOf'];

const pathOf = (node) => resolve(node.getSourceFile().fileName);
const isInSource = (node) => pathOf(node).startsWith(SOURCE);

function isTypeMember({ parent }) {
  return (
    ts.isClassLike(parent) || ts.isInterfaceDeclaration(parent) || ts.isTypeLiteralNode(parent)
  );
}

function isOwnMember(symbol) {
  const isOwn = (node) =>
    isInSource(node) && (isTypeMember(node) || ts.isObjectLiteralExpression(node.parent));
  return Boolean(symbol?.declarations?.length) && symbol.declarations.every(isOwn);
}

const alternatives = (type) => (type.isUnionOrIntersection() ? type.types : [type]);

function membersNamed(checker, type, name) {
  return alternatives(checker.getApparentType(type)).flatMap(
    (each) => checker.getPropertyOfType(each, name) ?? [],
  );
}

/** Every property name that a host can reach from the main entry. */
function publicNames(program) {
  const checker = program.getTypeChecker();
  const names = new Set();
  const types = new Set();
  const entry = checker.getSymbolAtLocation(program.getSourceFile(resolve('src/index.ts')));
  for (const alias of checker.getExportsOfModule(entry)) {
    const symbol = alias.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias;
    types.add(checker.getDeclaredTypeOfSymbol(symbol)).add(checker.getTypeOfSymbol(symbol));
  }
  for (const type of types) {
    for (const each of [...alternatives(type), ...(type.typeArguments ?? [])]) types.add(each);
    for (const signature of type.getCallSignatures()) {
      types.add(signature.getReturnType());
      for (const parameter of signature.parameters) types.add(checker.getTypeOfSymbol(parameter));
    }
    for (const member of type.getProperties()) {
      if (member.name.startsWith('#') || member.declarations?.some(isInSource) === false) continue;
      names.add(member.name);
      types.add(checker.getTypeOfSymbol(member));
    }
  }
  return names;
}

/** The expression by which a node looks a member up, if it does. */
function lookupKey(node) {
  if (ts.isElementAccessExpression(node)) return node.argumentExpression;
  if (ts.isComputedPropertyName(node)) return node.expression;
  return node.operatorToken?.kind === ts.SyntaxKind.InKeyword ? node.left : undefined;
}

/** The names that one node shows to be doubtful. */
function namesKeptBy(checker, node) {
  const unlessOwn = (type, name) => {
    const members = type ? membersNamed(checker, type, name) : [];
    return members.length && members.every(isOwnMember) ? [] : [name];
  };
  const kept = [];
  const key = lookupKey(node);
  if (key) {
    const type = checker.getTypeAtLocation(key);
    kept.push(
      ...alternatives(checker.getBaseConstraintOfType(type) ?? type).map(({ value }) => value),
    );
  } else if (ts.isPropertyAccessExpression(node)) {
    kept.push(...unlessOwn(checker.getTypeAtLocation(node.expression), node.name.text));
  } else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
    const name = (node.propertyName ?? node.name).text;
    if (!node.dotDotDotToken) kept.push(...unlessOwn(checker.getTypeAtLocation(node.parent), name));
  } else if (ts.isObjectLiteralExpression(node)) {
    const expected = checker.getContextualType(node);
    for (const { name } of node.properties)
      if (name?.text) kept.push(...unlessOwn(expected, name.text));
  } else if (ts.isClassLike(node) || ts.isInterfaceDeclaration(node)) {
    const isStored = ts.isInterfaceDeclaration(node) && pathOf(node).startsWith(STORAGE);
    const bases = (node.heritageClauses ?? []).flatMap(({ types }) => types);
    for (const name of node.members.map((member) => member.name?.text)) {
      const inherited = bases.flatMap((base) =>
        membersNamed(checker, checker.getTypeAtLocation(base), name ?? ''),
      );
      if (isStored || !inherited.every(isOwnMember)) kept.push(name);
    }
  }

  const expected = ts.isExpression(node) && checker.getContextualType(node);
  for (const wanted of expected ? alternatives(expected) : []) {
    if (!(wanted.flags & ts.TypeFlags.Object) || checker.isArrayLikeType(wanted)) continue;
    const given = checker.getTypeAtLocation(node);
    // What a destructuring pattern wants is checked name by name above.
    if (given === wanted || wanted.pattern) continue;
    for (const member of wanted.getProperties()) {
      const matches = membersNamed(checker, given, member.name);
      if (matches.length && ![member, ...matches].every(isOwnMember)) kept.push(member.name);
    }
  }
  return kept;
}

function* shortNames() {
  const letters = 'etnrisoalcudhpfmgbvywkxjqzETNRISOALCUDHPFMGBVYWKXJQZ';
  yield* letters;
  for (const first of letters) for (const second of letters) yield first + second;
}

/** Maps each internal name to a short one. The most used get the shortest. */
export function findShortNames() {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, resolve('.'));
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();
  const kept = new Set([...PROTOCOL_NAMES, ...publicNames(program)]);
  const declared = new Set();
  const uses = new Map();

  const visit = (node) => {
    if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return;
    if (ts.isIdentifier(node)) uses.set(node.text, (uses.get(node.text) ?? 0) + 1);
    if (isTypeMember(node) && !ts.isTypeParameterDeclaration(node) && node.name?.text)
      declared.add(node.name.text);
    for (const name of namesKeptBy(checker, node)) kept.add(name);
    ts.forEachChild(node, visit);
  };
  for (const file of program.getSourceFiles().filter(isInSource)) ts.forEachChild(file, visit);

  const internal = [...declared].filter((name) => !kept.has(name) && /^\w{3}/.test(name));
  const free = [...shortNames()].filter((name) => !kept.has(name) && !declared.has(name));
  internal.sort((a, b) => uses.get(b) - uses.get(a));
  return Object.fromEntries(internal.map((name, rank) => [name, free[rank]]));
}
