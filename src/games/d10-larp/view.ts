import type { z } from 'zod';
import {
  type Audience,
  characterRef,
  flag,
  type Gauge,
  identifier,
  listOf,
  shape,
  type Sight,
  whole,
} from '../../engine/index.js';
import { actionsLeftOf } from './begin.js';
import { losersOf, partiesTo, willpowerLeftOf } from './open-result.js';
import { conditionOf, type D10LarpState, type Parties, partOf, partyFields, type Question } from './state.js';
import { ChallengeKind, Outcome } from './words.js';

export const shownCondition = {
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
};

export function viewCondition(
  state: D10LarpState,
  id: string,
  sight: Sight,
): z.infer<z.ZodObject<typeof shownCondition>> {
  const shownTo = (audience: Audience, value: number): number | null => (sight.sees(audience, id) ? value : null);
  const { damage, aggravatedDamage, severedLimbs, staked, dead } = conditionOf(state, id);
  const { attackers, consents } = partOf(state, id);
  return {
    hurt: damage + aggravatedDamage > 0,
    severedLimbs,
    staked,
    dead,
    damage: shownTo('HEALTH', damage),
    aggravatedDamage: shownTo('HEALTH', aggravatedDamage),
    willpowerLeft: shownTo('SHEET', willpowerLeftOf(state, id)),
    actionsLeft: state.play.round === null ? null : shownTo('SHEET', actionsLeftOf(state, id)),
    attackers: [...attackers].filter((other) => sight.knowsOf(other)),
    consents: [...consents.keys()].filter((other) => sight.knowsOf(other)),
  };
}

export const gauges: readonly Gauge<D10LarpState>[] = [
  { name: 'damage', audience: 'HEALTH', read: (state, id) => conditionOf(state, id).damage },
  { name: 'aggravatedDamage', audience: 'HEALTH', read: (state, id) => conditionOf(state, id).aggravatedDamage },
  { name: 'severedLimbs', audience: 'TABLE', read: (state, id) => conditionOf(state, id).severedLimbs },
  { name: 'willpowerLeft', audience: 'SHEET', read: willpowerLeftOf },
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

export const isSeen = (parties: Omit<Parties, 'challenge'>, sight: Sight): boolean =>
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
