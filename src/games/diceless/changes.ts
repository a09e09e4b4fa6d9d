import { type Character, hasSpentToday } from './character/character.js';
import type { Effect } from './effects/effect.js';
import type { EveryField } from './every-field.js';
import type { Fight, Fighter } from './fight/fight.js';
import type { DicelessState } from './state.js';

/*
 * Nearly every event copies some of these four. V8 builds a literal about six times faster than it spreads an object
 * that was itself made by a spread, so their fields are written out.
 */

const copyOfState = (state: DicelessState): EveryField<DicelessState> => ({
  clock: state.clock,
  houseRules: state.houseRules,
  characters: state.characters,
  recovering: state.recovering,
  fights: state.fights,
  openFights: state.openFights,
  effects: state.effects,
  questions: state.questions,
  proposals: state.proposals,
  challenges: state.challenges,
  challengeIds: state.challengeIds,
  homebrew: state.homebrew,
  scenes: state.scenes,
});

const copyOfCharacter = (character: Character): EveryField<Character> => ({
  id: character.id,
  origin: character.origin,
  sheet: character.sheet,
  hidden: character.hidden,
  hiding: character.hiding,
  firstSeen: character.firstSeen,
  wounds: character.wounds,
  rageHp: character.rageHp,
  tended: character.tended,
  sanityLost: character.sanityLost,
  permanentSanityLost: character.permanentSanityLost,
  strainEndsAt: character.strainEndsAt,
  spellsSpent: character.spellsSpent,
  escapeSpent: character.escapeSpent,
  afflictions: character.afflictions,
  abilityUses: character.abilityUses,
  items: character.items,
  rest: character.rest,
  retired: character.retired,
  skillPointsSpent: character.skillPointsSpent,
  adapted: character.adapted,
  diedAt: character.diedAt,
  nextSpellVetoed: character.nextSpellVetoed,
  study: character.study,
  fight: character.fight,
  effects: character.effects,
  consents: character.consents,
  standingAnswers: character.standingAnswers,
});

const copyOfFight = (fight: Fight): EveryField<Fight> => ({
  id: fight.id,
  origin: fight.origin,
  sides: fight.sides,
  fighters: fight.fighters,
  turn: fight.turn,
  phase: fight.phase,
  winner: fight.winner,
  sparring: fight.sparring,
  deadlineSeconds: fight.deadlineSeconds,
  waitingSince: fight.waitingSince,
  moves: fight.moves,
  reactions: fight.reactions,
  voided: fight.voided,
  vetoed: fight.vetoed,
  truceOffers: fight.truceOffers,
});

const copyOfFighter = (fighter: Fighter): EveryField<Fighter> => ({
  character: fighter.character,
  side: fighter.side,
  status: fighter.status,
  guard: fighter.guard,
  skillsSpent: fighter.skillsSpent,
  hasRaged: fighter.hasRaged,
  shieldDropped: fighter.shieldDropped,
  furyUntil: fighter.furyUntil,
  heldOffUntil: fighter.heldOffUntil,
  barredUntil: fighter.barredUntil,
  wearBefore: fighter.wearBefore,
  enteredAt: fighter.enteredAt,
  enteredOnTurn: fighter.enteredOnTurn,
  lastTarget: fighter.lastTarget,
});

const isRecovering = (character: Character): boolean =>
  character.wounds.length > 0 ||
  character.strainEndsAt !== null ||
  character.study !== null ||
  character.rest !== null ||
  character.afflictions.length > 0 ||
  hasSpentToday(character);

export function putCharacter(state: DicelessState, character: Character): DicelessState {
  const { characters, recovering } = state;
  const before = characters.find(character.id);
  const next = copyOfState(state);
  next.characters = characters.put(character);
  if (!before || isRecovering(before) !== isRecovering(character))
    next.recovering = isRecovering(character) ? recovering.add(character.id) : recovering.delete(character.id);
  return next;
}

export function changeCharacter(
  state: DicelessState,
  id: string,
  change: (character: Character) => Partial<Character>,
): DicelessState {
  const character = state.characters.get(id);
  return putCharacter(state, Object.assign(copyOfCharacter(character), change(character)));
}

export function changeFight(state: DicelessState, id: string, change: (fight: Fight) => Partial<Fight>): DicelessState {
  const fight = state.fights.get(id);
  const next = copyOfState(state);
  next.fights = state.fights.put(Object.assign(copyOfFight(fight), change(fight)));
  return next;
}

export interface FighterAddress {
  readonly fight: string;
  readonly character: string;
}

export function changeFighter(
  state: DicelessState,
  { fight: id, character }: FighterAddress,
  change: (fighter: Fighter, fight: Fight) => Partial<Fighter>,
): DicelessState {
  return changeFight(state, id, (fight) => ({
    fighters: fight.fighters.map((fighter) =>
      fighter.character === character ? Object.assign(copyOfFighter(fighter), change(fighter, fight)) : fighter,
    ),
  }));
}

export function changeEffect(
  state: DicelessState,
  id: string,
  change: (effect: Effect) => Partial<Effect>,
): DicelessState {
  const effect = state.effects.get(id);
  return effect ? { ...state, effects: state.effects.set(id, { ...effect, ...change(effect) }) } : state;
}
