export * from './defaults.js';
export * from './facts.js';
export * from './moves.js';
export * from './table.js';
export * from './homebrew.js';
