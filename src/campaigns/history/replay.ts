import { Range } from 'immutable';
import type { CharacterView } from '../../engine/characters/character-fields.js';
import { noSuch } from '../../engine/commands/refusal.js';
import { distinct } from '../../engine/lists.js';
import type { Page, PageRequest } from '../../engine/queries/page.js';
import { bisect } from '../../engine/timeline/bisect.js';
import { birthOf, placeOf } from '../../engine/timeline/entry-id.js';
import { runsWithin } from '../../engine/timeline/runs.js';
import type { Slot } from '../../engine/timeline/slots.js';
import { timelineAsOf } from '../log/openings.js';
import { charactersOf, concernsFight, type EntryView } from '../reading/entry-view.js';
import { enlarge, paginate } from '../reading/paging.js';
import { MOMENT, type Moment, type Reading } from '../reading/reading.js';
import { revisionsOfScene } from './scenes.js';
import { type Stretch, timelinePage, viewWithin } from './timeline-pages.js';

export interface ReplayStep {
  readonly entry: EntryView;
  readonly characters: readonly CharacterView[];
  readonly fight: object | null;
  readonly [MOMENT]: Reading;
}

/** An entry with the state just after it: of those whom it concerns, and of its fight and fighters. */
function stepIn(after: Reading, entry: EntryView, fight = entry.fight): ReplayStep {
  const { game, state } = after;
  const fighters = fight === null ? [] : (game.fights?.find(state, fight)?.fighters ?? []);
  const characters = distinct([...fighters, ...charactersOf(entry, game)]).flatMap((id) => after.character(id) ?? []);
  return { entry, characters, fight: (fight === null ? undefined : after.fight(fight)) ?? null, [MOMENT]: after };
}

export async function replayAsCorrected(reading: Reading, request: PageRequest & Stretch): Promise<Page<ReplayStep>> {
  const { timeline, read } = reading;
  const page = await timelinePage(reading, request);
  // The states are reached in story order, whichever way the page is filled.
  const after = new Map<EntryView, Reading>();
  let played = timeline.upTo(0);
  for (const entry of page.nodes) {
    played = await timeline
      .upTo((timeline.positionOf(entry.id) ?? 0) + 1)
      .following(played.checkpoints)
      .folded(read);
    after.set(entry, reading.over(played));
  }
  return enlarge(request, page, (entry) => stepIn(after.get(entry) ?? reading, entry, request.fight));
}

/** Each step is read at its own revision, before any retcon had touched it. */
export async function replayAsFirstPlayed(
  reading: Reading,
  request: PageRequest & Stretch & Moment,
): Promise<Page<ReplayStep>> {
  const { aggregate, campaign } = reading.access;
  const { at, scene } = request;
  // An inserted entry shares the place of the played one that it comes before.
  const all = campaign.past.asFirstPlayed(aggregate.history, reading.revision);
  const slots =
    at === undefined ? all : all.upTo(bisect(all, (slot) => slot.id !== at && slot.revision >= placeOf(at)));
  const positionAt = (revision: number): number => bisect(slots, (slot) => slot.revision >= revision);
  const bound = (id: string | undefined, otherwise: number): number => {
    if (id !== undefined && slots.get(positionAt(birthOf(id)))?.id !== id) throw noSuch('entry', id);
    return id === undefined ? otherwise : birthOf(id);
  };
  const [opens, closes] = scene === undefined ? [0, Infinity] : await revisionsOfScene(reading, slots, scene);
  const [first, last] = [Math.max(opens, bound(request.from, 0)), Math.min(closes, bound(request.to, Infinity))];
  const view = async (slot: Slot): Promise<ReplayStep | undefined> => {
    const [entry] = await reading.read([slot]);
    if (!entry || (request.fight !== undefined && !concernsFight(entry, request.fight))) return undefined;
    const then = reading.over(await timelineAsOf(campaign, aggregate, slot.revision), slot.revision);
    const seen = viewWithin(then, entry, request);
    return seen && stepIn(then, seen, request.fight);
  };
  const places = reading.placesOf(request) ?? [0, Infinity];
  return paginate(request, reading.revision, slots.size, async function* (from, to, backwards) {
    const within = [
      Math.max(first, slots.get(from)?.revision ?? Infinity),
      Math.min(last, to > 0 ? (slots.get(to - 1)?.revision ?? 0) : 0),
    ] as const;
    for (const [opens, closes] of runsWithin(places, within, backwards)) {
      const positions = Range(positionAt(opens), positionAt(closes + 1));
      for (const position of backwards ? positions.reverse() : positions) {
        const slot = slots.get(position);
        const step = slot && (await view(slot));
        if (step) yield [step, position] as const;
      }
    }
  });
}
