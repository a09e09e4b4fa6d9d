import {
  authorizeRoll,
  authorizeTypedIn,
  gmOnly,
  isSameName,
  reckoned,
  requireGm,
  sheetOf,
  spelledOut,
} from '../../engine/index.js';
import { dice, type Die, type Face, faceInWords, roll } from './die.js';
import type { SkillDieCommand } from './events.js';
import { isImpossible, judgeTest, passes, testOdds, totalOf } from './judge.js';
import { refuse } from './rule-texts.js';
import { ratingOf, type Skill } from './sheet.js';

export interface Attempt {
  readonly character: string;
  readonly skill: Skill;
  readonly secret: boolean;
}

export interface Test extends Attempt {
  readonly difficulty: number;
  readonly longShot: boolean;
  readonly openThreshold?: boolean;
  readonly face?: Face;
}

export function requireOnDie(die: Die, face: Face | undefined): void {
  if (face !== undefined && !dice[die].faces.includes(face))
    refuse('skill-die.die', `The ${dice[die].name} can't show ${faceInWords(face)}.`);
}

export const test: SkillDieCommand<Test> = {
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
};

const waived = {
  characters: ({ character }: Omit<Attempt, 'skill'>): string[] => [character],
  authorize: gmOnly('let a test pass with no roll'),
  isReadable: ({ secret }: Omit<Attempt, 'skill'>): boolean => !secret,
};

export const trivialTest: SkillDieCommand<Attempt> = {
  ...waived,
  decide(draft, { character, skill, secret }) {
    draft.emit({ type: 'SkillDieTestWaived', rule: 'skill-die.trivial', character, skill, secret });
  },
};

export interface ExpertAnswer extends Omit<Attempt, 'skill'> {
  readonly expertise: string;
}

export const useExpertise: SkillDieCommand<ExpertAnswer> = {
  ...waived,
  decide(draft, { character, expertise: asked, secret }) {
    const sheet = sheetOf(draft.state, character);
    const expertise = sheet.expertise.find((area) => isSameName(area, asked));
    if (expertise === undefined) refuse('skill-die.expertise', `${sheet.name} is no expert in "${asked}".`);
    const rule = 'skill-die.expertise';
    draft.emit({ type: 'SkillDieTestWaived', rule, character, skill: 'KNOWLEDGE', expertise, secret });
  },
};
