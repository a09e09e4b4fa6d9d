import { Map } from 'immutable';
import { credit, type Tallies } from '../../engine/analytics/measures.js';
import type { Inquiry, Scope } from '../../engine/analytics/scope.js';
import { allEventsOf } from '../../engine/timeline/entry.js';
import type { Rewrite } from '../../engine/timeline/rewrite.js';
import { entriesTouched } from '../history/audit.js';
import { Memo } from '../log/memo.js';
import { timelineAsOf } from '../log/openings.js';
import type { LoggedRecord } from '../log/records.js';
import { nightDuring, nightsOf } from '../play/nights.js';
import { charactersOf, fightOf } from '../reading/entry-view.js';
import type { Reading } from '../reading/reading.js';
import { keyOf, scopeOf } from './question.js';

const FIGURES = { UNDO: 'undos', REWIND: 'undos', REDO: 'redos', RETCON: 'retcons', REVERT: 'reverts' } as const;

/** How often each member rewrote the timeline. */
export type Corrections = Tallies<(typeof FIGURES)[Rewrite['kind']]>;

const BYTES_A_MEMBER = 200;
const memo = new Memo<{ readonly revision: number; readonly corrections: Corrections }>('corrections');

/** A rewrite happens at its own time, and concerns the fights and the characters of the entries that it touches. */
async function isInScope(reading: Reading, scope: Scope, logged: LoggedRecord): Promise<boolean> {
  const { game, access } = reading;
  const { character, kind, fight, sparring, sinceMinute, untilMinute } = scope.filter;
  const gameNight = nightDuring(nightsOf(reading), logged.revision)?.id ?? null;
  const when = { time: logged.record.time, gameNight, minute: null, fight: null, sparring: false };
  if ((character ?? kind ?? fight ?? sparring ?? sinceMinute ?? untilMinute) === undefined) return scope.covers(when);

  const { state } = await timelineAsOf(access.campaign, access.aggregate, logged.revision - 1);
  const minute = game.clock?.(state) ?? null;
  return (await entriesTouched(reading, logged)).some((entry) => {
    const { name: command, input } = entry.command;
    const id = fightOf(entry) ?? null;
    const isSparring = id !== null && (game.fights?.isSparring(state, id) ?? false);
    return (
      scope.covers({ ...when, minute, fight: id, sparring: isSparring }) &&
      scope.includesAny(() => charactersOf({ command, input, events: allEventsOf(entry) }, game))
    );
  });
}

/** It is the audit's to tell, so only for a GM. The log is only added to, so each rewrite is read once. */
export async function correctionsOf(reading: Reading, question: Inquiry): Promise<Corrections | undefined> {
  if (!reading.sight.isGm) return undefined;
  const { campaign, aggregate } = reading.access;
  const { history } = aggregate;
  const scope = scopeOf(reading, question);
  // Who is a PC can change, and with it what was counted.
  const key = question.kind === undefined ? keyOf(reading, question) : undefined;
  const known = key === undefined ? undefined : await memo.get(campaign, key);
  const from =
    known && known.revision <= reading.revision ? known : { revision: 0, corrections: Map<string, object>() };

  let corrections: Corrections = from.corrections;
  for (const revision of history.rewrites(history.eraOf(from.revision))) {
    if (revision > reading.revision) break;
    const logged = await campaign.records.get(revision);
    const { record } = logged;
    if (record.type === 'Rewritten' && (await isInScope(reading, scope, logged)))
      corrections = credit(corrections, [[record.by ?? undefined, FIGURES[record.rewrite.kind]]]);
  }
  const value = { revision: reading.revision, corrections };
  if (key !== undefined && reading.revision >= (known?.revision ?? 0))
    memo.set(campaign, key, value, corrections.size * BYTES_A_MEMBER, { value, entries: 0 });
  return corrections;
}
