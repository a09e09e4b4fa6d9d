import type { Command, Game } from '../engine/game.js';
import type { Limits } from '../engine/limits.js';
import type { EventLog } from '../store/event-log.js';

/** All that the application is handed from outside. */
export interface Host {
  readonly log: EventLog;
  readonly limits: Limits;
  readonly rulesets: readonly Game[];
  /** Needed to create a campaign, if there is one. */
  readonly adminKey?: string;
  /** Validates a command that did not come through the API, as in an import, and fills in its defaults. */
  checkCommand(game: Game, command: Command): Command;
  now(): Date;
  /** For a fault in work that no request is waiting on. */
  report(error: unknown): void;
}
