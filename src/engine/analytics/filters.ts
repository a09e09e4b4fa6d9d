import type { z } from 'zod';
import type { Question } from '../../campaigns/analytics/question.js';
import type { PageRequest } from '../../campaigns/reading/paging.js';
import { CharacterKind } from '../characters/character-fields.js';
import { MomentParameters, PageParameters } from '../input/common-inputs.js';
import { WithFields } from '../input/derive-input.js';
import { Choice, Decimal, Flag, Id, optional, Time } from '../input/fields.js';
import { fieldsOfInput, Parameters } from '../input/input-class.js';
import { Telling } from '../../campaigns/history/timeline-operations.js';

const gameTime = { optional: true, min: 0, limit: 'none' } as const;

@Parameters()
export class FilterParameters extends MomentParameters implements Question {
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
