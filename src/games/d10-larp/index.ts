import { buildGame } from '../../engine/index.js';
import { awaited } from './awaited.js';
import { commands } from './commands.js';
import { type D10LarpEvent, events } from './events.js';
import { d10LarpOdds } from './odds.js';
import { d10LarpPrompts } from './prompts-query.js';
import { d10LarpQueries } from './queries.js';
import { ruleTexts } from './rule-texts.js';
import { D10LarpHouseRulesInput, objectionTo, shownHouseRules, shownSheet } from './sheet.js';
import { D10LarpSheetInput } from './sheet-input.js';
import { firstScene } from './state.js';
import { storyteller } from './storyteller.js';
import { gauges, shownCondition, viewCondition } from './view.js';
import { vocabulary } from './vocabulary.js';

/** What a blow does rests on two sheets, and an attack reveals hidden NPCs: a player's dry run shows neither. */
function foreseeable(all: readonly D10LarpEvent[]): readonly D10LarpEvent[] {
  const own = all.filter(({ type }) => type === 'OddsReckoned' || type === 'D10LarpChallengePut');
  return own.length > 0 ? own : all.slice(0, 1);
}

export const d10Larp = buildGame({
  id: 'D10_LARP',
  name: 'd10 LARP',
  version: 2,
  rollsDice: true,
  rules: ruleTexts,
  sheet: D10LarpSheetInput,
  shownSheet,
  objectionTo,
  editsKeep: 'damage and spent Willpower',
  houseRules: D10LarpHouseRulesInput,
  shownHouseRules,
  play: firstScene,
  events,
  storyteller,
  commands,
  queries: [d10LarpOdds, ...d10LarpQueries, d10LarpPrompts],
  gauges,
  vocabulary,
  awaited,
  foreseeable,
  shownCondition,
  viewCondition,
});
