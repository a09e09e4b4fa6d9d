import { DIFFERENCE_KINDS } from '../../../engine/differences/difference.js';
import { entryVersion, PageInfo, Repair } from '../../../engine/queries/answers.js';
import {
  characterRef,
  choice,
  entryRef,
  flag,
  identifier,
  listOf,
  reference,
  shape,
  text,
  whole,
} from '../../../engine/shapes.js';
import { CONFLICT_KINDS } from '../../../engine/timeline/rewrite.js';
import { ENTRY_CHANGES } from './rewritten.js';

export const EntryChangeKind = choice('EntryChangeKind', 'How a change to the timeline left an entry.', ENTRY_CHANGES);

export const ConflictKind = choice('ConflictKind', 'How a later entry no longer fits.', CONFLICT_KINDS);

const Conflict = shape(
  'Conflict',
  'A later entry that the change repairs, voids or brings back, or that the rules now resolve differently.',
  {
    entry: entryRef('The entry.'),
    kind: ConflictKind,
    text: text('The entry, narrated.'),
    reason: text('What happens to it, and why.'),
    rule: text('The rule that makes it void.').nullable(),
    repairs: listOf(Repair, 'What must have happened for it to apply.'),
  },
);

const NumberChange = shape('NumberChange', "One of a character's numbers, before and after.", {
  number: text('Which number, such as hp.'),
  before: whole('Null if the character did not exist.').nullable(),
  after: whole('Null if the character no longer exists.').nullable(),
});

const CharacterChange = shape('CharacterChange', 'A character whose numbers at the end of the timeline change.', {
  character: characterRef('The character.'),
  name: text("The character's name."),
  numbers: listOf(NumberChange, 'The numbers that change.'),
});

const FightResult = shape('FightResult', 'How a fight stands.', {
  isOver: flag('Whether it is over.'),
  winner: text('The winning side.').nullable(),
});

const FightChange = shape('FightChange', 'A fight whose result changes.', {
  fight: reference('Fight', 'The fight.'),
  before: FightResult.describe('Null if it was never fought.').nullable(),
  after: FightResult.describe('Null if it is now never fought.').nullable(),
});

const UnfinishedFight = shape('UnfinishedFight', 'A fight that had ended, and that its own moves no longer end.', {
  fight: reference('Fight', 'The fight, as `onConflict` settled it.'),
  name: text('The fight in a few words, as the summary names it.'),
  resumesBefore: entryRef(
    'The entry that came after its ending, or null if none did. To play it out, rehearse and insert before this.',
  ).nullable(),
});

const EntryChange = shape('EntryChange', 'An entry that changes, with its old and new narration.', {
  entry: entryRef('The entry.'),
  change: EntryChangeKind,
  before: entryVersion('As it was. Null if it is new.').nullable(),
  after: entryVersion('As it is. Null if it is gone.').nullable(),
});

const Difference = shape(
  'Difference',
  "One thing that a change to the timeline makes different, in the game's words.",
  {
    kind: choice(
      'DifferenceKind',
      'What a difference is about, from what matters most to what matters least. CAST is who exists, OUTCOME that of a test or a roll, and DETAIL how a fight with the same result went.',
      DIFFERENCE_KINDS,
    ),
    subject: text('Who or what differs, by name.'),
    aspect: text('In what, such as HP.'),
    before: text('As it was. Null for nothing.').nullable(),
    after: text('As it is. Null for nothing.').nullable(),
    text: text('All of that in a short sentence.'),
    characters: listOf(characterRef('A character.'), 'Whom it concerns.'),
    fight: reference('Fight', 'The fight that differs.').nullable(),
    entry: entryRef('The entry whose outcome differs.').nullable(),
  },
);

export const TimelineChange = shape(
  'TimelineChange',
  'What a change to the timeline did, or would do. Its lists are paged together.',
  {
    id: identifier('The id of a retcon or a revert that was committed.').nullable(),
    revision: whole(
      "The campaign's revision after the change. After a dry run, give it as `expectedRevision` to commit exactly what was shown.",
    ),
    summary: text('The gist, in a few sentences.'),
    conflicts: listOf(Conflict, 'The later entries that no longer fit as they were.'),
    unfinishedFights: listOf(UnfinishedFight, 'The fights that it leaves unfinished, in story order.'),
    changes: shape('Changes', 'What differs.', {
      characters: listOf(CharacterChange, 'The characters whose numbers change.'),
      fights: listOf(FightChange, 'The fights whose result changes.'),
      entries: listOf(EntryChange, 'The entries that change, in story order.'),
      differences: listOf(Difference, 'All that ends or comes out differently. What matters most comes first.'),
    }),
    totals: shape('ChangeTotals', 'How long each whole list is.', {
      conflicts: whole('Conflicts.'),
      characters: whole('Characters whose numbers change.'),
      fights: whole('Fights whose result changes.'),
      entries: whole('Entries that change.'),
      differences: whole('Differences.'),
    }),
    pageInfo: PageInfo,
  },
);
