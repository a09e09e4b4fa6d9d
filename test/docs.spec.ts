import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { checkCommand } from '../src/campaigns/transfer/check-record.js';
import { LIMITS } from '../src/engine/limits.js';
import { diceless } from '../src/games/diceless/index.js';
import { scratchFolder } from './support/process.js';
import { useService } from './support/service.js';

const service = useService();
const read = (page) => readFileSync(page, 'utf8');
const shellOf = (page) => [...read(page).matchAll(/^```sh\n([^]*?)^```/gm)].map(([, block]) => block).join('\n');

const pages = readdirSync('docs', { recursive: true })
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

/** Their commands build, test or run the service itself. */
const NOT_RUN = /^docs\/(operators|contributors)\//;

/** These go on from the page on dice. */
const DICE_GAMES = ['skill-die', 'dice-pool', 'd10-larp'].map((name) => `docs/gms/${name}.md`);

const withExamples = pages.filter((page) => shellOf(page) !== '' && !NOT_RUN.test(page));

/** Each page goes on from the README, in one shell. A comment in an example is a line that the command before it prints. */
test.each(withExamples)('the examples of the README and %s run as written, and print what they say', async (page) => {
  const script = ['README.md', ...(DICE_GAMES.includes(page) ? ['docs/gms/dice.md'] : []), page]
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
  expect(shellOf(page)).toMatch(/^# /m);
});

test('the example of a spell is an input that `castSpell` takes', () => {
  const [, example] = /^```json\n([^]*?)^```/m.exec(read('docs/gms/diceless-magic.md'));
  const input = JSON.parse(example);
  expect(checkCommand(diceless, { name: 'castSpell', input }).input).toMatchObject(input);
});

const linksIn = (page) =>
  [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].map(([, path, anchor]) => ({
    target: path === '' ? page : join(dirname(page), path),
    anchor,
  }));

const anchorsIn = (page) =>
  [...read(page).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('every link leads to a file, and to a heading if it names one', () => {
  const leadsNowhere = ({ target, anchor }) => !existsSync(target) || (anchor && !anchorsIn(target).includes(anchor));
  expect(['README.md', 'examples/README.md', ...pages].flatMap(linksIn).filter(leadsNowhere)).toEqual([]);
});

test('the index lists every page', () => {
  const listed = linksIn('docs/README.md').map(({ target }) => target);
  expect(pages.filter((page) => !listed.includes(page))).toEqual(['docs/README.md']);
});

test('every source file that the manual names by its path is there', () => {
  const path = /(?<![\w/.-])(?:src|test|bench|api|campaigns|engine|games|store|console)\/[\w/.-]+\.[jt]sx?\b/g;
  const named = pages.flatMap((page) => read(page).match(path) ?? []);
  expect(named).toContain('api/token.guard.ts');
  expect(named.filter((file) => !existsSync(file) && !existsSync(`src/${file}`))).toEqual([]);
});

test('the table of limits has each limit with its default', () => {
  const UNITS = { KiB: 1024, MiB: 1024 * 1024 };
  const numberIn = (text) => {
    const [digits, unit] = text.trim().split(' ');
    return Number(digits.replaceAll(',', '')) * (UNITS[unit] ?? 1);
  };
  const [, table] = /^## Limits$([^]*?)^#/m.exec(read('docs/operators/operating.md'));
  const documented = [...table.matchAll(/^\| (`[^|]+)\|([^|]+)/gm)].flatMap(([, names, defaults]) =>
    names.match(/\w+/g).map((name, index) => [name, numberIn(defaults.split(';')[index])]),
  );
  expect(Object.fromEntries(documented)).toEqual(
    Object.fromEntries(Object.entries(LIMITS).map(([name, limit]) => [name, limit.default])),
  );
});
