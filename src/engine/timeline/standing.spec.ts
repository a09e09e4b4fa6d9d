import { amend, insert, strike, threeHorrors } from '../../../test/timeline/story.js';
import { restore } from './retcon.js';
import { Standing } from './standing.js';

const noted = async (story, publicNote, rewrite) => story.commit({ ...(await rewrite), publicNote });

/** Each note on an entry, with the revisions of its versions on either side. */
function notesOn({ history, nextRevision }, { id }, revision = nextRevision - 1) {
  const changes = Standing.at(history, revision).notedChanges(history, history.at(revision), id);
  return changes.map(({ note, before, after }) => [note.publicNote, before?.revision, after.revision]);
}

describe('A public note', () => {
  it('is on the entries that its retcon changed, under those of later retcons', async () => {
    const { story, first, second } = await threeHorrors();
    await noted(story, 'Worse', story.preview(amend(second, { points: 3 })));
    await story.retcon(amend(second, { points: 4 }));
    await noted(story, 'Milder', story.preview(amend(second, { points: 1 })));
    expect([notesOn(story, second), notesOn(story, first)]).toEqual([
      [
        ['Milder', 6, 7],
        ['Worse', 3, 5],
      ],
      [],
    ]);
    expect([4, 5].map((revision) => notesOn(story, second, revision))).toEqual([[], [['Worse', 3, 5]]]);
  });

  it('stays on an entry that was struck and put back since', async () => {
    const { story, third } = await threeHorrors();
    const { entries } = await noted(story, 'Forgotten', story.preview(insert(third, 'advanceTime', { minutes: 1 })));
    const struck = await story.retcon(strike(entries[0]));
    await story.wait();
    await story.revert(struck);
    expect(notesOn(story, entries[0])).toEqual([['Forgotten', undefined, 5]]);
  });

  it('goes when its retcon is reverted', async () => {
    const { story, third } = await threeHorrors();
    const retcon = await noted(story, 'Worse', story.preview(amend(third, { points: 4 })));
    await story.wait();
    const revert = await story.revert(retcon);
    expect(notesOn(story, third)).toEqual([]);
    expect([6, 7].map((revision) => [...Standing.at(story.history, revision).reverted])).toEqual([
      [],
      [[retcon.id, revert.id]],
    ]);
  });

  it('of a restore is on what that brought back, and on nothing else', async () => {
    const { story, second, third } = await threeHorrors();
    await story.undo('ENTRY');
    await noted(story, 'Undone by mistake', restore(4));
    await noted(story, 'Worse', story.preview(amend(third, { points: 4 })));
    expect([notesOn(story, third), notesOn(story, second)]).toEqual([
      [
        ['Worse', 4, 7],
        ['Undone by mistake', undefined, 4],
      ],
      [],
    ]);
  });
});

it('Which retcons stand is worked out once for all who ask about the same revision', async () => {
  const { history } = (await threeHorrors()).story;
  expect(Standing.at(history, 4)).toBe(Standing.at(history, 3));
});
