import { ANN, BOB, fact, GM, knows, mage, spell, tableOf } from '../../../../test/diceless/index.js';

const hers = (sheet = {}) => tableOf({ a: { owner: 'ann', ...sheet }, b: {} });
const refusalOf = (t, changes, actor = GM) => t.refusal('editSheet', { character: 'a', ...changes }, actor);
const edited = (changes) => fact('SheetEdited', 'sheet.values', 'a', { changes });

describe('Editing a sheet', () => {
  it('records only what changed, and warns of what is still due', () => {
    const t = hers({ combatRating: 1, age: 'TEEN', utilitySkills: ['LARCENY'] });
    expect(t.do('editSheet', { character: 'a', name: 'Ysolde', maxHp: 3, utilitySkills: ['LARCENY'] }, ANN)).toEqual([
      edited({ name: 'Ysolde' }),
      fact('SheetLeftShort', 'sheet.budgets', 'a', { warnings: ['Ysolde is due 1 more combat skill.'] }),
    ]);
  });

  it('leaves wounds, lost Sanity and what was spent today', () => {
    const t = hers({ magicalPotential: 1, majorSpells: ['ILLUSION'] });
    t.cast('a', spell('ILLUSION', 1));
    t.rule('a', { hp: -1, permanentSanity: -1 });
    t.do('editSheet', { character: 'a', maxHp: 5, sanity: 20, magicalPotential: 2 });
    expect(t.character('a')).toMatchObject({ hp: 4, temporarySanity: 19, permanentSanity: 19, spellsLeft: 1 });
  });

  it('never lifts Sanity above its ceiling', () => {
    const t = hers();
    t.rule('a', { permanentSanity: -3 });
    t.do('editSheet', { character: 'a', sanity: 1 });
    t.do('rest', { characters: ['a'], hours: 4 });
    t.do('editSheet', { character: 'a', sanity: 10 });
    expect(t.character('a')).toMatchObject({ temporarySanity: 7, permanentSanity: 7 });
  });

  it('keeps to the rules of a new sheet', () => {
    expect(refusalOf(hers(knows('ACROBATICS')), { heavyArmor: true })).toBe(
      'skill.acrobatics: Acrobatics needs no heavy armor.',
    );
  });

  it.each([
    knows('DISARMING'),
    { equipment: 'A pike' },
    { weapon: { twoHanded: true, ranged: false, blunt: false } },
    { heavyArmor: true },
    { shield: true },
  ])('is refused during a fight, even to a GM: %j', (change) => {
    expect(refusalOf(hers(), change, ANN)).toBeUndefined();
    expect(refusalOf(hers().fight('a', 'b'), change)).toBe(
      `sheet.equipment: A's ${Object.keys(change)} can't change during a fight.`,
    );
  });

  it("lets a GM, but no player, correct a fighter's numbers", () => {
    const t = hers().fight('a', 'b');
    expect(refusalOf(t, { maxHp: 9 }, ANN)).toBe("sheet.equipment: A's maxHp can't change during a fight.");
    expect([refusalOf(t, { maxHp: 9 }), refusalOf(t, { notes: 'Left-handed' }, ANN)]).toEqual([undefined, undefined]);
  });

  it('adds a major spell at once, but swaps none', () => {
    const t = hers(mage('CHAOS', 'DAMAGE'));
    expect(refusalOf(t, { majorSpells: ['CHAOS', 'DAMAGE', 'HEALING'] }, ANN)).toBeUndefined();
    expect(refusalOf(t, { majorSpells: ['CHAOS', 'HEALING'] })).toBe(
      'magic.memorising: Swapping a major spell takes a week of study: use memoriseSpell.',
    );
    expect(refusalOf(t, { majorSpells: ['CHAOS'] }, ANN)).toBe(
      'FORBIDDEN magic.memorising: A major spell is replaced by a week of study: use memoriseSpell.',
    );
    expect(refusalOf(hers({ ...mage('CHAOS'), kind: 'NPC' }), { majorSpells: ['HEALING'] })).toBeUndefined();
  });

  it("is for the character's player, who can't give it away or edit an NPC", () => {
    expect(refusalOf(hers(), { name: 'Mine' }, BOB)).toBe('FORBIDDEN table.rights: A is not your character.');
    expect(refusalOf(hers(), { name: 'Yours', owner: 'bob' }, ANN)).toBe(
      "FORBIDDEN table.rights: Only a GM can change a character's kind or owner.",
    );
    expect(refusalOf(hers({ kind: 'NPC' }), { name: 'Rex' }, ANN)).toBe(
      "FORBIDDEN table.rights: Only a GM can edit an NPC's sheet.",
    );
  });

  it('makes no PC of a hidden NPC', () => {
    const t = hers({ kind: 'NPC', hidden: true });
    expect(refusalOf(t, { kind: 'PC' })).toBe('table.hidden-npcs: Reveal A before making them a PC.');
    expect(refusalOf(t, { maxHp: 9 })).toBeUndefined();
  });
});
