import type { z } from 'zod';
import { cursor, pageSize, revisionOptions } from '../../../engine/input/common-inputs.js';
import { Choice, Flag, Id, no, optional, Reason, Text, Whole } from '../../../engine/input/fields.js';
import { Input } from '../../../engine/input/input-class.js';
import { choice } from '../../../engine/shapes.js';
import { STORY_MODES } from '../../../engine/timeline/entry.js';

export const OnConflict = choice(
  'OnConflict',
  'ABORT refuses a change that has conflicts. REPAIR voids what no longer fits, and calls off a fight that now would go on. ' +
    'KEEP_ENDINGS trims what is partly legal, and ends such a fight as it ended. PLAY_ON trims too, and fights it to its end. ' +
    'An undo takes only the first two.',
  ['ABORT', 'REPAIR', ...STORY_MODES],
);
export type OnConflict = z.infer<typeof OnConflict>;

export const PublicNote = (): PropertyDecorator =>
  Reason('What every member is told of why, in the feed and on the entries that changed.', optional);

export const UndoScope = choice('UndoScope', 'How much an undo takes back.', ['ENTRY', 'TURN']);
export type UndoScope = z.infer<typeof UndoScope>;

@Input('Takes back the latest undo.')
export class RedoInput {
  @Flag('Only report what would change, and write nothing.', no)
  dryRun!: boolean;

  @Whole('Refuse if the campaign is no longer at this revision, as when play went on after a preview.', revisionOptions)
  expectedRevision?: number;

  @Whole("How many items of each of the report's lists to give.", pageSize)
  first?: number;

  @Text("For the report's next page: send the same dry run again with this cursor.", cursor)
  after?: string;
}

@Input('Takes back everything after an entry.')
export class RewindInput extends RedoInput {
  @Id('The entry that is to be the last.')
  to!: string;

  @Reason('Why.', optional)
  reason?: string;
}

@Input('The terms of a change that later entries may be in conflict with.')
export class ConflictTermsInput extends RedoInput {
  @Choice(OnConflict, 'What to do if later entries no longer fit.', { default: 'ABORT' })
  onConflict!: OnConflict;
}

@Input<UndoInput>('Takes back the last entry or turn.', {
  check: ({ onConflict }) =>
    onConflict === 'ABORT' || onConflict === 'REPAIR'
      ? undefined
      : {
          field: 'onConflict',
          message: `An undo takes ABORT or REPAIR. ${onConflict} would put back what it takes away.`,
        },
})
export class UndoInput extends ConflictTermsInput {
  @Choice(UndoScope, 'An entry, or a whole turn.', { default: 'ENTRY' })
  scope!: UndoScope;

  @Id('Only within this fight. A turn needs it if several fights are open.', optional)
  fight?: string;

  @Reason('Why.', optional)
  reason?: string;
}

@Input('Takes back an earlier retcon.')
export class RevertRetconInput extends ConflictTermsInput {
  @Id("The retcon's id.")
  id!: string;

  @Reason('Why. Only GMs see it.')
  reason!: string;

  @PublicNote()
  publicNote?: string;
}

@Input('Makes the timeline again what it was at a revision.')
export class RestoreInput extends RedoInput {
  @Whole('The revision.', { min: 0, limit: 'none' })
  revision!: number;

  @Reason('Why. Only GMs see it.')
  reason!: string;

  @PublicNote()
  publicNote?: string;
}
