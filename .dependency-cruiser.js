const mayImport = {
  rules: [],
  timeline: ['rules'],
  analytics: ['timeline', 'rules'],
  log: [],
  campaigns: ['analytics', 'timeline', 'rules', 'log'],
  api: ['campaigns', 'analytics', 'timeline', 'rules'],
  console: [],
  cli: ['api', 'campaigns', 'timeline', 'rules', 'log'],
};

export default {
  forbidden: [
    ...Object.entries(mayImport).map(([layer, below]) => ({
      name: `${layer}-imports-downwards`,
      severity: 'error',
      from: { path: `^src/${layer}/` },
      to: { path: '^src/', pathNot: `^src/(${[layer, ...below].join('|')})/` },
    })),
    {
      name: 'the-core-knows-no-game',
      severity: 'error',
      from: { path: '^src/(timeline|campaigns)/' },
      to: { path: '^src/rules/(diceless|skill-die|dice-pool|d10-larp)/' },
    },
    {
      name: 'pure-code-has-no-io-or-framework',
      severity: 'error',
      from: { path: '^src/(rules|timeline|analytics)/' },
      to: {
        pathNot: [
          '^src/',
          'node_modules/(zod|immutable|fast-equals|entities|fastest-levenshtein)/',
          '^(node:)?crypto$',
        ],
      },
    },
    {
      name: 'no-cycles-at-run-time',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
  ],
  options: {
    exclude: '\\.spec\\.ts$',
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
