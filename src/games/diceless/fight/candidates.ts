import type { Objection } from '../../../engine/index.js';
import { combatSkills } from '../combat-skills/index.js';
import type { CombatSkillName } from '../combat-skills/names.js';
import { Action, ReactionName } from '../enums.js';
import { abilitiesOf } from '../homebrew/ability-sources.js';
import { hindersTargets } from '../homebrew/effects/reach.js';
import { needsTarget, objectionToSource } from '../homebrew/legal-uses.js';
import { type Casting, POWERS } from '../spells/casting.js';
import { counterspell } from '../spells/counter.js';
import { majorSpells } from '../spells/index.js';
import { objectionToCaster } from '../spells/legal-casts.js';
import type { Aim } from '../spells/major-spell.js';
import type { SpellName } from '../spells/names.js';
import { sourcesOf, spellsKnownTo } from '../spells/sources.js';
import { completeCasting } from '../spells/spell-input.js';
import type { DicelessState } from '../state.js';
import { areOpponents, type Combatant, standingByDex } from './combatant.js';
import type { Move, Reaction } from './fight.js';
import { objectionToMove } from './legal-moves.js';
import { legalReactions, objectionToReaction, unansweredCasts } from './legal-reactions.js';
import type { Option, Spread } from './option.js';
import { playsIn } from './plays.js';

/** A move that the character might try, and why they can't if they can't. */
export interface Candidate {
  readonly option: Option;
  readonly skill?: CombatSkillName;
  readonly spell?: SpellName;
  readonly ability?: string;
  readonly objection: Objection | undefined;
}

const AS_LISTED: readonly Action[] = ['ATTACK', 'CAST', 'ABILITY', 'PASS', 'YIELD'];

const STRENGTHS = [...POWERS.map((power) => ({ power, special: false })), { special: true }];

/** A move's particulars, before a skill is added. */
interface Body {
  readonly move: Partial<Move>;
  readonly spread: Spread | null;
}

function spreadOf(user: Combatant, aim: Aim, fighters: readonly Combatant[]): Spread | null {
  if (aim.most <= 1) return null;
  const candidates = fighters
    .filter((other) => (aim.opponentsOnly ? areOpponents(user, other) : !aim.othersOnly || other.id !== user.id))
    .map(({ id }) => id);
  return { maxTargets: Math.min(aim.most, candidates.length), points: aim.points ?? null, candidates };
}

function* unaimedCastings(state: DicelessState, user: Combatant): Generator<Casting> {
  for (const name of spellsKnownTo(state, user.character)) {
    const choices = [{}, ...(majorSpells[name].choices?.(state, user.fight) ?? [])];
    for (const { id: source } of sourcesOf(state, user.character, name))
      for (const strength of STRENGTHS)
        for (const choice of choices) yield { name, ...strength, ...choice, targets: [], channel: [], source };
  }
}

function* conceivableCasts(state: DicelessState, user: Combatant, fighters: readonly Combatant[]): Generator<Body> {
  const opponentsFirst = fighters.toSorted((a, b) => Number(areOpponents(user, b)) - Number(areOpponents(user, a)));
  for (const unaimed of unaimedCastings(state, user)) {
    const rules = majorSpells[unaimed.name];
    const aim = rules.aim(unaimed, true);
    const spread = spreadOf(user, aim, fighters);
    // What can't be cast at all is refused alike for every target, so one is enough to tell why.
    const isHopeless = objectionToCaster(state, { caster: user.id, spell: unaimed, fight: user.fight }) !== undefined;
    for (const { id } of aim.most === 0 ? [] : opponentsFirst.slice(0, isHopeless ? 1 : undefined))
      yield { move: { spell: completeCasting(user.id, { ...unaimed, targets: [{ character: id }] }) }, spread };
    if (aim.most === 0 || !rules.defaultsToCaster) yield { move: { spell: unaimed }, spread: null };
  }
}

function* conceivableUses(state: DicelessState, user: Combatant, fighters: readonly Combatant[]): Generator<Body> {
  const listedAlready = new Set<string>();
  for (const source of abilitiesOf(state, user.character)) {
    const { ability, item } = source;
    // The first source of an ability is its default.
    const move = { ability: ability.id, ...(listedAlready.has(ability.id) && { item: item?.id }) };
    listedAlready.add(ability.id);
    if (!needsTarget(ability)) {
      yield { move, spread: null };
      continue;
    }
    const isForOpponents = hindersTargets(state.homebrew, ability);
    const rankOf = (other: Combatant): number => Number(areOpponents(user, other) !== isForOpponents);
    const spread = spreadOf(user, { fewest: 1, most: ability.maxTargets }, fighters);
    const isHopeless = objectionToSource(state, user.character, source) !== undefined;
    for (const { id } of fighters.toSorted((a, b) => rankOf(a) - rankOf(b)).slice(0, isHopeless ? 1 : undefined))
      yield { move: { ...move, targets: [id] }, spread };
  }
}

/** One at a time, since spells, sources, targets and skills multiply to more than can be held. */
export function* candidateMoves(state: DicelessState, user: Combatant): Generator<Candidate> {
  const fighters = standingByDex(state, user.fight);
  const opponents = fighters.filter((other) => areOpponents(user, other));
  const plain = (move: Partial<Move>): Body => ({ move, spread: null });
  const bodies: Record<Action, () => Iterable<Body>> = {
    ATTACK: () => opponents.flatMap(({ id }) => [{ target: id }, { target: id, minorSpell: true }].map(plain)),
    CAST: () => conceivableCasts(state, user, fighters),
    ABILITY: () => conceivableUses(state, user, fighters),
    PASS: () => [plain({})],
    YIELD: () => [plain({})],
  };
  for (const action of AS_LISTED) {
    const skills = user.sheet.combatSkills.filter((skill) => combatSkills[skill].goesWith.includes(action));
    for (const skill of [undefined, ...skills]) {
      for (const { move: body, spread } of bodies[action]()) {
        const input = { character: user.id, action, ...body, skill, turn: user.fight.turn };
        const option = { command: 'declare', input, spread } as const;
        yield {
          option,
          skill,
          spell: input.spell?.name,
          ability: input.ability,
          objection: objectionToMove(state, user, input),
        };
      }
    }
  }
}

export function candidateReactions(state: DicelessState, reactor: Combatant): Candidate[] {
  const character = reactor.id;
  const plays = playsIn(state, reactor.fight);
  const against = unansweredCasts(reactor, plays)[0]?.user.id;
  const legal = legalReactions(state, reactor, plays);
  const others = ReactionName.options
    .filter((name) => !legal.some(({ reaction }) => reaction === name))
    .map((reaction): Reaction => {
      if (reaction === 'CHAOS')
        return { character, reaction, against, spell: counterspell({ power: reactor.sheet.magicalPotential }) };
      return reaction === 'INTERRUPTION' ? { character, reaction, against } : { character, reaction };
    });
  return [...legal, ...others].map((answer): Candidate => {
    const { spell, ...named } = answer;
    const input = { ...named, power: spell?.power, source: spell?.source, turn: reactor.fight.turn };
    return {
      option: { command: 'react', input, spread: null },
      skill: reactor.sheet.combatSkills.find((skill) => skill === answer.reaction),
      spell: spell?.name,
      objection: objectionToReaction(state, reactor, plays, answer),
    };
  });
}
