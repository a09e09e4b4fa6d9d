import type { TypedDocumentNode } from '@graphql-typed-document-node/core';
import { print } from 'graphql';
import { CreateDocument, OpenDocument, Ruleset, type CreateDicelessCharacterInput } from './graphql-types.js';

async function send<Data, Variables>(document: TypedDocumentNode<Data, Variables>, variables: Variables, token = '') {
  const response = await fetch(`${process.argv[2]}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', authorization: `Bearer ${token}` },
    body: JSON.stringify({ query: print(document), variables }),
  });
  const { data }: { data: Data } = JSON.parse(await response.text());
  return data;
}

const { createCampaign } = await send(OpenDocument, { input: { name: 'Typed', ruleset: Ruleset.Diceless } });
const attributes = { str: 9, dex: 9, con: 9, int: 9, wis: 9, cha: 9 };
const input = { name: 'Ann', attributes, combatRating: 1, maxHp: 3, sanity: 9 };
const { createDicelessCharacter } = await send(CreateDocument, { input }, createCampaign.token ?? '');
const event = createDicelessCharacter.entry?.events[0];
if (event?.__typename === 'CharacterCreated') console.log(event.character?.name);

// @ts-expect-error: the types know what a sheet needs.
export const incomplete: CreateDicelessCharacterInput = { name: 'Ann' };
