import { amountDeed, characterRef, counted, deed, flag, quoted, text, whole } from '../../engine/index.js';
import { changeCondition, defineEvent, partyFields } from './state.js';
import { AIMS } from './telling.js';
import { CalledShot } from './words.js';

const struck = {
  challenge: partyFields.challenge,
  character: characterRef('Who was struck.'),
  attacker: characterRef('By whom.'),
};

const CalledShotSettled = defineEvent('D10LarpCalledShotSettled', {
  description: 'The winner of a challenge had called a shot. If it did not land, the attack does no damage.',
  audience: 'TABLE',
  fields: { ...struck, calledShot: CalledShot, landed: flag('Whether the die was in the threat range.') },
  narrate: ({ attacker, calledShot, landed }, name) =>
    `${name(attacker)}'s called shot ${AIMS[calledShot]} ${landed ? 'lands' : 'misses, and does no damage'}.`,
});

const DamageDealt = defineEvent('D10LarpDamageDealt', {
  description: 'An attack did damage.',
  audience: 'TABLE',
  fields: { ...struck, aggravated: flag('Whether it is aggravated.') },
  secret: { audience: 'HEALTH', fields: { points: whole('How much.') } },
  evolve(state, { character, points, aggravated }) {
    const kind = aggravated ? 'aggravatedDamage' : 'damage';
    return changeCondition(state, character, (before) => ({ [kind]: before[kind] + points }));
  },
  narrate: ({ character, points, aggravated }) =>
    amountDeed(
      character,
      `take ${points === undefined ? '' : `${counted(points, 'point')} of `}${aggravated ? 'aggravated ' : ''}damage`,
    ),
});

const Killed = defineEvent('D10LarpCharacterKilled', {
  description: 'A called shot killed a mortal stock NPC.',
  audience: 'TABLE',
  fields: struck,
  evolve: (state, { character }) => changeCondition(state, character, () => ({ dead: true })),
  narrate: ({ character }) => deed(character, 'be killed'),
});

const Staked = defineEvent('D10LarpCharacterStaked', {
  description: 'A called shot staked a vampire.',
  audience: 'TABLE',
  fields: struck,
  evolve: (state, { character }) => changeCondition(state, character, () => ({ staked: true })),
  narrate: ({ character }) => deed(character, 'be staked'),
});

const LimbSevered = defineEvent('D10LarpLimbSevered', {
  description: 'A called shot severed a limb.',
  audience: 'TABLE',
  fields: struck,
  evolve: (state, { character }) =>
    changeCondition(state, character, ({ severedLimbs }) => ({ severedLimbs: severedLimbs + 1 })),
  narrate: ({ character }) => deed(character, 'lose a limb'),
});

const RulingMade = defineEvent('D10LarpRulingMade', {
  description: "The Narrator set a character's condition right. Each number is the change that was really made.",
  audience: 'OWNER',
  fields: {
    character: characterRef('Whose condition it is.'),
    reason: text('Why.'),
    damage: whole('The change in normal damage.'),
    aggravatedDamage: whole('The change in aggravated damage.'),
    willpower: whole('The change in the Willpower that is left.'),
    severedLimbs: whole('The change in severed limbs.'),
    staked: flag('Whether the character is now staked, if that was ruled on.').optional(),
    dead: flag('Whether the character is now dead, if that was ruled on.').optional(),
  },
  evolve: (state, ruling) =>
    changeCondition(state, ruling.character, (before) => ({
      damage: before.damage + ruling.damage,
      aggravatedDamage: before.aggravatedDamage + ruling.aggravatedDamage,
      willpowerSpent: before.willpowerSpent - ruling.willpower,
      severedLimbs: before.severedLimbs + ruling.severedLimbs,
      staked: ruling.staked ?? before.staked,
      dead: ruling.dead ?? before.dead,
    })),
  narrate: ({ character, reason }, name) => `The Narrator rules on ${name(character)}: ${quoted(reason)}`,
});

export const harmEvents = [CalledShotSettled, DamageDealt, Killed, Staked, LimbSevered, RulingMade];
