import { distinct, type Objection, present } from '../../../engine/index.js';
import { hpOf } from '../character/character.js';
import type { CombatSkillName } from '../combat-skills/names.js';
import { abilitiesOf } from '../homebrew/ability-sources.js';
import type { SpellName } from '../spells/names.js';
import { donorsOf, spellsKnownTo } from '../spells/sources.js';
import type { DicelessState } from '../state.js';
import { awaitedIn } from './awaiting.js';
import { type Candidate, candidateMoves, candidateReactions } from './candidates.js';
import { type Combatant, combatantIn } from './combatant.js';
import { fightOf } from './lookups.js';
import type { Option } from './option.js';

export interface Unavailable extends Objection {
  readonly skill: CombatSkillName | null;
  readonly spell: SpellName | null;
  readonly ability: string | null;
}

export interface Options {
  readonly options: readonly Option[];
  readonly unavailable: readonly Unavailable[];
  /** Who could pay for a spell. */
  readonly donors: readonly string[];
}

export const NO_OPTIONS = { options: [], unavailable: [], donors: [] } as const satisfies Options;

/** How many more moves may be tried. Listing options draws on it. */
export interface MoveBudget {
  tries: number;
}

export class TooManyMoves extends Error {}

/** Each of the character's skills, spells and abilities that no legal move uses, with the first reason found. */
function unavailableIn(state: DicelessState, user: Combatant, candidates: readonly Candidate[]): Unavailable[] {
  const whyNot = (uses: (candidate: Candidate) => boolean): Objection | undefined => {
    const tried = candidates.filter(uses);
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
    const objection = whyNot((candidate) => candidate.skill === skill);
    return objection && { skill, spell: null, ability: null, ...objection };
  });
  const spells = spellsKnownTo(state, user.character).map((spell) => {
    const objection = whyNot((candidate) => candidate.spell === spell);
    return objection && { skill: null, spell, ability: null, ...objection };
  });
  const abilities = distinct(abilitiesOf(state, user.character).map(({ ability }) => ability.id)).map((ability) => {
    const objection = whyNot((candidate) => candidate.ability === ability);
    return objection && { skill: null, spell: null, ability, ...objection };
  });
  return present<Unavailable>(...skills, ...spells, ...abilities);
}

/** The legal next moves of a character in a fight. `mayGive` weeds out those that the asker has no right to. */
export function optionsFor(
  state: DicelessState,
  id: string,
  mayGive: (option: Option) => Objection | undefined,
  budget: MoveBudget = { tries: Infinity },
): Options {
  const fight = fightOf(state, id);
  if (!fight || !awaitedIn(state, fight).includes(id)) return NO_OPTIONS;
  const user = combatantIn(state, fight, id);
  const candidates: Candidate[] = [];
  for (const candidate of fight.phase === 'REACTING' ? candidateReactions(state, user) : candidateMoves(state, user)) {
    if (--budget.tries < 0) throw new TooManyMoves();
    const objection = candidate.objection ?? mayGive(candidate.option);
    candidates.push(objection === candidate.objection ? candidate : { ...candidate, objection });
  }
  return {
    options: candidates.filter(({ objection }) => !objection).map(({ option }) => option),
    unavailable: unavailableIn(state, user, candidates),
    donors: donorsOf(state, user.character).filter((donor) => hpOf(state.characters.get(donor)) > 0),
  };
}
