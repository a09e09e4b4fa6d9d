import { agreed, larp, side, sides } from '../../../test/dice/d10.js';
import { ANN, BOB } from '../../../test/dice/table.js';

/** Ann strikes Bob with a weapon of 2 damage and a 10, unless told otherwise, and the result is accepted. */
function struck({ by = {}, weapon = {}, victim = {}, ...attack }) {
  const table = larp({ ...by, weapons: [{ name: 'It', damage: 2, ...weapon }] }, victim);
  table.do('d10LarpOpposedChallenge', sides({ weapon: 'It', face: 10, ...attack }, { face: 2 }));
  table.do('d10LarpAcceptResult', { character: 'bob' });
  return table;
}
const bobAfter = (blow) => struck(blow).character('bob');
const stock = (stockRating, creature = 'MORTAL') => ({ kind: 'NPC', stockRating, creature });

test.each([
  [{ face: 9 }, 2, 0],
  [{ face: 1 }, 0, 0],
  [{ weapon: { qualities: ['BRUTAL'] } }, 3, 0],
  [{ damage: 5, aggravated: true }, 0, 5],
  [{ exceptionalDamage: 1 }, 3, 0],
  [{ exceptionalDamage: 1, face: 9 }, 2, 0],
  [{ calledShot: 'HEAD' }, 0, 2],
  [{ calledShot: 'HEAD', weapon: { aggravated: true } }, 0, 3],
  [{ calledShot: 'HEAD', face: 9 }, 0, 0],
  [{ calledShot: 'HEAD', face: 9, by: { potence: 3 } }, 0, 2],
  [{ calledShot: 'HEAD', face: 9, automaticExceptional: true }, 0, 0],
  [{ calledShot: 'HEAD', victim: { physical: 30 } }, 0, 0],
  [{ calledShot: 'HEART' }, 2, 0],
])('a blow with %j deals %i normal and %i aggravated damage', (blow, damage, aggravatedDamage) => {
  expect(bobAfter(blow)).toMatchObject({ damage, aggravatedDamage });
});

test.each([
  [stock(3), true],
  [stock(4), false],
  [stock(0), false],
  [stock(1, 'VAMPIRE'), false],
  [{}, false],
])('a shot to the head or a stake in the heart kills %j: %s', (victim, dead) => {
  expect(bobAfter({ calledShot: 'HEAD', victim }).dead).toBe(dead);
  expect(bobAfter({ calledShot: 'HEART', victim, by: { potence: 4 }, weapon: { qualities: ['STAKING'] } }).dead).toBe(
    dead,
  );
});

const [glabro, crinos] = ['GLABRO', 'CRINOS'].map((form) => ({ creature: 'SHIFTER', form }));

test.each([
  // The attacker, the weapon's other qualities, the steps if it is ranged, and whether it stakes and severs.
  [{ potence: 4 }, [], undefined, true, true],
  [crinos, [], undefined, true, true],
  [{ potence: 3 }, [], undefined, false, false],
  [glabro, [], undefined, false, false],
  [{ potence: 2 }, ['BRUTAL'], undefined, true, true],
  [{ potence: 2 }, ['IMPALING'], undefined, true, false],
  [glabro, ['DEADLY'], undefined, false, true],
  [{ potence: 1, celerity: 2 }, ['BRUTAL'], undefined, false, false],
  [{ potence: 5 }, ['BRUTAL'], 1, false, false],
  [{ celerity: 2 }, ['BRUTAL'], 10, true, true],
  [{ celerity: 2 }, ['BRUTAL'], 11, false, false],
  [{ celerity: 1 }, ['BRUTAL'], 10, false, false],
  [{ celerity: 2 }, [], 10, false, false],
  [{ extraActions: 1 }, ['IMPALING'], 10, true, false],
  [{ extraActions: 1 }, ['DEADLY'], 10, false, true],
])(
  '%j with a Staking weapon that is %j, at %s steps, stakes: %s, and severs: %s',
  (by, more, steps, stakes, severs) => {
    const weapon = { ranged: steps !== undefined, qualities: ['STAKING', ...more] };
    const blow = { by, weapon, steps, victim: { creature: 'VAMPIRE' } };
    expect(bobAfter({ ...blow, calledShot: 'HEART' }).staked).toBe(stakes);
    expect(bobAfter({ ...blow, calledShot: 'HEART', victim: stock(3) }).dead).toBe(stakes);
    expect(bobAfter({ ...blow, calledShot: 'SEVER_LIMB' }).severedLimbs).toBe(severs ? 1 : 0);
  },
);

test('staking takes a Staking weapon and a vampire who can be staked, who then cannot act', () => {
  const blow = {
    calledShot: 'HEART',
    by: { potence: 4 },
    weapon: { qualities: ['STAKING'] },
    victim: { creature: 'VAMPIRE' },
  };
  expect(bobAfter({ ...blow, weapon: {} }).staked).toBe(false);
  expect(bobAfter({ ...blow, victim: { creature: 'VAMPIRE', stakeable: false } }).staked).toBe(false);
  const table = struck(blow);
  expect(table.toldTo(BOB)).toBe(
    "The result stands: an exceptional success for Ann. Ann's called shot to the heart lands. Bob takes 2 points of damage and is staked.",
  );
  expect(table.refusal('d10LarpStaticChallenge', side('bob', { target: 5 }))).toBe(
    "d10.staking: Bob is staked, and can't act.",
  );
  table.do('d10LarpAdjudicate', { character: 'bob', reason: 'Pulled out', staked: false, damage: -9 });
  expect(table.character('bob')).toMatchObject({ staked: false, damage: 0, hurt: false });
});

test('a hit to a limb that severs nothing is a question, which the Narrator answers once', () => {
  const table = struck({ calledShot: 'SEVER_LIMB' });
  expect(table.last.events.at(-1)).toMatchObject({
    question: 'ch-e3',
    kind: 'LIMB_HIT',
    character: 'ann',
    opponent: 'bob',
  });
  const answer = { question: 'ch-e3', answer: 'He drops the knife' };
  table.do('d10LarpAnswerQuestion', answer);
  expect(table.toldTo(BOB)).toBe('The Narrator settles it: “He drops the knife”.');
  expect(table.refusal('d10LarpAnswerQuestion', answer)).toBe('d10.narrator: That question has been answered.');
});

test("the defender's blow lands when they win a contested challenge", () => {
  const table = agreed(larp());
  table.do('d10LarpContestedChallenge', sides({ face: 2, damage: 1 }, { face: 10, damage: 3, calledShot: 'HEAD' }));
  table.do('d10LarpAcceptResult', { character: 'ann' }, ANN);
  expect([table.character('ann').aggravatedDamage, table.character('bob').hurt]).toEqual([3, false]);
});

test("the table sees that an NPC is hurt, but not how badly, and can't attack the dead", () => {
  const table = struck({ calledShot: 'HEAD', victim: stock(1) });
  expect(table.toldTo(ANN)).toMatch(/Bob takes aggravated damage and is killed.$/);
  expect(table.character('bob', ANN)).toMatchObject({ hurt: true, aggravatedDamage: null, dead: true });
  expect(table.refusal('d10LarpOpposedChallenge', sides())).toBe('d10.challenge: Bob is dead.');
});

test.each([
  [{ weapon: 'Club' }, 'd10.damage: Ann has no weapon named "Club".'],
  [{ attribute: 'SOCIAL', calledShot: 'HEAD' }, 'd10.called-shots: A called shot is a physical attack.'],
  [
    { weapon: 'Bow', calledShot: 'HEART' },
    'd10.staking: To stake or sever with a ranged weapon, say how many steps away the target is.',
  ],
])('an attack with %j is refused', (attack, refusal) => {
  expect(larp({ weapons: [{ name: 'Bow', ranged: true }] }).refusal('d10LarpOpposedChallenge', sides(attack))).toBe(
    refusal,
  );
});

test('nobody escapes a stake by beginning another challenge before the result is accepted', () => {
  const table = larp({ potence: 4, weapons: [{ name: 'It', qualities: ['STAKING'] }] }, { creature: 'VAMPIRE' });
  table.do('d10LarpOpposedChallenge', sides({ weapon: 'It', calledShot: 'HEART', face: 10 }, { face: 2 }));
  expect(table.refusal('d10LarpStaticChallenge', side('bob', { target: 5 }), BOB)).toBe(
    "d10.staking: Bob is staked once the open result stands, and can't act.",
  );
});
