import type { z } from 'zod';
import {
  type Audience,
  characterRef,
  flag,
  type Gauge,
  identifier,
  listOf,
  shape,
  SHEET_IS_SECRET,
  type Sight,
  viewBasics,
  viewFields,
  whole,
} from '../../engine/index.js';
import { actionsLeftOf, partiesTo } from './begin.js';
import { losersOf, willpowerLeftOf } from './retest.js';
import { Sheet } from './sheet.js';
import { conditionOf, type D10LarpState, type Parties, partOf, partyFields, type Question } from './state.js';
import { ChallengeKind, Outcome } from './words.js';

export const D10LarpCharacter = shape('D10LarpCharacter', 'A character of the d10 LARP game.', {
  ...viewFields,
  sheet: Sheet.describe(SHEET_IS_SECRET).nullable(),
  hurt: flag('Whether the character has any damage.'),
  damage: whole("Normal damage taken. An NPC's is for GMs only.").nullable(),
  aggravatedDamage: whole("Aggravated damage taken. An NPC's is for GMs only.").nullable(),
  severedLimbs: whole('How many limbs the character has lost.'),
  staked: flag('Whether the character is staked, and so begins no challenge.'),
  dead: flag('Whether the character is dead.'),
  willpowerLeft: whole('The Willpower that is left. As secret as the sheet.').nullable(),
  actionsLeft: whole('The actions left this round. Null outside of rounds, and as secret as the sheet.').nullable(),
  attackers: listOf(characterRef('An attacker.'), 'Who has attacked the character this round.'),
  consents: listOf(characterRef('An opponent.'), 'With whom the character has agreed to a contested challenge.'),
});

export function viewCharacter(
  state: D10LarpState,
  id: string,
  sight: Sight,
): z.infer<typeof D10LarpCharacter> | undefined {
  const basics = viewBasics('D10_LARP', state, id, sight);
  if (!basics) return undefined;
  const shownTo = (audience: Audience, value: number): number | null => (sight.sees(audience, id) ? value : null);
  const { damage, aggravatedDamage, severedLimbs, staked, dead } = conditionOf(state, id);
  const { attackers, consents } = partOf(state, id);
  return {
    ...basics,
    hurt: damage + aggravatedDamage > 0,
    severedLimbs,
    staked,
    dead,
    damage: shownTo('HEALTH', damage),
    aggravatedDamage: shownTo('HEALTH', aggravatedDamage),
    willpowerLeft: shownTo('SHEET', willpowerLeftOf(state, id)),
    actionsLeft: state.play.round === null ? null : shownTo('SHEET', actionsLeftOf(state, id)),
    attackers: [...attackers].filter((other) => sight.knowsOf(other)),
    consents: [...consents].filter((other) => sight.knowsOf(other)),
  };
}

const gauge = (
  name: string,
  audience: Audience,
  measure: (state: D10LarpState, id: string) => number,
): Gauge<D10LarpState> => ({
  name,
  audience,
  read: (state, id) => (state.characters.has(id) ? measure(state, id) : undefined),
});

export const gauges = [
  gauge('damage', 'HEALTH', (state, id) => conditionOf(state, id).damage),
  gauge('aggravatedDamage', 'HEALTH', (state, id) => conditionOf(state, id).aggravatedDamage),
  gauge('severedLimbs', 'TABLE', (state, id) => conditionOf(state, id).severedLimbs),
  gauge('willpowerLeft', 'SHEET', willpowerLeftOf),
];

export const OpenResult = shape('D10LarpOpenResult', 'A challenge whose result is still open to retests.', {
  id: identifier("The challenge's id."),
  kind: ChallengeKind,
  character: partyFields.character,
  opponent: characterRef('The defender. Null in a static challenge.').nullable(),
  outcome: Outcome,
  losers: listOf(characterRef('A loser.'), 'Who may retest.'),
  willpowerSpent: flag('Whether it has had its one Willpower retest.'),
  secret: partyFields.secret,
});

const isSeen = (parties: Omit<Parties, 'challenge'>, sight: Sight): boolean =>
  sight.isGm || (!parties.secret && partiesTo(parties).every((party) => sight.knowsOf(party)));

export const openResultsSeen = ({ play }: D10LarpState, sight: Sight): z.infer<typeof OpenResult>[] =>
  [...play.challenges.values()].flatMap((open) => {
    const { challenge: id, character, opponent = null, terms, result, willpowerSpent, secret } = open;
    if (!result || !isSeen(open, sight)) return [];
    const { outcome } = result;
    return { id, kind: terms.kind, character, opponent, outcome, losers: losersOf(open), willpowerSpent, secret };
  });

export const questionsSeen = ({ play }: D10LarpState, sight: Sight): Question[] =>
  [...play.questions].filter((question) => isSeen(question, sight));
