import { deepEqual } from 'fast-equals';
import { grouped } from '../lists.js';
import { isRecord } from '../shapes.js';
import type { Shift } from './compare.js';
import { ABOUT_NOBODY, type Difference } from './difference.js';
import { type Ends, toldOf } from './ends.js';

const EXISTS = 'in the story';

function withMemberNamed(view: object, nameOfMember: Ends['nameOfMember']): object {
  if (!isRecord(view) || typeof view.owner !== 'string') return view;
  const { owner, sheet } = view;
  return { ...view, owner: nameOfMember(owner), sheet: isRecord(sheet) ? { ...sheet, owner: undefined } : sheet };
}

/** Whatever a GM is shown of a character, and each gauge, so that a game need say nothing to be compared. */
export function characterDifferences(ends: Ends, id: string): Difference[] {
  const { game, comparer, nameOfMember } = ends;
  const [was, is] = ends.both((state, sight) => {
    const view = game.viewCharacter(state, id, sight);
    const gauges = view ? game.gauges.filter(({ name }) => !(name in view)) : [];
    const numbers = Object.fromEntries(gauges.map((gauge) => [gauge.name, gauge.read(state, id)]));
    return view && { view, more: { ...numbers, ...game.vocabulary?.unshown?.(state, id) } };
  });
  if (deepEqual(was, is)) return [];
  const subject = ends.nameOf(id);
  const about = { ...ABOUT_NOBODY, subject, characters: [id] };
  if (!was || !is) {
    const [before, after] = is ? [null, EXISTS] : [EXISTS, null];
    return [
      { ...about, kind: 'CAST', aspect: 'existence', before, after, text: `${subject} is ${is ? 'new' : 'gone'}.` },
    ];
  }

  const shifts = [
    ...comparer.shifts(withMemberNamed(was.view, nameOfMember), withMemberNamed(is.view, nameOfMember), game.character),
    ...comparer.shifts(was.more, is.more),
  ];
  // Members can share a name.
  const [oldOwner, newOwner] = ends.both((state) => game.identify(state, id)?.owner ?? '');
  if (oldOwner !== newOwner && nameOfMember(oldOwner) === nameOfMember(newOwner))
    shifts.push(...comparer.shifts({ owner: oldOwner }, { owner: newOwner }));
  // The numbers lead, in the order in which the game lists them.
  const rankOf = ({ path }: Shift): number => game.gauges.toReversed().findIndex(({ name }) => name === path[0]);
  shifts.sort((a, b) => rankOf(b) - rankOf(a));
  const major = shifts.filter((shift) => !ends.isMinor(shift));
  // A view can repeat a part of the sheet, which comes later in it or is the same.
  const once = grouped(major.length > 0 ? major : shifts, ({ told }) => told);
  return [...once.values()].flatMap((same) => same.slice(0, 1).map((shift) => tell(shift, same.some(isOfSheet))));

  function tell(shift: Shift, isSheet: boolean): Difference {
    const { path, before, after } = shift;
    const told = { ...about, ...toldOf(subject, shift) };
    if (path[0] === 'dead') {
      const [old, now] = after === 'yes' ? ['alive', 'dead'] : ['dead', 'alive'];
      const text = `${subject} is ${now === 'dead' ? 'now' : 'no longer'} dead.`;
      return { ...told, kind: 'LIFE', aspect: 'life', before: old, after: now, text };
    }
    if (path[0] === 'owner')
      return {
        ...told,
        kind: 'OWNER',
        text: `${subject} is played by ${after ?? 'nobody'}, not ${before ?? 'nobody'}.`,
      };
    return { ...told, kind: isSheet ? 'SHEET' : 'CONDITION' };
  }
}

const isOfSheet = ({ path }: Shift): boolean => path[0] === 'sheet';
