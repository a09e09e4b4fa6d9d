import { Module } from '@nestjs/common';
import type { Topics } from '../operations/operation.js';
import { Admissions } from './admissions.js';
import { inviteOperations } from './invite-operations.js';
import { memberOperations } from './member-operations.js';
import { tokenOperations } from './token-operations.js';

/** Who sits at the table, and how they come to. */
@Module({ providers: [Admissions], exports: [Admissions] })
export class MembersModule {
  static operations(): Topics {
    return { Members: [...memberOperations, ...tokenOperations, ...inviteOperations] };
  }
}
