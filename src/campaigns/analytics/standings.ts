import type { Inquiry } from '../../engine/analytics/scope.js';
import type { Reading } from '../reading/reading.js';

/**
 * How each character stands with a viewer and a filter. The past is counted by today's rights, so when an NPC is
 * revealed or a character changes hands, whatever was counted since that character was made has to be counted again.
 */
export type Standings = ReadonlyMap<string, { readonly origin: string; readonly standing: string }>;

export function standingsOf({ game, state, sight, access }: Reading, { kind: asked }: Inquiry): Standings {
  if (sight.isGm && asked === undefined) return new Map();
  const era = access.aggregate.history.eraOf(access.aggregate.revision);
  return new Map(
    [...game.cast(state)].map(({ id }) => {
      const { origin = '', kind, hiding } = game.identify(state, id) ?? {};
      // What it looked like while hidden is counted by the sheet that it was revealed with, which a retcon can change.
      const look = hiding && sight.knowsOf(id) ? [era, hiding.keeper, hiding.keptSince, hiding.revealedIn] : [];
      return [id, { origin, standing: [origin, kind, sight.narrowestAudience(id), look].join() }];
    }),
  );
}

/** The entries that made the characters whose standing has changed. Those who are new change nothing. */
export const changedOrigins = (before: Standings, now: Standings): string[] =>
  [...before].filter(([id, { standing }]) => now.get(id)?.standing !== standing).map(([, { origin }]) => origin);
