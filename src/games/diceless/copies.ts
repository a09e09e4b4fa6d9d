import type { Character } from './character/character.js';
import type { Fight, Fighter } from './fight/fight.js';
import type { DicelessState } from './state.js';

/*
 * Nearly every event copies some of these four. V8 builds a literal about six times faster than it spreads an object
 * that was itself made by a spread, so their fields are written out. The compiler names any that is missing.
 */

type Writable<Shape> = { -readonly [Field in keyof Shape]: Shape[Field] };

export const copyOfState = (state: DicelessState): Writable<DicelessState> => ({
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
});

export const copyOfCharacter = (character: Character): Character => ({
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

export const copyOfFight = (fight: Fight): Fight => ({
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

export const copyOfFighter = (fighter: Fighter): Fighter => ({
  character: fighter.character,
  side: fighter.side,
  status: fighter.status,
  guard: fighter.guard,
  skillsSpent: fighter.skillsSpent,
  hasRaged: fighter.hasRaged,
  shieldDropped: fighter.shieldDropped,
  furyTurn: fighter.furyTurn,
  heldOffUntil: fighter.heldOffUntil,
  barredUntil: fighter.barredUntil,
  conditionBefore: fighter.conditionBefore,
  enteredAt: fighter.enteredAt,
});
