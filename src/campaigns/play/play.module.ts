import { Module } from '@nestjs/common';
import type { Games } from '../games.js';
import type { Topics } from '../operations/operation.js';
import { catalogueOperation } from './catalogue-operation.js';
import { characterOperations } from './character-operations.js';
import { commandOperations } from './command-operations.js';
import { Deadlines } from './deadlines.js';
import { demoOperations, Demos } from './demo.js';
import { gameNightOperations } from './night-operations.js';

/** Commands, the state that they leave, game nights and deadlines. */
@Module({ providers: [Deadlines, Demos], exports: [Deadlines, Demos] })
export class PlayModule {
  static operations(games: Games): Topics {
    return {
      Campaigns: demoOperations(games),
      Commands: commandOperations(games),
      State: [...characterOperations, catalogueOperation(games)],
      Analytics: gameNightOperations,
    };
  }
}
