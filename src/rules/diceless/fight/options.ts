import { distinct, present } from '../../lists.js';
import type { Objection } from '../../refusal.js';
import { hpOf } from '../character/character.js';
import { combatSkills } from '../combat-skills/index.js';
import { isOpenEffect } from '../effects/effect.js';
import type { Casting } from '../spells/casting.js';
import { completeCasting } from '../spells/cast-input.js';
import { counterspell } from '../spells/counter.js';
import { majorSpells } from '../spells/index.js';
import { donorsOf, sourcesOf, spellsKnownTo } from '../spells/sources.js';
import type { DicelessState } from '../state.js';
import { Action, ReactionName, type CombatSkillName, type SpellName } from '../words.js';
import { awaitedIn } from './awaiting.js';
import { areOpponents, combatantIn, standingByDex, type Combatant } from './combatant.js';
import type { Declaration } from './declare.js';
import { fightOf, type Move, type Reaction } from './fight.js';
import { objectionToMove } from './legal-moves.js';
import { legalReactions, objectionToReaction, unansweredCasts } from './legal-reactions.js';
import { playsIn } from './plays.js';
import type { ReactionInput } from './react.js';

/** How far a listed spell can be spread beyond its one target. */
export interface Spread {
  readonly maxTargets: number;
  readonly points: number | null;
  readonly candidates: readonly string[];
}

export type Option =
  | { readonly command: 'declare'; readonly input: Declaration; readonly spread: Spread | null }
  | { readonly command: 'react'; readonly input: ReactionInput; readonly spread: null };

export interface Unavailable extends Objection {
  readonly skill: CombatSkillName | null;
  readonly spell: SpellName | null;
}

export interface Options {
  readonly options: readonly Option[];
  readonly unavailable: readonly Unavailable[];
  /** Who could pay for a spell. */
  readonly donors: readonly string[];
}

/** A move that the character might try, and why they can't if they can't. */
interface Trial {
  readonly option: Option;
  readonly skill?: CombatSkillName;
  readonly spell?: SpellName;
  readonly objection: Objection | undefined;
}

const STRENGTHS = [
  { power: 1, special: false },
  { power: 2, special: false },
  { power: 3, special: false },
  { special: true },
];

function conceivableCastings(state: DicelessState, user: Combatant, fighters: readonly Combatant[]): Casting[] {
  const aims = [[], ...fighters.map(({ id }) => [{ character: id }])];
  const effects = distinct(user.fight.fighters.flatMap(({ character }) => state.characters.get(character).effects));
  const unravellable = effects.filter((id) => isOpenEffect(state.effects.get(id)));
  return spellsKnownTo(state, user.character).flatMap((name) =>
    sourcesOf(state, user.character, name).flatMap(({ id: source }) =>
      STRENGTHS.flatMap((strength) => {
        const bare = { name, ...strength, channel: [], source };
        const unravellings = name === 'CHAOS' ? unravellable.map((effect) => ({ ...bare, targets: [], effect })) : [];
        return [...aims.map((targets) => ({ ...bare, targets })), ...unravellings];
      }),
    ),
  );
}

function tryMoves(state: DicelessState, user: Combatant): Trial[] {
  const fighters = standingByDex(state, user.fight);
  const opponents = fighters.filter((other) => areOpponents(user, other));
  const isImplicit = (spell: Casting): boolean => completeCasting(user.id, spell).targets.length > spell.targets.length;
  const castings = conceivableCastings(state, user, [
    ...opponents,
    ...fighters.filter((other) => !opponents.includes(other)),
  ]);
  const bodies: Record<Action, Partial<Move>[]> = {
    ATTACK: opponents.flatMap(({ id }) => [{ target: id }, { target: id, minorSpell: true }]),
    CAST: castings.filter((spell) => !isImplicit(spell)).map((spell) => ({ spell: completeCasting(user.id, spell) })),
    PASS: [{}],
    YIELD: [{}],
  };
  const goesWith = (action: Action) => (skill: CombatSkillName) => combatSkills[skill].goesWith.includes(action);
  return Action.options.flatMap((action) =>
    [undefined, ...user.sheet.combatSkills.filter(goesWith(action))].flatMap((skill) =>
      bodies[action].map((body): Trial => {
        const move = { character: user.id, action, ...body, skill };
        const spread = move.spell ? spreadOf(move.spell, fighters, opponents) : null;
        const option = { command: 'declare', input: { ...move, turn: user.fight.turn }, spread } as const;
        return { option, skill, spell: move.spell?.name, objection: objectionToMove(state, user, move) };
      }),
    ),
  );
}

function spreadOf(spell: Casting, fighters: readonly Combatant[], opponents: readonly Combatant[]): Spread | null {
  const aim = majorSpells[spell.name].aim(spell, true);
  if (aim.most <= 1 || spell.targets.length === 0) return null;
  const candidates = (aim.opponentsOnly ? opponents : fighters).map(({ id }) => id);
  return { maxTargets: Math.min(aim.most, candidates.length), points: aim.points ?? null, candidates };
}

function tryReactions(state: DicelessState, reactor: Combatant): Trial[] {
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

/** Each of the character's skills and spells that no legal move uses, with the first reason found. */
function unavailableIn(state: DicelessState, user: Combatant, trials: readonly Trial[]): Unavailable[] {
  const whyNot = (uses: (trial: Trial) => boolean): Objection | undefined => {
    const tried = trials.filter(uses);
    if (tried.some(({ objection }) => !objection)) return undefined;
    const isReacting = user.fight.phase === 'REACTING';
    return (
      tried[0]?.objection ?? {
        rule: 'fight.reactions',
        message: isReacting ? 'That is no reaction.' : 'That is used only as a reaction.',
      }
    );
  };
  const skills = user.sheet.combatSkills.map((skill) => {
    const objection = whyNot((trial) => trial.skill === skill);
    return objection && { skill, spell: null, ...objection };
  });
  const spells = spellsKnownTo(state, user.character).map((spell) => {
    const objection = whyNot((trial) => trial.spell === spell);
    return objection && { skill: null, spell, ...objection };
  });
  return present<Unavailable>(...skills, ...spells);
}

/** The legal next moves of a character in a fight. `mayGive` weeds out those that the asker has no right to. */
export function optionsFor(
  state: DicelessState,
  id: string,
  mayGive: (option: Option) => Objection | undefined,
): Options {
  const fight = fightOf(state, id);
  if (!fight || !awaitedIn(state, fight).includes(id)) return { options: [], unavailable: [], donors: [] };
  const user = combatantIn(state, fight, id);
  const trials = (fight.phase === 'REACTING' ? tryReactions(state, user) : tryMoves(state, user)).map((trial) => ({
    ...trial,
    objection: trial.objection ?? mayGive(trial.option),
  }));
  return {
    options: trials.filter(({ objection }) => !objection).map(({ option }) => option),
    unavailable: unavailableIn(state, user, trials),
    donors: donorsOf(state, user.character).filter((donor) => hpOf(state.characters.get(donor)) > 0),
  };
}
