import type { ReactNode } from 'react';
import { CommandButton } from '../forms/command-dialog.js';
import type { Values } from '../forms/values.js';
import type { CardFragment } from '../generated/graphql.js';
import { useCampaign } from '../session/campaign.js';
import { Gauge } from '../table/why.js';
import { spelledOut } from '../ui/words.js';

export type DiceCard = Exclude<CardFragment, { __typename: 'DicelessCharacter' }>;

interface Trait {
  readonly name: string;
  readonly rating: number;
  /** The roll that it is for. */
  readonly command: string;
  readonly values: Values;
}

function traitsOf(character: DiceCard): Trait[] {
  switch (character.__typename) {
    case 'SkillDieCharacter':
      return Object.entries(character.skillDie?.skills ?? {}).map(([skill, rating]) => ({
        name: spelledOut(skill),
        rating,
        command: 'skillDieTest',
        values: { skill: skill.toUpperCase() },
      }));
    case 'DicePoolCharacter':
      return (character.dicePool?.skills ?? []).map(({ name, rank }) => ({
        name,
        rating: rank,
        command: 'dicePoolCheck',
        values: { skill: name },
      }));
    case 'D10LarpCharacter': {
      const command = 'd10LarpStaticChallenge';
      const { attributes = {}, skills = [] } = character.larp ?? {};
      return [
        ...Object.entries<number>(attributes).map(([name, rating]) => ({
          name: spelledOut(name),
          rating,
          command,
          values: { attribute: name.toUpperCase() },
        })),
        ...skills.map(({ name, dots }) => ({ name, rating: dots, command, values: { skill: name } })),
      ];
    }
  }
}

/** The card of a game with dice, on which each skill is a way to roll it. */
export function DiceNumbers({ character, at }: { character: DiceCard; at?: string }): ReactNode {
  const { me, isGm } = useCampaign();
  const mayRoll = !at && (isGm || character.owner === me.id);
  const own = { character: character.id };
  const of = { character, at };
  const prolonged = character.__typename === 'DicePoolCharacter' && character.prolongedCheck;
  return (
    <div className="stack">
      {character.__typename === 'D10LarpCharacter' && (
        <div className="gauges">
          <Gauge {...of} number="damage" value={character.damage} />
          <Gauge {...of} number="aggravatedDamage" label="Aggravated" value={character.aggravatedDamage} />
          <Gauge
            {...of}
            number="willpowerLeft"
            label="Willpower"
            value={character.willpowerLeft}
            outOf={character.larp?.willpower}
          />
          {character.actionsLeft !== null && (
            <p className="gauge">
              <b>{character.actionsLeft}</b> <span>Actions left</span>
            </p>
          )}
        </div>
      )}
      <ul className="chips">
        {traitsOf(character).map(({ name, rating, command, values }, index) => (
          <li key={index}>
            {mayRoll ? (
              <CommandButton className="small" name={command} values={{ ...own, ...values }}>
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
      {prolonged && (
        <div className="row">
          <p className="quiet">{`${prolonged.skill}: ${prolonged.passed} passed and ${prolonged.failed} failed, of ${prolonged.checks}.`}</p>
          {mayRoll && (
            <CommandButton className="small move" name="dicePoolContinueProlongedCheck" values={own}>
              Roll the next
            </CommandButton>
          )}
        </div>
      )}
    </div>
  );
}
