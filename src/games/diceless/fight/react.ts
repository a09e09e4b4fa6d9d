import { Choice, Id, Input, optional, present, uphold, Whole } from '../../../engine/index.js';
import type { Play } from '../combat-skills/combat-skill.js';
import { combatSkills } from '../combat-skills/index.js';
import { byItsPlayer, type DicelessCommand, type DicelessDraft, refuse } from '../command.js';
import { ReactionName } from '../enums.js';
import { powerOf } from '../spells/casting.js';
import { failing } from '../spells/correct-casting.js';
import { counterspell } from '../spells/counter.js';
import { CounterspellInput } from '../spells/spell-input.js';
import { trimCounter } from '../spells/trim-casting.js';
import { bringVetoIntoTurn } from '../spells/veto.js';
import type { DicelessState } from '../state.js';
import type { Combatant } from './combatant.js';
import { fighterOnTurn, spendSkill } from './declare.js';
import type { Fight, Reaction } from './fight.js';
import { TURN } from './fight-input.js';
import { legalReactions, objectionToReaction, unansweredCasts } from './legal-reactions.js';
import { fightOf } from './lookups.js';
import { playsIn } from './plays.js';

@Input('Answers what an opponent declared, or passes on doing so.')
export class ReactInput extends CounterspellInput {
  @Choice(ReactionName, 'The reaction.') reaction!: ReactionName;
  @Id('The caster whose spell it answers, if there are several.', optional) against?: string;
  @Whole(TURN, { optional: true, min: 0 }) turn?: number;
}

export function makeReaction(
  draft: DicelessDraft,
  { id: fight, turn }: Fight,
  { character, reaction, against, spell }: Reaction,
): void {
  if (reaction === 'PASS') {
    draft.emit({ type: 'ReactionsDeclined', rule: 'fight.reactions', fight, character, turn });
    return;
  }
  draft.emit({ type: 'Reacted', rule: 'fight.reactions', fight, character, turn, reaction, against, casting: spell });
  if (reaction === 'CHAOS') bringVetoIntoTurn(draft, fight, character);
  else spendSkill(draft, fight, character, reaction);
}

/** With one spell to answer there is no need to name its caster, and Chaos matches its power unless told otherwise. */
function spellOut(input: ReactInput, unanswered: readonly Play[]): Reaction {
  const { character, reaction, channel, source } = input;
  if (reaction !== 'CHAOS' && (input.power ?? source ?? channel?.[0]) !== undefined) {
    refuse('fight.reactions', 'Only Chaos has a power, a source or donors.');
  }
  if (reaction !== 'CHAOS' && reaction !== 'INTERRUPTION') return { character, reaction };
  const against = input.against ?? (unanswered.length === 1 ? unanswered[0]?.user.id : undefined);
  if (reaction === 'INTERRUPTION') return { character, reaction, against };
  const answered = unanswered.find(({ user }) => user.id === against)?.cast?.spell;
  const power = input.power ?? (answered ? powerOf(answered) : 1);
  return { character, reaction, against, spell: counterspell({ power, channel, source }) };
}

function reactorIn(state: DicelessState, { character, turn }: ReactInput): Combatant {
  const reactor = fighterOnTurn(state, character, turn);
  if (reactor.fight.phase !== 'REACTING') refuse('fight.reactions', 'The turn is not waiting for reactions.');
  return reactor;
}

export const react: DicelessCommand<ReactInput> = {
  input: ReactInput,
  unplaced: ({ turn, ...input }) => input,
  characters: ({ character, against, channel = [] }) => [
    ...present(character, against),
    ...channel.map((donor) => donor.character),
  ],
  authorize: byItsPlayer.authorize,
  placing: (state, { character, turn }) => ({ fight: fightOf(state, character)?.id, part: 'REACTING', turn }),
  checkOpenly: reactorIn,
  // A pass would tell the table that there was something to pass on.
  isReadable: ({ character, reaction, source }, sight) =>
    (reaction !== 'PASS' && source === undefined) || sight.sees('OWNER', character),
  decide(draft, input) {
    const { state } = draft;
    const reactor = reactorIn(state, input);
    const plays = playsIn(state, reactor.fight);
    const reaction = spellOut(input, unansweredCasts(reactor, plays));
    uphold(objectionToReaction(state, reactor, plays, reaction));
    if (legalReactions(state, reactor, plays).length === 0)
      refuse('fight.reactions', `${reactor.name} has no reaction left this turn.`);
    makeReaction(draft, reactor.fight, reaction);
  },
  trim: trimCounter,
  movers: byItsPlayer.characters,
  *corrections(input, told) {
    const { character, reaction } = input;
    const [name, fight] = [told.nameOf(character), fightOf(told.state, character)];
    if (reaction === 'PASS' || !fight) return;
    if (reaction === 'CHAOS') {
      yield* present(failing(character, reaction, told));
    } else {
      const label = `${name} doesn't use ${combatSkills[reaction].name}`;
      yield { kind: 'DROP_SKILL', character, label, change: { instead: { character, reaction: 'PASS' } } };
    }
    if (input.against === undefined || (reaction !== 'CHAOS' && reaction !== 'INTERRUPTION')) return;
    for (const { character: against, spell } of fight.moves) {
      const label = `${name} answers ${told.nameOf(against)}'s spell instead`;
      if (spell && against !== input.against)
        yield { kind: 'RETARGET', character, label, change: { instead: { ...input, against } } };
    }
  },
};
