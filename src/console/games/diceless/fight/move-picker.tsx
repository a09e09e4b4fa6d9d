import { useState, type ReactNode } from 'react';
import type { Command } from '../../../api/commands.js';
import { ignoreRestOfClick } from '../../../api/double-click.js';
import type { BarredFragment, BoutFragment, DicelessCardFragment, MoveFragment } from '../../../generated/graphql.js';
import { OneOf } from '../../../table/one-of.js';
import { Unavailable } from '../../../table/unavailable.js';
import type { Choice } from '../../../ui/form.js';
import { spelledOut } from '../../../ui/words.js';
import { fightersOf } from './bout.js';
import { commandOf, costTold, warningOf } from './move.js';
import { narrowed, type Answers, type Names } from './narrowing.js';
import { Targets } from './targets.js';

interface MovePickerProps {
  readonly options: readonly MoveFragment[];
  readonly unavailable: readonly BarredFragment[];
  readonly fight: BoutFragment;
  /** These give abilities, items and lasting effects their names. */
  readonly character?: Pick<DicelessCardFragment, 'usableAbilities' | 'items'>;
  readonly effects?: readonly Choice[];
  readonly send: (command: Command) => void;
  readonly isBusy?: boolean;
  /** More to offer for the spell that is chosen. */
  readonly bySpell?: (move: MoveFragment) => ReactNode;
}

const namesFrom = ({ character, effects }: MovePickerProps): Names => ({
  use(ability, item) {
    const source = character?.usableAbilities?.find((one) => one.ability === ability && (!item || one.item === item));
    return character?.items?.find((carried) => carried.item === source?.item)?.name ?? source?.name ?? 'a power';
  },
  effect: (id) => effects?.find(({ value }) => value === id)?.label ?? 'a lasting spell',
});

const isIdle = ({ input: { declare, react } }: MoveFragment): boolean =>
  !declare?.skill && ['PASS', 'YIELD'].includes(declare?.action ?? react?.reaction ?? '');

interface SecondThoughtProps {
  readonly move: MoveFragment;
  readonly onConfirm: () => void;
  readonly onCancel: () => void;
}

/** "Back" takes the focus and comes first, so that a second tap or key costs nothing. */
function SecondThought({ move, onConfirm, onCancel }: SecondThoughtProps): ReactNode {
  return (
    <div className="stack second-thought" role="alert">
      <p>
        <strong>{move.label}?</strong> {warningOf(move)}
      </p>
      <div className="row">
        <button autoFocus onClick={onCancel}>
          Back
        </button>
        <button className="primary" onClick={onConfirm}>
          Yes, {move.cost ? 'cast it' : 'yield'}
        </button>
      </div>
    </div>
  );
}

function Picker(props: MovePickerProps): ReactNode {
  const { options, unavailable, fight, send, isBusy, bySpell } = props;
  const [answers, setAnswers] = useState<Answers>({});
  const [doubted, setDoubted] = useState<MoveFragment>();
  const names = namesFrom(props);
  const { steps, moves } = narrowed(
    options.filter((move) => !isIdle(move)),
    answers,
    names,
  );
  const [chosen] = moves;
  function pick(move: MoveFragment): void {
    ignoreRestOfClick();
    if (warningOf(move)) setDoubted(move);
    else send(commandOf(move));
  }
  const confirm = (move: MoveFragment): void => {
    setDoubted(undefined);
    send(commandOf(move));
  };
  return (
    <>
      {doubted && (
        <SecondThought move={doubted} onConfirm={() => confirm(doubted)} onCancel={() => setDoubted(undefined)} />
      )}
      <fieldset className="stack picker" disabled={isBusy} hidden={doubted !== undefined}>
        {steps.map(({ question, choices, answer }, index) => (
          <OneOf
            key={question}
            label={question}
            choices={choices}
            value={answer.value}
            onChange={(value) => setAnswers({ ...(index > 0 && answers), [question]: value })}
          />
        ))}
        {chosen?.cost && <p className={warningOf(chosen) ? 'cost dear' : 'cost'}>{costTold(chosen)}</p>}
        <Targets
          key={steps.map(({ question, answer }) => question !== 'With' && answer.value).join()}
          moves={moves}
          action={steps[0]?.answer.label ?? ''}
          fighters={fightersOf(fight)}
          onPick={pick}
        />
        <div className="row">
          {[...options.filter((move) => move.input.react && !isIdle(move)), ...options.filter(isIdle)].map((move) => (
            <button key={move.label} className={isIdle(move) ? undefined : 'move'} onClick={() => pick(move)}>
              {move.label}
            </button>
          ))}
          {chosen?.input.declare?.spell && bySpell?.(chosen)}
        </div>
        <Unavailable
          moves={unavailable.map(({ skill, spell, ability, message }) => ({
            label: ability ? names.use(ability) : spelledOut(skill ?? spell ?? ''),
            message,
          }))}
        />
      </fieldset>
    </>
  );
}

/** A fighter's legal moves: the action, and then the target. It reads nothing, and hands the move to `send`. */
export function MovePicker(props: MovePickerProps): ReactNode {
  const { declare, react } = props.options[0]?.input ?? {};
  const mover = declare ?? react;
  return <Picker key={`${mover?.character} ${mover?.turn} ${Boolean(react)}`} {...props} />;
}
