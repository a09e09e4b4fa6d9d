import { List, Map } from 'immutable';
import type { Game } from '../../engine/game.js';
import { History } from '../../engine/timeline/history.js';
import type { Games } from '../games.js';
import { type Envelope, Roster } from '../members/roster.js';
import { applyToNights, type GameNight } from '../play/game-night.js';
import { attend, endsAbandonment, type Unattended } from './attendance.js';
import type { LogRecord, UndoWish } from './record.js';

export interface UndoRequest extends UndoWish {
  readonly member: string;
}

/** A campaign at one revision: the fold of its log so far. Immutable. */
export interface Aggregate {
  readonly revision: number;
  readonly name: string;
  readonly game: Game;
  readonly createdAt: string;
  /** An import that never finished has none. */
  readonly secret: string | undefined;
  readonly roster: Roster;
  readonly history: History;
  readonly nights: List<GameNight>;
  /** They lapse when the timeline changes. */
  readonly undoRequests: readonly UndoRequest[];
  /** A deadline runs anew from a rewrite, from a copy, and from when someone comes back to an abandoned fight. */
  readonly deadlinesRunFrom: string | undefined;
  readonly unattended: Unattended;
}

const NONE: readonly UndoRequest[] = [];

const envelopeOf = ({ time, by, credentials }: LogRecord, revision: number): Envelope => ({
  revision,
  time,
  by,
  hash: credentials?.hash,
});

function begin(record: LogRecord, games: Games): Aggregate {
  if (record.type !== 'CampaignCreated') throw new Error('a log must begin with CampaignCreated');
  const game = games.get(record.ruleset);
  return {
    revision: 1,
    name: record.name,
    game,
    createdAt: record.time,
    secret: record.credentials?.secret,
    roster: Roster.foundedBy(record.ownerName, envelopeOf(record, 1)),
    history: History.empty(game),
    nights: List(),
    undoRequests: NONE,
    deadlinesRunFrom: undefined,
    unattended: Map(),
  };
}

/** The aggregate one record later. After a rewrite, its history is yet to be folded. */
export function applyRecord(before: Aggregate | undefined, record: LogRecord, games: Games): Aggregate {
  if (!before) return begin(record, games);
  const revision = before.revision + 1;
  switch (record.type) {
    case 'Played': {
      // Written out, since nearly every record is one of these, and a spread is several times slower.
      const { name, game, createdAt, secret, roster, nights } = before;
      const history = before.history.play(revision, record.entry);
      const unattended = attend(before.unattended, record.entry);
      const isBack = endsAbandonment(before.unattended, unattended);
      return {
        revision,
        name,
        game,
        createdAt,
        secret,
        roster,
        history,
        nights,
        undoRequests: NONE,
        deadlinesRunFrom: isBack ? record.time : before.deadlinesRunFrom,
        unattended,
      };
    }
    case 'Rewritten':
      return {
        ...before,
        revision,
        history: before.history.rewrite(revision, record.rewrite),
        undoRequests: NONE,
        deadlinesRunFrom: record.time,
        unattended: Map(),
      };
    case 'UndoRequested': {
      const request = { member: record.by ?? '', fight: record.fight, scope: record.scope };
      const others = before.undoRequests.filter(
        ({ member, fight }) => member !== request.member || fight !== request.fight,
      );
      return { ...before, revision, undoRequests: [...others, request] };
    }
    case 'GameNightOpened':
    case 'GameNightClosed':
      return { ...before, revision, nights: applyToNights(before.nights, record, revision) };
    case 'CampaignRenamed':
      return { ...before, revision, name: record.name };
    case 'CampaignCopied':
      return {
        ...before,
        revision,
        name: record.name,
        secret: record.credentials?.secret,
        // A fork begins with a rewind, which is not its GM's to redo.
        history: record.how === 'FORK' ? before.history.withoutRedo() : before.history,
        roster: before.roster.reopened(envelopeOf(record, revision)),
        deadlinesRunFrom: record.time,
        unattended: Map(),
      };
    case 'CampaignCreated':
      throw new Error('a campaign is created only once');
    default:
      return { ...before, revision, roster: before.roster.apply(record, envelopeOf(record, revision)) };
  }
}
