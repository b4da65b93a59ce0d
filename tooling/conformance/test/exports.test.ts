import { ENTRY_POINTS } from '@worldcraft/config/libraries';
import ts from 'typescript';
import { expect, test } from 'vitest';

const program = ts.createProgram(
  ENTRY_POINTS.map(({ types }) => types),
  { module: ts.ModuleKind.NodeNext, types: [] },
);
const checker = program.getTypeChecker();

/** An entry point's exports, as an editor sees them. */
function declaredIn(types: string) {
  const file = program.getSourceFile(types);
  const module = file && checker.getSymbolAtLocation(file);
  if (!module) throw new Error(`${types} is not a module`);
  return checker.getExportsOfModule(module).map((exported) => {
    const symbol =
      exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    return {
      name: exported.name,
      file: symbol.declarations?.[0]?.getSourceFile().fileName,
      documented: symbol.getDocumentationComment(checker).length > 0,
    };
  });
}

const CASES = ENTRY_POINTS.map(({ specifier, types }) => [specifier, types] as const);

test.each(CASES)('%s has a doc comment on every export', (_, types) => {
  expect(declaredIn(types).filter(({ documented }) => !documented)).toEqual([]);
});
