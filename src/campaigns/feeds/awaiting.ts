import type { Awaited } from '../../engine/game-rules.js';
import { type Member, viewMember } from '../members/answers.js';
import type { Reading } from '../reading/reading.js';

export const MOST_AWAITED = 1000;

export interface AwaitedView extends Awaited {
  readonly name: string;
  readonly member: Member | null;
}

/** Whom the game waits for at a reading's moment, as far as its viewer may know. */
export function awaitingAt({ game, state, sight, access }: Reading): AwaitedView[] {
  const views = [];
  for (const awaited of game.awaited?.(state, sight) ?? []) {
    const player = access.aggregate.roster.members.find(game.identify(state, awaited.character)?.owner ?? '');
    const member = player ? viewMember(player, access.viewer) : null;
    if (views.push({ ...awaited, name: sight.nameOf(awaited.character), member }) === MOST_AWAITED) break;
  }
  return views;
}
