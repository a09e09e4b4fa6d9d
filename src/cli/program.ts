import { Argument, Command, type Option } from 'commander';
import { version } from '../api/version.js';
import {
  gameOption,
  type GameSettings,
  serveOptions,
  type ServeSettings,
  storeOption,
  storeOptions,
  type StoreSettings,
  unsetEmptySettings,
} from './settings.js';

/** Each command loads its own code, so that `--help` and a bad flag answer at once. */
export function program(): Command {
  unsetEmptySettings(process.env);
  const annals = new Command('annals')
    .description('An event-sourced rules service for role-playing games.')
    .version(version);
  const command = (usage: string, description: string, options: readonly Option[]): Command =>
    options.reduce((made, option) => made.addOption(option), annals.command(usage).description(description));

  command('serve', 'run the service', serveOptions()).action(async (settings: ServeSettings) => {
    await (await import('./serve.js')).serve(settings);
  });
  command(
    'export <campaign> [file]',
    "write a campaign's history as NDJSON, to a new file or to standard output",
    storeOptions(),
  ).action(async (id: string, file: string | undefined, settings: StoreSettings) => {
    await (await import('./transfer.js')).exportToFile(id, file, settings);
  });
  command(
    'import [file]',
    "make a new campaign from an export, in a file or on standard input, and print its id and its owner's token",
    storeOptions(),
  ).action(async (file: string | undefined, settings: StoreSettings) => {
    await (await import('./transfer.js')).importFromFile(file, settings);
  });
  command(
    'verify [campaigns...]',
    "check that every campaign loads and agrees with its snapshot, and list entries that today's rules would resolve differently",
    storeOptions(),
  ).action(async (ids: string[], settings: StoreSettings) => {
    await (await import('./verify.js')).verify(ids, settings);
  });
  command('discard <campaign>', 'delete an import or a fork that never finished', storeOptions()).action(
    async (id: string, settings: StoreSettings) => {
      await (await import('./transfer.js')).discard(id, settings);
    },
  );
  command('backup <file>', 'copy a SQLite store, which may be in use, to a new file', [storeOption()]).action(
    async (file: string, { store }: Pick<StoreSettings, 'store'>) => {
      await (await import('../store/open-log.js')).backUpSqlite(store, file);
      console.log(`Backed up to ${file}.`);
    },
  );
  command(
    'copy <target>',
    'copy every campaign, with its tokens, to the store at another address; run it again to catch up',
    storeOptions(),
  ).action(async (target: string, settings: StoreSettings) => {
    await (await import('./copy.js')).copy(target, settings);
  });
  command('schema', "print an API's schema", [gameOption()])
    .addArgument(new Argument('<api>').choices(['graphql', 'openapi']))
    .action(async (api: string, settings: GameSettings) => {
      await (await import('./schema.js')).printSchema(api, settings);
    });

  return annals;
}
