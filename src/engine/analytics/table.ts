import { Map } from 'immutable';
import { credit, type Histogram, measured, secondsBetween, type Tallies } from './measures.js';
import { eventsOnTopic, type SeenEntry, type SeenEvent, type Statistic } from './seen-entry.js';

/** How the play was shared out. */
export interface Play {
  readonly entries: number;
  readonly members: Tallies<'entries' | 'overrides'>;
  /** For each member, the seconds that a fight waited for each of their moves. */
  readonly waits: Map<string, Histogram>;
  readonly gameNights: Tallies<'entries' | 'fights'>;
  /** When each open fight was last seen to move. */
  readonly lastMoved: Map<string, Pick<SeenEvent<unknown>, 'time' | 'gameNight'>>;
}

const BYTES_AN_ITEM = 120;

/** An entry that a retcon inserted borrows its time, which says nothing of the pace of play. */
function waitBefore(
  { lastMoved }: Play,
  { entry }: SeenEntry<unknown>,
  seenEvent: SeenEvent<unknown>,
): number | undefined {
  const last = seenEvent.fight === null ? undefined : lastMoved.get(seenEvent.fight);
  if (!last || !entry.isMove || entry.isInserted || last.gameNight !== seenEvent.gameNight) return undefined;
  return secondsBetween(last.time, entry.time);
}

function keepPace(lastMoved: Play['lastMoved'], { seen, entry, game }: SeenEntry<unknown>): Play['lastMoved'] {
  return seen.reduce((next, { event: { fight }, time, gameNight, after }) => {
    if (fight === undefined) return next;
    if (!game.fights?.open(after).includes(fight)) return next.delete(fight);
    return entry.isInserted ? next : next.set(fight, { time, gameNight });
  }, lastMoved);
}

export const tableStatistic: Statistic<unknown, Play> = {
  name: 'table',
  start: { entries: 0, members: Map(), waits: Map(), gameNights: Map(), lastMoved: Map() },
  add(play, seenEntry) {
    const lastMoved = keepPace(play.lastMoved, seenEntry);
    const seenEvents = eventsOnTopic(seenEntry);
    const seenEvent = seenEvents.find(({ isRepair }) => !isRepair);
    if (!seenEvent) return { ...play, lastMoved };

    const author = seenEntry.author();
    const isOverride = seenEvents.some(({ event }) => event.type.endsWith('RulingMade'));
    const startsFight = seenEntry.counted.some(({ event }) => event.type === 'FightStarted');
    const wait = isOverride ? undefined : waitBefore(play, seenEntry, seenEvent);
    const night = seenEvent.gameNight ?? undefined;
    return {
      entries: play.entries + 1,
      members: credit(play.members, [
        [author, 'entries'],
        [author, 'overrides', Number(isOverride)],
      ]),
      waits:
        author === undefined || wait === undefined
          ? play.waits
          : play.waits.update(author, Map(), (waits) => measured(waits, wait)),
      gameNights: credit(play.gameNights, [
        [night, 'entries'],
        [night, 'fights', Number(startsFight)],
      ]),
      lastMoved,
    };
  },
  weigh: ({ members, waits, gameNights, lastMoved }) =>
    BYTES_AN_ITEM * waits.reduce((items, { size }) => items + size, members.size + gameNights.size + lastMoved.size),
};
