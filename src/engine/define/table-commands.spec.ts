import { creators } from '../../../test/dice/sheets.js';
import { ANN, BOB, DiceTable } from '../../../test/dice/table.js';

describe.each([
  ['SKILL_DIE', 'skillDie'],
  ['DICE_POOL', 'dicePool'],
  ['D10_LARP', 'd10Larp'],
])('in a %s campaign', (ruleset, prefix) => {
  const [create, sheet] = creators[ruleset];
  const [edit, reveal, setRules] = ['EditSheet', 'RevealCharacter', 'SetHouseRules'].map((name) => prefix + name);
  const seated = () => new DiceTable(ruleset, { ann: { owner: ANN.id }, spy: { kind: 'NPC', hidden: true } });

  test('a player creates a PC of their own, whose id derives from the entry', () => {
    const table = seated();
    table.do(create, { ...sheet('bob'), id: undefined }, BOB);
    expect(table.character('c-e3', BOB)).toMatchObject({ ruleset, name: 'Bob', kind: 'PC', sheet: { owner: BOB.id } });
  });

  test.each([
    [{ kind: 'NPC' }, 'FORBIDDEN table.rights: Only a GM can create an NPC.'],
    [{ owner: 'other' }, 'FORBIDDEN table.rights: Only a GM can create a character for someone else.'],
    [{ hidden: true }, 'table.hidden-npcs: Only an NPC can be hidden.'],
    [{ id: 'ann' }, 'table.references: The id "ann" is taken.'],
  ])('a player cannot create a character with %j', (given, refusal) => {
    expect(seated().refusal(create, sheet('bob', given), BOB)).toBe(refusal);
  });

  test('an edit changes what it gives, and only a GM changes the owner', () => {
    const table = seated();
    const before = table.character('ann').sheet;
    table.do(edit, { character: 'ann', notes: 'Tired' }, ANN);
    expect(table.character('ann').sheet).toEqual({ ...before, notes: 'Tired' });
    expect(table.seenBy(BOB)).toEqual([]);
    expect(table.refusal(edit, { character: 'ann', notes: '' }, BOB)).toMatch(/Ann is not your character/);
    expect(table.refusal(edit, { character: 'ann', owner: BOB.id }, ANN)).toMatch(/Only a GM can change/);
  });

  test("another's sheet is secret until sheets are open, and an NPC's even then", () => {
    const table = seated();
    expect(table.character('ann', BOB).sheet).toBeNull();
    table.do(setRules, { openSheets: true });
    expect(table.toldTo(BOB)).toBe('House rules: “open sheets” is on.');
    table.do(reveal, { character: 'spy' });
    expect([table.character('ann', BOB).sheet.name, table.character('spy', BOB).sheet]).toEqual(['Ann', null]);
  });

  test('a hidden NPC is not there for players until it is revealed', () => {
    const table = seated();
    expect([table.character('spy', ANN), table.seenBy(ANN)]).toEqual([undefined, []]);
    expect(table.refusal(edit, { character: 'spy', kind: 'PC' })).toMatch(/Reveal Spy before/);
    table.do(reveal, { character: 'spy' });
    expect(table.toldTo(ANN)).toBe('Spy appears.');
    expect(table.refusal(reveal, { character: 'spy' })).toBe('table.hidden-npcs: Spy is not hidden.');
  });

  test('a GM sets house rules, and names at least one', () => {
    expect(seated().refusal(setRules, { typedDice: true }, ANN)).toMatch(/Only a GM can set house rules/);
    expect(seated().refusal(setRules, {})).toBe('table.house-rules: Name a house rule to set.');
  });
});
