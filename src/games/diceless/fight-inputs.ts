import { Choice, Flag, Id, Input, Nested, NewId, no, optional, Text, Whole } from '../../engine/index.js';
import type { ForChallenge, NewChallenge } from './duels/commands.js';
import type { TimeOut } from './fight/deadline.js';
import type { Declaration, Declarations } from './fight/declare.js';
import type { ReactionInput } from './fight/react.js';
import type { LateEntry, NewFight, Side } from './fight/start-fight.js';
import { ForCharacterInput } from './sheet-inputs.js';
import { CounterspellInput, SpellInput } from './spell-inputs.js';
import { Action, CombatSkillName, ReactionName, StandingAnswer } from './words.js';

const fighters = { list: { min: 1, limit: 'fighters' } } as const;
const deadline = { optional: true, min: 1 } as const;
const TURN = 'The turn that it is meant for. If the fight is on another, it is refused.';
const SPARRING = 'Whether the fighters leave it as they entered it.';
const DEADLINE = 'How long it waits for each move, in real time, before those awaited pass.';

@Input('One side of a fight.')
class SideInput implements Side {
  @Text("The side's name.") name!: string;
  @Id('Its fighters. Ties in DEX declare in this order.', fighters) fighters!: readonly string[];
}

@Input('Starts a fight. For GMs only.')
export class StartFightInput implements NewFight {
  @NewId("The fight's id.") id?: string;
  @Nested(SideInput, 'Its two sides.', { list: { min: 2, max: 2 } }) sides!: readonly SideInput[];
  @Flag(SPARRING, no) sparring!: boolean;
  @Whole(DEADLINE, deadline) deadlineSeconds?: number;
}

@Input('Names a fight.')
class ForFightInput {
  @Id('The fight.') fight!: string;
}

@Input('Brings a late joiner into a fight, between turns. For GMs only.')
export class JoinFightInput extends ForFightInput implements LateEntry {
  @Id('Who joins.') character!: string;
  @Text('The name of the side that they join.') side!: string;
}

@Input('Says what a fighter does this turn. The last declaration resolves the turn, unless someone can react.')
export class DeclareInput extends ForCharacterInput implements Declaration {
  @Choice(Action, 'The action.') action!: Action;
  @Id('Whom an attack is on.', optional) target?: string;
  @Choice(CombatSkillName, 'A combat skill to use with it.', optional) skill?: CombatSkillName;
  @Flag('Whether the attack is a minor spell, and not the weapon.', optional) minorSpell?: boolean;
  @Nested(SpellInput, 'The spell that is cast.', optional) spell?: SpellInput;
  @Whole(TURN, { optional: true, min: 0 }) turn?: number;
}

@Input('Declares for several fighters of one fight, all or none. Nobody with a lower DEX may be left waiting.')
export class DeclareManyInput implements Declarations {
  @Nested(DeclareInput, 'The declarations, in any order.', fighters) declarations!: readonly DeclareInput[];
}

@Input('Answers what an opponent declared, or passes on doing so.')
export class ReactInput extends CounterspellInput implements ReactionInput {
  @Choice(ReactionName, 'The reaction.') reaction!: ReactionName;
  @Id('The caster whose spell it answers, if there are several.', optional) against?: string;
  @Whole(TURN, { optional: true, min: 0 }) turn?: number;
}

@Input('Settles in advance what a character does when offered a reaction, so that no turn waits for them.')
export class SetStandingAnswerInput extends ForCharacterInput {
  @Choice(ReactionName, 'The reaction.') reaction!: ReactionName;
  @Choice(StandingAnswer, 'The answer.') answer!: StandingAnswer;
}

@Input('Offers a truce. The fight ends in a draw if everyone standing offers one before the turn resolves.')
export class OfferTruceInput extends ForCharacterInput {}

@Input('Gives up and leaves the fight at once, without waiting for the turn.')
export class ForfeitInput extends ForCharacterInput {}

@Input('Ends a fight where it stands. For GMs only.')
export class EndFightInput extends ForFightInput {
  @Text('The side that wins. By default, neither.', optional) winner?: string;
}

@Input("Sets or lifts a fight's deadline. For GMs only.")
export class SetDeadlineInput extends ForFightInput {
  @Whole(`${DEADLINE} With none, it waits for ever.`, deadline) seconds?: number;
}

@Input('Makes those who are awaited pass. The service gives it when a deadline runs out, and a GM can at any time.')
export class TimeOutInput extends ForFightInput implements TimeOut {
  @Id('Who passes. By default, everyone who is awaited.', { ...fighters, optional: true })
  characters?: readonly string[];
  @Flag('Whether they pass on a reaction, and not on the turn. By default, whichever is awaited.', optional)
  reacting?: boolean;
}

@Input(
  "Challenges another character to a duel that needs no GM, and locks both sheets. The challenge's id is the entry's.",
)
export class ChallengeInput extends ForCharacterInput implements NewChallenge {
  @Id('Who is challenged.') opponent!: string;
  @Flag(SPARRING, no) sparring!: boolean;
  @Whole(DEADLINE, deadline) deadlineSeconds?: number;
}

@Input('Names a challenge.')
class ForChallengeInput implements ForChallenge {
  @Id('The challenge.') challenge!: string;
}

@Input('Accepts a challenge, and starts the duel.')
export class AcceptChallengeInput extends ForChallengeInput {}

@Input('Declines a challenge, or withdraws your own.')
export class DeclineChallengeInput extends ForChallengeInput {}
