import { amend, strike, threeHorrors } from '../../../test/timeline/story.js';
import { diceless } from '../../games/diceless/index.js';
import { hasDrifted } from './drift.js';

const { loseSanity } = diceless.commands;
const harsher = {
  ...diceless,
  version: diceless.version + 1,
  commands: {
    ...diceless.commands,
    loseSanity: {
      ...loseSanity,
      decide: (draft, input) => loseSanity.decide(draft, { ...input, points: input.points === 2 ? 3 : input.points }),
    },
  },
};

describe('Under a release whose rules resolve an entry differently', () => {
  it('history loads as it was, and the entry is known to have drifted', async () => {
    const { story: played, first, second } = await threeHorrors();
    const story = await played.under(harsher);
    const drifted = async (entry, position) =>
      hasDrifted(harsher, await story.timeline.stateAfter(position, story.read), entry);
    expect([story.gauge('temporarySanity', 'a'), await drifted(first, 1), await drifted(second, 2)]).toEqual([
      4,
      false,
      true,
    ]);
  });

  it('a retcon over it is in conflict, and its revert brings back what was recorded', async () => {
    const { story: played, a, second } = await threeHorrors();
    const story = await played.under(harsher);
    const retcon = await story.retcon(amend(a, { notes: 'Nothing that matters' }));
    expect([retcon.conflicts, story.gauge('temporarySanity', 'a')]).toEqual([
      [{ kind: 'RULES_CHANGED', entry: second.id }],
      3,
    ]);
    await story.revert(retcon);
    expect(story.gauge('temporarySanity', 'a')).toBe(4);
  });

  it('a later revert over it is in conflict too', async () => {
    const { story: played, first } = await threeHorrors();
    const retcon = await played.retcon(strike(first));
    await played.wait();
    expect((await (await played.under(harsher)).revert(retcon)).kinds).toEqual(['RULES_CHANGED']);
  });
});

it('A refusal that a release words anew is no drift, and its entry is left alone', async () => {
  const { story: played, a } = await threeHorrors();
  await played.retcon(strike(a));
  for (const entry of played.log.at(-1).rewrite.entries) entry.void.message = 'In older words.';
  const story = await played.under(diceless);
  const { entries } = await story.retcon({ action: 'INSERT', before: 'e2', step: ['advanceTime', { hours: 1 }] });
  expect(entries.map(({ command }) => command.name)).toEqual(['advanceTime']);
});

it('An entry has drifted if today’s rules refuse what was allowed', async () => {
  const { first } = await threeHorrors();
  expect(hasDrifted(diceless, diceless.initialState, first)).toBe(true);
});
