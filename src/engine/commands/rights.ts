import type { Actor } from '../actor.js';
import type { Identity } from '../secrets/sight.js';
import { Refusal } from './refusal.js';

export function forbid(message: string, rule = 'table.rights'): never {
  throw new Refusal('FORBIDDEN', rule, message);
}

export function requireGm(actor: Actor, deed: string): void {
  if (actor.role !== 'GM') forbid(`Only a GM can ${deed}.`);
}

export function requireControl(actor: Actor, character: Pick<Identity, 'name' | 'owner'>): void {
  if (actor.role !== 'GM' && character.owner !== actor.id) forbid(`${character.name} is not your character.`);
}

/** Whether the actor's word is the character's consent. A GM's stands for an NPC, and for no one else's PC. */
export const speaksFor = (actor: Actor, { kind, owner }: Pick<Identity, 'kind' | 'owner'>): boolean =>
  owner === actor.id || (kind === 'NPC' && actor.role === 'GM');

/** The `authorize` of a command that is a GM's alone. */
export const gmOnly =
  (deed: string) =>
  (_state: unknown, _input: object, actor: Actor): void => {
    requireGm(actor, deed);
  };
