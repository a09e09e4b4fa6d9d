import {
  Flag,
  gmOnly,
  Id,
  Input,
  Nested,
  NewId,
  no,
  type Proposed,
  requireFree,
  Text,
  thoseWho,
  uphold,
  Whole,
} from '../../../engine/index.js';
import { type Character, hpOf } from '../character/character.js';
import { theLiving } from '../character/living.js';
import { bringBack } from '../character/retire-character.js';
import { reveal } from '../character/reveal-character.js';
import { type DicelessCommand, type DicelessDraft, refuse, type Verdict } from '../command.js';
import { breakOffRest } from '../rest/resting.js';
import { standingByDex } from './combatant.js';
import { aDeadline, DEADLINE, ofFighters, SPARRING } from './fight-input.js';
import { guardBonus, wardsOn } from './guard.js';
import { canUseInitiative } from './legal-moves.js';

@Input('One side of a fight.')
class SideInput {
  @Text("The side's name.") name!: string;
  @Id('Its fighters. Ties in DEX declare in this order.', ofFighters) fighters!: readonly string[];
}

@Input('Starts a fight. For GMs only.')
export class StartFightInput {
  @NewId("The fight's id.") id?: string;
  @Nested(SideInput, 'Its two sides.', { list: { min: 2, max: 2 } }) sides!: readonly SideInput[];
  @Flag(SPARRING, no) sparring!: boolean;
  @Whole(DEADLINE, aDeadline) deadlineSeconds?: number;
}

export function objectionToFighting(character: Character): Verdict {
  const { name } = character.sheet;
  if (character.fight !== null) return { rule: 'fight.sides', message: `${name} is already in a fight.` };
  return hpOf(character) === 0 ? { rule: 'fight.sides', message: `${name} is at 0 HP, and can't fight.` } : undefined;
}

export function enterFight(
  draft: DicelessDraft,
  fight: string,
  side: string,
  character: Character,
  bonus: number,
): void {
  uphold(objectionToFighting(character));
  reveal(draft, character.id);
  bringBack(draft, character.id);
  breakOffRest(draft, character.id);
  const guard = { rating: character.sheet.combatRating, bonus, wards: wardsOn(draft.state, character) };
  draft.emit({ type: 'FighterEntered', rule: 'fight.guard', fight, character: character.id, side, ...guard });
}

export function beginFight(
  draft: DicelessDraft,
  fight: string,
  { sides, sparring, deadlineSeconds }: StartFightInput,
): void {
  const { state } = draft;
  const names = sides.map(({ name }) => name);
  requireFree(state.fights, fight);
  if (new Set(names).size !== 2 || names.length !== 2)
    refuse('fight.sides', 'A fight needs two sides with different names.');
  if (sides.some(({ fighters }) => fighters.length === 0)) refuse('fight.sides', 'Each side needs a fighter.');
  const everyone = theLiving(
    state,
    sides.flatMap(({ fighters }) => fighters),
  );

  draft.emit({
    type: 'FightStarted',
    rule: sparring ? 'fight.sparring' : 'fight.sides',
    fight,
    sides: names,
    sparring,
  });
  for (const { name, fighters } of sides) {
    const own = everyone.filter(({ id }) => fighters.includes(id));
    const bonus = guardBonus(
      own,
      everyone.filter((character) => !own.includes(character)),
    );
    for (const character of own) enterFight(draft, fight, name, character, bonus);
  }
  if (deadlineSeconds) draft.emit({ type: 'DeadlineSet', rule: 'fight.deadline', fight, seconds: deadlineSeconds });
  const hasTurnZero = standingByDex(draft.state, draft.state.fights.get(fight)).some(canUseInitiative);
  draft.emit({
    type: 'TurnBegan',
    rule: hasTurnZero ? 'skill.initiative' : 'fight.turn',
    fight,
    turn: hasTurnZero ? 0 : 1,
  });
}

export const leavingOut = (
  character: string,
  name: string,
  fight: string | undefined,
): Omit<Proposed<never>, 'change'> => ({
  kind: 'LEAVE_OUT',
  character,
  label: `${name} takes no part in the fight`,
  leaves: fight,
});

export const startFight: DicelessCommand<StartFightInput> = {
  input: StartFightInput,
  characters: ({ sides }) => sides.flatMap(({ fighters }) => fighters),
  complete: (input, { entry, amends }, state) => ({
    ...input,
    id: input.id ?? amends?.id ?? state.fights.freeId('f', entry),
  }),
  needs: ({ id }) => ({ id }),
  authorize: gmOnly('start a fight. Players duel by challenge'),
  refusesOpenly: true,
  isReadable: () => true,
  decide(draft, input) {
    beginFight(draft, input.id ?? draft.state.fights.freeId('f', draft.entry.id), input);
  },
  trim(input, trimming) {
    const canFight = (id: string): boolean => !objectionToFighting(trimming.state.characters.get(id));
    const sides = input.sides.map(({ name, fighters }) => ({ name, able: thoseWho(fighters, trimming, canFight) }));
    return {
      input: { ...input, sides: sides.map(({ name, able }) => ({ name, fighters: able.input })) },
      leftOut: sides.flatMap(({ able }) => able.leftOut),
    };
  },
  corrections: (input, told) =>
    input.sides
      .flatMap(({ fighters }) => (fighters.length > 1 ? fighters : []))
      .map((character) => {
        const sides = input.sides.map(({ name, fighters }) => ({
          name,
          fighters: fighters.filter((id) => id !== character),
        }));
        return { ...leavingOut(character, told.nameOf(character), input.id), change: { instead: { ...input, sides } } };
      }),
};
