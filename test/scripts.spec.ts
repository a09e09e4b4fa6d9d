import { existsSync, readFileSync } from 'node:fs';

const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
const comesWithNpm = (program) => ['node', 'npm'].includes(program) || existsSync(`node_modules/.bin/${program}`);

/** On Windows npm runs a script in cmd.exe, which shares `&&`, `||` and `>` with a POSIX shell, and little else. */
test('no npm script needs a POSIX shell', () => {
  const commands = Object.values(scripts).flatMap((script) => script.split(/ && | \|\| /));
  expect(commands.filter((command) => !comesWithNpm(command.split(' ')[0]))).toEqual([]);
  expect(commands.filter((command) => /['`$;*~\\]|\/dev\//.test(command))).toEqual([]);
});
