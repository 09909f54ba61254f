import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default defineConfig(
  { ignores: ['build', 'dist'] },
  js.configs.recommended,
  {
    // Tests and benchmarks run in Node, and hand functions to a browser.
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: { eqeqeq: ['error', 'smart'], 'prefer-const': 'error', 'no-eval': 'error' },
  },
  {
    files: ['web/**/*.ts'],
    extends: [typescript.configs.recommended],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/await-thenable': 'error',
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      'no-restricted-properties': [
        'error',
        { property: 'innerHTML', message: "Users' text stays text: render a template." },
      ],
      'no-restricted-imports': [
        'error',
        { name: 'lit/directives/unsafe-html.js', message: "Users' text stays text." },
        { name: 'lit/directives/unsafe-svg.js', message: "Users' text stays text." },
        { name: 'lit/directives/style-map.js', message: 'A strict CSP forbids style attributes.' },
      ],
    },
  },
);
