import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { request } from '../../api/client.js';
import { CommandDialog } from '../../forms/command-dialog.js';
import type { Values } from '../../forms/layouts.js';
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
        abilities
        waypoints
        wealth
        belongings
        notes
      }
    }
  }
`);

interface Parsed {
  readonly sheet: Values;
  readonly warnings: readonly string[];
}

const isParsed = (body: unknown): body is Parsed => typeof body === 'object' && body !== null && 'sheet' in body;

/** Only REST takes bytes. A browser would read a spreadsheet's Windows-1252 as UTF-8, and lose its accents. */
async function parseFile(file: File): Promise<Parsed> {
  const response = await fetch('v1/sheets/parse', {
    method: 'POST',
    headers: { 'Content-Type': 'text/plain' },
    body: file,
  });
  const body: unknown = await response.json();
  if (isParsed(body)) return body;
  throw new Error(
    typeof body === 'object' && body !== null && 'detail' in body ? String(body.detail) : response.statusText,
  );
}

/** Reads a sheet as a player wrote it, and opens the form with that filled in. */
export function PasteSheet(): ReactNode {
  const { token } = useCampaign();
  const reading = useMutation({
    mutationFn: async (source: string | File) =>
      source instanceof File ? parseFile(source) : (await request(token, ParseSheet, { text: source })).parseSheet,
    onSuccess: (read) => {
      if (!read) return;
      const values = Object.fromEntries(Object.entries(read.sheet).filter(([, value]) => value !== null));
      openDialog(<CommandDialog name="createDicelessCharacter" values={values} warnings={read.warnings} />);
    },
  });
  return (
    <Dialog
      title="Paste a sheet"
      about="As it was written in a chat, a forum post, a document or a spreadsheet. You can check it before it is added."
    >
      <Form onSubmit={(valueOf) => reading.mutate(valueOf('text'))}>
        <div className="dialog-body stack">
          <Labelled label="The sheet">
            <textarea name="text" rows={14} required />
          </Labelled>
          <Labelled label="Or a file">
            <input
              type="file"
              accept=".txt,.md,.csv,.tsv,text/plain,text/markdown,text/csv,text/tab-separated-values"
              onChange={({ target }) => {
                const file = target.files?.[0];
                if (file) reading.mutate(file);
                // So that the same file can be chosen again, once it is mended.
                target.value = '';
              }}
            />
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
