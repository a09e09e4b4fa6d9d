import type { Ruleset } from '../generated/graphql.js';
import { useCampaign } from './campaign.js';

/** Which of a game's commands the console keeps within one click. The rest are under "All commands". */
export interface Game {
  readonly name: string;
  readonly create: string;
  readonly edit: string;
  readonly reveal: string;
  readonly onTable: readonly string[];
  readonly onSheet: readonly string[];
  /** The numbers that are drawn over the campaign. */
  readonly charted: string[];
}

const SKILL_DIE_TESTS = ['skillDieTest', 'skillDieOpposedTest', 'skillDieTrivialTest', 'skillDieUseExpertise'];
const POOL_CHECKS = ['dicePoolCheck', 'dicePoolResistedCheck', 'dicePoolProlongedCheck', 'dicePoolTrivialAction'];
const CHALLENGES = ['d10LarpStaticChallenge', 'd10LarpOpposedChallenge', 'd10LarpContestedChallenge'];

export const GAMES: Readonly<Record<Ruleset, Game>> = {
  DICELESS: {
    name: 'Diceless',
    create: 'createDicelessCharacter',
    edit: 'editSheet',
    reveal: 'revealCharacter',
    onTable: ['startFight', 'adjudicate', 'useSkill', 'proposeSkill', 'castSpell', 'rest', 'loseSanity'],
    onSheet: ['adjudicate', 'useSkill', 'proposeSkill', 'castSpell'],
    charted: ['hp', 'maxHp', 'guard', 'temporarySanity', 'permanentSanity'],
  },
  SKILL_DIE: {
    name: 'Skill die',
    create: 'createSkillDieCharacter',
    edit: 'skillDieEditSheet',
    reveal: 'skillDieRevealCharacter',
    onTable: SKILL_DIE_TESTS,
    onSheet: SKILL_DIE_TESTS,
    charted: [],
  },
  DICE_POOL: {
    name: 'Dice pool',
    create: 'createDicePoolCharacter',
    edit: 'dicePoolEditSheet',
    reveal: 'dicePoolRevealCharacter',
    onTable: POOL_CHECKS,
    onSheet: POOL_CHECKS,
    charted: [],
  },
  D10_LARP: {
    name: 'd10 LARP',
    create: 'createD10LarpCharacter',
    edit: 'd10LarpEditSheet',
    reveal: 'd10LarpRevealCharacter',
    onTable: [...CHALLENGES, 'd10LarpBeginRound', 'd10LarpAdjudicate'],
    onSheet: [...CHALLENGES, 'd10LarpAdjudicate'],
    charted: ['damage', 'aggravatedDamage', 'willpowerLeft'],
  },
};

export function useGame(): Game {
  const { ruleset, isGm } = useCampaign();
  const game = GAMES[ruleset];
  // A GM has nobody to ask.
  const offered = (commands: readonly string[]): string[] =>
    commands.filter((name) => !isGm || name !== 'proposeSkill');
  return { ...game, onTable: offered(game.onTable), onSheet: offered(game.onSheet) };
}

/** Fills in who acts, wherever a command has them. A form ignores the fields that it lacks. */
export const actingAs = (character: string | undefined): Readonly<Record<string, unknown>> =>
  character === undefined ? {} : { character, characters: [character], attacker: { character } };
