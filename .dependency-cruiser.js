const mayImport = {
  engine: [],
  games: ['engine'],
  store: [],
  campaigns: ['engine', 'store'],
  api: ['campaigns', 'engine'],
  console: [],
};

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    ...Object.entries(mayImport).map(([layer, below]) =>
      forbid(
        `${layer}-imports-downwards`,
        { path: `^src/${layer}/` },
        { path: '^src/', pathNot: `^src/(${[layer, ...below].join('|')})/` },
      ),
    ),
    forbid(
      'a-game-uses-only-the-public-face',
      { path: '^src/games/([^/]+)/' },
      { path: '^src/', pathNot: ['^src/games/$1/', '^src/engine/index\\.ts$'] },
    ),
    forbid(
      'a-game-is-one-value',
      { path: '^src/', pathNot: '^src/games/[^/]+/' },
      { path: '^src/games/[^/]+/', pathNot: '^src/games/[^/]+/index\\.ts$' },
    ),
    forbid(
      'pure-code-has-no-io-or-framework',
      { path: '^src/(engine|games)/' },
      {
        pathNot: [
          '^src/',
          'node_modules/(zod|immutable|class-validator|fast-equals|entities|fastest-levenshtein|markdown-it|csv-parse)/',
          '^(node:)?crypto$',
        ],
      },
    ),
    forbid(
      'a-console-game-knows-no-other',
      { path: '^src/console/games/([^/]+)/' },
      { path: '^src/console/games/', pathNot: '^src/console/games/$1/' },
    ),
    forbid(
      'a-console-game-is-one-value-in-one-list',
      { path: '^src/console/games/index\\.ts$' },
      { path: '^src/console/games/[^/]+/', pathNot: '/index\\.tsx$' },
    ),
    forbid(
      'the-console-names-no-game',
      { path: '^src/console/', pathNot: '^src/console/games/' },
      { path: '^src/console/games/[^/]+/' },
    ),
    forbid('no-circles', {}, { circular: true }),
  ],
  options: {
    exclude: '\\.spec\\.ts$',
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
