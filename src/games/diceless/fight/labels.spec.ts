import { cast, casting, minorSpell, pass, speciality, spell, tableOf } from '../../../../test/diceless/index.js';
import { optionsOf } from '../prompts.js';
import { labelOf } from './labels.js';

const sight = () => tableOf({ a: {}, b: {} }).sight();
const casts = (spell) => cast('a', casting(spell));

describe('The label of an option', () => {
  it.each([
    ['Pass', pass('a')],
    ['Attack B by a minor spell with Dirty trick', minorSpell('a', 'b', 'DIRTY_TRICK')],
    ['Cast Damage at power 2 from e7 on B', casts({ ...spell('DAMAGE', 2, 'b'), source: 'e7' })],
    ['Cast Chaos at power 1 to unravel e7', casts({ ...spell('CHAOS', 1), effect: 'e7' })],
    ['Cast Divination at power 1 to detect magic', casts({ ...spell('DIVINATION', 1), detectMagic: true })],
    [
      'Cast the speciality of Transportation on A to the mists',
      casts({ ...speciality('TRANSPORTATION', 'a'), distance: 'THE_MISTS' }),
    ],
  ])('says what is declared: %s', (label, input) => {
    expect(labelOf({ command: 'declare', input }, sight())).toBe(label);
  });

  it.each([
    ['Vigilance', { reaction: 'VIGILANCE' }],
    ['Chaos at power 2 from e7 against B', { reaction: 'CHAOS', power: 2, source: 'e7', against: 'b' }],
  ])('says what answers whom: %s', (label, input) => {
    expect(labelOf({ command: 'react', input }, sight())).toBe(label);
  });

  it('tells opponents of one name apart by their ids', () => {
    const t = tableOf({ a: {}, b: { name: 'Guard' }, c: { name: 'Guard' }, d: {} }).fight('a', ['b', 'c', 'd']);
    const labels = optionsOf(t.state, 'a', t.sight()).options.map(({ label }) => label);
    expect(labels).toEqual(['Attack Guard (b)', 'Attack Guard (c)', 'Attack D', 'Pass', 'Yield']);
  });
});
