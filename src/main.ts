#!/usr/bin/env node
import { messageOf } from './campaigns/errors.js';
import { program } from './cli/program.js';

try {
  await program().parseAsync();
} catch (error) {
  console.error(`annals: ${messageOf(error)}`);
  process.exitCode = 1;
}
