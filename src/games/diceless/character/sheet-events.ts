import {
  characterRef,
  characterRevealed,
  deed,
  edited,
  flag,
  listOf,
  revealed,
  shape,
  spelledOut,
  text,
} from '../../../engine/index.js';
import type { RuleId } from '../catalogue/rule-id.js';
import { changeCharacter, putCharacter } from '../changes.js';
import { defineEvent } from '../define-event.js';
import { Deed, ReactionName, StandingAnswer } from '../enums.js';
import type { DicelessState } from '../state.js';
import { newCharacter } from './character.js';
import { Sheet } from './sheet.js';

const CharacterCreated = defineEvent('CharacterCreated', {
  description: 'A character entered the campaign.',
  audience: 'TABLE',
  fields: { character: characterRef('The new character.') },
  // An NPC's sheet has its HP on it, and SHEET never admits the table to an NPC.
  secret: { audience: 'SHEET', fields: { sheet: Sheet, hidden: flag('Whether it began as a hidden NPC.') } },
  evolve: (state, { character, sheet, hidden }, entry) =>
    putCharacter(state, newCharacter(character, entry.id, sheet, hidden)),
  narrate: ({ character }) => deed(character, 'enter the story'),
});

const SheetEdited = defineEvent('SheetEdited', {
  description: "A sheet was changed. The character's condition was not.",
  audience: 'SHEET',
  fields: {
    character: characterRef('Whose sheet it is.'),
    changes: shape('DicelessSheetChanges', 'The fields of a sheet that changed.', Sheet.partial().shape),
  },
  evolve: (state, { character, changes }, entry) =>
    changeCharacter(state, character, (before) => edited(before, changes, entry)),
  narrate: ({ character }, name) => `${name(character)}'s sheet is edited.`,
});

const SheetLeftShort = defineEvent('SheetLeftShort', {
  description: 'A sheet lists fewer skills or spells than it is due. This is a warning, and the sheet stands.',
  audience: 'SHEET',
  fields: { character: characterRef('Whose sheet it is.'), warnings: listOf(text('A warning.'), 'What is missing.') },
  narrate: ({ warnings }) => warnings.join(' '),
});

const CharacterRevealed = characterRevealed<DicelessState, RuleId>((state, character, entry) =>
  changeCharacter(state, character, (before) => revealed(before, entry)),
);

const RetirementChanged = defineEvent('RetirementChanged', {
  description: 'A character was retired, or came back.',
  audience: 'TABLE',
  fields: { character: characterRef('The character.'), retired: flag('False if they came back.') },
  evolve: (state, { character, retired }) => changeCharacter(state, character, () => ({ retired })),
  narrate: ({ character, retired }) => deed(character, `${retired ? 'leave' : 'return to'} the story`),
});

const ConsentChanged = defineEvent('ConsentChanged', {
  description: 'A character gave or withdrew consent.',
  audience: 'TABLE',
  fields: {
    character: characterRef('Whose consent it is.'),
    deed: Deed,
    caster: characterRef('The only caster it is given to.').optional(),
    given: flag('False if it was withdrawn.'),
  },
  evolve: (state, { character, deed, caster, given }) =>
    changeCharacter(state, character, ({ consents }) => {
      const others = consents.filter(
        (consent) => consent.deed !== deed || (caster !== undefined && consent.caster !== caster),
      );
      return { consents: given ? [...others, { deed, caster }] : others };
    }),
  narrate: ({ character, deed, caster, given }, name) =>
    `${name(character)} ${given ? 'consents' : 'no longer consents'} to ${spelledOut(deed)}${caster ? ` by ${name(caster)}` : ''}.`,
});

const StandingAnswerSet = defineEvent('StandingAnswerSet', {
  description: 'A character settled in advance what to do when offered a reaction.',
  audience: 'OWNER',
  fields: { character: characterRef('Who will answer.'), reaction: ReactionName, answer: StandingAnswer },
  evolve: (state, { character, reaction, answer }) =>
    changeCharacter(state, character, ({ standingAnswers }) => ({
      standingAnswers: { ...standingAnswers, [reaction]: answer },
    })),
  narrate: ({ character, reaction, answer }, name) =>
    `${name(character)} will ${answer === 'ASK' ? 'be asked whether to' : answer.toLowerCase()} react with ${spelledOut(reaction)}.`,
});

export const sheetEvents = [
  CharacterCreated,
  SheetEdited,
  SheetLeftShort,
  CharacterRevealed,
  RetirementChanged,
  ConsentChanged,
  StandingAnswerSet,
];
