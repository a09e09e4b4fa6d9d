import { useState, type ReactNode } from 'react';
import { useReading } from '../../../api/hooks.js';
import { inputOf } from '../../../api/schema.js';
import { Clashes } from '../../../forms/clashes.js';
import { rebased, type Draft } from '../../../forms/draft.js';
import { Dialog } from '../../../ui/dialog.js';
import { Empty, Loaded } from '../../../ui/states.js';
import { Building, type Ending } from './builder.js';
import { DEFINING, type Noun } from './new-definition.js';
import { definitionOf } from './shelf.js';

interface RedefinitionProps extends Ending {
  readonly title: string;
  readonly noun: Noun;
  readonly id: string;
}

/** A definition is sent whole, so its form follows others' edits, as a sheet's does. */
export function Redefinition({ noun, id, ...frame }: RedefinitionProps): ReactNode {
  const [name, read] = [DEFINING[noun], definitionOf(noun, id)];
  const reading = useReading(['definition', noun, id], read, { isSeed: true });
  const [begun, setBegun] = useState<Draft>();
  const seen = reading.data;
  if (!seen?.values) {
    return (
      <Dialog title={frame.title}>
        <Loaded query={reading}>{() => <Empty title={`This ${noun} is no longer defined.`} />}</Loaded>
      </Dialog>
    );
  }
  const draft = rebased(begun ?? { base: seen.values, values: seen.values, clashes: [] }, seen.values);
  return (
    <Building
      {...frame}
      name={name}
      values={draft.values}
      onChange={(values) => setBegun({ ...draft, values })}
      sight={{ seen, read }}
      obstacle={draft.clashes.length > 0 && <Clashes input={inputOf(name)} draft={draft} onChange={setBegun} />}
    />
  );
}
