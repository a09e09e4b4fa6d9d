import { Module } from '@nestjs/common';
import type { Topics } from '../operations/operation.js';
import { Forks } from './fork.js';
import { Imports } from './import.js';
import { transferOperations } from './operations.js';

/** Exports, imports and forks. */
@Module({ providers: [Imports, Forks], exports: [Imports, Forks] })
export class TransferModule {
  static operations(): Topics {
    return { Campaigns: transferOperations };
  }
}
