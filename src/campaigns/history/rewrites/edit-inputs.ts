import type { Command } from '../../../engine/commands/command.js';
import { WithFields } from '../../../engine/input/derive-input.js';
import { Id, Nested, optional } from '../../../engine/input/fields.js';
import { infoOf, Input, type InputClass } from '../../../engine/input/input-class.js';
import type { Edit } from '../../../engine/timeline/plan-edits.js';
import type { Games } from '../../games.js';

/** One command, under its name. */
type NamedCommand = Readonly<Record<string, object>>;

export interface GivenEdit {
  readonly amend?: { readonly entry: string; readonly command: NamedCommand };
  readonly strike?: StrikeInput;
  readonly move?: MoveInput;
  readonly insert?: { readonly before?: string; readonly command: NamedCommand };
}

@Input('Takes an entry off the timeline, or a stretch of them.')
class StrikeInput {
  @Id('The entry.') entry!: string;
  @Id('The last entry of a stretch that begins there.', optional) through?: string;
}

@Input(
  'Moves an entry, or a stretch of them. Each keeps its author and its dice, and takes the time, fight and turn of its new place.',
)
class MoveInput extends StrikeInput {
  @Id('The entry that it goes before. By default it goes to the end.', optional) before?: string;
}

/** An edit holds a command of any game, so its class is made once the games are known. */
export function editInputFor(games: Games): InputClass<GivenEdit> {
  @Input('Any one command, under its name.', { isOneOf: true })
  @WithFields(
    games.commands.map(([name, input]) => ({
      name,
      description: infoOf(input).description,
      type: { is: 'NESTED', input },
      optional: true,
    })),
  )
  class CommandInput {
    [name: string]: object;
  }

  @Input("Replaces an entry's command. The entry keeps its id, author and dice.")
  class AmendInput {
    @Id('The entry.') entry!: string;
    @Nested(CommandInput, 'The whole new command.') command!: CommandInput;
  }

  @Input('Puts a new entry into the past.')
  class InsertInput {
    @Id('The entry that it goes before. By default it goes at the end.', optional) before?: string;
    @Nested(CommandInput, 'The command.') command!: CommandInput;
  }

  @Input('One edit of a retcon.', { isOneOf: true })
  class EditInput {
    @Nested(AmendInput, "Replace an entry's command.", optional) amend?: AmendInput;
    @Nested(StrikeInput, 'Take an entry away.', optional) strike?: StrikeInput;
    @Nested(InsertInput, 'Add an entry.', optional) insert?: InsertInput;
    @Nested(MoveInput, 'Put an entry somewhere else.', optional) move?: MoveInput;
  }
  return EditInput;
}

const commandsIn = (given: NamedCommand): Command[] => Object.entries(given).map(([name, input]) => ({ name, input }));

export function editsIn({ amend, strike, insert, move }: GivenEdit): Edit[] {
  if (amend) return commandsIn(amend.command).map((command) => ({ action: 'AMEND', entry: amend.entry, command }));
  if (insert)
    return commandsIn(insert.command).map((command) => ({ action: 'INSERT', before: insert.before, command }));
  if (move) return [{ action: 'MOVE', entry: move.entry, through: move.through, before: move.before }];
  return strike ? [{ action: 'STRIKE', entry: strike.entry, through: strike.through }] : [];
}
