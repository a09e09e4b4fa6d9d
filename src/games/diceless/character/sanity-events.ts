import { amountDeed, characterRef, deed, flag, whole } from '../../../engine/index.js';
import { changeCharacter } from '../changes.js';
import { defineEvent } from '../define-event.js';
import { causedByFields, fromCause } from '../homebrew/cause.js';

const character = characterRef('Whose Sanity it is.');
const points = whole('By how much.');

const HorrorFaced = defineEvent('HorrorFaced', {
  description: 'A character faced something terrible.',
  audience: 'TABLE',
  fields: {
    character: characterRef('Who faced it.'),
    immune: flag('Whether Rage made them immune.'),
    ...causedByFields,
  },
  narrate: ({ character, immune, name }) =>
    deed(
      character,
      `${immune ? 'be too enraged to feel' : 'face'} the horror${name === undefined ? '' : ` of ${name}`}`,
    ),
});

const SanityLost = defineEvent('SanityLost', {
  description: 'Temporary Sanity fell.',
  audience: 'SHEET',
  fields: { character, points, ...causedByFields },
  evolve: (state, event) =>
    changeCharacter(state, event.character, ({ sanityLost }) => ({ sanityLost: sanityLost + event.points })),
  toldAsSum: ['points'],
  narrate: ({ character, points, rule, ...cause }) =>
    amountDeed(character, `${rule === 'magic.casting' ? 'pay' : 'lose'} ${points} Sanity${fromCause(cause)}`),
});

const SanityRestored = defineEvent('SanityRestored', {
  description: 'Temporary Sanity rose.',
  audience: 'SHEET',
  fields: { character, points, ...causedByFields },
  evolve: (state, event) =>
    changeCharacter(state, event.character, ({ sanityLost }) => ({ sanityLost: sanityLost - event.points })),
  narrate: ({ character, points, ...cause }) => amountDeed(character, `regain ${points} Sanity${fromCause(cause)}`),
});

const PermanentSanityLost = defineEvent('PermanentSanityLost', {
  description: 'Permanent Sanity fell.',
  audience: 'SHEET',
  fields: { character, points },
  evolve: (state, event) =>
    changeCharacter(state, event.character, ({ permanentSanityLost }) => ({
      permanentSanityLost: permanentSanityLost + event.points,
    })),
  toldAsSum: ['points'],
  narrate: ({ character, points }) => amountDeed(character, `lose ${points} permanent Sanity`),
});

const PermanentSanityRegained = defineEvent('PermanentSanityRegained', {
  description: 'Permanent Sanity rose.',
  audience: 'SHEET',
  fields: { character, points },
  evolve: (state, event) =>
    changeCharacter(state, event.character, ({ sheet, permanentSanityLost }) => ({
      // A sheet that was lowered can leave more lost than there is to lose.
      permanentSanityLost: Math.min(permanentSanityLost, sheet.sanity) - event.points,
    })),
  narrate: ({ character, points }) => amountDeed(character, `regain ${points} permanent Sanity`),
});

const StrainBegan = defineEvent('StrainBegan', {
  description: 'A week of strain began, or began again.',
  audience: 'SHEET',
  fields: { character, minutes: whole('How long it lasts on the game clock.') },
  evolve: (state, event) =>
    changeCharacter(state, event.character, () => ({ strainEndsAt: state.clock + event.minutes })),
  narrate: ({ character }) => deed(character, 'begin a week of strain'),
});

const StrainEnded = defineEvent('StrainEnded', {
  description: 'A week of strain ran out.',
  audience: 'SHEET',
  fields: { character },
  evolve: (state, event) => changeCharacter(state, event.character, () => ({ strainEndsAt: null })),
  narrate: ({ character }) => deed(character, 'come through the week of strain'),
});

const AdaptationRuled = defineEvent('AdaptationRuled', {
  description: 'The GM ruled on whether a character has adapted to permanent Sanity 0.',
  audience: 'SHEET',
  fields: { character, adapted: flag('Whether they have.') },
  evolve: (state, { character, adapted }) => changeCharacter(state, character, () => ({ adapted })),
  narrate: ({ character, adapted }, name) =>
    `${name(character)} ${adapted ? 'has' : 'has not'} adapted to life without Sanity.`,
});

export const sanityEvents = [
  HorrorFaced,
  SanityLost,
  SanityRestored,
  PermanentSanityLost,
  PermanentSanityRegained,
  StrainBegan,
  StrainEnded,
  AdaptationRuled,
];
