import { clamp, distinct, gmOnly, Input, optional, uphold, Whole } from '../../../engine/index.js';
import { scoreOf } from '../character/attributes.js';
import { restoreSanity } from '../character/sanity.js';
import { curableWounds, harm, heal } from '../character/wounds.js';
import { type DicelessCommand, type DicelessDraft, refuse } from '../command.js';
import type { SkillOutcome } from '../enums.js';
import { breakOffRest } from '../rest/resting.js';
import {
  canHelpWith,
  objectionToUser,
  partiesTo,
  ProposeSkillInput,
  refuseBadTargets,
  trimParties,
} from './propose-skill.js';
import { utilitySkills } from './utility-skills.js';

export const THRESHOLD = "What the skill's attribute must meet, which only GMs see. A free task has none.";

@Input('Settles a use of a utility skill at once. For GMs only: a player proposes one.')
export class UseSkillInput extends ProposeSkillInput {
  @Whole(THRESHOLD, optional) threshold?: number;
}

const TEAMWORK = 2;
const MARGIN_A_DEGREE = 2;
const DEGREES: readonly SkillOutcome[] = ['FAILURE', 'MINOR', 'MODERATE', 'MAJOR'];

function tend(draft: DicelessDraft, physician: string, id: string): void {
  const patient = draft.state.characters.get(id);
  if (!patient.tended)
    heal(draft, id, curableWounds(patient), { rule: 'utility.physician', remedy: 'PHYSICIAN', by: physician }, 1);
}

function winContest(draft: DicelessDraft, { character, skill }: UseSkillInput, target: string, degree: number): void {
  if (skill === 'ELDERS_WISDOM') restoreSanity(draft, target, 'utility.elders-wisdom', degree);
  if (skill === 'HUNTERS_INSTINCTS')
    harm(draft, target, degree, { rule: 'utility.hunters-instincts', cause: 'TRAP', by: character });
}

export function resolveSkillUse(draft: DicelessDraft, use: UseSkillInput): void {
  const { state } = draft;
  const { character, skill, task, threshold, helpers, targets } = use;
  const payers = [character, ...helpers];
  for (const payer of distinct(payers))
    uphold(objectionToUser(state, payer, skill, payers.filter((other) => other === payer).length));
  if (helpers.length > 0 && threshold === undefined)
    refuse('test.threshold', 'Helpers lower a threshold, and this task has none.');
  refuseBadTargets(state, use);

  const { rule, attribute } = utilitySkills[skill];
  const score = scoreOf(state, character, attribute);
  const isMet = threshold === undefined || score >= threshold - TEAMWORK * helpers.length;
  const used = { type: 'SkillUsed', rule, character, skill, task, helpers, threshold } as const;
  for (const payer of payers) {
    breakOffRest(draft, payer);
    draft.emit({ type: 'SkillPointSpent', rule: 'test.skill', character: payer });
  }

  if (skill === 'PHYSICIAN' || targets.length === 0) {
    draft.emit({ ...used, outcome: isMet ? 'SUCCESS' : 'FAILURE' });
    for (const patient of isMet ? targets : []) tend(draft, character, patient);
    return;
  }
  for (const target of targets) {
    const degree = isMet
      ? clamp(Math.floor((score - scoreOf(state, target, 'WIS')) / MARGIN_A_DEGREE), 0, DEGREES.length - 1)
      : 0;
    draft.emit({ ...used, target, outcome: DEGREES[degree] ?? 'FAILURE' });
    if (!use.contestOnly) winContest(draft, use, target, degree);
  }
}

export const useSkill: DicelessCommand<UseSkillInput> = {
  input: UseSkillInput,
  characters: partiesTo,
  authorize: gmOnly('settle a use of a skill. A player proposes one with proposeSkill'),
  checkOpenly: refuseBadTargets,
  isReadable: ({ threshold }) => threshold === undefined,
  decide: resolveSkillUse,
  trim: (use, trimming) => trimParties(use, trimming, canHelpWith(trimming.state, use)),
};
