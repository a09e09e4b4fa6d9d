import * as minting from '../../src/campaigns/members/tokens.js';
import { PromptKind } from '../../src/games/d10-larp/prompts.js';
import { amend, strike } from '../support/client.js';
import { call } from '../support/in-process.js';
import { useService } from '../support/service.js';
import { RandomHistory } from '../timeline/random-history.js';
import { side, sides } from './d10.js';
import { diceGames } from './random-play.js';
import { d10LarpSheet } from './sheets.js';

const service = useService();

async function seated() {
  const gm = await service.newCampaign({ ruleset: 'D10_LARP' });
  return [gm, await gm.join('PLAYER'), await gm.join('PLAYER')];
}

async function inARound() {
  const [gm, ann, bob] = await seated();
  await ann.do('createD10LarpCharacter', d10LarpSheet('ann', { willpower: 0 }));
  await bob.do('createD10LarpCharacter', d10LarpSheet('bob', { weapons: [{ name: 'Axe', damage: 3 }] }));
  await gm.do('d10LarpBeginRound', {});
  return [gm, ann, bob];
}

const prompts = (member) => member.all('/d10-larp/prompts');
const asked = async (member) =>
  (await prompts(member)).map(({ kind, options }) => [kind, ...options.map(({ label }) => label)]);

async function press(member, label, choices = {}) {
  const { command, input } = (await prompts(member)).flatMap(({ options }) => options).find((it) => it.label === label);
  return member.do(command, { ...input, ...choices });
}

test('prompts lead two players from a challenge through a contest to its result', async () => {
  const [gm, ann, bob] = await inARound();
  await gm.do('d10LarpPutChallenge', side('ann', { opponent: 'bob', face: 1 }));
  expect(await asked(bob)).toEqual([['DEFEND', 'Defend', 'Offer a contest']]);
  expect(await asked(ann)).toEqual([['WAITING', 'Withdraw the challenge']]);
  expect(await asked(gm)).toEqual([['WAITING', 'Defend for Bob', 'Withdraw the challenge']]);
  expect(await asked(gm.with({ 'Annals-View': 'public' }))).toEqual([]);

  await gm.do('d10LarpSetHouseRules', { typedDice: true });
  await press(bob, 'Offer a contest', { weapon: 'Axe', face: 5 });
  expect(await asked(bob)).toEqual([['DEFEND', 'Defend', 'Withdraw the offer']]);
  expect(await asked(ann)).toEqual([
    ['ANSWER_OFFER', 'Accept the contest', 'Decline the contest', 'Withdraw the challenge'],
  ]);

  await press(ann, 'Accept the contest');
  expect(await asked(gm)).toEqual([['RETEST', 'Grant a retest', 'Accept the result']]);
  expect(await prompts(ann)).toMatchObject([
    { unavailable: [{ label: 'Retest with Willpower', rule: 'd10.retests', message: 'Ann has no Willpower left.' }] },
  ]);
  await press(ann, 'Accept the result');
  expect((await ann.get('/characters/ann')).damage).toBe(3);
  expect([await asked(gm), await asked(ann), await asked(bob)]).toEqual([[], [], []]);
});

test('a consent asks its opponent, and two 10s the Narrator, in GraphQL too', async () => {
  const [gm, ann, bob] = await inARound();
  await bob.do('d10LarpConsent', { character: 'bob', opponent: 'ann' });
  expect(await asked(ann)).toEqual([['CONTEST', 'Begin the contest']]);
  await gm.do('d10LarpOpposedChallenge', { id: 'duel', ...sides({ face: 10 }, { face: 10 }) });
  expect(await asked(ann)).toEqual([['CONTEST']]);
  const { data } = await gm.graphql(`{ campaign { d10LarpPrompts { nodes {
    text character { name } options { choices input { d10LarpAnswerQuestion { question } } } } } } }`);
  expect(data.campaign.d10LarpPrompts.nodes).toEqual([
    {
      text: 'What comes of Ann and Bob both succeeding?',
      character: { name: 'Ann' },
      options: [{ choices: ['answer'], input: { d10LarpAnswerQuestion: { question: 'duel' } } }],
    },
  ]);
});

test('a retcon of a challenge that waited is judged by the dice of its defense, which is void without it', async () => {
  const [gm, ann, bob] = await inARound();
  const put = await ann.do('d10LarpPutChallenge', side('ann', { opponent: 'bob' }));
  const defense = await press(bob, 'Defend');
  await gm.retcon([amend(put, { bonus: 4 })]);
  const [before, after] = [defense, await gm.get(`/entries/${defense.id}`)].map(({ events }) => events[1]);
  expect(after).toMatchObject({ face: before.face, opponentFace: before.opponentFace, total: before.face + 9 });
  const { conflicts } = await gm.retcon([strike(put)], { dryRun: true });
  expect(conflicts).toMatchObject([{ kind: 'VOIDED', entry: defense.id }]);
});

test('in random play every option is accepted as it is sent, and every kind of prompt comes up', async () => {
  // Seeds the dice too.
  let secrets = 0;
  jest.spyOn(minting, 'randomSecret').mockImplementation(() => `${++secrets}`.padStart(32, 's'));
  const history = await RandomHistory.begin(
    diceGames.find(({ ruleset }) => ruleset === 'D10_LARP'),
    1,
  );
  const { campaigns, tokens } = history;
  const kinds = new Set();
  for (let step = 0; step < 120 || (step < 1000 && kinds.size < PromptKind.options.length); step++) {
    await history.play(1);
    for (const token of Object.values(tokens)) {
      for (const { kind, options } of (await call(campaigns, token, 'd10LarpPrompts')).nodes) {
        kinds.add(kind);
        for (const { command, input } of options) await call(campaigns, token, command, input, { dryRun: true });
      }
    }
  }
  await history.end();
  expect([...kinds].sort()).toEqual([...PromptKind.options].sort());
});

test.each(['dead', 'staked'])('a challenge whose attacker is %s since then holds up no other', async (fate) => {
  const [gm, ann, bob] = await inARound();
  await gm.do('createD10LarpCharacter', d10LarpSheet('cat'));
  await ann.do('d10LarpPutChallenge', side('ann', { opponent: 'bob' }));
  await gm.do('d10LarpAdjudicate', { character: 'ann', [fate]: true, reason: 'A trap' });
  expect([await asked(ann), await asked(bob)]).toEqual([[['WAITING', 'Withdraw the challenge']], []]);
  await gm.do('d10LarpPutChallenge', side('cat', { opponent: 'bob', id: 'second' }));
  expect((await bob.do('d10LarpDefend', side('bob'))).input.challenge).toBe('second');
});
