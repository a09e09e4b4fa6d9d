import type { ReactNode } from 'react';
import { CommandButton } from '../forms/command-dialog.js';
import { CommandList } from '../forms/command-list.js';
import { PasteSheet } from '../forms/paste-sheet.js';
import { useCampaign } from '../session/campaign.js';
import { useCatalogue } from '../session/catalogue.js';
import { Lately } from '../timeline/lately.js';
import { Opener } from '../ui/dialog.js';
import { useCast } from './cast.js';
import { Characters } from './characters.js';
import { Fights } from './fights.js';
import { Prompts } from './prompts.js';
import { Scene } from './scene.js';

const FREQUENT = {
  gm: ['startFight', 'adjudicate', 'useSkill', 'castSpell', 'rest', 'loseSanity'],
  player: ['proposeSkill', 'castSpell', 'rest'],
};

function Toolbar(): ReactNode {
  const { isGm, me } = useCampaign();
  const { commands } = useCatalogue();
  const own =
    useCast()
      .data?.filter(({ owner }) => owner === me.id && !isGm)
      .map(({ id }) => id) ?? [];
  const values = { character: own[0], characters: own };
  if (commands.length === 0) return null;
  return (
    <div className="row toolbar" role="group" aria-label="Commands">
      {FREQUENT[isGm ? 'gm' : 'player'].map((name) => (
        <CommandButton key={name} name={name} values={values} />
      ))}
      <Opener dialog={<CommandList />}>All commands…</Opener>
    </div>
  );
}

export function TablePage(): ReactNode {
  const { ruleset, isGm } = useCampaign();
  const isDiceless = ruleset === 'DICELESS';
  const create = useCatalogue().commands.find((name) => /^create\w+Character$/.test(name));
  return (
    <div className="columns">
      <div className="stack loose">
        <Toolbar />
        {isDiceless && <Prompts />}
        {isDiceless && <Fights />}
        <section className="stack" aria-label="Characters">
          <div className="heading">
            <h2>Characters</h2>
            {isDiceless && <Scene />}
            {create && (<div className="row">{isDiceless && <Opener className="small" dialog={<PasteSheet />}>Paste a sheet</Opener>}<CommandButton className="small" name={create}>New character</CommandButton></div>)}
          </div>
          <Characters
            whenEmpty={
              isGm ? (
                <p>
                  Add a character, or <a href="#/members">invite your players</a> to bring their own.
                </p>
              ) : (
                create && <p>Bring yours with New character.</p>
              )
            }
          />
        </section>
      </div>
      <Lately />
    </div>
  );
}
