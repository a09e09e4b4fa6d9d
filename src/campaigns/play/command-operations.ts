import { infoOf } from '../../engine/input/input-class.js';
import { Entry } from '../../engine/queries/answers.js';
import { shape, whole } from '../../engine/shapes.js';
import type { Games } from '../games.js';
import { campaignMutation, type Operation } from '../operations/operation.js';
import { viewEntry } from '../reading/entry-view.js';
import { dryRunCommand, giveCommand } from './commands.js';

const CommandResult = shape('CommandResult', 'What came of a command.', {
  revision: whole("The campaign's revision after it. A dry run leaves it as it was."),
  entry: Entry.describe('The new entry. Null only in a public view of one that is all secret.').nullable(),
});

export const commandOperations = (games: Games): Operation[] =>
  games.commands.map(([name, declared]) =>
    campaignMutation({
      name,
      description: infoOf(declared).description,
      route: `POST /commands/${name}`,
      canDryRun: true,
      canExpectRevision: true,
      input: declared,
      output: CommandResult,
      async run(access, input, call) {
        const command = { name, input };
        const { revision, entry, reading } = await (call.dryRun
          ? dryRunCommand(access, command, call.expectedRevision)
          : giveCommand(access, command, call.idempotency, call.expectedRevision));
        call.reading = reading;
        const view = entry && call.reads('entry') ? viewEntry(entry, reading) : undefined;
        return { revision, entry: view ?? null };
      },
    }),
  );
