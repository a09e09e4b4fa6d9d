import {
  Choice,
  clamp,
  counted,
  extrasIn,
  Flag,
  gmOnly,
  Input,
  optional,
  Reason,
  type Trim,
  trimExtras,
  type Trimming,
  Whole,
} from '../../../engine/index.js';
import {
  type Character,
  excessWoundsOf,
  hpOf,
  permanentSanityOf,
  pointsOf,
  skillPointsLeftOf,
  spellsLeftOf,
} from '../character/character.js';
import { alive } from '../character/living.js';
import { capSanity, losePermanentSanity, restoreSanity } from '../character/sanity.js';
import { curableWounds, firstPoints, harm, heal, newestFirst } from '../character/wounds.js';
import { type DicelessCommand, type DicelessDraft, ForCharacterInput, refuse } from '../command.js';
import { Severity } from '../enums.js';
import { fighterOnTurn } from '../fight/declare.js';
import { shiftGuard } from '../fight/guard.js';
import { fightOf } from '../fight/lookups.js';
import type { DicelessState } from '../state.js';

@Input('Records a ruling on one character. Each number is a signed change, which stops at its bounds. For GMs only.')
export class AdjudicateInput extends ForCharacterInput {
  @Reason("Why. The character's player sees it.") reason!: string;
  @Whole('The turn that it is meant for. If the fight is on another, it is refused.', { optional: true, min: 0 })
  turn?: number;
  @Flag("Voids the fighter's action this turn, whether or not they have declared it. A skill stays spent.", optional)
  voidAction?: boolean;
  @Flag("Makes the character's spell fail at no cost: this turn's in a fight, and otherwise their next.", optional)
  failSpell?: boolean;
  @Whole('HP.', optional) hp?: number;
  @Choice(Severity, 'Which kind of wound the change in HP makes or closes. By default a loss is serious.', optional)
  severity?: Severity;
  @Whole('Withering, which takes or gives back as much HP.', optional) withering?: number;
  @Whole('How many wounds become permanent.', { optional: true, min: 1 }) permanentWounds?: number;
  @Whole("A fighter's Guard.", optional) guard?: number;
  @Whole('Temporary Sanity.', optional) temporarySanity?: number;
  @Whole('Permanent Sanity. This is how it is regained.', optional) permanentSanity?: number;
  @Flag('Whether the character has adapted to permanent Sanity 0, and can use skills again.', optional)
  adapted?: boolean;
  @Whole("Today's major spells.", optional) spellsLeft?: number;
  @Whole("Today's skill points.", optional) skillPointsLeft?: number;
  @Flag('Whether Escape artist counts as used today.', optional) escapeSpent?: boolean;
}

const rule = 'gm.ruling';

/** Whether the ruling is about one turn of a fight, and not about the character wherever they are. */
function isOnTheTurn(
  state: DicelessState,
  { character, turn, voidAction, failSpell, guard }: AdjudicateInput,
): boolean {
  return [voidAction, guard, turn !== undefined, failSpell && fightOf(state, character)].some(Boolean);
}

function ruleOnTheTurn(draft: DicelessDraft, ruling: AdjudicateInput): void {
  const { character, turn, voidAction, failSpell, guard } = ruling;
  const fight = isOnTheTurn(draft.state, ruling) ? fighterOnTurn(draft.state, character, turn).fight.id : undefined;
  if (voidAction && fight !== undefined) draft.emit({ type: 'ActionVoided', rule, fight, character });
  if (failSpell) draft.emit({ type: 'SpellVetoed', rule: 'magic.veto', character, fight });
  if (guard) shiftGuard(draft, character, guard, rule);
}

function ruleOnWounds(
  draft: DicelessDraft,
  { character: id, hp = 0, severity, withering = 0, permanentWounds = 0 }: AdjudicateInput,
): void {
  const current = (): Character => draft.state.characters.get(id);
  const cure = { rule, remedy: 'RULING' } as const;
  if (withering > 0) harm(draft, id, withering, { rule, cause: 'WITHERING' });
  if (withering < 0)
    heal(
      draft,
      id,
      newestFirst(current(), ['SERIOUS', 'PERMANENT']).filter((wound) => wound.withering),
      cure,
      -withering,
    );
  if (hp < 0) harm(draft, id, -hp, { rule, cause: 'RULING', severity });
  if (hp > 0) {
    // The ruling says how much HP comes back, so wounds beyond the maximum close as well.
    const excess = hpOf(current()) > 0 ? 0 : excessWoundsOf(current());
    heal(
      draft,
      id,
      newestFirst(current(), severity ? [severity] : ['SERIOUS', 'BLUNT', 'PERMANENT']),
      cure,
      hp + excess,
    );
  }
  if (permanentWounds > pointsOf(curableWounds(current())))
    refuse('wounds.permanent', `${current().sheet.name} hasn't that many wounds.`);
  for (const wound of firstPoints(curableWounds(current()), permanentWounds)) {
    draft.emit({ type: 'WoundMadePermanent', rule: 'wounds.permanent', character: id, ...wound });
  }
}

function ruleOnSanity(
  draft: DicelessDraft,
  { character, temporarySanity = 0, permanentSanity = 0, adapted }: AdjudicateInput,
): void {
  if (permanentSanity > 0)
    draft.emit({ type: 'PermanentSanityRegained', rule: 'sanity.ceiling', character, points: permanentSanity });
  if (permanentSanity < 0) losePermanentSanity(draft, character, rule, -permanentSanity);
  if (temporarySanity > 0) restoreSanity(draft, character, rule, temporarySanity);
  if (temporarySanity < 0) draft.emit({ type: 'SanityLost', rule, character, points: -temporarySanity });
  capSanity(draft, character);
  if (adapted === undefined) return;
  if (adapted && permanentSanityOf(draft.state.characters.get(character)) > 0) {
    refuse('sanity.adaptation', 'Only a character at permanent Sanity 0 has anything to adapt to.');
  }
  draft.emit({ type: 'AdaptationRuled', rule: 'sanity.adaptation', character, adapted });
}

function ruleOnDailyUses(
  draft: DicelessDraft,
  { character: id, spellsLeft = 0, skillPointsLeft = 0, escapeSpent }: AdjudicateInput,
): void {
  const character = draft.state.characters.get(id);
  const spells = clamp(spellsLeft, 0 - spellsLeftOf(character), character.spellsSpent);
  const skillPoints = clamp(skillPointsLeft, 0 - skillPointsLeftOf(character), character.skillPointsSpent);
  const escape = escapeSpent === undefined ? undefined : !escapeSpent;
  if (spells !== 0 || skillPoints !== 0 || escape !== undefined)
    draft.emit({ type: 'DailyUsesChanged', rule, character: id, spells, skillPoints, escape });
}

function changesAnything({
  reason,
  character,
  turn,
  severity,
  adapted,
  escapeSpent,
  ...changes
}: AdjudicateInput): boolean {
  return (adapted ?? escapeSpent) !== undefined || Object.values(changes).some(Boolean);
}

/** What can be illegal in a ruling. All else stops at its bounds. */
const REFUSABLE = {
  turn: 'its place in the turn',
  voidAction: 'the lost action',
  failSpell: 'the failed spell',
  guard: 'the change of Guard',
  permanentWounds: 'the permanent wounds',
  adapted: 'the adaptation',
};

/** As many of the wounds become permanent as there now are. */
function withFewerScars(
  ruling: AdjudicateInput,
  trimming: Trimming<DicelessState, AdjudicateInput>,
): Trim<AdjudicateInput> | undefined {
  const { permanentWounds: ruled = 0 } = ruling;
  let [most, tooMany] = [0, ruled];
  while (tooMany - most > 1) {
    const permanentWounds = Math.floor((most + tooMany) / 2);
    if (trimming.allows({ ...ruling, permanentWounds })) most = permanentWounds;
    else tooMany = permanentWounds;
  }
  const leftOut = [counted(ruled - most, 'permanent wound')];
  return most > 0 ? { input: { ...ruling, permanentWounds: most }, leftOut } : undefined;
}

export const adjudicate: DicelessCommand<AdjudicateInput> = {
  input: AdjudicateInput,
  unplaced: ({ turn, ...input }) => input,
  isAside: true,
  characters: ({ character }) => [character],
  authorize: gmOnly('make a ruling'),
  // A veto of a turn's spell must not become one of the next spell, if its fighter is now out of the fight.
  placing: (state, ruling) =>
    isOnTheTurn(state, ruling) || ruling.failSpell
      ? { fight: fightOf(state, ruling.character)?.id, part: 'ANY', turn: ruling.turn }
      : undefined,
  checkOpenly: (state, { character }) => alive(state, character),
  isReadable: ({ character, failSpell }, sight) => !failSpell && sight.sees('OWNER', character),
  decide(draft, ruling) {
    const { character, reason } = ruling;
    alive(draft.state, character);
    if (!changesAnything(ruling)) refuse(rule, 'Say what the ruling changes.');
    draft.emit({ type: 'RulingMade', rule, character, reason });
    ruleOnTheTurn(draft, ruling);
    ruleOnWounds(draft, ruling);
    ruleOnSanity(draft, ruling);
    ruleOnDailyUses(draft, ruling);
  },
  trim: (ruling, trimming) =>
    withFewerScars(ruling, trimming) ?? trimExtras(ruling, trimming, extrasIn(ruling, REFUSABLE)),
};
