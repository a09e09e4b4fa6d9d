import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { accepted, hasCode, request } from '../api/client.js';
import { schema, servedGames } from '../api/schema.js';
import { ImportCard } from '../campaign/import.js';
import { gameOf, offeredGames } from '../games/index.js';
import { graphql } from '../generated/gql.js';
import type { Ruleset } from '../generated/graphql.js';
import { enter, remember } from '../session/seats.js';
import { Form, Labelled } from '../ui/form.js';
import { Problem } from '../ui/states.js';
import { Porch } from './porch.js';
import { SeatList, TokenForm } from './seat-list.js';

const CreateCampaign = graphql(`
  mutation CreateCampaign($input: CreateCampaignInput!) {
    createCampaign(input: $input) {
      token
      userErrors {
        ...Refusal
      }
    }
  }
`);

const CreateDemo = graphql(`
  mutation CreateDemo {
    createDemoCampaign {
      token
      players {
        token
      }
      userErrors {
        ...Refusal
      }
    }
  }
`);

const isRuleset = (name: string): name is Ruleset => servedGames().includes(name);

async function openDemo(adminKey: string): Promise<string> {
  const { token, players } = accepted((await request(adminKey, CreateDemo, {})).createDemoCampaign);
  for (const player of (players ?? []).toReversed()) await remember(player.token);
  return token ?? '';
}

async function create(adminKey: string, name: string, ruleset: string): Promise<string> {
  if (!isRuleset(ruleset)) throw new Error('This service does not have that game.');
  const input = { name, ruleset, houseRules: gameOf(ruleset).houseRules };
  return accepted((await request(adminKey, CreateCampaign, { input })).createCampaign).token ?? '';
}

export function Welcome(): ReactNode {
  // It is asked for only once the service has turned out to want one, and is never stored.
  const [adminKey, setAdminKey] = useState<string>();
  const begin = useMutation({
    mutationFn: async (admit: (adminKey: string) => Promise<string>) => enter(await admit(adminKey ?? '')),
    onError(error) {
      if (hasCode(error, 'UNAUTHENTICATED')) setAdminKey(adminKey ?? '');
    },
  });
  const lacksKey = hasCode(begin.error, 'UNAUTHENTICATED');

  return (
    <Porch>
      <SeatList />
      <section className="card stack">
        <h2>Begin a campaign</h2>
        <Form
          className="stack"
          onSubmit={(valueOf) => begin.mutate((key) => create(key, valueOf('name'), valueOf('ruleset')))}
        >
          <div className="fields">
            <Labelled label="Campaign name">
              <input name="name" required autoComplete="off" />
            </Labelled>
            <Labelled label="Game">
              <select name="ruleset">
                {offeredGames().map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
              </select>
            </Labelled>
          </div>
          <Problem
            error={lacksKey ? new Error('This service takes its admin key to begin a campaign.') : begin.error}
          />
          {adminKey !== undefined && (
            <Labelled label="Admin key">
              <input type="password" autoFocus value={adminKey} onChange={({ target }) => setAdminKey(target.value)} />
            </Labelled>
          )}
          <div className="row">
            <button className="primary" disabled={begin.isPending}>
              Create campaign
            </button>
            {schema().getMutationType()?.getFields().createDemoCampaign && (
              <button type="button" disabled={begin.isPending} onClick={() => begin.mutate(openDemo)}>
                Open the demo
              </button>
            )}
          </div>
        </Form>
      </section>
      <TokenForm />
      <ImportCard />
      <p className="quiet centred">
        Building something? Try the <a href="explorer">GraphQL explorer</a>, or read the{' '}
        <a href="openapi.json">OpenAPI document</a>.
      </p>
    </Porch>
  );
}
