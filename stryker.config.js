export default {
  // The reader of text sheets and the solver hold no rule, and their tests are not among the unit tests.
  mutate: ['src/games/diceless/**/*.ts', '!**/*.spec.ts', '!src/games/diceless/{sheet-text,solver}/**'],
  // Leaves out what runs only while a module loads: descriptions, shapes, audiences, constants, the tables of skills
  // and spells, and the catalogue. The functions within them are mutated, as are all refusals and narration.
  ignoreStatic: true,
  specsIn: 'src/games/diceless',
  plugins: ['./test/support/stryker-runner.js'],
  testRunner: 'in-memory',
  coverageAnalysis: 'perTest',
  concurrency: 1,
  disableTypeChecks: false,
  reporters: ['progress-append-only', 'clear-text', 'html', 'json'],
  clearTextReporter: { reportTests: false, reportMutants: false },
  thresholds: { high: 95, low: 90, break: 90 },
};
