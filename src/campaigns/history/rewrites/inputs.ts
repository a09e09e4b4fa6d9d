import type { z } from 'zod';
import type { Command } from '../../../engine/game.js';
import { cursor, pageSize, revisionOptions } from '../../../engine/input/common-inputs.js';
import { WithFields } from '../../../engine/input/derive-input.js';
import { Choice, Flag, Id, Nested, no, optional, Reason, Text, Whole } from '../../../engine/input/fields.js';
import { infoOf, Input } from '../../../engine/input/input-class.js';
import { choice } from '../../../engine/shapes.js';
import type { Edit } from '../../../engine/timeline/retcon.js';
import { commandInputs } from '../../games.js';

const OnConflict = choice('OnConflict', 'ABORT refuses a change that has conflicts. REPAIR accepts them.', [
  'ABORT',
  'REPAIR',
]);

export const UndoScope = choice('UndoScope', 'How much an undo takes back.', ['ENTRY', 'TURN']);
export type UndoScope = z.infer<typeof UndoScope>;

@Input('Any one command, under its name.', { isOneOf: true })
@WithFields(
  commandInputs.map(([name, input]) => ({
    name,
    description: infoOf(input).description,
    type: { is: 'NESTED', input },
    optional: true,
  })),
)
class CommandInput {
  [name: string]: object;
}

@Input('Takes an entry off the timeline.')
class StrikeInput {
  @Id('The entry.')
  entry!: string;
}

@Input("Replaces an entry's command. The entry keeps its id, author and dice.")
class AmendInput extends StrikeInput {
  @Nested(CommandInput, 'The whole new command.')
  command!: CommandInput;
}

@Input('Puts a new entry into the past.')
class InsertInput {
  @Id('The entry that it goes before. By default it goes at the end.', optional)
  before?: string;

  @Nested(CommandInput, 'The command.')
  command!: CommandInput;
}

@Input('One edit of a retcon.', { isOneOf: true })
class EditInput {
  @Nested(AmendInput, "Replace an entry's command.", optional)
  amend?: AmendInput;

  @Nested(StrikeInput, 'Take an entry away.', optional)
  strike?: StrikeInput;

  @Nested(InsertInput, 'Add an entry.', optional)
  insert?: InsertInput;
}

const commandsIn = (given: CommandInput): Command[] => Object.entries(given).map(([name, input]) => ({ name, input }));

export function editsIn({ amend, strike, insert }: EditInput): Edit[] {
  if (amend) return commandsIn(amend.command).map((command) => ({ action: 'AMEND', entry: amend.entry, command }));
  if (insert)
    return commandsIn(insert.command).map((command) => ({ action: 'INSERT', before: insert.before, command }));
  return strike ? [{ action: 'STRIKE', entry: strike.entry }] : [];
}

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
class ConflictTermsInput extends RedoInput {
  @Choice(OnConflict, 'What to do if later entries no longer fit.', { default: 'ABORT' })
  onConflict!: z.infer<typeof OnConflict>;
}

@Input('Takes back the last entry or turn.')
export class UndoInput extends ConflictTermsInput {
  @Choice(UndoScope, 'An entry, or a whole turn.', { default: 'ENTRY' })
  scope!: UndoScope;

  @Id('Only within this fight. A turn needs it if several fights are open.', optional)
  fight?: string;

  @Reason('Why.', optional)
  reason?: string;
}

@Input('Edits to the past, made as one change.')
export class RetconInput extends ConflictTermsInput {
  @Reason('Why. Only GMs see it.')
  reason!: string;

  @Nested(EditInput, 'The edits.', { list: { min: 1, limit: 'edits' } })
  edits!: EditInput[];
}

@Input('Takes back an earlier retcon.')
export class RevertRetconInput extends ConflictTermsInput {
  @Id("The retcon's id.")
  id!: string;

  @Reason('Why. Only GMs see it.')
  reason!: string;
}
