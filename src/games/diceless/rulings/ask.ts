import type { DicelessDraft } from '../command.js';
import type { Cast } from '../spells/cast.js';
import { powerOf } from '../spells/casting.js';
import type { QuestionKind } from './question.js';

export function ask(draft: DicelessDraft, { id, caster, spell }: Cast, kind: QuestionKind, text: string): void {
  draft.emit({
    type: 'QuestionOpened',
    rule: 'gm.question',
    character: caster,
    question: id,
    kind,
    power: powerOf(spell),
    text,
  });
}
