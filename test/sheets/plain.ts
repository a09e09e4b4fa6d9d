import { SheetFault } from '../../src/games/diceless/sheet-text/fault.js';
import { parseSheet } from '../../src/games/diceless/sheet-text/parse-sheet.js';

/** Zoë, as plainly as she can be typed. */
export const PAIRS = Object.entries({
  Name: 'Zoë O’Hare',
  STR: '13',
  DEX: '12',
  CON: '14',
  INT: '11',
  WIS: '10',
  CHA: '8',
  CR: '2',
  HP: '4',
  Sanity: '7',
  MP: '1',
  'Combat skills': 'Longer reach, Cover up',
  Spells: 'Healing',
  Utility: 'Mechanic, Larceny',
});

export const eachLine = (write) => PAIRS.map(([label, value]) => write(label, value)).join('\n');

export const PLAIN = eachLine((label, value) => `${label}: ${value}`);

/** With some text where the first of these labels was, and without the others. */
export function plainWith(labels, text) {
  const [first, ...others] = labels.split('|');
  return PAIRS.filter(([label]) => !others.includes(label))
    .map(([label, value]) => (label === first ? text : `${label}: ${value}`))
    .join('\n');
}

export const ATTRIBUTES = 'STR|DEX|CON|INT|WIS|CHA';

/** What a text gives, but for its notes. */
export const read = (text) => ({ ...parseSheet(text).sheet, notes: '' });

export function faultOf(text) {
  try {
    parseSheet(text);
    return undefined;
  } catch (error) {
    if (!(error instanceof SheetFault)) throw error;
    return error.message;
  }
}
