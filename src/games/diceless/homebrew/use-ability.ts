import { forbid, Id, Input, uphold } from '../../../engine/index.js';
import { alive } from '../character/living.js';
import { byItsPlayer, type DicelessCommand, ForCharacterInput, refuse } from '../command.js';
import { breakOffRest } from '../rest/resting.js';
import type { DicelessState } from '../state.js';
import { abilityFields } from './ability-fields.js';
import { sourceFor, spendAbility } from './ability-sources.js';
import { aimedElsewhere, trimTargets } from './correct-use.js';
import type { EffectStep } from './effects/effect-kind.js';
import { hindersTargets } from './effects/reach.js';
import type { AbilityUse } from './holdings.js';
import { objectionToReach, objectionToUse } from './legal-uses.js';
import { unleash, workStep } from './workings.js';

@Input("Uses an ability outside a fight. A player's may harm or hinder only their own characters.")
export class UseAbilityInput extends ForCharacterInput implements AbilityUse {
  @Id("The ability: the character's own, or that of an item which they carry.") ability!: string;
  @abilityFields.targets targets?: readonly string[];
  @abilityFields.item item?: string;
}

const STEPS: readonly EffectStep[] = ['GAINS', 'HITS', 'EFFECTS'];

function refuseOutOfReach(state: DicelessState, { character, targets = [] }: UseAbilityInput): void {
  const user = alive(state, character);
  if (user.fight !== null)
    refuse('fight.declaration', `${user.sheet.name} is in a fight, where an ability is declared as the turn's action.`);
  uphold(objectionToReach(state, user, targets));
}

export const useAbility: DicelessCommand<UseAbilityInput> = {
  input: UseAbilityInput,
  characters: ({ character, targets = [] }) => [character, ...targets],
  authorize(state, use, actor) {
    byItsPlayer.authorize(state, use, actor);
    if (actor.role === 'GM') return;
    const source = sourceFor(state, state.characters.get(use.character), use);
    const other = use.targets?.map((id) => state.characters.get(id).sheet).find(({ owner }) => owner !== actor.id);
    if (source && other && hindersTargets(state.homebrew, source.ability))
      forbid(
        `${source.ability.name} would harm or hinder ${other.name}. Outside a fight, that is for a GM to give.`,
        'homebrew.abilities',
      );
  },
  checkOpenly: refuseOutOfReach,
  isReadable: ({ character }, sight) => sight.knowsOf(character),
  decide(draft, use) {
    const { character } = use;
    refuseOutOfReach(draft.state, use);
    uphold(objectionToUse(draft.state, draft.state.characters.get(character), use));
    spendAbility(draft, character, use);
    breakOffRest(draft, character);
    const workings = unleash(draft, character, use, () => true);
    for (const step of STEPS) workStep(draft, workings, step);
  },
  trim: trimTargets,
  corrections(use, told) {
    const others = [...told.state.characters].filter(({ fight }) => fight === null).map(({ id }) => id);
    return aimedElsewhere(use, others, told);
  },
};
