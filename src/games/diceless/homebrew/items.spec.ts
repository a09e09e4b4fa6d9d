import {
  abilityUsed,
  ANN,
  BOB,
  doing,
  fact,
  pass,
  suffered,
  tableWith,
  turnBegan,
  use,
} from '../../../../test/diceless/index.js';

const table = () =>
  tableWith({
    conditions: { cursed: { attributes: { str: -2 }, eachTurn: [{ hit: { points: 1 } }] } },
    abilities: { mend: { maxTargets: 0, ...doing({ heal: { points: 2 } }) } },
    items: { potion: { ability: 'mend', consumed: true }, amulet: { ability: 'mend' }, ring: { condition: 'cursed' } },
  }).add({ a: { owner: 'ann' }, b: { owner: 'bob' } });

function given(...items: string[]) {
  const t = table();
  for (const item of items) t.do('moveItem', { item, to: 'a' });
  return t;
}

const moved = (type, character, item, fields = {}) =>
  fact(type, 'homebrew.items', character, { item, name: item.toUpperCase(), count: 1, ...fields });
const MEND = { character: 'a', ability: 'mend' };

describe('An item', () => {
  it('lends its ability, and a consumed one goes with each use', () => {
    const t = given('potion', 'potion');
    expect(t.do('useAbility', MEND, ANN)).toEqual([
      abilityUsed('a', 'mend', [], { item: 'potion', itemName: 'POTION' }),
      moved('ItemLost', 'a', 'potion', { isConsumed: true }),
    ]);
    expect(t.character('a', ANN).items).toEqual([{ item: 'potion', name: 'POTION', count: 1 }]);
  });

  it('is used up only if nothing else has the ability, or if it is named', () => {
    const t = given('potion', 'amulet');
    expect([MEND, { ...MEND, item: 'potion' }].map((input) => t.do('useAbility', input)[0].item)).toEqual([
      'amulet',
      'potion',
    ]);
  });

  it('is not used up in sparring', () => {
    expect(given('potion').fight('a', 'b', { sparring: true }).refusal('declare', use('a', 'mend'))).toBe(
      "fight.sparring: POTION would be used up, which sparring doesn't allow.",
    );
  });

  it('puts its condition on its bearer, once however many they carry, and until they are gone', () => {
    const t = given('ring', 'ring');
    const strength = () => t.character('a').attributes.str;
    expect(strength()).toBe(10);
    t.do('moveItem', { item: 'ring', from: 'a', count: 2 }, ANN);
    expect(strength()).toBe(12);
  });

  it("works in sight of the table, which isn't told why", () => {
    const t = given('ring').fight('a', 'b');
    const worked = fact('ItemWorked', 'homebrew.items', 'a', { item: 'ring', name: 'RING', condition: 'cursed' });
    expect(t.turn(pass('a'), pass('b'))).toEqual([worked, suffered('a', { guard: 1 }), turnBegan(2)]);
    expect(JSON.stringify([t.seenBy(BOB), t.character('a', BOB), t.toldTo(BOB)])).not.toMatch(/\bring|cursed/i);
    expect(t.character('a', ANN).conditions).toMatchObject([{ condition: 'cursed', name: 'CURSED', item: 'ring' }]);
  });

  it('shows its id under open sheets, and its name only from its first open use', () => {
    const t = given('potion', 'potion');
    t.do('setHouseRules', { openSheets: true });
    const name = () => t.character('a', BOB).items[0].name;
    expect(name()).toBeNull();
    t.do('useAbility', MEND);
    expect(name()).toBe('POTION');
  });
});

describe('Moving an item', () => {
  it('tells each player of their own side of it', () => {
    const t = given('potion');
    t.do('moveItem', { item: 'potion', from: 'a', to: 'b' }, ANN);
    expect([t.seenBy(ANN), t.seenBy(BOB)]).toEqual([
      [moved('ItemLost', 'a', 'potion')],
      [moved('ItemGained', 'b', 'potion')],
    ]);
  });

  it.each([
    [{ item: 'potion', from: 'b', to: 'a' }, 'FORBIDDEN table.rights: B is not your character.'],
    [
      { item: 'ring', from: 'a', to: 'b' },
      'FORBIDDEN homebrew.items: It takes a GM to give another an item that has a condition.',
    ],
    [{ item: 'potion', from: 'a', count: 2 }, 'homebrew.items: A has only 1 of those.'],
    [{ item: 'amulet', from: 'a' }, 'homebrew.items: A has no item "amulet".'],
    [{ item: 'crown', from: 'a' }, 'homebrew.items: A has no item "crown".'],
  ])('refuses a player %j', (move, refusal) => {
    expect(given('potion', 'ring').refusal('moveItem', move, ANN)).toBe(refusal);
  });

  it('takes a GM in a fight', () => {
    const [t, move] = [given('potion').fight('a', 'b'), { item: 'potion', from: 'a', to: 'b' }];
    expect([t.refusal('moveItem', move, ANN), t.refusal('moveItem', move)]).toEqual([
      'FORBIDDEN table.rights: A is in a fight, where only a GM moves an item.',
      undefined,
    ]);
  });
});
