import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

export default defineConfig(
  // Rolldown compiles its config to a passing file, which a lint run beside a build would trip on.
  globalIgnores(['dist', 'coverage', 'rolldown.config.*.js']),
  js.configs.recommended,
  typescript.configs.strict,
  typescript.configs.stylistic,
  { rules: { eqeqeq: 'error', 'no-console': 'error' } },
  {
    files: ['src/**/*.ts'],
    ignores: ['**/*.test.ts', '**/test-kit.ts'],
    extends: [typescript.configs.strictTypeChecked, typescript.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      'max-lines': ['error', 300],
    },
  },
);
