import type { UtilitySkillRule } from '../catalogue/rule-id.js';
import type { Attribute } from '../enums.js';
import type { UtilitySkillName } from './names.js';

export interface UtilitySkill {
  readonly rule: UtilitySkillRule;
  readonly name: string;
  readonly attribute: Attribute;
  readonly description: string;
  readonly ruling?: string;
}

export const utilitySkills: Readonly<Record<UtilitySkillName, UtilitySkill>> = {
  APOTHECARY: {
    rule: 'utility.apothecary',
    name: 'Apothecary',
    attribute: 'INT',
    description: 'Knows plants, and makes potions, poisons and their cures.',
  },
  BURGLARY: {
    rule: 'utility.burglary',
    name: 'Burglary',
    attribute: 'DEX',
    description: 'Climbs, sneaks, and gets the better of guards unseen.',
  },
  COURTIERS_MANNERS: {
    rule: 'utility.courtiers-manners',
    name: "Courtier's manners",
    attribute: 'CHA',
    description: 'Wins favours among nobles, and obedience from their servants.',
  },
  ELDERS_WISDOM: {
    rule: 'utility.elders-wisdom',
    name: "Elder's wisdom",
    attribute: 'WIS',
    description: 'Calms and counsels, and can give back 1 to 3 points of temporary Sanity.',
    ruling: 'A minor, moderate or major success in the contest restores 1, 2 or 3.',
  },
  HISTORIAN: {
    rule: 'utility.historian',
    name: 'Historian',
    attribute: 'INT',
    description: 'Recalls the past of places, things and names.',
  },
  HUNTERS_INSTINCTS: {
    rule: 'utility.hunters-instincts',
    name: "Hunter's instincts",
    attribute: 'WIS',
    description: 'Tracks, senses danger, and sets traps that take 1 to 3 HP.',
    ruling: 'A minor, moderate or major success in the contest takes 1, 2 or 3, past any Guard.',
  },
  INFORMATION_GATHERING: {
    rule: 'utility.information-gathering',
    name: 'Information gathering',
    attribute: 'CHA',
    description: 'Gets news out of contacts, by charm or by coin.',
  },
  LARCENY: {
    rule: 'utility.larceny',
    name: 'Larceny',
    attribute: 'DEX',
    description: 'Picks locks and pockets, forges, and goes in disguise.',
  },
  MECHANIC: {
    rule: 'utility.mechanic',
    name: 'Mechanic',
    attribute: 'INT',
    description: 'Works, mends and disarms machines.',
  },
  MERCHANTS_CUNNING: {
    rule: 'utility.merchants-cunning',
    name: "Merchant's cunning",
    attribute: 'CHA',
    description: 'Drives a bargain with traders, guilds and hirelings.',
  },
  PERFORMANCE: {
    rule: 'utility.performance',
    name: 'Performance',
    attribute: 'CHA',
    description: 'Holds, distracts or wins over an audience.',
  },
  PHYSICIAN: {
    rule: 'utility.physician',
    name: 'Physician',
    attribute: 'INT',
    description: 'Gives 1 HP back to each of up to two patients, outside a fight.',
    ruling: 'A patient is helped once, by any physician, until they next lose HP. Serious wounds close first.',
  },
  RESEARCH: {
    rule: 'utility.research',
    name: 'Research',
    attribute: 'INT',
    description: 'Finds answers in libraries, given time.',
  },
  THUGS_SCOWL: {
    rule: 'utility.thugs-scowl',
    name: "Thug's scowl",
    attribute: 'CHA',
    description: 'Gets its way in the streets and on the black market.',
  },
};
