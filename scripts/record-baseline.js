// Keeps the two schemas as this version's baseline. One that is there is never written again.
import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';

const folder = `test/baseline/${JSON.parse(readFileSync('package.json', 'utf8')).version}`;
mkdirSync(folder);
for (const file of ['schema.graphql', 'openapi.json']) copyFileSync(file, `${folder}/${file}`);
