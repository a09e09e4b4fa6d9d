import { ANN, BOB, fact, GM, mage, spell, tableOf } from '../../../../test/diceless/index.js';

const party = () =>
  tableOf({
    a: { ...mage('CHANNELING'), owner: 'ann' },
    b: { owner: 'bob' },
    c: mage('CHANNELING'),
    n: { kind: 'NPC', owner: 'bob' },
  });
const agree = (t, terms) => t.do('consent', { character: 'b', deed: 'CHANNELING', ...terms }, BOB);
const mayDraw = (t, character, donor = 'b', actor = GM) =>
  t.refusal('castSpell', { character, spell: spell('CHANNELING', 1, donor) }, actor) === undefined;

describe('Consent', () => {
  it("comes from a PC's own player, and not from the GM", () => {
    const t = party();
    expect(t.refusal('consent', { character: 'b', deed: 'DEATH' })).toBe(
      "FORBIDDEN consent.willing: Only B's own player can consent for them.",
    );
    expect(agree(t, {})).toEqual([fact('ConsentChanged', 'consent.willing', 'b', { deed: 'CHANNELING', given: true })]);
    expect([mayDraw(t, 'a'), mayDraw(t, 'c')]).toEqual([true, true]);
  });

  it("is the GM's word for an NPC, and no other player's", () => {
    expect([mayDraw(party(), 'a', 'n'), mayDraw(party(), 'a', 'n', ANN)]).toEqual([true, false]);
  });

  it('covers one deed, and can be limited to one caster', () => {
    const t = party();
    agree(t, { deed: 'DEATH' });
    agree(t, { caster: 'a' });
    expect([mayDraw(t, 'a'), mayDraw(t, 'c')]).toEqual([true, false]);
  });

  it('is withdrawn from one caster, or from all', () => {
    const t = party();
    for (const terms of [{ deed: 'DEATH' }, { caster: 'a' }, { caster: 'c' }, { caster: 'a', given: false }])
      agree(t, terms);
    expect(t.character('b').consents).toEqual([
      { deed: 'DEATH', caster: null },
      { deed: 'CHANNELING', caster: 'c' },
    ]);
    agree(t, { given: false });
    expect(t.character('b').consents).toEqual([{ deed: 'DEATH', caster: null }]);
  });
});
