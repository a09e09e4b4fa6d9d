import type { z } from 'zod';
import { characterRef, flag, identifier, listOf, shape, text } from '../../../engine/index.js';
import { UtilitySkillName } from './names.js';

export const Proposal = shape(
  'Proposal',
  "A use of a utility skill that awaits the GM's word. It is for GMs and the character's player.",
  {
    id: identifier("The proposal's id."),
    character: characterRef('Who would use the skill.'),
    skill: UtilitySkillName,
    task: text('What for.').optional(),
    helpers: listOf(characterRef('A helper.'), 'Who would each pay for a further use.'),
    targets: listOf(characterRef('A target.'), 'Whom it would be used on.'),
    contestOnly: flag('Whether the contest would set no trap and restore no Sanity.'),
  },
);
export type Proposal = Readonly<z.infer<typeof Proposal>>;
