import type { z } from 'zod';
import {
  type Audience,
  characterFields,
  characterRef,
  choice,
  decimal,
  entryRef,
  flag,
  listOf,
  reference,
  shape,
  type Sight,
  text,
  whole,
} from '../../../engine/index.js';
import { Deed, ReactionName, Severity, StandingAnswer } from '../enums.js';
import { guardOf } from '../fight/guard.js';
import { holdingFields, viewHoldings } from '../homebrew/view.js';
import { SpellName } from '../spells/names.js';
import type { DicelessState } from '../state.js';
import { attributesOf } from './attributes.js';
import {
  type Character,
  hpOf,
  isDead,
  permanentSanityOf,
  skillPointsLeftOf,
  spellsLeftOf,
  temporarySanityOf,
  witheringOf,
} from './character.js';
import { SanityBand, sanityBandOf } from './sanity.js';
import { warningsOn } from './sheet-rules.js';
import { Attributes, Sheet } from './sheet.js';

const Health = choice('Health', "What anyone can tell of a character's HP.", ['UNHURT', 'HURT', 'DOWN']);

const Wound = shape('Wound', 'HP that is missing.', {
  entry: entryRef('The entry in which it was lost.'),
  severity: Severity,
  withering: flag('Whether it came of withering.'),
  points: whole('How many HP.'),
  extraDays: decimal('How many days longer than a week it lasts, if it was prolonged.').optional(),
});

const Study = shape('Study', 'A major spell that is being memorised.', {
  learn: SpellName.describe('The new spell.'),
  forget: SpellName.describe('The spell that it replaces.').nullable(),
  minutesLeft: whole('On the game clock.'),
});

const Consent = shape('Consent', 'Consent that stands until it is withdrawn.', {
  deed: Deed,
  caster: characterRef('The only caster it is given to; null for anyone.').nullable(),
});

const ReactionHabit = shape('ReactionHabit', 'A standing answer to one reaction.', {
  reaction: ReactionName,
  answer: StandingAnswer,
});

const sheet = Sheet.shape;

export const DicelessCharacter = shape(
  'DicelessCharacter',
  'A character of the diceless game. What the viewer may not see is null.',
  {
    ...characterFields,
    ...Sheet.pick({
      concept: true,
      playerName: true,
      combatRating: true,
      equipment: true,
      weapon: true,
      heavyArmor: true,
      shield: true,
    }).shape,
    guard: whole('Guard as it stands: in a fight what is left of it, and otherwise CR plus wards.'),
    health: Health,
    dead: flag('Whether the character is dead.'),
    fight: reference('Fight', 'The fight that the character is in.').nullable(),
    retired: flag('Whether the character is left out of lists and prompts.'),
    restMinutesLeft: decimal('What is left of a rest that waits for a GM to move the clock.').nullable(),
    consents: listOf(Consent, 'What the character has consented to.'),
    hp: whole('HP as it stands.').nullable(),
    maxHp: sheet.maxHp.nullable(),
    withering: whole('The HP now missing through withering.').nullable(),
    wounds: listOf(Wound, 'The missing HP, oldest first.').nullable(),
    attributes: Attributes.describe('The six attributes, with any curse or blessing.').nullable(),
    magicalPotential: sheet.magicalPotential.nullable(),
    combatSkills: sheet.combatSkills.nullable(),
    majorSpells: sheet.majorSpells.nullable(),
    utilitySkills: sheet.utilitySkills.nullable(),
    notes: sheet.notes.nullable(),
    temporarySanity: whole('Sanity as it stands. It can be below 0.').nullable(),
    permanentSanity: whole('The ceiling of temporary Sanity.').nullable(),
    sanityBand: SanityBand.nullable(),
    adapted: flag('Whether the character has adapted to permanent Sanity 0.').nullable(),
    strainMinutesLeft: whole('What is left of a week of strain; 0 if there is none.').nullable(),
    spellsLeft: whole('Major spells left today.').nullable(),
    skillPointsLeft: whole('Uses of utility skills left today.').nullable(),
    escapeSpent: flag('Whether Escape artist has been used today.').nullable(),
    study: Study.nullable(),
    sheet: Sheet.describe('The sheet as it is written.').nullable(),
    warnings: listOf(text('A warning.'), 'Skills and spells that the sheet is still due.').nullable(),
    standingAnswers: listOf(ReactionHabit, 'The reactions that are answered in advance.').nullable(),
    ...holdingFields,
  },
);

function healthOf(character: Character): z.infer<typeof Health> {
  const hp = hpOf(character);
  if (hp === 0) return 'DOWN';
  return hp < character.sheet.maxHp + character.rageHp ? 'HURT' : 'UNHURT';
}

export function viewCharacter(
  state: DicelessState,
  id: string,
  sight: Sight,
): z.infer<typeof DicelessCharacter> | undefined {
  const character = state.characters.find(id);
  if (!character || !sight.knowsOf(id)) return undefined;
  const shownTo = (audience: Audience) => {
    const isShown = sight.sees(audience, id);
    return <Value>(value: Value): Value | null => (isShown ? value : null);
  };
  const [ofHealth, ofSheet, ofOwner] = [shownTo('HEALTH'), shownTo('SHEET'), shownTo('OWNER')];
  const { sheet, study, strainEndsAt } = character;
  return {
    id,
    ruleset: 'DICELESS',
    name: sheet.name,
    kind: sheet.kind,
    owner: sheet.owner,
    hidden: character.hidden,
    concept: sheet.concept,
    playerName: sheet.playerName,
    combatRating: sheet.combatRating,
    equipment: sheet.equipment,
    weapon: sheet.weapon,
    heavyArmor: sheet.heavyArmor,
    shield: sheet.shield,
    guard: guardOf(state, character),
    health: healthOf(character),
    dead: isDead(character),
    fight: character.fight,
    retired: character.retired,
    restMinutesLeft: character.rest && character.rest.endsAt - state.clock,
    consents: character.consents
      .filter(({ caster }) => caster === undefined || sight.knowsOf(caster))
      .map(({ deed, caster }) => ({ deed, caster: caster ?? null })),
    hp: ofHealth(hpOf(character)),
    maxHp: ofHealth(sheet.maxHp),
    withering: ofHealth(witheringOf(character)),
    wounds: ofHealth(character.wounds.map(({ takenAt, ...wound }) => wound)),
    attributes: ofSheet(attributesOf(state, character)),
    magicalPotential: ofSheet(sheet.magicalPotential),
    combatSkills: ofSheet(sheet.combatSkills),
    majorSpells: ofSheet(sheet.majorSpells),
    utilitySkills: ofSheet(sheet.utilitySkills),
    notes: ofSheet(sheet.notes),
    temporarySanity: ofSheet(temporarySanityOf(character)),
    permanentSanity: ofSheet(permanentSanityOf(character)),
    sanityBand: ofSheet(sanityBandOf(character)),
    adapted: ofSheet(character.adapted),
    strainMinutesLeft: ofSheet(strainEndsAt === null ? 0 : strainEndsAt - state.clock),
    spellsLeft: ofSheet(spellsLeftOf(character)),
    skillPointsLeft: ofSheet(skillPointsLeftOf(character)),
    escapeSpent: ofSheet(character.escapeSpent),
    study: ofSheet(
      study && { learn: study.learn, forget: study.forget ?? null, minutesLeft: study.endsAt - state.clock },
    ),
    sheet: ofSheet(sheet),
    warnings: ofSheet(warningsOn(sheet)),
    standingAnswers: ofOwner(
      ReactionName.options.flatMap((reaction) => {
        const answer = character.standingAnswers[reaction];
        return answer ? [{ reaction, answer }] : [];
      }),
    ),
    ...viewHoldings(state, character, sight),
  };
}
