import {
  type Actor,
  authorizeTypedIn,
  CharacterInput,
  Flag,
  forbid,
  Id,
  Input,
  OptionalFieldsOf,
  requireTwo,
  sheetOf,
  speaksFor,
  trimExtras,
} from '../../engine/index.js';
import { requireAble, requireAction } from './begin.js';
import { D10LarpAttackInput } from './blow.js';
import type { D10LarpCommand } from './events.js';
import { refuse } from './rule-texts.js';
import { attackOf, heardOf } from './sides.js';
import type { D10LarpState } from './state.js';
import { aidsIn } from './strength.js';

const rule = 'd10.contested';

export function requireRound({ play }: D10LarpState): void {
  if (play.round === null) refuse(rule, "A contested challenge takes this round's action, and no round has begun.");
}

export function requireOwnWord(state: D10LarpState, character: string, actor: Actor): void {
  const sheet = sheetOf(state, character);
  if (!speaksFor(actor, sheet)) forbid(`Only ${sheet.name}'s own player can consent for them.`, rule);
}

type Consent = D10LarpConsentInput & Partial<D10LarpAttackInput>;

@Input<Consent>(
  "Agrees to one contested challenge this round. With `attribute` it states the character's own attack, and offers a contest to an opponent whose challenge waits for them. Only the character's own player can, or a GM for an NPC.",
  {
    check({ character, opponent, given, ...attack }) {
      const [field] = Object.keys(attack);
      if (field === undefined) return undefined;
      if (!given) return { field, message: `\`${field}\` states an attack, and a withdrawal takes none.` };
      return attack.attribute ? undefined : { field: 'attribute', message: 'An attack needs its `attribute`.' };
    },
  },
)
@OptionalFieldsOf(D10LarpAttackInput)
class D10LarpConsentInput extends CharacterInput {
  @Id('With whom.') opponent!: string;
  @Flag('False withdraws it.', { default: true }) given!: boolean;
}

const PLAIN_ATTACK = { bonus: 0, wildcards: [], effects: [], automaticExceptional: false, exceptionalDamage: 0 };

export const consent: D10LarpCommand<Consent> = {
  input: D10LarpConsentInput,
  characters: ({ character, opponent }) => [character, opponent],
  complete: (input, { amends }) => (input.attribute ? { ...input, face: input.face ?? amends?.face } : input),
  authorize(state, { character, face }, actor) {
    requireOwnWord(state, character, actor);
    authorizeTypedIn(state, actor, character, face);
  },
  checkOpenly(state, { character, opponent }, actor) {
    requireOwnWord(state, character, actor);
    requireTwo(state, character, opponent);
    requireRound(state);
  },
  isReadable: ({ character, attribute }, sight) => attribute === undefined || sight.sees('OWNER', character),
  decide(draft, { opponent, given, attribute, ...particulars }) {
    const { character } = particulars;
    requireTwo(draft.state, character, opponent);
    requireRound(draft.state);
    const attack = attribute && attackOf(draft.state, { ...PLAIN_ATTACK, ...particulars, attribute });
    if (attack) {
      requireAble(draft, character);
      requireAction(draft.state, character);
    }
    const stated = attack && { ...heardOf(attack), attack };
    draft.emit({ type: 'D10LarpConsentChanged', rule, character, opponent, given, ...stated });
  },
  trim: (input, trimming) => trimExtras(input, trimming, aidsIn(input)),
};
