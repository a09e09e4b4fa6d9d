import type { Objection } from '../../refusal.js';
import { combatSkills } from '../combat-skills/index.js';
import { completeCasting } from '../spells/cast-input.js';
import { POWERS, type Casting } from '../spells/casting.js';
import { counterspell } from '../spells/counter.js';
import { majorSpells } from '../spells/index.js';
import { sourcesOf, spellsKnownTo } from '../spells/sources.js';
import type { DicelessState } from '../state.js';
import { Action, ReactionName, type CombatSkillName, type SpellName } from '../words.js';
import { areOpponents, standingByDex, type Combatant } from './combatant.js';
import type { Move, Reaction } from './fight.js';
import { objectionToMove } from './legal-moves.js';
import { legalReactions, objectionToReaction, unansweredCasts } from './legal-reactions.js';
import type { Option, Spread } from './options.js';
import { playsIn } from './plays.js';

/** A move that the character might try, and why they can't if they can't. */
export interface Trial {
  readonly option: Option;
  readonly skill?: CombatSkillName;
  readonly spell?: SpellName;
  readonly objection: Objection | undefined;
}

const STRENGTHS = [...POWERS.map((power) => ({ power, special: false })), { special: true }];

function conceivableCastings(state: DicelessState, user: Combatant, targets: readonly Combatant[]): Casting[] {
  return spellsKnownTo(state, user.character).flatMap((name) => {
    const rules = majorSpells[name];
    const aims = [...targets.map(({ id }) => [{ character: id }]), ...(rules.defaultsToCaster ? [] : [[]])];
    const choices = [{}, ...(rules.choices?.(state, user.fight) ?? [])];
    return sourcesOf(state, user.character, name).flatMap(({ id: source }) =>
      STRENGTHS.flatMap((strength) =>
        choices.flatMap((choice) => {
          const unaimed = { name, ...strength, ...choice, targets: [], channel: [], source };
          const ways = rules.aim(unaimed, true).most === 0 ? [[]] : aims;
          return ways.map((aim) => completeCasting(user.id, { ...unaimed, targets: aim }));
        }),
      ),
    );
  });
}

function spreadOf(user: Combatant, spell: Casting, fighters: readonly Combatant[]): Spread | null {
  const aim = majorSpells[spell.name].aim(spell, true);
  if (aim.most <= 1 || spell.targets.length === 0) return null;
  const candidates = fighters
    .filter((other) => (aim.opponentsOnly ? areOpponents(user, other) : !aim.othersOnly || other.id !== user.id))
    .map(({ id }) => id);
  return { maxTargets: Math.min(aim.most, candidates.length), points: aim.points ?? null, candidates };
}

export function tryMoves(state: DicelessState, user: Combatant): Trial[] {
  const fighters = standingByDex(state, user.fight);
  const opponents = fighters.filter((other) => areOpponents(user, other));
  const allies = fighters.filter((other) => !areOpponents(user, other));
  const bodies: Record<Action, Partial<Move>[]> = {
    ATTACK: opponents.flatMap(({ id }) => [{ target: id }, { target: id, minorSpell: true }]),
    CAST: conceivableCastings(state, user, [...opponents, ...allies]).map((spell) => ({ spell })),
    PASS: [{}],
    YIELD: [{}],
  };
  const goesWith = (action: Action) => (skill: CombatSkillName) => combatSkills[skill].goesWith.includes(action);
  return Action.options.flatMap((action) =>
    [undefined, ...user.sheet.combatSkills.filter(goesWith(action))].flatMap((skill) =>
      bodies[action].map((body): Trial => {
        const move = { character: user.id, action, ...body, skill };
        const spread = move.spell ? spreadOf(user, move.spell, fighters) : null;
        const option = { command: 'declare', input: { ...move, turn: user.fight.turn }, spread } as const;
        return { option, skill, spell: move.spell?.name, objection: objectionToMove(state, user, move) };
      }),
    ),
  );
}

export function tryReactions(state: DicelessState, reactor: Combatant): Trial[] {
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
  return [...legal, ...others].map((answer): Trial => {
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
