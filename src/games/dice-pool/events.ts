import {
  characterRef,
  counted,
  type Draft,
  type EventIn,
  flag,
  type GameCommand,
  oddsField,
  rollFields,
  secretField,
} from '../../engine/index.js';
import { checkEvents, defineEvent, skillInWords } from './check-events.js';
import { ProlongedOutcome } from './judge.js';
import { checkFields, type DicePoolState, effortFields, tallyFields } from './sheet.js';

const character = characterRef('Whose effort it is.');

const Began = defineEvent('DicePoolProlongedCheckBegan', {
  description: 'A character began a prolonged check.',
  audience: 'TABLE',
  fields: { character, ...effortFields, atOnce: flag('Whether this entry rolls all of it.'), secret: secretField },
  secret: { audience: 'SHEET', fields: { odds: oddsField } },
  evolve(state, { character, skill, modifiers, sides, checks, needs, atOnce }, entry) {
    const begun = { begunBy: entry.id, skill, modifiers, sides, checks, needs, passed: 0, failed: 0 };
    return atOnce ? state : { ...state, play: state.play.set(character, begun) };
  },
  narrate: ({ character, skill, modifiers, checks, needs }, name) =>
    `${name(character)} begins a long effort of ${skillInWords(skill, modifiers)}, and must pass ${needs.toLowerCase()} of ${counted(checks, 'check')}.`,
});

const Advanced = defineEvent('DicePoolProlongedCheckAdvanced', {
  description: 'The check just rolled counted towards a prolonged check that is rolled check by check.',
  audience: 'TABLE',
  fields: { character, success: flag('Whether that check passed.') },
  evolve(state, { character, success }) {
    const effort = state.play.get(character);
    const tally = success ? 'passed' : 'failed';
    return effort ? { ...state, play: state.play.set(character, { ...effort, [tally]: effort[tally] + 1 }) } : state;
  },
  narrate: () => undefined,
});

const Ended = defineEvent('DicePoolProlongedCheckEnded', {
  description: 'A prolonged check was decided.',
  audience: 'TABLE',
  fields: {
    character,
    skill: checkFields.skill,
    ...tallyFields,
    outcome: ProlongedOutcome,
    success: rollFields.success,
    atOnce: flag('Whether this entry rolled all of it.'),
    secret: secretField,
  },
  evolve: (state, { character, atOnce }) => (atOnce ? state : { ...state, play: state.play.delete(character) }),
  narrate: ({ character, success, passed, failed }, name) =>
    `${name(character)}'s long effort ${success ? 'succeeds' : 'fails'}, with ${passed} passed and ${failed} failed.`,
});

const Abandoned = defineEvent('DicePoolProlongedCheckAbandoned', {
  description: 'A prolonged check was given up before it was decided.',
  audience: 'TABLE',
  fields: { character },
  evolve: (state, { character }) => ({ ...state, play: state.play.delete(character) }),
  narrate: ({ character }, name) => `${name(character)} gives up the long effort.`,
});

export const events = [...checkEvents, Began, Advanced, Ended, Abandoned];

export type DicePoolEvent = EventIn<typeof events>;

export type DicePoolDraft = Draft<DicePoolState, DicePoolEvent>;

export type DicePoolCommand<Input extends object> = GameCommand<DicePoolState, typeof events, Input>;
