import ts from 'typescript';

const SOURCE = 'src/element/attributes.ts';
const { NoTruncation, UseAliasDefinedOutsideCurrentScope, UseSingleQuotesForStringLiteralType } =
  ts.TypeFormatFlags;

/** A type as one would write it. */
export function typeText(checker, type) {
  const flags =
    NoTruncation | UseAliasDefinedOutsideCurrentScope | UseSingleQuotesForStringLiteralType;
  return checker.typeToString(type, undefined, flags);
}

/** Each attribute, with the comment and the natural type that an editor shows for its property. */
export function describeAttributes() {
  const program = ts.createProgram([SOURCE], {
    module: ts.ModuleKind.NodeNext,
    lib: ['lib.es2022.d.ts'],
    types: [],
    strict: true,
  });
  const checker = program.getTypeChecker();
  const typeNamed = (name) =>
    checker.getTypeAtLocation(
      program.getSourceFile(SOURCE).statements.find((each) => each.name?.text === name),
    );
  const element = typeNamed('AttributedElement');

  return typeNamed('Properties')
    .getProperties()
    .map(({ name }) => {
      const property = element.getProperty(name);
      // The type of each property is a `Given<Natural>`.
      const [natural] = checker.getTypeOfSymbol(property).aliasTypeArguments;
      const comment = ts.displayPartsToString(property.getDocumentationComment(checker));
      return {
        name: name.replace(/[A-Z]/g, '-$&').toLowerCase(),
        type: { text: typeText(checker, natural) },
        description: comment.replaceAll('\n', ' '),
        fieldName: name,
      };
    });
}
