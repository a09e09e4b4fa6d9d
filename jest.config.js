// Nest is ESM only, and Jest's own ESM mode can't load all of it. So swc turns it, and our code, into CommonJS.
const esmPackages = [
  '@nestjs',
  '@whatwg-node',
  'path-to-regexp',
  'content-disposition',
  'cookie',
  'file-type',
  'p-queue',
  'p-timeout',
];

const swc = (parser, transform = {}) => [
  '@swc/jest',
  { jsc: { parser, transform, target: 'es2022' }, module: { type: 'commonjs' } },
];

export default {
  testEnvironment: 'node',
  roots: ['<rootDir>/src', '<rootDir>/test'],
  testRegex: '\\.spec\\.ts$',
  testTimeout: 60_000,
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: {
    '\\.ts$': swc(
      { syntax: 'typescript', decorators: true },
      { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
    ),
    '\\.m?js$': swc({ syntax: 'ecmascript' }),
  },
  transformIgnorePatterns: [`^(?!.*/node_modules/(${esmPackages.join('|')})/).*/node_modules/`],
};
