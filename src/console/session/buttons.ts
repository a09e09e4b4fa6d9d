import { inputOf } from '../api/schema.js';
import { editsSheet, setsHouseRules } from '../api/standing.js';
import type { Values } from '../forms/layouts.js';
import { isCreation } from '../forms/titles.js';
import { useCampaign } from './campaign.js';
import { useCatalogue } from './catalogue.js';

const MOST_BUTTONS = 8;

/** The commands that are within one click. Unless the game says which, they are the first of its own. */
export function useButtons(): Record<'create' | 'edit' | 'reveal' | 'onTable' | 'onSheet', readonly string[]> {
  const { game, isGm } = useCampaign();
  const { commands } = useCatalogue();
  const like = (pattern: RegExp): string[] => commands.filter((name) => pattern.test(name));
  const [create, edit, reveal] = [commands.filter(isCreation), commands.filter(editsSheet), like(/revealCharacter$/i)];
  const usual = [...create, ...edit, ...reveal, ...commands.filter(setsHouseRules)];
  const own = commands.filter((name) => !usual.includes(name)).slice(0, MOST_BUTTONS);
  const { onTable = own, onSheet = own.filter((name) => 'character' in inputOf(name).getFields()), forPlayers } = game;
  const isOffered = (name: string): boolean => !isGm || !forPlayers?.includes(name);
  return { create, edit, reveal, onTable: onTable.filter(isOffered), onSheet: onSheet.filter(isOffered) };
}

/** Fills in who acts, wherever a command has them. A form ignores the fields that it lacks. */
export const actingAs = (character: string | undefined): Values =>
  character === undefined ? {} : { character, characters: [character], attacker: { character } };
