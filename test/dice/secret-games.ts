import { amend } from '../support/client.js';
import { d10LarpSheet, dicePoolSheet, skillDieSheet } from './sheets.js';

/*
 * Dice that the table sees are typed in, so that they fall the same in both campaigns, and secret ones come from the
 * seed. Each story ends with an entry that the player sees, since the test reads the feed up to the last revision.
 */

const ids = ['mine', 'rival', 'ogre', 'lurker', 'skulker'];

const skillDie = {
  ruleset: 'SKILL_DIE',
  ids,
  async play({ gm, player, other, secret }) {
    const add = (by, id, given) => by.do('createSkillDieCharacter', skillDieSheet(id, given));
    const hidden = secret('lurker', 'skulker');
    await add(player, 'mine');
    await add(other, 'rival', {
      agility: secret(5, 6),
      expertise: [secret('Poisons', 'Heraldry')],
      notes: secret('A spy', 'A prince'),
    });
    const ogre = await add(gm, 'ogre', { kind: 'NPC', fortitude: secret(5, 6), knowledge: secret(0, 3) });
    await add(gm, hidden, { kind: 'NPC', hidden: true, agility: secret(1, 4) });
    await gm.do('skillDieTest', { character: 'mine', skill: 'AGILITY', difficulty: secret(4, 5), face: 'FOUR' });
    await gm.do('skillDieTest', {
      character: 'mine',
      skill: 'AGILITY',
      difficulty: secret(5, 10),
      longShot: true,
      face: 'ONE',
    });
    await gm.do('skillDieTest', {
      character: 'rival',
      skill: 'AGILITY',
      difficulty: secret(2, 6),
      openThreshold: true,
      face: 'TWO',
    });
    await gm.do('skillDieTest', {
      character: 'mine',
      skill: secret('PERCEPTION', 'KNOWLEDGE'),
      difficulty: 5,
      secret: true,
    });
    await gm.do('skillDieOpposedTest', {
      character: 'mine',
      opponent: 'ogre',
      skill: 'FORTITUDE',
      face: 'ONE',
      opponentFace: 'TWO',
    });
    await gm.do('skillDieOpposedTest', { character: 'mine', opponent: hidden, skill: 'AGILITY' });
    await gm.do('skillDieUseExpertise', { character: 'rival', expertise: secret('Poisons', 'Heraldry'), secret: true });
    await other.do('skillDieEditSheet', { character: 'rival', notes: secret('Caught', 'Crowned') });
    await gm.retcon([amend(ogre, { notes: secret('Hungry', 'Sad') })], { reason: secret('Too dull', 'A typo') });
    await gm.do('skillDieTrivialTest', { character: 'mine', skill: 'AGILITY' });
  },
  probes: (id) => [
    ['skillDieOpposedTest', { character: 'mine', opponent: id, skill: 'AGILITY' }],
    ['skillDieTest', { character: id, skill: 'AGILITY', difficulty: 10 }],
    ['skillDieEditSheet', { character: id, expertise: ['A', 'B'] }],
  ],
};

const dicePool = {
  ruleset: 'DICE_POOL',
  ids,
  async play({ gm, player, other, secret }) {
    const add = (by, id, given) => by.do('createDicePoolCharacter', dicePoolSheet(id, given));
    const hidden = secret('lurker', 'skulker');
    await gm.do('dicePoolSetHouseRules', { typedDice: true });
    await add(player, 'mine', { ranks: { Melee: 2, Lore: 1 } });
    await add(other, 'rival', { ranks: { Melee: 1, Lore: secret(-1, 4), [secret('Poisons', 'Heraldry')]: 2 } });
    const ogre = await add(gm, 'ogre', { kind: 'NPC', ranks: { Melee: 1, Lore: secret(3, -1), Smell: secret(1, 5) } });
    await add(gm, hidden, { kind: 'NPC', hidden: true, ranks: { Melee: secret(1, 4) } });
    await gm.do('dicePoolResistedCheck', {
      character: 'mine',
      opponent: 'ogre',
      skill: 'Melee',
      faces: [6, 1],
      opponentFaces: [2],
    });
    await gm.do('dicePoolResistedCheck', { character: 'mine', opponent: hidden, skill: 'Melee' });
    await gm.do('dicePoolCheck', { character: 'mine', skill: secret('Lore', 'Melee'), secret: true });
    await gm.do('dicePoolTrivialAction', { character: 'ogre', skill: 'Smell' });
    await gm.do('dicePoolProlongedCheck', { character: 'ogre', skill: 'Smell', checks: secret(3, 9), secret: true });
    await gm.do('dicePoolProlongedCheck', { character: 'rival', skill: 'Lore', checks: 3, atOnce: false });
    await gm.do('dicePoolProlongedCheck', { character: hidden, skill: 'Melee', checks: secret(5, 7), atOnce: false });
    await gm.retcon([amend(ogre, { notes: secret('Hungry', 'Sad') })], { reason: secret('Too dull', 'A typo') });
    await gm.do('dicePoolTrivialAction', { character: 'mine', skill: 'Lore' });
  },
  probes: (id) => [
    ['dicePoolResistedCheck', { character: 'mine', opponent: id, skill: 'Lore' }],
    ['dicePoolResistedCheck', { character: 'mine', opponent: id, skill: 'Lore', faces: [6] }],
    ['dicePoolResistedCheck', { character: 'mine', opponent: id, skill: 'Lore', faces: [6, 6] }],
    ['dicePoolResistedCheck', { character: 'mine', opponent: id, skill: 'Lore', opponentFaces: [1, 1, 1] }],
    ['dicePoolContinueProlongedCheck', { character: id }],
  ],
};

const side = (character, more = {}) => ({ character, attribute: 'PHYSICAL', skill: 'Melee', ...more });

const d10Larp = {
  ruleset: 'D10_LARP',
  ids,
  numbers: ['damage', 'willpowerLeft'],
  async play({ gm, player, other, secret }) {
    const add = (by, id, given) => by.do('createD10LarpCharacter', d10LarpSheet(id, given));
    const hidden = secret('lurker', 'skulker');
    await add(player, 'mine', { physical: 9 });
    await add(other, 'rival', {
      physical: secret(3, 7),
      willpower: secret(1, 6),
      powers: secret([], [{ name: 'Awe', dots: 3 }]),
    });
    await add(gm, 'ogre', {
      kind: 'NPC',
      physical: secret(4, 8),
      stockRating: secret(2, 4),
      extraActions: secret(0, 2),
    });
    await add(gm, hidden, { kind: 'NPC', hidden: true, physical: secret(1, 4) });
    await gm.do('d10LarpBeginRound', {});
    await gm.do('d10LarpStaticChallenge', side('mine', { target: secret(14, 19), face: 2 }));
    await gm.do('d10LarpStaticChallenge', side(hidden, { target: secret(5, 9), takesAction: true }));
    await gm.do('d10LarpOpposedChallenge', { attacker: side('ogre'), defender: side('mine'), secret: true });
    await gm.do('d10LarpOpposedChallenge', {
      attacker: side(hidden, { face: 10 }),
      defender: side('rival', { face: secret(10, 3) }),
      secret: true,
    });
    await gm.do('d10LarpAdjudicate', { character: 'ogre', reason: secret('Bled', 'Burnt'), damage: secret(1, 3) });
    await gm.do('d10LarpOpposedChallenge', {
      attacker: side('mine', { damage: 2, calledShot: 'HEAD', face: 10 }),
      defender: side('ogre', { bonus: secret(1, 2), face: 3 }),
    });
    await gm.do('d10LarpOpposedChallenge', {
      attacker: side('rival', { face: 1 }),
      defender: side('mine', { face: 5 }),
      secret: true,
    });
    await gm.do('d10LarpBeginRound', {});
    await gm.do('d10LarpSetHouseRules', { defendersChoose: true, retestsWait: true });
    await add(gm, 'bandit', { kind: 'NPC', weapons: [{ name: secret('Axe', 'Club'), damage: secret(1, 3) }] });
    await add(player, 'second');
    const attack = { bonus: secret(1, 4), damage: secret(2, 5) };
    await gm.do(
      'd10LarpPutChallenge',
      side('bandit', { opponent: 'second', weapon: secret('Axe', 'Club'), face: secret(2, 9) }),
    );
    await gm.do('d10LarpConsent', side(hidden, { opponent: 'second', ...attack }));
    await player.do('d10LarpPutChallenge', side('second', { opponent: 'rival' }));
    await other.do('d10LarpConsent', side('rival', { opponent: 'second', ...attack }));
  },
  probes: (id) => [
    // Whether the open called shot kills the ogre is no unused secret: another attack on it is refused if it does.
    ['d10LarpOpposedChallenge', { attacker: side('mine'), defender: side(id === 'ogre' ? 'mine' : id) }],
    [
      'd10LarpContestedChallenge',
      { attacker: side('mine'), defender: side(id, { attribute: 'SOCIAL', power: 'Awe' }) },
    ],
    ['d10LarpRetest', { character: id }],
    ['d10LarpDefend', side(id === 'mine' ? 'second' : id)],
    ['d10LarpAnswerOffer', { character: id === 'mine' ? 'second' : id, accepted: true }],
    ['d10LarpConsent', side(id, { opponent: 'bandit', attribute: 'SOCIAL', power: 'Awe' })],
    ['d10LarpAcceptResult', { character: id, secret: true }],
    ['d10LarpStaticChallenge', side(id, { target: 12 })],
  ],
};

export const secretDiceGames = [skillDie, dicePool, d10Larp];
