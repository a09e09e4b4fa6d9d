import { type Actor, forbid, Id, Input, optional, present, requireControl, Whole } from '../../../engine/index.js';
import type { Character } from '../character/character.js';
import { type DicelessCommand, refuse } from '../command.js';
import type { DicelessState } from '../state.js';
import { requireDefined } from './references.js';

@Input<MoveItemInput>('Gives, hands over or takes away an item. A player moves only their own, outside a fight.', {
  check({ from, to }) {
    if (from === undefined && to === undefined) return { field: 'to', message: 'A move needs `from`, `to` or both.' };
    return from === to ? { field: 'to', message: '`from` and `to` are the same character.' } : undefined;
  },
})
export class MoveItemInput {
  @Id('The item.') item!: string;
  @Id('Who gives it up. With none, a GM gives it.', optional) from?: string;
  @Id('Who gets it. With none, it is gone.', optional) to?: string;
  @Whole('How many.', { min: 1, default: 1 }) count!: number;
}

const rule = 'homebrew.items';

const partiesTo = ({ from, to }: MoveItemInput): string[] => present(from, to);

export const countOf = ({ items }: Character, item: string): number =>
  items.find((carried) => carried.item === item)?.count ?? 0;

function authorizeMove(state: DicelessState, move: MoveItemInput, actor: Actor): void {
  if (actor.role === 'GM') return;
  if (move.from === undefined) forbid('Only a GM can give out an item.');
  const giver = state.characters.get(move.from);
  requireControl(actor, giver.sheet);
  const fighter = partiesTo(move)
    .map((id) => state.characters.get(id))
    .find(({ fight }) => fight !== null);
  if (fighter) forbid(`${fighter.sheet.name} is in a fight, where only a GM moves an item.`);
  // Only of an item that they have: any other is refused alike, whatever it is.
  if (
    move.to !== undefined &&
    countOf(giver, move.item) > 0 &&
    state.homebrew.items.get(move.item).condition !== undefined
  )
    forbid('It takes a GM to give another an item that has a condition.', rule);
}

export const moveItem: DicelessCommand<MoveItemInput> = {
  input: MoveItemInput,
  isAside: true,
  characters: partiesTo,
  authorize: authorizeMove,
  isReadable: (move, sight) => partiesTo(move).every((character) => sight.sees('SHEET', character)),
  decide(draft, { item, from, to, count }) {
    const { state } = draft;
    if (from === undefined) requireDefined(state, 'items', item, 'item');
    else {
      const giver = state.characters.get(from);
      const has = countOf(giver, item);
      if (has === 0) refuse(rule, `${giver.sheet.name} has no item "${item}".`, 'item');
      if (has < count) refuse(rule, `${giver.sheet.name} has only ${has} of those.`, 'count');
    }
    const moved = { rule, item, name: state.homebrew.items.get(item).name, count } as const;
    if (from !== undefined) draft.emit({ type: 'ItemLost', ...moved, character: from });
    if (to !== undefined) draft.emit({ type: 'ItemGained', ...moved, character: to });
  },
  trim(move, trimming) {
    const { state } = trimming;
    const count =
      move.from !== undefined && trimming.isThere(move.from) ? countOf(state.characters.get(move.from), move.item) : 0;
    return count > 0 && count < move.count
      ? { input: { ...move, count }, leftOut: [`${move.count - count} of the ${move.count}`] }
      : undefined;
  },
};
