import { ApiDescription } from '../api/api-description.js';
import { printGraphqlSchema } from '../api/graphql/print-schema.js';
import { openApiDocument } from '../api/rest/openapi.js';
import { Games } from '../campaigns/games.js';
import { loadGames } from './load-games.js';
import type { GameSettings } from './settings.js';

export async function printSchema(kind: string, settings: GameSettings): Promise<void> {
  const api = new ApiDescription(new Games(await loadGames(settings)));
  process.stdout.write(
    kind === 'graphql' ? await printGraphqlSchema(api) : `${JSON.stringify(openApiDocument(api), null, 2)}\n`,
  );
}
