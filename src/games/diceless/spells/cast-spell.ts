import {
  firstAllowed,
  forPart,
  Input,
  Nested,
  optional,
  present,
  requireControl,
  uphold,
  within,
} from '../../../engine/index.js';
import { type DicelessCommand, type DicelessDraft, ForCharacterInput, refuse } from '../command.js';
import { breakOffRest } from '../rest/resting.js';
import type { DicelessState } from '../state.js';
import type { CastAttempt } from './cast.js';
import { powerOf } from './casting.js';
import { failing, recast } from './correct-casting.js';
import { cancelSpell, counterspell, objectionToCounter } from './counter.js';
import { majorSpells } from './index.js';
import { objectionToCast } from './legal-casts.js';
import { failSpell, payFor } from './payment.js';
import {
  authorizeCast,
  charactersInCasting,
  completeCasting,
  CounterspellInput,
  isOpenCasting,
  requireWillingTargets,
  SpellInput,
} from './spell-input.js';
import { trimCasting, trimCounter } from './trim-casting.js';
import { liftVeto } from './veto.js';

@Input('Casts a major spell outside a fight.')
export class CastSpellInput extends ForCharacterInput {
  @Nested(SpellInput, 'The spell.') spell!: SpellInput;
  @Nested(CounterspellInput, 'Who counters it with Chaos. It takes someone who may act for both casters.', optional)
  counteredBy?: CounterspellInput;
}

function refuseInAFight(state: DicelessState, caster: string): void {
  const { fight, sheet } = state.characters.get(caster);
  if (fight !== null)
    refuse('fight.declaration', `${sheet.name} is in a fight, where a spell is declared as the turn's action.`);
}

function castOrFail(draft: DicelessDraft, attempt: CastAttempt): boolean {
  breakOffRest(draft, attempt.caster);
  return liftVeto(draft, attempt.caster) ? failSpell(draft, attempt, 'VETO') : payFor(draft, attempt);
}

function chaosAgainst(
  state: DicelessState,
  { character, spell, counteredBy }: CastSpellInput,
): CastAttempt | undefined {
  if (!counteredBy) return undefined;
  if (counteredBy.character === character) refuse('spell.chaos', "A caster can't counter their own spell.");
  refuseInAFight(state, counteredBy.character);
  const { character: caster, power = powerOf(spell), channel, source } = counteredBy;
  const chaos = { caster, spell: counterspell({ power, channel, source }) };
  uphold(objectionToCounter(state, chaos, spell));
  return chaos;
}

export const castSpell: DicelessCommand<CastSpellInput> = {
  input: CastSpellInput,
  characters: ({ character, spell, counteredBy }) => [
    ...present(character, counteredBy?.character),
    ...charactersInCasting(spell),
    ...(counteredBy?.channel ?? []).map((donor) => donor.character),
  ],
  complete: (input) => ({ ...input, spell: completeCasting(input.character, input.spell) }),
  authorize(state, { character, spell, counteredBy }, actor) {
    for (const caster of present(character, counteredBy?.character))
      requireControl(actor, state.characters.get(caster).sheet);
    authorizeCast(state, character, spell, actor);
  },
  checkOpenly(state, { character, spell }, actor) {
    requireWillingTargets(state, character, spell, actor);
    refuseInAFight(state, character);
  },
  isReadable: ({ character, spell, counteredBy }, sight) =>
    (isOpenCasting(spell) || sight.sees('OWNER', character)) &&
    (counteredBy?.source === undefined || sight.sees('OWNER', counteredBy.character)),
  decide(draft, input) {
    const cast = { id: draft.entry.id, caster: input.character, spell: input.spell };
    refuseInAFight(draft.state, cast.caster);
    uphold(objectionToCast(draft.state, cast));
    const chaos = chaosAgainst(draft.state, input);

    const isVetoed = draft.state.characters.get(cast.caster).nextSpellVetoed;
    const counterer = chaos && !isVetoed && castOrFail(draft, chaos) ? chaos.caster : undefined;
    if (!castOrFail(draft, cast)) return;
    if (counterer === undefined) majorSpells[cast.spell.name].work(draft, cast);
    else cancelSpell(draft, cast, counterer, 'CHAOS');
  },
  trim({ counteredBy, ...cast }, trimming) {
    const { input: spell, leftOut } = trimCasting(
      cast.spell,
      forPart(trimming, (spell) => ({ ...cast, spell })),
    );
    const uncountered = { ...cast, spell };
    if (!counteredBy) return { input: uncountered, leftOut };
    const counteredWith = (chaos: CounterspellInput): CastSpellInput => ({ ...uncountered, counteredBy: chaos });
    const counter = trimCounter(counteredBy, forPart(trimming, counteredWith));
    return firstAllowed(trimming, [
      { input: counteredWith(counter.input), leftOut: [...leftOut, ...counter.leftOut] },
      { input: uncountered, leftOut: [...leftOut, `${trimming.nameOf(counteredBy.character)}'s Chaos`] },
    ]);
  },
  *corrections(input, told) {
    const { character, spell, counteredBy } = input;
    yield* present(failing(character, spell.name, told), counteredBy && failing(counteredBy.character, 'CHAOS', told));
    const others = [...told.state.characters].filter(({ fight }) => fight === null).map(({ id }) => id);
    yield* within(recast(character, spell, others, told), (aimed) => ({ ...input, spell: aimed }));
  },
};
