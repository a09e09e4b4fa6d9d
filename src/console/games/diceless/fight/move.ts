import type { Command } from '../../../api/commands.js';
import { graphql } from '../../../generated/gql.js';
import type { MoveFragment } from '../../../generated/graphql.js';
import { listed } from '../../../ui/words.js';

graphql(`
  fragment Move on Option {
    command
    label
    spread {
      maxTargets
      points
    }
    cost {
      temporarySanity
      permanentSanity
      withering
      beginsStrain
      fails
    }
    input {
      declare {
        character
        action
        target
        skill
        minorSpell
        ability
        item
        targets
        turn
        spell {
          name
          power
          special
          source
          effect
          detectMagic
          distance
          targets {
            character
            points
          }
        }
      }
      react {
        character
        reaction
        against
        power
        source
        turn
      }
    }
  }
`);

graphql(`
  fragment Barred on Unavailable {
    skill
    spell
    ability
    message
  }
`);

export const commandOf = ({ command, input }: MoveFragment): Command => ({
  name: command,
  values: input.declare ?? input.react ?? {},
});

export const targetOf = ({ input: { declare } }: MoveFragment): string | undefined =>
  declare?.target ?? declare?.targets?.[0] ?? declare?.spell?.targets?.[0]?.character;

export interface Share {
  readonly character: string;
  readonly points?: number;
}

/** A listed move, aimed at several. */
export function spreadOver(move: MoveFragment, shares: readonly Share[]): MoveFragment {
  const { declare } = move.input;
  if (!declare) return move;
  const aim = declare.spell
    ? { spell: { ...declare.spell, targets: shares.map(({ character, points = null }) => ({ character, points })) } }
    : { targets: shares.map(({ character }) => character) };
  return { ...move, input: { ...move.input, declare: { ...declare, ...aim } } };
}

export function costTold({ cost }: MoveFragment): string | undefined {
  if (!cost) return undefined;
  if (cost.fails) return 'This spell would fail: it would wither more HP than its caster has.';
  const parts = [
    cost.temporarySanity > 0 && `${cost.temporarySanity} Sanity`,
    cost.permanentSanity > 0 && `${cost.permanentSanity} permanent Sanity`,
    cost.withering > 0 && `${cost.withering} HP of withering`,
  ].flatMap((part) => part || []);
  return `This costs ${listed(parts) || 'no Sanity'}.${cost.beginsStrain ? ' A week of strain begins.' : ''}`;
}

/** Why a move deserves a second thought, if it does. */
export function warningOf(move: MoveFragment): string | undefined {
  const { cost, input } = move;
  if (input.declare?.action === 'YIELD') return 'Whoever yields is out of the fight when this turn ends.';
  const isDear = cost && (cost.permanentSanity > 0 || cost.withering > 0 || cost.beginsStrain || cost.fails);
  return isDear ? costTold(move) : undefined;
}
