import { distinct } from '../lists.js';
import { charactersIn } from '../shapes.js';
import { capitalised, clipped } from '../wording.js';
import { ABOUT_NOBODY, type Difference, type Topic } from './difference.js';
import { type Ends, toldOf } from './ends.js';

/** One list for each thing, so that whoever takes them can pause in between. */
export function* topicDifferences<State>(ends: Ends<State>, topic: Topic<State>): Generator<Difference[]> {
  if (Object.is(...ends.both((state) => topic.keptIn(state)))) return;
  const { kind, shape } = topic;
  const [old, now] = ends.both((state) => new Map(topic.things?.(state) ?? [['', topic.keptIn(state)]]));
  for (const id of distinct([...old.keys(), ...now.keys()])) {
    const [was, is] = [old.get(id), now.get(id)];
    if (was === is) continue;
    const subject = capitalised(clipped(topic.name(is ?? was, ends.nameOf), 80));
    const about = { ...ABOUT_NOBODY, kind, characters: shape ? distinct(charactersIn(shape, [was, is])) : [] };
    if (old.has(id) && now.has(id)) {
      yield ends.comparer.shifts(was, is, shape).map((shift) => {
        const keys = shift.path.filter((key) => !shape && ends.game.identify(ends.after, key));
        return { ...about, ...toldOf(subject, shift), characters: [...about.characters, ...keys] };
      });
    } else {
      const [before, after] = now.has(id) ? [null, 'there'] : ['there', null];
      yield [
        { ...about, subject, aspect: 'existence', before, after, text: `${subject} is ${after ? 'new' : 'gone'}.` },
      ];
    }
  }
}
