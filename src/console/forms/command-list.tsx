import { useState, type ReactNode } from 'react';
import { inputOf } from '../api/schema.js';
import { useCatalogue } from '../session/catalogue.js';
import { Dialog } from '../ui/dialog.js';
import { Empty } from '../ui/states.js';
import { CommandButton } from './command-dialog.js';
import { descriptionOf } from './descriptions.js';
import type { Values } from './layouts.js';
import { titleOf } from './titles.js';

export function CommandList({ values }: { values: Values }): ReactNode {
  const [sought, setSought] = useState('');
  const found = useCatalogue().commands.filter((name) =>
    `${titleOf(name)} ${descriptionOf(inputOf(name))}`.toLowerCase().includes(sought.trim().toLowerCase()),
  );
  return (
    <Dialog title="All commands">
      <div className="dialog-body stack">
        <input
          type="search"
          aria-label="Search the commands"
          placeholder="Search"
          value={sought}
          onChange={({ target }) => setSought(target.value)}
        />
        {found.length === 0 && <Empty title="No command matches that." />}
        <ul className="menu">
          {found.map((name) => (
            <li key={name}>
              <CommandButton name={name} values={values} className="bare">
                <strong>{titleOf(name)}</strong>
                <span className="quiet">{descriptionOf(inputOf(name))}</span>
              </CommandButton>
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
