import type { ReactNode } from 'react';
import { Luck } from '../../charts/luck.js';
import { CommandButton } from '../../forms/command-dialog.js';
import type { DicePoolCardFragment, DicePoolSheetFragment } from '../../generated/graphql.js';
import type { Card, Game } from '../../session/game.js';
import { Traits, useMayAct } from '../../table/traits.js';
import { each, namesOf } from '../../ui/words.js';
import { forms } from './forms.js';
import { card, sheet } from './fragments.js';

function Numbers({ character, at }: { character: Card<DicePoolCardFragment>; at?: string }): ReactNode {
  const { id, sheet, prolongedCheck: prolonged } = character;
  const mayRoll = useMayAct(character, at);
  const traits = (sheet?.skills ?? []).map(({ name, rank }) => ({ name, rating: rank, values: { skill: name } }));
  return (
    <div className="stack">
      <Traits {...{ character, at, traits }} command="dicePoolCheck" />
      {prolonged && (
        <div className="row">
          <p className="quiet">{`${prolonged.skill}: ${prolonged.passed} passed and ${prolonged.failed} failed, of ${prolonged.checks}.`}</p>
          {mayRoll && (
            <CommandButton className="small move" name="dicePoolContinueProlongedCheck" values={{ character: id }}>
              Roll the next
            </CommandButton>
          )}
          {mayRoll && (
            <CommandButton className="small" name="dicePoolAbandonProlongedCheck" values={{ character: id }}>
              Give up
            </CommandButton>
          )}
        </div>
      )}
    </div>
  );
}

export const dicePool: Game<DicePoolCardFragment, DicePoolSheetFragment> = {
  id: 'DICE_POOL',
  name: 'Dice pool',
  ...forms,
  card,
  sheet,
  Numbers,
  factsOf: ({ concept, sheet }) => ({
    sheet,
    facts: { concept, skills: each(sheet?.skills, ({ name, rank }) => `${name} ${rank}`), notes: sheet?.notes },
  }),
  namesOn: ({ sheet }) => ({ skill: namesOf(sheet?.skills) }),
  Charts: Luck,
};
