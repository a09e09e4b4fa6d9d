import { notFound } from '../../engine/errors.js';
import { PageParameters } from '../../engine/input/common-inputs.js';
import { connection } from '../../engine/queries/answers.js';
import { entryRef, flag, identifier, shape, text } from '../../engine/shapes.js';
import { setsAScene } from '../../engine/spoken-story/events.js';
import { type Scene, scenesSeen } from '../../engine/spoken-story/scenes.js';
import { placeOf } from '../../engine/timeline/entry-id.js';
import type { Slots } from '../../engine/timeline/slots.js';
import { campaignQuery } from '../operations/operation.js';
import { viewEntry } from '../reading/entry-view.js';
import { paginateList } from '../reading/paging.js';
import type { Reading } from '../reading/reading.js';

const scenesOf = ({ game, state, sight }: Reading): Scene[] => scenesSeen(game.scenes(state), sight);

/** The positions between which a scene lies. One that was moved answers to its entry's present id too. */
export function boundsOfScene(reading: Reading, id: string): [from: number, to: number] {
  const { timeline } = reading;
  const start = timeline.locate(id);
  const scenes = scenesOf(reading);
  const index = scenes.findIndex((scene) => timeline.locate(scene.id) === start);
  if (start === undefined || index < 0) throw notFound('scene', id, 'scene');
  const next = scenes[index + 1];
  return [start, (next && timeline.locate(next.id)) ?? timeline.length];
}

const SLOTS_AT_ONCE = 128;

/** The revisions between which a scene was played, among the slots of the story as it was first played. */
export async function revisionsOfScene(
  reading: Reading,
  slots: Slots,
  id: string,
): Promise<[first: number, last: number]> {
  const first = placeOf(id);
  const start = slots.sizeAt(first - 1);
  if (slots.get(start)?.id !== id) throw notFound('scene', id, 'scene');
  for (let from = start; from < slots.size; from += SLOTS_AT_ONCE) {
    const page = slots.between(from, from + SLOTS_AT_ONCE);
    for (const [index, entry] of (await reading.read(page)).entries()) {
      const isScene = entry.events.some(setsAScene) && viewEntry(entry, reading) !== undefined;
      if (entry.id === id && !isScene) throw notFound('scene', id, 'scene');
      if (entry.id !== id && isScene) return [first, (page[index]?.revision ?? Infinity) - 1];
    }
  }
  return [first, Infinity];
}

const SceneView = shape('Scene', 'A part of the story, from the entry that set it up to the next scene.', {
  id: identifier('Give it as `scene` to the timeline, a replay or narration. A retcon that moves it keeps it.'),
  title: text('What the GM called it.'),
  secret: flag("Whether it is the GMs' alone. For anyone else, the scene before it goes on."),
  entry: entryRef('The entry that set it.'),
});

export const scenesOperation = campaignQuery({
  name: 'scenes',
  description: 'The scenes that the viewer may see, in story order.',
  route: 'GET /scenes',
  input: PageParameters,
  output: connection('Scene', 'scenes', SceneView),
  run(reading, request) {
    const { timeline, revision } = reading;
    return paginateList(request, revision, scenesOf(reading), (scene) => ({
      ...scene,
      entry: timeline.slots.get(timeline.locate(scene.id) ?? Infinity)?.id ?? scene.id,
    }));
  },
});
