import ts from 'typescript';

const printer = ts.createPrinter();

/** A declaration as the published types have it, with its comments. */
function print(declaration) {
  const node = ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration;
  return printer
    .printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
    .replace(/^export (declare )?/m, '')
    .replace(/^ *#private;\n/m, '');
}

/** What each entry of the package exports: `{ specifier, exports: { name, code, members } }`. */
export function describeEntries({ name, exports }) {
  const typed = Object.entries(exports).filter(([, { types }]) => types);
  const program = ts.createProgram(
    typed.map(([, { types }]) => types),
    { module: ts.ModuleKind.NodeNext, noLib: true, types: [] },
  );
  const checker = program.getTypeChecker();

  function describe(exported) {
    const isAlias = exported.flags & ts.SymbolFlags.Alias;
    const symbol = isAlias ? checker.getAliasedSymbol(exported) : exported;
    const hasMembers = symbol.flags & (ts.SymbolFlags.Class | ts.SymbolFlags.Interface);
    const members = hasMembers ? checker.getDeclaredTypeOfSymbol(symbol).getProperties() : [];
    return {
      name: exported.name,
      code: symbol.declarations.map(print).join('\n'),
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
