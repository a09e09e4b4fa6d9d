import { spelledOut, uphold } from '../../../engine/index.js';
import { alive } from '../character/fates.js';
import type { Sheet } from '../character/sheet.js';
import { byItsPlayer, type DicelessCommand, type DicelessDraft, type ForCharacter, type Verdict } from '../command.js';
import { WEEK } from '../rest/clock.js';
import type { SpellName } from '../words.js';

export interface StudyInput extends ForCharacter {
  readonly learn: SpellName;
  readonly forget?: SpellName;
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
export const memoriseSpell: DicelessCommand<StudyInput> = {
  ...byItsPlayer,
  isReadable: ({ character }, sight) => sight.sees('SHEET', character),
  decide(draft, { character, learn, forget }) {
    uphold(objectionToStudy(alive(draft.state, character).sheet, learn, forget));
    draft.emit({ type: 'StudyBegan', rule: 'magic.memorising', character, learn, forget, minutes: WEEK });
  },
};

export function finishStudyIfDue(draft: DicelessDraft, character: string): void {
  const { study, sheet } = draft.state.characters.get(character);
  if (!study || study.endsAt > draft.state.clock) return;
  const { learn, forget } = study;
  const type = objectionToStudy(sheet, learn, forget) ? 'StudyAbandoned' : 'SpellMemorised';
  draft.emit({ type, rule: 'magic.memorising', character, learn, forget });
}
