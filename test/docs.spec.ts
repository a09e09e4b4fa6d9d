import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { scratchFolder } from './support/process.js';
import { useService } from './support/service.js';

const service = useService();
const read = (page) => readFileSync(page, 'utf8');
const shellOf = (page) => [...read(page).matchAll(/^```sh\n([^]*?)^```/gm)].map(([, block]) => block).join('\n');

/** These pages go on from the README, in one shell. A comment in an example is a line that the command before it prints. */
test('the examples of the README and the manual run as written, and print what they say', async () => {
  const script = [
    'README.md',
    'docs/api.md',
    'docs/timeline.md',
    'docs/narration.md',
    'docs/export.md',
    'docs/dice.md',
    'docs/skill-die.md',
    'docs/dice-pool.md',
    'docs/d10-larp.md',
  ]
    .map(shellOf)
    .join('\n');
  const marked = script.replace('http://127.0.0.1:3000', service.url).replaceAll(/^# .*$/gm, "echo; echo '<<<'");
  const { stdout } = await promisify(execFile)('bash', ['-e', '-c', marked], { cwd: scratchFolder() });

  const promised = [...script.matchAll(/^# (.*)$/gm)].map(([, line]) => line);
  const printed = stdout
    .split('<<<')
    .slice(0, -1)
    .map((output) => output.trim().split('\n').at(-1));
  expect(printed).toEqual(promised);
  expect(promised.length).toBeGreaterThan(10);
}, 120_000);

test('every link between the pages leads somewhere, and the README lists every page', () => {
  const pages = readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`);
  const linksIn = (page) =>
    [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => join(dirname(page), target));
  expect(['README.md', ...pages].flatMap(linksIn).filter((target) => !existsSync(target))).toEqual([]);
  expect(pages.filter((page) => !linksIn('README.md').includes(page))).toEqual([]);
});
