import type { ReactNode } from 'react';
import { Devices } from '../members/devices.js';
import { useCampaign } from '../session/campaign.js';
import { linkTo } from '../session/route.js';
import { sitAt, useSeats } from '../session/seats.js';
import { Store, useStore } from '../session/store.js';
import { Copyable } from '../ui/copy.js';
import { Dialog } from '../ui/dialog.js';
import { Labelled, Select } from '../ui/form.js';
import { spelledOut } from '../ui/words.js';

const THEME = 'annals.theme';
const THEMES = ['system', 'light', 'dark'].map((value) => ({ value, label: spelledOut(value) }));
const theme = new Store('system');

function setTheme(name: string): void {
  document.documentElement.dataset.theme = name;
  localStorage.setItem(THEME, name);
  theme.set(name);
}
setTheme(localStorage.getItem(THEME) ?? 'system');

export function SeatDialog(): ReactNode {
  const { id, name, me, token, isReadOnly } = useCampaign();
  const others = useSeats().filter((seat) => seat.campaignId === id && seat.token !== token);
  return (
    <Dialog title={me.name} about={isReadOnly ? `A read-only view of ${name}` : `${spelledOut(me.role)} in ${name}`}>
      <div className="dialog-body stack">
        {others.length > 0 && (
          <div className="row">
            {others.map((seat) => (
              <button key={seat.token} onClick={() => sitAt(seat.token)}>
                Sit as {seat.member}
              </button>
            ))}
          </div>
        )}
        <Labelled label="Theme">
          <Select choices={THEMES} value={useStore(theme)} onChange={setTheme} />
        </Labelled>
        {!isReadOnly && <Devices member={me.id} />}
        <details>
          <summary>Keep a link to this seat</summary>
          <p className="quiet">
            {isReadOnly
              ? 'Whoever has it sees what you see.'
              : 'It lets you back in if this browser forgets you. Whoever has it can act as you.'}
          </p>
          <Copyable label="Link to this seat" text={linkTo('seat', token)} />
        </details>
        <a href="#/">All campaigns</a>
      </div>
    </Dialog>
  );
}
