import { Story } from '../../../test/timeline/story.js';
import { Sight } from '../secrets/sight.js';
import { sightOfEntry } from './sight-of-entry.js';

it('Whoever comes by an NPC has no rights to the entries in which it was hidden', async () => {
  const story = new Story();
  const made = await story.add('spy', { kind: 'NPC', hidden: true });
  const revealed = await story.do('revealCharacter', { character: 'spy' });
  const later = await story.do('editSheet', { character: 'spy', kind: 'PC', owner: 'pat' });
  const sight = Sight.of(story.game, { id: 'pat', role: 'PLAYER' }, story.timeline.state);
  const audiences = [made, revealed, later].map(({ id }) => sightOfEntry(sight, id).narrowestAudience('spy'));
  expect(audiences).toEqual(['TABLE', 'OWNER', 'OWNER']);
});
