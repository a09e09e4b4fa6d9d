import type { z } from 'zod';
import { CharacterKind } from '../characters/character-fields.js';
import { MomentParameters, PageParameters } from '../input/common-inputs.js';
import { WithFields } from '../input/derive-input.js';
import { Choice, Decimal, Flag, Id, optional, Time } from '../input/fields.js';
import { fieldsOfInput, Parameters } from '../input/input-class.js';
import type { PageRequest } from '../queries/page.js';
import { choice } from '../shapes.js';
import type { Inquiry } from './scope.js';

export const Telling = choice(
  'Telling',
  'The story with its retcons, or as it was played at the table. What was undone is in neither.',
  ['AS_CORRECTED', 'AS_FIRST_PLAYED'],
);

const gameTime = { optional: true, min: 0, limit: 'none' } as const;

@Parameters()
export class FilterParameters extends MomentParameters implements Inquiry {
  @Choice(Telling, 'Which story to count.', { default: 'AS_CORRECTED' })
  telling!: z.infer<typeof Telling>;

  @Id('Only this character.', optional)
  character?: string;

  @Choice(CharacterKind, 'Only PCs, or only NPCs.', optional)
  kind?: z.infer<typeof CharacterKind>;

  @Id('Only what happened in this fight, or to its fighters while they were in it.', optional)
  fight?: string;

  @Id('Only what was played during this game night.', optional)
  gameNight?: string;

  @Flag('Only sparring, or only what is not. By default, both.', optional)
  sparring?: boolean;

  @Time('Only what was played at or after this time, in ISO 8601.', optional)
  since?: string;

  @Time('Only what was played before this time, in ISO 8601.', optional)
  until?: string;

  @Decimal('Only what happened at or after this game time, in minutes since dawn of day 1.', gameTime)
  sinceMinute?: number;

  @Decimal('Only what happened before this game time.', gameTime)
  untilMinute?: number;
}

@Parameters()
@WithFields(fieldsOfInput(PageParameters))
export class FilterPageParameters extends FilterParameters implements PageRequest {
  first?: number;
}
