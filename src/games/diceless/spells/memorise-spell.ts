import { Choice, Input, optional, spelledOut, uphold } from '../../../engine/index.js';
import { alive } from '../character/living.js';
import type { Sheet } from '../character/sheet.js';
import { byItsPlayer, type DicelessCommand, type DicelessDraft, ForCharacterInput, type Verdict } from '../command.js';
import { WEEK } from '../rest/clock.js';
import { SpellName } from './names.js';

@Input('Begins the week of study that memorises a major spell.')
export class MemoriseSpellInput extends ForCharacterInput {
  @Choice(SpellName, 'The new spell.') learn!: SpellName;
  @Choice(SpellName, 'The spell that it replaces, unless the sheet has room.', optional) forget?: SpellName;
}

function objectionToStudy(
  { name, kind, majorSpells, magicalPotential }: Sheet,
  learn: SpellName,
  forget?: SpellName,
): Verdict {
  const wrong = (message: string): Verdict => ({ rule: 'magic.memorising', message });
  if (magicalPotential === 0) return wrong(`${name} has no active Magical Potential.`);
  if (majorSpells.includes(learn)) return wrong(`${name} already knows ${spelledOut(learn)}.`);
  if (forget) return majorSpells.includes(forget) ? undefined : wrong(`${name} doesn't know ${spelledOut(forget)}.`);
  return kind === 'PC' && majorSpells.length >= magicalPotential
    ? wrong(`${name} must forget a spell to learn another.`)
    : undefined;
}

/** A new study takes the place of one that is under way. */
export const memoriseSpell: DicelessCommand<MemoriseSpellInput> = {
  input: MemoriseSpellInput,
  ...byItsPlayer,
  isReadable: ({ character }, sight) => sight.sees('SHEET', character),
  decide(draft, { character, learn, forget }) {
    uphold(objectionToStudy(alive(draft.state, character).sheet, learn, forget));
    draft.emit({ type: 'StudyBegan', rule: 'magic.memorising', character, learn, forget, minutes: WEEK });
  },
  trim: ({ forget, ...input }) => forget && { input, leftOut: [`forgetting ${spelledOut(forget)}`] },
};

export function finishStudyIfDue(draft: DicelessDraft, character: string): void {
  const { study, sheet } = draft.state.characters.get(character);
  if (!study || study.endsAt > draft.state.clock) return;
  const { learn, forget } = study;
  const type = objectionToStudy(sheet, learn, forget) ? 'StudyAbandoned' : 'SpellMemorised';
  draft.emit({ type, rule: 'magic.memorising', character, learn, forget });
}
