import { stringify } from 'csv-stringify/sync';

export const transposed = (rows) => rows[0].map((_, column) => rows.map((row) => row[column]));

const padded = (rows) =>
  rows.map((row) => row.map((cell, column) => cell.padEnd(Math.max(...rows.map((other) => other[column].length)))));

const walled = (rows, wall) => padded(rows).map((row) => `${wall} ${row.join(` ${wall} `)} ${wall}`);

const boxed = (wall, corner, floor) => (rows) => {
  const rule = `${corner}${padded(rows)[0]
    .map((cell) => floor.repeat(cell.length + 2))
    .join(corner)}${corner}`;
  return [rule, ...walled(rows, wall).flatMap((row) => [row, rule])].join('\n');
};

const tagged = (open, close, gap) => (rows) => {
  const tag = (name, inner) => `${open}${name}${close}${inner}${open}/${name}${close}`;
  const row = (cells) => tag('tr', gap + cells.map((cell) => tag('td', cell) + gap).join(''));
  return tag('table', gap + rows.map(row).join(gap) + gap);
};

/** The ways to write rows of cells as text. */
export const DRAWINGS = {
  Markdown: (rows) =>
    walled(rows, '|')
      .toSpliced(1, 0, `|${':-:|'.repeat(rows[0].length)}`)
      .join('\n'),
  'Markdown with no outer walls': (rows) =>
    rows
      .map((row) => row.join(' | '))
      .toSpliced(1, 0, '--- | ---')
      .join('\n'),
  'drawn boxes': boxed('│', '┼', '─'),
  'typed boxes': boxed('|', '+', '-'),
  'aligned columns': (rows) =>
    padded(rows)
      .map((row) => row.join('   '))
      .join('\n'),
  BBCode: tagged('[', ']', ''),
  HTML: tagged('<', '>', '\n  '),
  tabs: (rows) => rows.map((row) => row.join('\t')).join('\n'),
  commas: (rows) => stringify(rows).trimEnd(),
  semicolons: (rows) => stringify(rows, { delimiter: ';' }).trimEnd(),
};
