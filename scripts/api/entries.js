import { relative } from 'node:path';
import ts from 'typescript';
import { typeText } from './attributes.js';

const printer = ts.createPrinter();

/** A declaration as the published types have it, with its comments. */
function print(declaration) {
  const node = ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration;
  return printer
    .printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
    .replace(/^export (declare )?/m, '')
    .replace(/^ *#private;\n/m, '');
}

/** What each entry of the package exports: `{ specifier, exports: { name, declarations, members } }`. */
export function describeEntries({ name, exports }) {
  const typed = Object.entries(exports).filter(([, { types }]) => types);
  const program = ts.createProgram(
    typed.map(([, { types }]) => types),
    { module: ts.ModuleKind.NodeNext, lib: ['lib.es5.d.ts'], types: [], strict: true },
  );
  const checker = program.getTypeChecker();

  const resolve = (symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;

  /** `Config` takes its members from the table of attributes, so its source lists few of them. */
  function spellOutConfig(symbol) {
    const type = checker.getDeclaredTypeOfSymbol(symbol);
    const [declaration] = symbol.declarations;
    const own = new Map(declaration.members.map((member) => [member.name.text, member]));
    const inherited = type.getBaseTypes().flatMap((base) => base.getProperties());
    const names = new Set([...inherited.map(({ name }) => name), ...own.keys()]);
    const lines = [...names].map((name) =>
      own.has(name)
        ? print(own.get(name))
        : `readonly ${name}: ${typeText(checker, checker.getTypeOfSymbol(type.getProperty(name)))};`,
    );
    return print(declaration).replace(/ extends .*/s, ` {\n${lines.join('\n')}\n}`);
  }

  /** A list of keywords is spelled out, however the source arrives at it. */
  function codeOf(symbol) {
    if (symbol.name === 'Config') return spellOutConfig(symbol);
    const type = checker.getDeclaredTypeOfSymbol(symbol);
    const isKeywords = type.isUnion() && type.types.every((each) => each.isStringLiteral());
    return isKeywords
      ? `type ${symbol.name} = ${type.types.map(({ value }) => `'${value}'`).join(' | ')};`
      : symbol.declarations.map(print).join('\n');
  }

  /** The project's own interfaces and keywords that a declaration names, exported or not. */
  function typesIn(node, found = new Set()) {
    const name = ts.isExpressionWithTypeArguments(node) ? node.expression : node.typeName;
    const symbol = name && resolve(checker.getSymbolAtLocation(name));
    const [declaration] = symbol?.declarations ?? [];
    const isOwn =
      declaration && !/node_modules/.test(relative('.', declaration.getSourceFile().fileName));
    if (
      isOwn &&
      (ts.isInterfaceDeclaration(declaration) || checker.getDeclaredTypeOfSymbol(symbol).isUnion())
    ) {
      found.add(symbol);
    }
    ts.forEachChild(node, (child) => void typesIn(child, found));
    return found;
  }

  function describe(exported) {
    const symbol = resolve(exported);
    const hasMembers = symbol.flags & (ts.SymbolFlags.Class | ts.SymbolFlags.Interface);
    const members = hasMembers ? checker.getDeclaredTypeOfSymbol(symbol).getProperties() : [];
    return {
      name: exported.name,
      declarations: [symbol, ...typesIn(symbol.declarations[0])].map((each) => ({
        name: each.name,
        code: codeOf(each),
      })),
      members: members.map((member) => member.name).filter((member) => !member.startsWith('#')),
    };
  }

  return typed.map(([path, { types }]) => ({
    specifier: name + path.slice(1),
    exports: checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(types)))
      .map(describe)
      .sort((a, b) => a.name.localeCompare(b.name, 'en')),
  }));
}
