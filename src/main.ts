#!/usr/bin/env node
import { program } from './cli/program.js';
import { messageOf } from './engine/errors.js';

// graphql-js reads this when a command loads it, and otherwise checks every value for a second copy of itself.
process.env.NODE_ENV ??= 'production';

try {
  await program().parseAsync();
} catch (error) {
  console.error(`annals: ${messageOf(error)}`);
  process.exitCode = 1;
}
