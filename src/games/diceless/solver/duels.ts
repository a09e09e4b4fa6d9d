import { Draft, forbid, type Sight } from '../../../engine/index.js';
import { changeCharacter, changeFight, putCharacter } from '../changes.js';
import { newCharacter } from '../character/character.js';
import { refuse } from '../command.js';
import { isKnownEffect } from '../effects/effect.js';
import { dicelessEvents } from '../event-book.js';
import { advanceFight } from '../fight/advance-fight.js';
import { type Fight, standingIn } from '../fight/fight.js';
import { beginFight } from '../fight/start-fight.js';
import { followUp } from '../follow-up.js';
import { abilitiesOf } from '../homebrew/ability-sources.js';
import { conditionsOn } from '../homebrew/conditions-in-force.js';
import { isOpenCasting } from '../spells/spell-input.js';
import { type DicelessState, initialState } from '../state.js';

/** A fight between two, in a state that holds nothing which its viewer may not know. */
export interface Duel {
  readonly state: DicelessState;
  readonly fight: string;
}

export type Pair = readonly [string, string];

const STAMP = { id: 'solver', time: '' };

/** Best play is asked about every reaction, whatever standing answers say. */
function asKnown(state: DicelessState, duellists: readonly string[], sight: Sight): DicelessState {
  const unseen = duellists.find((id) => !sight.sees('SHEET', id));
  if (unseen !== undefined)
    forbid(`The solver is for those who may see both sheets, and ${sight.nameOf(unseen)}'s is private.`);
  const effects = state.effects.filter((effect) => isKnownEffect(effect, sight));
  return duellists.reduce(
    (next, id) => changeCharacter(next, id, () => ({ standingAnswers: {}, nextSpellVetoed: false })),
    { ...state, effects },
  );
}

/** The search rests on every move using something up, which an ability that heals at will does not. */
function refuseHomebrew(state: DicelessState, duellists: readonly string[], isFresh: boolean): void {
  for (const duellist of duellists.map((id) => state.characters.get(id))) {
    const conditions = conditionsOn(state, isFresh ? { ...duellist, afflictions: [] } : duellist);
    const has = abilitiesOf(state, duellist).length > 0 ? 'an ability' : conditions.length > 0 && 'a condition';
    if (has)
      refuse(
        'homebrew.definitions',
        `The solver plays the rulebook alone, and ${duellist.sheet.name} has ${has} of the table's own.`,
      );
  }
}

/** The house rules that change who wins. The order of declaration is the solver's own. */
const freshTable = ({ houseRules }: DicelessState): DicelessState => ({
  ...initialState,
  houseRules: { ...houseRules, declarationOrder: initialState.houseRules.declarationOrder },
});

/** Each side bears its fighter's id. Fresh, the two bring their sheets and nothing else. */
export function newDuel(now: DicelessState, pair: Pair, isFresh: boolean, sight: Sight): Duel {
  if (pair[0] === pair[1]) refuse('fight.sides', 'A duel needs two different characters.');
  const known = asKnown(now, pair, sight);
  refuseHomebrew(known, pair, isFresh);
  const fresh = (state: DicelessState, id: string): DicelessState => {
    const { origin, sheet } = known.characters.get(id);
    return putCharacter(state, newCharacter(id, origin, sheet, false));
  };
  const draft = new Draft(dicelessEvents, isFresh ? pair.reduce(fresh, freshTable(known)) : known, STAMP);
  const fight = draft.state.fights.freeId('f', STAMP.id);
  beginFight(draft, fight, { sides: pair.map((id) => ({ name: id, fighters: [id] })), sparring: false });
  followUp(draft);
  return { state: draft.state, fight };
}

/** A fight that is under way, once two are left standing. */
export function liveDuel(now: DicelessState, fight: Fight, sight: Sight): Duel {
  if (fight.phase === 'OVER') refuse('fight.end', 'That fight is over. Ask for it at an earlier entry.');
  const standing = standingIn(fight).map(({ character }) => character);
  if (standing.length !== 2)
    refuse('fight.sides', `The solver takes a fight with two left standing, and this has ${standing.length}.`);
  const known = asKnown(now, standing, sight);
  refuseHomebrew(known, standing, false);
  if (fight.moves.some(({ ability }) => ability !== undefined))
    refuse(
      'homebrew.definitions',
      "The solver plays the rulebook alone, and an ability of the table's own is declared this turn.",
    );
  const isOwn = ({ character }: { character: string }): boolean => sight.sees('OWNER', character);
  if ([...fight.moves, ...fight.reactions].some((said) => said.spell && !isOpenCasting(said.spell) && !isOwn(said)))
    forbid("A spell in this turn has details that are its caster's secret.");

  const state = changeFight(known, fight.id, ({ vetoed, reactions }) => ({
    vetoed: sight.isGm ? vetoed : [],
    reactions: reactions.filter((said) => said.reaction !== 'PASS' || isOwn(said)),
  }));
  // The turn may have been waiting for a reaction that only a secret allows.
  const draft = new Draft(dicelessEvents, state, STAMP);
  advanceFight(draft, fight.id);
  return { state: draft.state, fight: fight.id };
}
