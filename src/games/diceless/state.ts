import { OrderedMap, OrderedSet, Set } from 'immutable';
import { Register, type WithScenes } from '../../engine/index.js';
import type { Character } from './character/character.js';
import type { Challenge } from './duels/open-challenge.js';
import type { Effect } from './effects/effect.js';
import type { Fight } from './fight/fight.js';
import { type Homebrew, NO_HOMEBREW } from './homebrew/definitions.js';
import { DEFAULT_HOUSE_RULES, type HouseRules } from './rulings/house-rules.js';
import type { Question } from './rulings/question.js';
import type { Proposal } from './utility-skills/proposal.js';

export interface DicelessState extends WithScenes {
  /** Minutes since dawn of day 1. */
  readonly clock: number;
  readonly houseRules: HouseRules;
  readonly characters: Register<Character>;
  /** The characters whom passing time may change, so that a rest need not visit everyone. */
  readonly recovering: Set<string>;
  readonly fights: Register<Fight>;
  readonly openFights: OrderedSet<string>;
  readonly effects: OrderedMap<string, Effect>;
  readonly questions: Register<Question>;
  readonly proposals: OrderedMap<string, Proposal>;
  readonly challenges: OrderedMap<string, Challenge>;
  /** Of those that are closed too, so that an answer can never be taken for one to another challenge. */
  readonly challengeIds: Set<string>;
  readonly homebrew: Homebrew;
}

export const initialState: DicelessState = {
  clock: 0,
  houseRules: DEFAULT_HOUSE_RULES,
  characters: Register.empty(),
  recovering: Set(),
  fights: Register.empty(),
  openFights: OrderedSet(),
  effects: OrderedMap(),
  questions: Register.empty(),
  proposals: OrderedMap(),
  challenges: OrderedMap(),
  challengeIds: Set(),
  homebrew: NO_HOMEBREW,
  scenes: Register.empty(),
};
