import { leave } from '../fight/leaving.js';
import { atLeast, type CombatSkill, noHeavyArmor } from './combat-skill.js';

export const escapeArtist: CombatSkill = {
  id: 'ESCAPE_ARTIST',
  rule: 'skill.escape-artist',
  name: 'Escape artist',
  description: 'Leaves the fight unharmed in place of attacking, once a day.',
  ruling: 'Nothing that was declared against the escaper lands, and what was spent on it stays spent.',
  requires: [atLeast('INT', 10), noHeavyArmor],
  goesWith: ['PASS'],
  comesFirstUnder: 'escapeOnTurnZero',
  objection: ({ name, character }) =>
    character.escapeSpent ? `${name} has already used Escape artist today.` : undefined,
  whenSpent(draft, character) {
    draft.emit({ type: 'EscapeSpent', rule: 'skill.escape-artist', character });
  },
  escape(draft, { fight, id }) {
    leave(draft, { fight: fight.id, character: id }, 'FighterEscaped', 'skill.escape-artist');
  },
};
