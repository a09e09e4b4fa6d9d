import type { ReactNode } from 'react';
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
  const { id, name, me, token } = useCampaign();
  const others = useSeats().filter((seat) => seat.campaignId === id && seat.token !== token);
  return (
    <Dialog title={me.name} about={`${spelledOut(me.role)} in ${name}`}>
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
        <details>
          <summary>Open this seat on another device</summary>
          <p className="quiet">Only this browser knows your token, so keep this link. Whoever has it can act as you.</p>
          <Copyable label="Link to this seat" text={linkTo('seat', token)} />
        </details>
        <a href="#/">All campaigns</a>
      </div>
    </Dialog>
  );
}
