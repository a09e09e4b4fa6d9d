import {
  ANN,
  brute,
  commandOf,
  fact,
  GM,
  knows,
  sheetOf,
  Table,
  tableOf,
  TWO_HANDED,
} from '../../../../test/diceless/index.js';

const WHOLE = { ...knows('DISARMING', 'VIGILANCE'), utilitySkills: ['LARCENY', 'RESEARCH'] };
const UTILITIES = ['APOTHECARY', 'BURGLARY', 'HISTORIAN', 'LARCENY', 'MECHANIC'];
const refusalOf = (given, actor = GM) => new Table().refusalOfSheet(given, actor);

function created(id, given, hidden = false) {
  const sheet = { ...commandOf('createDicelessCharacter', sheetOf(id, given)).input, id: undefined, hidden: undefined };
  return fact('CharacterCreated', 'sheet.values', id, { sheet: { owner: 'gm', ...sheet }, hidden });
}

describe('A new character', () => {
  it('belongs to whoever creates it, and is whole', () => {
    const t = new Table();
    expect(t.do('createDicelessCharacter', sheetOf('a', WHOLE), ANN)).toEqual([
      created('a', { ...WHOLE, owner: 'ann' }),
    ]);
    expect(t.character('a')).toMatchObject({ hp: 3, guard: 2, temporarySanity: 10, permanentSanity: 10 });
  });

  it('takes its id from its entry, unless it is given a free one', () => {
    const t = tableOf({ x: {} });
    expect(t.do('createDicelessCharacter', { ...sheetOf('a'), id: undefined })[0].character).toBe('c-e2');
    expect(t.refusalOfSheet({})).toBe('table.references: The id "x" is taken.');
  });

  it('may list fewer skills and spells than it is due, with a warning', () => {
    const given = { combatRating: 1, magicalPotential: 2, utilitySkills: [] };
    const warnings = [
      'A is due 1 more combat skill.',
      'A is due 2 more major spells.',
      'A is due 2 more utility skills.',
    ];
    expect(tableOf({ a: given }).last.events).toEqual([
      created('a', given),
      fact('SheetLeftShort', 'sheet.budgets', 'a', { warnings }),
    ]);
  });

  it('has at most CR combat skills and MP major spells', () => {
    expect(refusalOf(knows('DISARMING', 'VIGILANCE', 'DIRTY_TRICK'))).toBe(
      "sheet.budgets: Combat Rating 2 allows 2 combat skills, and X's sheet lists 3.",
    );
    expect(refusalOf({ majorSpells: ['CHAOS'] })).toBe(
      "sheet.budgets: Magical Potential 0 allows 0 major spells, and X's sheet lists 1.",
    );
  });

  it.each([
    ['TEEN', 1, 0, 1],
    ['YOUNG_ADULT', 1, 1, 2],
    ['PRIME', 2, 0, 2],
    ['PRIME', 3, 2, 0],
    ['SENIOR', 1, 0, 4],
    ['SENIOR', 1, 3, 2],
    ['TEEN', 3, 3, 0],
  ])('as a %s of CR %i and MP %i has %i utility skills and points', (age, combatRating, magicalPotential, due) => {
    const listing = (count) => ({ age, combatRating, magicalPotential, utilitySkills: UTILITIES.slice(0, count) });
    expect(tableOf({ a: listing(due) }).character('a').skillPointsLeft).toBe(due);
    expect(tableOf({ a: listing(0) }).character('a').skillPointsLeft).toBe(due);
    expect(refusalOf(listing(due + 1))).toContain(
      `sheet.budgets: That age, with that CR and MP, allows ${due} utility skill`,
    );
  });

  it('lists nothing twice', () => {
    expect(refusalOf({ kind: 'NPC', ...knows('DIRTY_TRICK', 'DIRTY_TRICK') })).toBe(
      "sheet.budgets: X's sheet lists Dirty trick twice.",
    );
  });

  it('carries a shield or a two-handed weapon, not both', () => {
    expect(refusalOf({ ...TWO_HANDED, shield: true })).toBe(
      "sheet.equipment: X can't carry both a shield and a two-handed weapon.",
    );
  });

  it('is free of the counts as an NPC, and can use each utility skill that it lists', () => {
    const given = { ...brute(7), utilitySkills: UTILITIES };
    const t = tableOf({ a: given });
    expect(t.last.events).toEqual([created('a', given)]);
    expect(t.character('a').skillPointsLeft).toBe(5);
  });

  it('deals 1 damage, and is never hidden, as a PC', () => {
    expect(refusalOf({ attackDamage: 2 })).toBe("sheet.budgets: A player character's attack deals 1 damage.");
    expect(refusalOf({ hidden: true })).toBe('table.hidden-npcs: Only an NPC can be hidden.');
  });

  it("needs a GM if it is an NPC or someone else's", () => {
    expect(refusalOf({ kind: 'NPC' }, ANN)).toBe('FORBIDDEN table.rights: Only a GM can create an NPC.');
    expect(refusalOf({ owner: 'bob' }, ANN)).toBe(
      'FORBIDDEN table.rights: Only a GM can create a character for someone else.',
    );
  });
});

describe('Goons', () => {
  const goon = (id) => ({ count: 2, sheet: { ...sheetOf('rat', { hidden: true }), id } });

  it('are numbered NPCs made from one sheet', () => {
    expect(new Table().do('createGoons', goon('rat'))).toEqual(
      [1, 2].map((number) => created(`rat-${number}`, { kind: 'NPC', name: `RAT ${number}` }, true)),
    );
  });

  it('take their ids from their entry, unless they are given one that is short enough', () => {
    const t = new Table();
    expect(t.do('createGoons', goon(undefined)).map(({ character }) => character)).toEqual(['g-e1-1', 'g-e1-2']);
    expect(t.refusal('createGoons', goon('r'.repeat(38)))).toBeUndefined();
    expect(t.refusal('createGoons', goon('r'.repeat(39)))).toBe(
      `table.references: "${'r'.repeat(39)}-2" is too long for an id.`,
    );
  });

  it("are the GM's to make", () => {
    expect(new Table().refusal('createGoons', goon('rat'), ANN)).toBe(
      'FORBIDDEN table.rights: Only a GM can create an NPC.',
    );
  });
});
