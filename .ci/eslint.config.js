import js from '@eslint/js';
import stylistic from '@stylistic/eslint-plugin';
import globals from 'globals';

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    plugins: { stylistic },
    rules: {
      eqeqeq: 'error',
      'no-shadow': 'error',
      'prefer-const': 'error',
      // Names from a level must stay text.
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({ property })),
      ],
      'stylistic/max-len': ['error', 120],
      'stylistic/quotes': ['error', 'single', { avoidEscape: true }],
      'stylistic/semi': 'error',
    },
  },
  { files: ['tests/**'], languageOptions: { globals: globals.node } },
];
