import {
  authorizeRoll,
  authorizeTypedIn,
  CharacterInput,
  Choice,
  extrasIn,
  Flag,
  gmOnly,
  Input,
  isSameName,
  no,
  OpenThreshold,
  optional,
  reckoned,
  requireGm,
  Secret,
  sheetOf,
  spelledOut,
  Text,
  trimExtras,
  type Trimming,
  TYPED_IN,
  Whole,
} from '../../engine/index.js';
import { dice, type Die, Face, faceInWords, roll } from './die.js';
import type { SkillDieCommand } from './events.js';
import { isImpossible, judgeTest, passes, testOdds, totalOf } from './judge.js';
import { refuse } from './rule-texts.js';
import { ratingOf, Skill } from './sheet.js';

export const difficulties = { min: 1, max: 10 } as const;

@Input('Who tries, and with which skill.')
export class SkillDieAttemptInput extends CharacterInput {
  @Choice(Skill, 'The skill.') skill!: Skill;
  @Secret() secret!: boolean;
}

export function requireOnDie(die: Die, face: Face | undefined): void {
  if (face !== undefined && !dice[die].faces.includes(face))
    refuse('skill-die.die', `The ${dice[die].name} can't show ${faceInWords(face)}.`);
}

/** A face that was typed in is left out if the die no longer has it, and the entry's own die falls in its place. */
export const realDieOf = (trimming: Trimming<unknown, never>, character: string): string =>
  `${trimming.nameOf(character)}'s real die`;

@Input('Rolls the die and adds a skill, against a difficulty. A dry run gives the odds.')
class SkillDieTestInput extends SkillDieAttemptInput {
  @Whole('The total that is needed.', difficulties) difficulty!: number;
  @Flag('Allows a test that no number could pass. For GMs only.', no) longShot!: boolean;
  @OpenThreshold() openThreshold?: boolean;
  @Choice(Face, `The face of a real die. ${TYPED_IN}`, optional) face?: Face;
}

export const simpleTest: SkillDieCommand<SkillDieTestInput> = {
  input: SkillDieTestInput,
  characters: ({ character }) => [character],
  complete: (input, { amends }, _state, actor) => ({
    ...input,
    openThreshold: input.openThreshold ?? amends?.openThreshold ?? actor.role !== 'GM',
    face: input.face ?? amends?.face,
  }),
  authorize(state, { character, secret, longShot, face }, actor) {
    authorizeRoll(state, actor, character, secret);
    authorizeTypedIn(state, actor, character, face);
    if (longShot) requireGm(actor, 'allow a long shot');
  },
  isReadable: ({ character, secret, openThreshold = false }, sight) =>
    !secret && openThreshold && sight.sees('SHEET', character),
  decide(draft, { character, skill, difficulty, longShot, secret, openThreshold = false, face: typed }) {
    const { die } = draft.state.houseRules;
    const sheet = sheetOf(draft.state, character);
    const rating = ratingOf(sheet, skill);
    const isOutOfReach = isImpossible(die, rating, difficulty);
    if (isOutOfReach && !longShot) {
      const rated = `${sheet.name}'s ${spelledOut(skill)} of ${rating}`;
      refuse('skill-die.impossible', `No number takes ${rated} to ${difficulty}. A GM can allow it as a long shot.`);
    }
    requireOnDie(die, typed);
    const odds = testOdds(die, rating, difficulty);
    const { seed } = draft.entry;
    if (seed === undefined) {
      draft.emit(reckoned({ character, openThreshold, odds }));
      return;
    }
    const face = typed ?? roll(die, seed, 'character');
    const outcome = judgeTest(face, rating, difficulty);
    draft.emit({
      type: 'SkillDieTested',
      rule: 'skill-die.simple-test',
      character,
      skill,
      die,
      face,
      outcome,
      success: passes(outcome),
      typedIn: typed !== undefined,
      secret,
      openThreshold,
      rating,
      total: totalOf(face, rating),
      difficulty,
      longShot: isOutOfReach,
      odds,
    });
  },
  trim: (input, trimming) =>
    trimExtras(input, trimming, extrasIn(input, { face: realDieOf(trimming, input.character) })),
};

const waived = {
  characters: ({ character }: CharacterInput): string[] => [character],
  authorize: gmOnly('let a test pass with no roll'),
  isReadable: ({ secret }: { secret: boolean }): boolean => !secret,
};

@Input('Lets a character pass a test that nobody should fail, with no roll. For GMs only.')
class SkillDieTrivialTestInput extends SkillDieAttemptInput {}

export const trivialTest: SkillDieCommand<SkillDieTrivialTestInput> = {
  input: SkillDieTrivialTestInput,
  ...waived,
  decide(draft, { character, skill, secret }) {
    draft.emit({ type: 'SkillDieTestWaived', rule: 'skill-die.trivial', character, skill, secret });
  },
};

@Input('Lets an area of expertise answer a question with no roll. For GMs only.')
class SkillDieUseExpertiseInput extends CharacterInput {
  @Text("One of the areas on the character's sheet.") expertise!: string;
  @Secret() secret!: boolean;
}

export const useExpertise: SkillDieCommand<SkillDieUseExpertiseInput> = {
  input: SkillDieUseExpertiseInput,
  ...waived,
  decide(draft, { character, expertise: asked, secret }) {
    const sheet = sheetOf(draft.state, character);
    const expertise = sheet.expertise.find((area) => isSameName(area, asked));
    if (expertise === undefined) refuse('skill-die.expertise', `${sheet.name} is no expert in "${asked}".`);
    const rule = 'skill-die.expertise';
    draft.emit({ type: 'SkillDieTestWaived', rule, character, skill: 'KNOWLEDGE', expertise, secret });
  },
};
