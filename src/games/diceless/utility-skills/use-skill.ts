import { clamp, distinct, gmOnly, uphold } from '../../../engine/index.js';
import { isDead, skillPointsLeftOf } from '../character/character.js';
import { theLiving } from '../character/fates.js';
import { canThinkClearly, restoreSanity } from '../character/sanity.js';
import { ATTRIBUTE_KEYS } from '../character/sheet.js';
import { curableWounds, harm, heal } from '../character/wounds.js';
import { type DicelessCommand, type DicelessDraft, refuse, type Verdict } from '../command.js';
import { attributesOf } from '../effects/effect.js';
import type { DicelessState } from '../state.js';
import type { Attribute, SkillOutcome, UtilitySkillName } from '../words.js';
import type { Proposal } from './events.js';
import { utilitySkills } from './utility-skills.js';

export interface SkillUse extends Omit<Proposal, 'id'> {
  readonly threshold?: number;
}

const TEAMWORK = 2;
const MARGIN_A_DEGREE = 2;
const DEGREES: readonly SkillOutcome[] = ['FAILURE', 'MINOR', 'MODERATE', 'MAJOR'];
const MOST_PATIENTS = 2;

export const scoreOf = (state: DicelessState, character: string, attribute: Attribute): number =>
  attributesOf(state, state.characters.get(character))[ATTRIBUTE_KEYS[attribute]];

export function objectionToUser(state: DicelessState, id: string, skill: UtilitySkillName, uses: number): Verdict {
  const user = state.characters.get(id);
  const { name } = user.sheet;
  if (isDead(user)) return { rule: 'wounds.death', message: `${name} is dead.` };
  if (!user.sheet.utilitySkills.includes(skill))
    return { rule: 'test.skill', message: `${name} doesn't know ${utilitySkills[skill].name}.` };
  if (!canThinkClearly(user))
    return { rule: 'sanity.derangement', message: `${name} is too deranged to use a utility skill.` };
  return skillPointsLeftOf(user) < uses
    ? { rule: 'test.skill', message: `${name} has too few skill points left today.` }
    : undefined;
}

export function refuseBadTargets(state: DicelessState, { character, skill, targets }: SkillUse): void {
  const named = theLiving(state, targets);
  if (skill !== 'PHYSICIAN') {
    if (targets.includes(character)) refuse('test.contest', "A character can't contest a skill against themselves.");
    return;
  }
  if (targets.length > MOST_PATIENTS) refuse('utility.physician', `One use tends ${MOST_PATIENTS} patients at most.`);
  const fighter = [state.characters.get(character), ...named].find(({ fight }) => fight !== null);
  if (fighter) refuse('utility.physician', `${fighter.sheet.name} is in a fight, and a physician works after one.`);
}

function tend(draft: DicelessDraft, physician: string, id: string): void {
  const patient = draft.state.characters.get(id);
  if (!patient.tended)
    heal(draft, id, curableWounds(patient), { rule: 'utility.physician', remedy: 'PHYSICIAN', by: physician }, 1);
}

function winContest(draft: DicelessDraft, { character, skill }: SkillUse, target: string, degree: number): void {
  if (skill === 'ELDERS_WISDOM') restoreSanity(draft, target, 'utility.elders-wisdom', degree);
  if (skill === 'HUNTERS_INSTINCTS')
    harm(draft, target, degree, { rule: 'utility.hunters-instincts', cause: 'TRAP', by: character });
}

export function attempt(draft: DicelessDraft, use: SkillUse): void {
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
  for (const payer of payers) draft.emit({ type: 'SkillPointSpent', rule: 'test.skill', character: payer });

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

export const partiesTo = ({ character, helpers, targets }: SkillUse): string[] => [character, ...helpers, ...targets];

export const useSkill: DicelessCommand<SkillUse> = {
  characters: partiesTo,
  authorize: gmOnly('settle a use of a skill. A player proposes one with proposeSkill'),
  checkOpenly: refuseBadTargets,
  isReadable: ({ threshold }) => threshold === undefined,
  decide: attempt,
};
