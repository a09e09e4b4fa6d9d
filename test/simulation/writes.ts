import { rewriters, rewriteTimeline } from '../../src/campaigns/history/rewrites/rewrites.js';
import { addMember } from '../../src/campaigns/members/membership.js';
import { giveCommand } from '../../src/campaigns/play/commands.js';
import { nextStep } from '../diceless/random-play.js';

/** The random inputs name players who are not members here. */
const unowned = ({ name, input }) => ({
  name,
  input: JSON.parse(JSON.stringify(input, (key, value) => (key === 'owner' ? undefined : value))),
});

const rewrite = (rewriter) => (access, once) =>
  rewriteTimeline(access, rewriter, { onConflict: 'REPAIR', reason: 'A correction' }, once);

/** A write that fits an aggregate, which may be stale by the time it is sent. It is a function of an access and a key. */
export function randomWrite({ history }, random) {
  const { state, slots } = history.timeline;
  const command = () => unowned(nextStep(state, random).command);
  const entry = () => slots.get(random.between(Math.max(0, slots.size - 20), slots.size - 1)).id;
  const play = (given) => (access, once) => giveCommand(access, given, once);
  const retcon = (edit) => rewrite(rewriters.retcon([edit]));
  const fight = state.openFights.first();
  const makers = {
    play: () => play(command()),
    deadline: () => play({ name: 'setDeadline', input: { fight, seconds: random.between(1, 5) } }),
    strike: () => retcon({ action: 'STRIKE', entry: entry() }),
    insert: () => retcon({ action: 'INSERT', before: entry(), command: command() }),
    amend: () => retcon({ action: 'AMEND', entry: entry(), command: command() }),
    revert: () => rewrite(rewriters.revert(history.retcons.last()?.id ?? 'r1')),
    undo: () => rewrite(rewriters.undo({ scope: 'ENTRY' })),
    redo: () => rewrite(rewriters.redo()),
    member: () => (access, once) => addMember(access, { name: 'Guest', role: 'PLAYER', bot: false }, once),
  };
  const edits = { strike: 2, insert: 2, amend: 1, revert: 1, undo: 2, redo: history.redoable.size > 0 ? 32 : 0 };
  const kind = random.weighted({ play: 24, member: 1, deadline: fight ? 8 : 0, ...(slots.size > 3 && edits) });
  return { kind, send: makers[kind]() };
}
