// Adds the explorer to the built console, and puts a compressed copy beside each file.
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { renderGraphiQL } from '@graphql-yoga/render-graphiql';

const FOLDER = 'dist/console';

const FIRST_QUERY = `# Put {"Authorization": "Bearer YOUR_TOKEN"} under Headers, below.
# To get a token, run this first:
#   mutation { createDemoCampaign { token } }
{
  campaign {
    name
    timeline(last: 10) { nodes { id text } }
  }
}
`;

// The page holds all that it needs, so it works offline.
writeFileSync(
  join(FOLDER, 'explorer.html'),
  renderGraphiQL({ title: 'Annals', endpoint: 'graphql', defaultQuery: FIRST_QUERY, subscriptionsProtocol: 'WS' }),
);

for (const name of readdirSync(FOLDER, { recursive: true })) {
  const file = join(FOLDER, name);
  if (statSync(file).isFile()) writeFileSync(`${file}.gz`, gzipSync(readFileSync(file)));
}
