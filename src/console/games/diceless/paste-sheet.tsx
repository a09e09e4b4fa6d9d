import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { request } from '../../api/client.js';
import { CommandDialog } from '../../forms/command-dialog.js';
import { graphql } from '../../generated/gql.js';
import { useCampaign } from '../../session/campaign.js';
import { Dialog, openDialog } from '../../ui/dialog.js';
import { Form, Labelled } from '../../ui/form.js';
import { Problem } from '../../ui/states.js';

const ParseSheet = graphql(`
  query ParseSheet($text: String!) {
    parseSheet(text: $text) {
      warnings
      sheet {
        name
        concept
        kind
        playerName
        age
        combatRating
        maxHp
        sanity
        magicalPotential
        attackDamage
        attributes {
          str
          dex
          con
          int
          wis
          cha
        }
        combatSkills
        majorSpells
        utilitySkills
        equipment
        heavyArmor
        shield
        weapon {
          blunt
          ranged
          twoHanded
        }
        waypoints
        wealth
        belongings
        notes
      }
    }
  }
`);

/** Reads a sheet as a player wrote it, and opens the form with that filled in. */
export function PasteSheet(): ReactNode {
  const { token } = useCampaign();
  const reading = useMutation({
    mutationFn: (text: string) => request(token, ParseSheet, { text }),
    onSuccess: ({ parseSheet: read }) => {
      if (read)
        openDialog(<CommandDialog name="createDicelessCharacter" values={read.sheet} warnings={read.warnings} />);
    },
  });
  return (
    <Dialog
      title="Paste a sheet"
      about="As it was written in a forum post or a document. You can check it before it is added."
    >
      <Form onSubmit={(valueOf) => reading.mutate(valueOf('text'))}>
        <div className="dialog-body">
          <Labelled label="The sheet">
            <textarea name="text" rows={14} required />
          </Labelled>
        </div>
        <div className="dialog-foot">
          <Problem error={reading.error} />
          <button className="primary" disabled={reading.isPending}>
            Read it
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
