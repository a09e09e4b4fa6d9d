/** A rule, skill or spell that an event or a refusal can cite. */
export interface CatalogueItem {
  readonly id: string;
  readonly kind: 'RULE' | 'COMBAT_SKILL' | 'MAJOR_SPELL' | 'UTILITY_SKILL';
  readonly name: string;
  readonly description: string;
  /** The enum value that names it in a command, for a skill or a spell. */
  readonly value?: string;
  /** How Annals settles what the rulebook leaves open. */
  readonly ruling?: string;
}

export type RuleText = Pick<CatalogueItem, 'name' | 'description' | 'ruling'>;

export function listRules(texts: Readonly<Record<string, RuleText>>): CatalogueItem[] {
  return Object.entries(texts).map(([id, text]) => ({ id, kind: 'RULE', ...text }));
}

/** The rules that hold in every game. */
export const tableRules = {
  'table.rights': {
    name: 'Who may act',
    description: 'A player acts for their own characters, a GM for anyone, and a spectator for nobody.',
  },
  'table.references': {
    name: 'Names and ids',
    description: 'A command names only what exists, and each id names one thing.',
  },
  'table.pins': {
    name: 'An entry keeps its place',
    description:
      'An entry belongs to the characters, the fight and the turn that it was made for. ' +
      'If a retcon takes one of them away, the entry is void.',
  },
  'table.timeline': {
    name: 'Undo and retcon',
    description:
      'Undo takes back the latest play, and redo restores it until new play begins. A retcon edits each entry once, ' +
      'and can be reverted unless a later one edited the same entry.',
  },
  'table.house-rules': {
    name: 'House rules',
    description: 'A house rule is an entry on the timeline, and applies from there on.',
  },
  'table.narration': {
    name: 'Scenes, speech and notes',
    description:
      'Words change nothing, and can be recorded at any time. A player speaks only for their own characters. ' +
      'Only a GM sets a scene or keeps words secret, and what an NPC said while it was hidden stays secret.',
  },
  'table.public-view': {
    name: 'Refusals in public',
    description:
      'The public view gives the reason for a refusal only if anyone at the table could have foreseen it. ' +
      'For any other, ask again without that view.',
  },
  'table.hidden-npcs': {
    name: 'Hidden NPCs',
    description: 'Only GMs know of a hidden NPC, until it is revealed or enters a fight.',
  },
} satisfies Record<string, RuleText>;
