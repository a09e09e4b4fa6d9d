import { FEED_EXTRAS, feedItemAt } from '../../src/campaigns/feeds/feed-item.js';
import * as minting from '../../src/campaigns/members/tokens.js';
import { knownError } from '../../src/campaigns/known-error.js';
import { ApiRequest } from '../../src/campaigns/operations/api-request.js';
import { fieldsOfInput, isRequired } from '../../src/engine/input/input-class.js';
import { Register } from '../../src/engine/register.js';
import { d10LarpSheet, dicePoolSheet, skillDieSheet } from '../dice/sheets.js';
import { Random } from '../diceless/random.js';
import { api } from '../support/api.js';
import { sheet } from '../support/client.js';
import { call, perform, plain, requestBy, stoppedClock } from '../support/in-process.js';
import { randomGames } from '../support/random-games.js';
import { openCampaigns } from '../support/service.js';

/** Both twins roll the same dice. */
let secretSeed = 0;
jest.spyOn(minting, 'randomSecret').mockImplementation(() => `${secretSeed}`.padStart(32, 's'));

/** `npm run test:promises` is the long run. */
const SEEDS = Number(process.env.PROMISE_SEEDS ?? 1);

/** For each game: its commands for sheets, a plain sheet, what only a sheet's readers see, and what everyone does. */
const games = {
  DICELESS: {
    commands: ['createDicelessCharacter', 'editSheet', 'revealCharacter', 'setHouseRules'],
    sheet: (id) => sheet(id),
    secrets: (random) => ({
      sanity: random.pick([0, 9, 20]),
      magicalPotential: random.between(1, 3),
      majorSpells: random.some(['WARDING', 'HEALING', 'DAMAGE'], 1),
      utilitySkills: random.some(['HISTORIAN', 'LARCENY'], random.between(0, 1)),
      combatRating: 1,
    }),
    looks: (random) => ({
      combatRating: random.between(1, 3),
      heavyArmor: random.chance(0.5),
      equipment: `${random.next()}`,
    }),
    probes: (character) => [
      [
        'castSpell',
        { character, spell: { name: 'WARDING', power: 3, targets: [{ character: 'bystander', points: 1 }] } },
      ],
      ['useSkill', { character, skill: 'HISTORIAN', targets: [character] }],
      ['proposeSkill', { character, skill: 'PHYSICIAN' }],
      ['memoriseSpell', { character, learn: 'HEALING', forget: 'CHAOS' }],
      ['adjudicate', { character, reason: 'So be it', permanentWounds: 9 }],
      ['editSheet', { character, attackDamage: 2, shield: true, weapon: { twoHanded: true } }],
      ['declare', { character, action: 'PASS', skill: 'RAGE' }],
      ['challenge', { character, opponent: character }],
      ['useAbility', { character, ability: 'none', targets: [character] }],
      ['prolongWound', { character, days: 1, wound: 'e1' }],
    ],
  },
  SKILL_DIE: {
    commands: ['createSkillDieCharacter', 'skillDieEditSheet', 'skillDieRevealCharacter', 'skillDieSetHouseRules'],
    sheet: (id) => skillDieSheet(id),
    secrets: (random) => ({ skills: skillDieSheet('x', { agility: random.between(0, 4) }).skills }),
    probes: (character) => [
      ['skillDieTest', { character, skill: 'AGILITY', difficulty: 10 }],
      ['skillDieUseExpertise', { character, expertise: 'Nothing' }],
    ],
  },
  DICE_POOL: {
    commands: ['createDicePoolCharacter', 'dicePoolEditSheet', 'dicePoolRevealCharacter', 'dicePoolSetHouseRules'],
    sheet: (id) => dicePoolSheet(id),
    secrets: (random) => ({ skills: [{ name: 'Lore', rank: random.between(2, 9) }] }),
    probes: (character) => [['dicePoolCheck', { character, skill: 'Lore', faces: [1] }]],
  },
  D10_LARP: {
    commands: ['createD10LarpCharacter', 'd10LarpEditSheet', 'd10LarpRevealCharacter', 'd10LarpSetHouseRules'],
    sheet: (id) => d10LarpSheet(id),
    secrets: (random) => ({
      willpower: random.between(0, 5),
      weapons: [{ name: random.pick(['Bow', 'Axe']), ranged: true }],
    }),
    probes: (character) => [
      ['d10LarpRetest', { character }],
      [
        'd10LarpPutChallenge',
        { character, opponent: 'stranger', attribute: 'PHYSICAL', weapon: 'Bow', calledShot: 'HEART' },
      ],
      [
        'd10LarpOpposedChallenge',
        {
          attacker: { character, attribute: 'PHYSICAL', weapon: 'Bow', calledShot: 'HEART' },
          defender: { character: 'stranger', attribute: 'PHYSICAL' },
        },
      ],
    ],
  },
};

/** They differ between the twins, so random play leaves them alone. The duke does only until he is revealed. */
const UNUSED = /bystander|lurker|skulker|openSheets/;

/** So that where a page of a search ends is compared too. */
const SHORT_SEARCHES = { searchedEntries: 25, searchedBytes: 8000 };

/** One of two campaigns. `shared` makes the same choices in both, and `own` makes those that nobody may learn. */
async function playTwin({ ruleset, nextStep }, seed, twin) {
  const { commands, sheet, secrets, looks = () => ({}) } = games[ruleset];
  const [create, edit, reveal] = commands;
  const [shared, own] = [new Random(seed), new Random(1000 * seed + twin)];
  const { app, campaigns, faults } = await openCampaigns({ now: stoppedClock().now, limits: SHORT_SEARCHES });
  const { token: gm } = await call(campaigns, '', 'createCampaign', { name: 'Twin', ruleset });
  const tokens = { m1: gm };
  for (const name of ['Ann', 'Bob']) {
    const { id, token } = await call(campaigns, gm, 'addMember', { name, role: 'PLAYER' });
    tokens[id] = token;
  }
  const give = (name, input, token = gm) => (
    (secretSeed = shared.between(0, 1e9)),
    call(campaigns, token, name, input)
  );
  const guise = (random) => ({
    name: `${random.next()}`,
    concept: `${random.next()}`,
    notes: `${random.next()}`,
    ...secrets(random),
    ...looks(random),
  });
  const hiddenNpc = (id) => ({ ...sheet(id), ...guise(own), kind: 'NPC', hidden: true });
  const amendTo = (entry, input) =>
    give('retcon', { reason: `${own.next()}`, edits: [{ amend: { entry: entry.id, command: { [create]: input } } }] });

  // The two are left out of the state that moves are drawn from, or the twins would draw differently.
  const playOn = async (count, avoided) => {
    while (count > 0) {
      const { state } = (await requestBy(campaigns, gm).access()).aggregate.history.timeline;
      const cast = [...state.characters].filter(({ id }) => !avoided.test(id));
      const characters = cast.reduce((all, character) => all.put(character), Register.empty());
      const { command, actor } = nextStep({ ...state, characters }, shared);
      if (avoided.test(JSON.stringify(command.input)) || commands[3] === command.name) continue;
      await give(command.name, command.input, tokens[actor.id]);
      count--;
    }
  };
  const beforeReveal = new RegExp(`${UNUSED.source}|duke`);

  await give(create, { ...sheet('stranger'), kind: 'NPC' });
  await give(create, { ...sheet('bystander'), ...secrets(own), notes: `${own.next()}` }, tokens.m3);
  await give(create, hiddenNpc(['lurker', 'skulker'][twin]));
  const { entry: turncoat } = await give(create, sheet('lurker-of-ann'), tokens.m2);
  const { entry: duke } = await give(create, hiddenNpc('duke'));
  await playOn(6, beforeReveal);
  await give('narrate', { kind: own.pick(['SCENE', 'NOTE']), text: `${own.next()}`, secret: true });
  await give('narrate', { kind: 'NOTE', character: 'stranger', text: `${own.next()}`, secret: true });
  await give('narrate', { kind: own.pick(['SPEECH', 'NOTE']), character: 'duke', text: `${own.next()}` });
  await amendTo(turncoat, hiddenNpc('lurker-of-ann'));
  const schemes = [
    () => give(edit, { character: 'duke', ...guise(own) }),
    () => amendTo(duke, hiddenNpc('duke')),
    () => give(edit, { character: 'duke', ...guise(own) }).then(() => give('undo', {})),
  ];
  for (const scheme of shared.some(schemes, 3)) {
    await scheme();
    await playOn(shared.between(0, 4), beforeReveal);
  }
  await give(edit, { character: 'duke', ...guise(shared) });
  await give(reveal, { character: 'duke' });
  if (seed % 2 === 0) await give(edit, { character: 'duke', owner: 'm2' });
  await playOn(12, UNUSED);
  await give('changeMember', { id: 'm3', externalId: ['chat:1', ''][twin] });
  await give('addToken', { id: 'm3', label: `${own.next()}`, readOnly: twin === 0 });
  return { app, campaigns, faults, tokens };
}

const queries = api.operations.filter(({ kind, scope }) => kind === 'query' && scope === 'campaign');

/** Every query, with each value of each parameter that can lead to a secret. */
function* questions({ revision, game }) {
  const eventTypes = game.events.kinds.map(({ type }) => type).filter((type) => /Sheet|Character/.test(type));
  const revisions = Array.from({ length: revision }, (_, index) => index + 1);
  const [entries, characters] = [
    ['e7', 'e8'],
    ['duke', 'bystander', 'lurker', 'lurker-of-ann'],
  ];
  const values = {
    id: [...characters, ...entries, 'm2', 'm3'],
    character: characters,
    opponent: ['stranger'],
    characters: [['duke', 'bystander']],
    fight: ['none'],
    after: [0],
    number: ['guard', 'hp', 'temporarySanity', 'willpowerLeft'],
  };
  const moments = [
    {},
    { telling: 'AS_FIRST_PLAYED' },
    { externalId: 'chat:1' },
    // Every secret name and note is a random number, which begins with 0.
    ...['"0 1"', '"0 5"', 'lurker', 'historian', 'bow'].flatMap((search) => [{ search }, { search, last: 100 }]),
    ...['m1', 'm3'].map((author) => ({ author })),
    ...eventTypes.map((type) => ({ eventTypes: [type] })),
    ...[8, 14].map((number) => ({ at: `e${number}` })),
    ...revisions.filter((number) => number % 10 === 8).map((number) => ({ revision: number })),
  ];
  for (const operation of queries) {
    const fields = fieldsOfInput(operation.input);
    const inputs = fields
      .filter(isRequired)
      .reduce(
        (ways, { name }) => ways.flatMap((way) => values[name].map((value) => ({ ...way, [name]: value }))),
        [{}],
      );
    for (const moment of moments.filter((it) =>
      Object.keys(it).every((key) => fields.some(({ name }) => name === key)),
    ))
      for (const input of inputs) yield [operation, { ...input, ...moment }];
  }
}

async function allThatIsSeen({ campaigns }, ruleset, token, headers) {
  const apiRequest = () => new ApiRequest(campaigns, { authorization: `Bearer ${token}`, ...headers });
  const access = await apiRequest().access();
  const [seen, refused] = [new Map(), new Map()];
  const refusalOf = (error) => {
    const { code, message, details } = knownError(error) ?? error;
    if (!details) throw error;
    return { code, message, details };
  };
  for (const [operation, input] of questions(access.aggregate)) {
    const answer = await perform(apiRequest(), operation.name, { input }).catch(refusalOf);
    seen.set(`${operation.name} ${JSON.stringify(input)}`, JSON.stringify(answer).replaceAll(access.campaign.id, ''));
  }
  for (let revision = 1; revision <= access.aggregate.revision; revision++)
    seen.set(`feed ${revision}`, JSON.stringify(await feedItemAt(access, revision, FEED_EXTRAS)));
  for (const [name, input] of ['bystander', 'lurker', 'duke'].flatMap(games[ruleset].probes)) {
    await perform(apiRequest(), name, { input, dryRun: true }).catch((error) =>
      refused.set(`${name} ${JSON.stringify(input)}`, plain(refusalOf(error))),
    );
  }
  return { seen, refused };
}

describe.each(randomGames)('two random $ruleset campaigns that differ only in unused secrets', (game) => {
  const seeds = Array.from({ length: SEEDS }, (_, index) => index + 1);

  test.each(seeds)('look the same to a player and in the public view, refusals too, with seed %i', async (seed) => {
    const twins = [await playTwin(game, seed, 0), await playTwin(game, seed, 1)];
    const views = (member, headers = {}) =>
      Promise.all(twins.map((twin) => allThatIsSeen(twin, game.ruleset, twin.tokens[member], headers)));

    for (const [first, second] of [await views('m2'), await views('m1', { 'annals-view': 'public' })]) {
      for (const [question, answer] of first.seen)
        expect([question, second.seen.get(question)]).toEqual([question, answer]);
      // That a command is accepted uses the secret, and can't be hidden.
      const refusedTwice = [...first.refused].filter(([probe]) => second.refused.has(probe));
      expect(refusedTwice.length).toBeGreaterThan(1);
      for (const [probe, refusal] of refusedTwice) expect([probe, second.refused.get(probe)]).toEqual([probe, refusal]);
    }
    const [mine, yours] = await Promise.all(
      twins.map(({ campaigns, tokens }) => call(campaigns, tokens.m1, 'timeline')),
    );
    expect(mine).not.toEqual(yours);
    for (const { app, faults } of twins) {
      await app.close();
      expect(faults).toEqual([]);
    }
  });
});
