import type { CharacterView } from '../../../engine/characters/character-fields.js';
import { found } from '../../../engine/commands/found.js';
import { Choice, Id, Nested, optional } from '../../../engine/input/fields.js';
import { type InputClass, Parameters } from '../../../engine/input/input-class.js';
import { distinct, picked } from '../../../engine/lists.js';
import { anyCharacter, anyFight, entryVersion } from '../../../engine/queries/answers.js';
import { flag, listOf, shape, whole } from '../../../engine/shapes.js';
import { tableOf } from '../../analytics/game-queries.js';
import { Searches } from '../../analytics/searches.js';
import type { Games } from '../../games.js';
import { campaignMutation, type Operation } from '../../operations/operation.js';
import type { Reading } from '../../reading/reading.js';
import { timelinePage } from '../timeline-pages.js';
import { editsIn, type GivenEdit } from './edit-inputs.js';
import { OnConflict } from './inputs.js';
import { rewriters, rewriteTimeline } from './rewrites.js';
import { compare } from './rewritten.js';

const LATEST_ENTRIES = 20;

const NO_PROMPTS = shape('Prompts', 'What awaits a member.', { isEmpty: flag('Always true.') });

/** The open fights, those that the edits changed, and the characters who are in them or were changed. */
async function tableAt(before: Reading, after: Reading): Promise<{ fights: object[]; characters: CharacterView[] }> {
  const { game, state } = after;
  const { differences } = await compare(before, after);
  const fights = distinct([...differences.flatMap(({ fight }) => fight ?? []), ...(game.fights?.open(state) ?? [])]);
  const fighters = fights.flatMap((id) => game.fights?.find(state, id)?.fighters ?? []);
  return {
    fights: picked(fights, (id) => after.fight(id)),
    characters: picked(distinct([...fighters, ...differences.flatMap(({ characters }) => characters)]), (id) =>
      after.character(id),
    ),
  };
}

export function rehearsal(games: Games, EditInput: InputClass<GivenEdit>): Operation {
  @Parameters({ description: 'Edits to the past, and the place at which to look at what they leave.' })
  class RehearsalInput {
    @Nested(EditInput, 'The edits. Those beyond the place are not made.', { list: { limit: 'edits' }, default: [] })
    edits!: GivenEdit[];
    @Id('Look just before this entry, and after what is inserted before it. By default, at the end.', optional)
    before?: string;
    @Id("Prompt only this character, since a whole horde's options are very many.", optional)
    character?: string;
    @Choice(OnConflict, 'How the entries up to there are settled. ABORT is taken as REPAIR.', { default: 'ABORT' })
    onConflict!: OnConflict;
  }

  const prompts = picked(games.all, ({ prompts }) => prompts?.shape)[0] ?? NO_PROMPTS;
  const operation = campaignMutation({
    name: 'rehearsal',
    description:
      'The table as it would stand at a place in an edited past, with the legal moves there. It writes nothing. Add one insert after another to play there, and then send them as a retcon. For GMs only.',
    route: 'POST /rehearsals',
    input: RehearsalInput,
    inject: Searches,
    output: shape('Rehearsal', 'A place in an edited past.', {
      revision: whole('The revision that was edited. Give it as `expectedRevision` to commit what was rehearsed.'),
      fights: listOf(anyFight('A fight.'), 'Those that are open there, or that the edits changed.'),
      characters: listOf(anyCharacter('A character.'), 'Those who are in them, or whom the edits changed.'),
      entries: listOf(
        entryVersion('An entry.'),
        `The last ${LATEST_ENTRIES} before the place, as the edits leave them.`,
      ),
      prompts: prompts
        .describe("What every awaited fighter can do, players' too. Null in a game without fights.")
        .nullable(),
    }),
    async run(access, { edits, before: place, character, onConflict }, call, searches) {
      access.requireGmView('rehearse a retcon');
      const { aggregate, campaign } = access;
      const { timeline } = aggregate.history;
      const until = place === undefined ? timeline.length : found(timeline.positionOf(place), 'entry', place);
      const after = await rewriteTimeline(access, rewriters.retcon(edits.flatMap(editsIn), until), {
        onConflict,
        dryRun: true,
      });
      const before = after.over(await campaign.timelineAt(aggregate, aggregate.revision, until), aggregate.revision);
      if (character !== undefined) found(after.character(character), 'character', character);
      call.reading = after;
      return {
        revision: aggregate.revision,
        ...(await tableAt(before, after)),
        entries: (await timelinePage(after, { last: LATEST_ENTRIES })).nodes,
        prompts: (await after.game.prompts?.ofEveryone(tableOf(after, searches), character)) ?? null,
      };
    },
  });
  // It is decided as a write is, and stops before the append.
  return { ...operation, kind: 'query' };
}
