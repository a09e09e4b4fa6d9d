import type { Operation } from '../api/client.js';
import { useRead } from '../api/hooks.js';
import { useCampaign } from '../session/campaign.js';
import { inlined, type Card, type Game, type RehearsalPlace } from '../session/game.js';
import { Person } from '../table/cast.js';
import { editsOf, useDraft } from './draft.js';

type DraftedCast = Operation<{ campaign: { rehearsal: { characters: Card[] } | null } }, RehearsalPlace>;

const draftedCastOf = ({ card }: Game): DraftedCast => `query DraftedCast($edits: [EditInput!], $before: ID) {
  campaign {
    rehearsal(edits: $edits, before: $before, onConflict: KEEP_ENDINGS) {
      characters { ${inlined(Person)} ${inlined(card)} }
    }
  }
}`;

/** Those whom the draft makes or changes before an entry, as it leaves them. */
export function useDraftedCast(before: string | null): readonly Card[] {
  const { game } = useCampaign();
  const edits = editsOf(useDraft()[0].steps);
  const enabled = edits.length > 0;
  const { data } = useRead(draftedCastOf(game), { edits, before }, { enabled, isSeed: true });
  return data?.campaign.rehearsal?.characters ?? [];
}
