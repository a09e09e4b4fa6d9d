import { noSuch } from '../../../engine/commands/refusal.js';
import { forbid } from '../../../engine/commands/rights.js';
import { distinct } from '../../../engine/lists.js';
import { undo } from '../../../engine/timeline/undo.js';
import type { Access } from '../../access.js';
import type { UndoWish } from '../../log/record.js';
import { type Idempotency, write } from '../../log/write.js';

/** Asks to undo a move or a turn with no GM. It is undone once the player of every fighter has asked for the same. */
export async function requestUndo(
  access: Access,
  wish: UndoWish,
  idempotency?: Idempotency,
): Promise<{ revision: number; undone: boolean }> {
  const { logged } = await write(access, idempotency, async ({ aggregate, member, campaign }) => {
    const { game, undoRequests } = aggregate;
    const { timeline } = aggregate.history;
    const fight = game.fights?.find(timeline.state, wish.fight);
    if (!fight) throw noSuch('fight', wish.fight);
    const players = distinct(fight.fighters.map((fighter) => game.identify(timeline.state, fighter)?.owner));
    if (member.role === 'SPECTATOR' || !players.includes(member.id)) forbid("Only a fighter's player can ask to undo.");

    const rewrite = await undo(timeline, { ...wish, reason: 'Agreed by the players' }, campaign.read);
    const struck = await campaign.read(rewrite.edits.flatMap(({ entry }) => timeline.slotOf(entry) ?? []));
    if (rewrite.entries.length > 0) forbid('Later play depends on that, so only a GM can undo it.');
    if (struck.some(({ author }) => author !== null && !players.includes(author)))
      forbid("Only a GM can undo a GM's entry.");

    const hasAsked = (player?: string): boolean =>
      player === member.id ||
      undoRequests.some(
        (request) => request.member === player && request.fight === wish.fight && request.scope === wish.scope,
      );
    return { fact: players.every(hasAsked) ? { type: 'Rewritten', rewrite } : { type: 'UndoRequested', ...wish } };
  });
  return { revision: logged.revision, undone: logged.record.type === 'Rewritten' };
}
