import { refuseByRule } from './refusal.js';

interface Taken {
  has(id: string): boolean;
}

/** The usual id, or one that steps aside if a caller chose that. */
export function freeId(taken: Taken, usual: string): string {
  let id = usual;
  for (let attempt = 2; taken.has(id); attempt++) id = `${usual}-x${attempt}`;
  return id;
}

export function requireFree(taken: Taken, id: string): void {
  if (taken.has(id)) refuseByRule('table.references', `The id "${id}" is taken.`);
}
