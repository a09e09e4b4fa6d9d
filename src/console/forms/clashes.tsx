import { getNamedType, type GraphQLInputObjectType } from 'graphql';
import type { ReactNode } from 'react';
import { nameOf } from '../api/queries.js';
import { inWords, spelledOut } from '../ui/words.js';
import type { Draft } from './draft.js';
import type { Values } from './layouts.js';

interface ClashesProps {
  readonly input: GraphQLInputObjectType;
  readonly draft: Draft;
  readonly onChange: (draft: Draft) => void;
}

/** Asks whose change stands, of each field that someone else has changed too. */
export function Clashes({ input, draft, onChange }: ClashesProps): ReactNode {
  const { base, values, clashes } = draft;
  const settle = (name: string, kept: Values): void =>
    onChange({ base, values: { ...values, [name]: kept[name] }, clashes: clashes.filter((other) => other !== name) });
  const theirs = (name: string): string => {
    if (typeof base[name] === 'boolean') return base[name] ? 'on' : 'off';
    const isOfIds = getNamedType(input.getFields()[name]?.type)?.name === 'ID';
    return inWords(isOfIds ? [base[name]].flat().map((id) => nameOf(String(id))) : base[name]) || 'none';
  };
  return clashes.map((name) => (
    <div key={name} className="problem clash" role="alert">
      <p>
        Someone else has meanwhile changed <strong>{spelledOut(name)}</strong> to: {theirs(name)}
      </p>
      <div className="row">
        <button type="button" className="small" onClick={() => settle(name, base)}>
          Take theirs
        </button>
        <button type="button" className="small" onClick={() => settle(name, values)}>
          Keep mine
        </button>
      </div>
    </div>
  ));
}
