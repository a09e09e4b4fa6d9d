import { Map } from 'immutable';
import { credit, measured, secondsBetween, type Histogram, type Tallies } from './measures.js';
import { beatsOnTopic, type Beat, type Scene, type Study } from './scene.js';

/** How the play was shared out. */
export interface Play {
  readonly entries: number;
  readonly members: Tallies<'entries' | 'overrides'>;
  /** For each member, the seconds that a fight waited for each of their moves. */
  readonly waits: Map<string, Histogram>;
  readonly gameNights: Tallies<'entries' | 'fights'>;
  /** When each open fight was last seen to move. */
  readonly lastMoved: Map<string, Pick<Beat<unknown>, 'time' | 'gameNight'>>;
}

const BYTES_AN_ITEM = 120;

/** An entry that a retcon inserted borrows its time, which says nothing of the pace of play. */
function waitBefore({ lastMoved }: Play, { entry }: Scene<unknown>, beat: Beat<unknown>): number | undefined {
  const last = beat.fight === null ? undefined : lastMoved.get(beat.fight);
  if (!last || entry.turn === undefined || entry.isInserted || last.gameNight !== beat.gameNight) return undefined;
  return secondsBetween(last.time, entry.time);
}

function keepPace(lastMoved: Play['lastMoved'], { seen, entry, ruleset }: Scene<unknown>): Play['lastMoved'] {
  return seen.reduce((next, { event: { fight }, time, gameNight, after }) => {
    if (fight === undefined) return next;
    if (!ruleset.fights?.open(after).includes(fight)) return next.delete(fight);
    return entry.isInserted ? next : next.set(fight, { time, gameNight });
  }, lastMoved);
}

export const tableStudy: Study<unknown, Play> = {
  start: { entries: 0, members: Map(), waits: Map(), gameNights: Map(), lastMoved: Map() },
  add(play, scene) {
    const lastMoved = keepPace(play.lastMoved, scene);
    const beats = beatsOnTopic(scene);
    const beat = beats.find(({ isRepair }) => !isRepair);
    if (!beat) return { ...play, lastMoved };

    const author = scene.author();
    const isOverride = beats.some(({ event }) => event.type.endsWith('RulingMade'));
    const startsFight = scene.counted.some(({ event }) => event.type === 'FightStarted');
    const wait = isOverride ? undefined : waitBefore(play, scene, beat);
    const night = beat.gameNight ?? undefined;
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
