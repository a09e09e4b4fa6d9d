import type { ReactNode } from 'react';
import { CommandButton } from '../forms/command-dialog.js';
import type { Values } from '../forms/layouts.js';
import { useCampaign } from '../session/campaign.js';
import type { Card } from '../session/game.js';
import { spelledOut } from '../ui/words.js';

interface Trait {
  readonly name: string;
  readonly rating: number;
  /** What its roll is filled in with. */
  readonly values: Values;
}

/** Traits that every sheet has, which a roll's `field` names by an enum. */
export const fixedTraits = (field: string, ratings: Readonly<Record<string, number>> = {}): Trait[] =>
  Object.entries(ratings).map(([name, rating]) => ({
    name: spelledOut(name),
    rating,
    values: { [field]: name.toUpperCase() },
  }));

/** Whether this member can give commands for a character, which nobody can in the past. */
export function useMayAct({ owner }: Card, at: string | undefined): boolean {
  const { me, isGm } = useCampaign();
  return !at && (isGm || (me.role === 'PLAYER' && owner === me.id));
}

interface TraitsProps {
  readonly character: Card;
  readonly at?: string;
  /** With none, they can't be rolled. */
  readonly command: string | undefined;
  readonly traits: readonly Trait[];
}

/** On the card of a game with dice, each skill is a way to roll it. */
export function Traits({ character, at, command, traits }: TraitsProps): ReactNode {
  const mayRoll = useMayAct(character, at);
  return (
    <ul className="chips">
      {traits.map(({ name, rating, values }, index) => (
        <li key={index}>
          {mayRoll && command ? (
            <CommandButton className="small" name={command} values={{ character: character.id, ...values }}>
              {name} <b>{rating}</b>
            </CommandButton>
          ) : (
            <span className="badge">
              {name} {rating}
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}
