import { gmOnly, uphold } from '../../../engine/index.js';
import { type Character, hpOf } from '../character/character.js';
import { reveal, theLiving } from '../character/fates.js';
import { type DicelessCommand, type DicelessDraft, type ForCharacter, refuse, type Verdict } from '../command.js';
import { standingByDex } from './combatant.js';
import { openFight } from './end-fight.js';
import { fighterIn } from './fight.js';
import { guardBonus, wardsOn } from './guard.js';
import { canUseInitiative } from './legal-moves.js';

export interface Side {
  readonly name: string;
  readonly fighters: readonly string[];
}

export interface NewFight {
  readonly id?: string;
  readonly sides: readonly Side[];
  readonly sparring: boolean;
  readonly deadlineSeconds?: number;
}

export function objectionToFighting(character: Character): Verdict {
  const { name } = character.sheet;
  if (character.fight !== null) return { rule: 'fight.sides', message: `${name} is already in a fight.` };
  return hpOf(character) === 0 ? { rule: 'fight.sides', message: `${name} is at 0 HP, and can't fight.` } : undefined;
}

function enter(draft: DicelessDraft, fight: string, side: string, character: Character, bonus: number): void {
  uphold(objectionToFighting(character));
  reveal(draft, character.id);
  const guard = { rating: character.sheet.combatRating, bonus, wards: wardsOn(draft.state, character) };
  draft.emit({ type: 'FighterEntered', rule: 'fight.guard', fight, character: character.id, side, ...guard });
}

export function begin(draft: DicelessDraft, fight: string, { sides, sparring, deadlineSeconds }: NewFight): void {
  const { state } = draft;
  const names = sides.map(({ name }) => name);
  if (state.fights.has(fight)) refuse('table.references', `The id "${fight}" is taken.`);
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
    for (const character of own) enter(draft, fight, name, character, bonus);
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

export const startFight: DicelessCommand<NewFight> = {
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
    begin(draft, input.id ?? draft.state.fights.freeId('f', draft.entry.id), input);
  },
};

export interface LateEntry extends ForCharacter {
  readonly fight: string;
  readonly side: string;
}

export const joinFight: DicelessCommand<LateEntry> = {
  characters: ({ character }) => [character],
  authorize: gmOnly('bring someone into a fight'),
  placing: (_state, { fight }) => ({ fight }),
  refusesOpenly: true,
  isReadable: () => true,
  decide(draft, { fight: id, character, side }) {
    const { characters } = draft.state;
    const fight = openFight(draft.state, id);
    const joiner = characters.get(character);
    if (!fight.sides.includes(side))
      refuse('fight.sides', `The sides of that fight are "${fight.sides.join('" and "')}".`);
    if (fighterIn(fight, character)) refuse('fight.sides', `${joiner.sheet.name} has been in this fight already.`);
    if (fight.moves.length > 0)
      refuse('fight.sides', 'A late joiner enters between turns, before anyone has declared.');
    const rosterOf = (isOwn: boolean): Character[] =>
      fight.fighters
        .filter((fighter) => (fighter.side === side) === isOwn)
        .map((fighter) => characters.get(fighter.character));
    enter(draft, id, side, joiner, guardBonus([joiner, ...rosterOf(true)], rosterOf(false)));
  },
};
