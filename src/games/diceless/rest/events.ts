import { characterRef, decimal, deed, flag, whole } from '../../../engine/index.js';
import { changeCharacter } from '../changes.js';
import { defineEvent } from '../define-event.js';
import { spanTold } from './clock.js';

// Not `whole`: a million days is more minutes than a GraphQL Int holds.
const minutes = decimal('For how many minutes of game time.');

const CharacterRested = defineEvent('CharacterRested', {
  description: 'A character slept or meditated.',
  audience: 'TABLE',
  fields: { character: characterRef('Who rested.'), minutes },
  narrate: ({ character, minutes }) => deed(character, `rest for ${spanTold(minutes)}`),
});

const RestBegan = defineEvent('RestBegan', {
  description: 'A character began a rest, which waits for a GM to move the clock. It takes the place of one under way.',
  audience: 'TABLE',
  fields: { character: characterRef('Who rests.'), minutes },
  evolve: (state, { character, minutes }) =>
    changeCharacter(state, character, () => ({ rest: { minutes, endsAt: state.clock + minutes } })),
  narrate: ({ character, minutes }) => deed(character, `settle down to rest for ${spanTold(minutes)}`),
});

const RestEnded = defineEvent('RestEnded', {
  description: 'A rest that had waited for the clock reached its end, or was broken off.',
  audience: 'TABLE',
  fields: {
    character: characterRef('Who was resting.'),
    isBrokenOff: flag('Whether it ended early, and gives nothing.'),
  },
  evolve: (state, { character }) => changeCharacter(state, character, () => ({ rest: null })),
  narrate: ({ character, isBrokenOff }, name) => (isBrokenOff ? `${name(character)}'s rest is broken off.` : undefined),
});

const TimePassed = defineEvent('TimePassed', {
  description: 'The game clock moved.',
  audience: 'TABLE',
  fields: { minutes },
  evolve: (state, event) => ({ ...state, clock: state.clock + event.minutes }),
  narrate(event) {
    const span = spanTold(event.minutes);
    return `${span} ${/^1 \w+$/.test(span) ? 'goes' : 'go'} by.`;
  },
});

const DawnBroke = defineEvent('DawnBroke', {
  description: 'A new day began.',
  audience: 'TABLE',
  fields: { dawns: whole('How many dawns went by.') },
  narrate: ({ dawns }, _name, oneOf) =>
    dawns === 1 ? oneOf(['Dawn breaks.', 'A new day dawns.', 'Morning comes.']) : `${dawns} dawns break.`,
});

const DailyUsesChanged = defineEvent('DailyUsesChanged', {
  description: "A character's daily uses were restored by dawn, or set right by the GM.",
  audience: 'SHEET',
  fields: {
    character: characterRef('Whose they are.'),
    spells: whole('The daily spells given back, or taken if below 0.'),
    skillPoints: whole('The skill points given back, or taken if below 0.'),
    escape: flag('Whether Escape artist was given back or taken, if either.').optional(),
  },
  evolve: (state, { character, spells, skillPoints, escape }) =>
    changeCharacter(state, character, ({ spellsSpent, skillPointsSpent, escapeSpent }) => ({
      spellsSpent: spellsSpent - spells,
      skillPointsSpent: skillPointsSpent - skillPoints,
      escapeSpent: escape === undefined ? escapeSpent : !escape,
    })),
  narrate: ({ character, rule }, name) =>
    `${name(character)}'s daily uses are ${rule === 'clock.dawn' ? 'restored' : 'set right'}.`,
});

export const clockEvents = [CharacterRested, RestBegan, RestEnded, TimePassed, DawnBroke, DailyUsesChanged];
