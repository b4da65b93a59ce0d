import ts from 'typescript';

/** Compiles as a strict user would, writing each file's JavaScript beside it. Returns the errors. */
export function typeCheck(files: readonly string[], { skipLibCheck = false } = {}): string {
  const program = ts.createProgram(files, {
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ES2023,
    strict: true,
    noUncheckedIndexedAccess: true,
    noUnusedLocals: true,
    skipLibCheck,
    skipDefaultLibCheck: true,
    types: [],
  });
  program.emit();
  return ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), ts.createCompilerHost({}));
}
