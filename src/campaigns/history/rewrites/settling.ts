import type { Ends } from '../../../engine/differences/ends.js';
import { distinct, grouped, picked } from '../../../engine/lists.js';
import type { Entry } from '../../../engine/timeline/entry.js';
import { birthOf } from '../../../engine/timeline/entry-id.js';
import type { Conflict, Rewrite } from '../../../engine/timeline/rewrite.js';
import { clipped, counted, firstFew } from '../../../engine/wording.js';

const MOST_RUNS = 2;

const entriesThat = ({ length }: readonly unknown[], one: string, many: string): string =>
  counted(length, `entry ${one}`, `entries ${many}`);

const fightsOf = (entries: readonly Entry[]): string[] => distinct(picked(entries, ({ pins }) => pins.fight?.[0]));

function nameFights(ends: Ends, fights: readonly string[]): string {
  const [only] = fights;
  return only !== undefined && fights.length === 1 ? ends.nameOfFight(only) : counted(fights.length, 'fight');
}

/** The moves that a fight has no more room for are one run, whatever each was refused with. */
function causeOf({ game, after }: Ends, { pins, void: objection }: Entry): string {
  const fight = pins.fight && game.fights?.find(after, pins.fight[0]);
  if (pins.fight && !fight) return 'The fight never starts.';
  if (fight?.isOver && (pins.turn ?? 0) > fight.turn) return 'The fight is over by then.';
  return clipped(objection?.message ?? '', 100);
}

function voided(ends: Ends, entries: readonly Entry[]): string[] {
  const runs = [...grouped(entries, (entry) => causeOf(ends, entry))];
  const rest = runs.slice(MOST_RUNS).flatMap(([, run]) => run);
  return [
    ...runs
      .slice(0, MOST_RUNS)
      .map(
        ([cause, run]) =>
          `${entriesThat(run, 'is', 'are')} void: ${cause.replace(/^(The|That|This|An?) /, (word) => word.toLowerCase())}`,
      ),
    ...(rest.length > 0 ? [`${counted(rest.length, 'more is', 'more are')} void.`] : []),
  ];
}

function conflicting(ends: Ends, kind: Conflict['kind'], entries: readonly Entry[]): string[] {
  switch (kind) {
    case 'VOIDED':
      return voided(ends, entries);
    case 'TRIMMED': {
      const parts = distinct(entries.flatMap(({ trimmed }) => trimmed?.leftOut ?? [])).map((part) => clipped(part, 60));
      return [`${entriesThat(entries, 'is', 'are')} trimmed, to go without ${firstFew(parts, 3, 'other parts')}.`];
    }
    case 'REPAIRED':
      return [`${entriesThat(entries, 'applies', 'apply')} only after a repair, such as a pass or a fight called off.`];
    case 'BROUGHT_BACK':
      return [`${entriesThat(entries, 'applies', 'apply')} in full again.`];
    case 'RULES_CHANGED':
      return [`${entriesThat(entries, 'comes', 'come')} out differently by today's rules.`];
  }
}

function filledIn(ends: Ends, entries: readonly Entry[]): string[] {
  // An ending that comes of no move is one that was kept.
  const isEnding = ({ events }: Entry): boolean =>
    ends.game.fights?.milestonesIn(events, ends.after).some(({ turn, end }) => end && turn === undefined) ?? false;
  const groups = grouped(entries, isEnding);
  const [endings, moves] = [groups.get(true), groups.get(false)];
  return [
    ...(moves
      ? [`${counted(moves.length, 'move is', 'moves are')} filled in for ${nameFights(ends, fightsOf(moves))}.`]
      : []),
    ...(endings ? [`The ending of ${nameFights(ends, fightsOf(endings))} is kept.`] : []),
  ];
}

/** What a rewrite does about the entries that no longer fit. A run of like conflicts is told as one. */
export function tellSettling(ends: Ends, { conflicts, entries }: Rewrite, revision: number): string[] {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const told = [...grouped(conflicts, ({ kind }) => kind)].flatMap(([kind, run]) =>
    conflicting(
      ends,
      kind,
      picked(run, ({ entry }) => byId.get(entry)),
    ),
  );
  const madeUp = entries.filter(({ id, isFilledIn, firstId }) => isFilledIn && !firstId && birthOf(id) === revision);
  return [...filledIn(ends, madeUp), ...(told.length > 0 ? told : ['No conflicts.'])];
}
