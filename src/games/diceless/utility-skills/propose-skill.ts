import {
  Choice,
  distinct,
  Flag,
  Id,
  Input,
  no,
  ofAnyCharacters,
  optional,
  Reason,
  thoseWho,
  type Trim,
  type Trimming,
  uphold,
} from '../../../engine/index.js';
import { isDead, skillPointsLeftOf } from '../character/character.js';
import { isAlive, theLiving } from '../character/living.js';
import { canThinkClearly } from '../character/sanity.js';
import { byItsPlayer, type DicelessCommand, ForCharacterInput, refuse, type Verdict } from '../command.js';
import { fightOf } from '../fight/lookups.js';
import { objectionToActing } from '../homebrew/conditions-in-force.js';
import type { DicelessState } from '../state.js';
import { UtilitySkillName } from './names.js';
import { utilitySkills } from './utility-skills.js';

@Input("Proposes a use of a utility skill for a GM to accept or deny. The proposal's id is the entry's.")
export class ProposeSkillInput extends ForCharacterInput {
  @Choice(UtilitySkillName, 'The skill.') skill!: UtilitySkillName;
  @Reason('What for.', optional) task?: string;
  @Id(
    'Who each pay for a further use, which lowers the threshold by 2. Anyone can be named again, the user too.',
    ofAnyCharacters,
  )
  helpers!: readonly string[];
  @Id("Whom it is contested against, or a Physician's patients.", ofAnyCharacters) targets!: readonly string[];
  @Flag("Whether to leave out a Hunter's trap, or the Sanity that Elder's wisdom restores.", no)
  contestOnly!: boolean;
}

const MOST_PATIENTS = 2;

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
    : objectionToActing(state, user, 'barsSkills');
}

export function refuseBadTargets(state: DicelessState, { character, skill, targets }: ProposeSkillInput): void {
  const named = theLiving(state, targets);
  if (skill !== 'PHYSICIAN') {
    if (targets.includes(character)) refuse('test.contest', "A character can't contest a skill against themselves.");
    return;
  }
  if (targets.length > MOST_PATIENTS) refuse('utility.physician', `One use tends ${MOST_PATIENTS} patients at most.`);
  const fighter = [state.characters.get(character), ...named].find(({ fight }) => fight !== null);
  if (fighter) refuse('utility.physician', `${fighter.sheet.name} is in a fight, and a physician works after one.`);
}

export const partiesTo = ({ character, helpers, targets }: ProposeSkillInput): string[] => [
  character,
  ...helpers,
  ...targets,
];

/** Whether each helper in turn can pay, after the user and those before them have. */
export function canHelpWith(state: DicelessState, { character, skill }: ProposeSkillInput): (id: string) => boolean {
  const uses = new Map([[character, 1]]);
  return (id) => {
    const due = (uses.get(id) ?? 0) + 1;
    uses.set(id, due);
    return !objectionToUser(state, id, skill, due);
  };
}

/** A use without the helpers and targets who can't take part. With no target left it would be another task, and is void. */
export function trimParties<Use extends ProposeSkillInput>(
  use: Use,
  trimming: Trimming<DicelessState, never>,
  canHelp?: (id: string) => boolean,
): Trim<Use> | undefined {
  const { state } = trimming;
  const isInReach = (id: string): boolean => isAlive(state, id) && !(use.skill === 'PHYSICIAN' && fightOf(state, id));
  const [helpers, targets] = [thoseWho(use.helpers, trimming, canHelp), thoseWho(use.targets, trimming, isInReach)];
  if (use.targets.length > 0 && targets.input.length === 0) return undefined;
  return {
    input: { ...use, helpers: helpers.input, targets: targets.input },
    leftOut: distinct([...helpers.leftOut, ...targets.leftOut]),
  };
}

export const proposeSkill: DicelessCommand<ProposeSkillInput> = {
  input: ProposeSkillInput,
  characters: partiesTo,
  authorize: byItsPlayer.authorize,
  checkOpenly: refuseBadTargets,
  isReadable: ({ character }, sight) => sight.sees('OWNER', character),
  decide(draft, input) {
    const { character, skill, task, helpers, targets, contestOnly } = input;
    // Helpers are checked only when the GM accepts: a refusal now would tell a player what is on their sheets.
    uphold(objectionToUser(draft.state, character, skill, 1));
    refuseBadTargets(draft.state, input);
    draft.emit({
      type: 'SkillProposed',
      rule: 'test.skill',
      proposal: draft.entry.id,
      character,
      skill,
      task,
      helpers,
      targets,
      contestOnly,
    });
  },
  trim: trimParties,
};
