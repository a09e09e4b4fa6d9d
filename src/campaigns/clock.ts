import { Injectable } from '@nestjs/common';

/** Real time. */
@Injectable()
export class Clock {
  now(): Date {
    return new Date();
  }
}
