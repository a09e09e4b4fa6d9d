import { nextStep, Random } from '../diceless/random-play.js';
import { insert, strike } from '../support/client.js';
import { useService } from '../support/service.js';
import { rowsOf } from './download.js';
import { Recount } from './recount.js';

const service = useService();

const SEEDS = Array.from({ length: Number(process.env.RECOUNT_SEEDS ?? 2) }, (_, index) => index + 1);
const pair = ({ count, of }) => [count, of];
const byPair = (records) => new Map(records.map((record) => [`${record.character} ${record.opponent}`, record]));

async function expectRecount(viewer, entries, query, isWanted) {
  const get = (name) => viewer.all(`/analytics/${name}?${query}`);
  const recount = new Recount(entries, isWanted);
  const revision = new URLSearchParams(query).get('revision');
  const views = await viewer.all(revision ? `/characters?revision=${revision}` : '/characters');
  const fight = new URLSearchParams(query).get('fight');
  const wanted = views.filter(({ id }) => !fight || recount.find('FighterEntered', { character: id }).length > 0);

  expect(await get('characters')).toEqual(wanted.map((view) => recount.character(view)));
  expect(byPair(await get('head-to-head'))).toEqual(byPair(recount.headToHead(views.map(({ id }) => id))));
  expect((await get('fights')).map((length) => ({ ...length, seconds: undefined }))).toEqual(recount.fights);
  const members = await get('members');
  expect(members.map(({ share }) => pair(share))).toEqual(members.map(({ member }) => recount.share(member.id)));
  const skills = (await viewer.get(`/analytics/skills?${query}`)).nodes.map((skill) => ({
    name: skill.name,
    uses: skill.uses,
    countered: pair(skill.countered),
    won: pair(skill.won),
    succeeded: skill.succeeded?.count ?? 0,
  }));
  expect(skills).toEqual(skills.map(({ name }) => recount.skill(name)));

  const rows = await rowsOf(viewer, query);
  expect(rows.map(({ entry, type }) => [entry, type])).toEqual(recount.events.map(({ of, type }) => [of.id, type]));
  return recount;
}

async function expectSeriesToEndAtTheCharacter(gm) {
  const views = new Map((await gm.all('/characters')).map((view) => [view.id, view]));
  const series = await gm.all('/analytics/series?maxPoints=4');
  expect(series.length).toBe(8 * views.size);
  expect(series.map(({ character, number, points }) => [character, number, points.at(-1).value])).toEqual(
    series.map(({ character, number }) => [character, number, views.get(character)[number]]),
  );
}

test.each(SEEDS)('every total equals a plain recount of the timeline after random retcons (seed %i)', async (seed) => {
  const random = new Random(seed);
  const gm = await service.newCampaign();
  const ann = await gm.join('PLAYER');
  const timeline = async () => (await service.campaigns.cache.open(gm.id)).aggregate.history.timeline;
  const commandFor = (state) => {
    const { name, input } = nextStep(state, random).command;
    return [name, 'owner' in input ? { ...input, owner: input.owner === 'ann' ? ann.member : gm.member } : input];
  };
  const play = async (entries) => {
    for (let count = 0; count < entries; count++) {
      const [name, input] = commandFor((await timeline()).state);
      const asAnn = await ann.send('POST', `/commands/${name}`, input);
      if (!asAnn.ok) await gm.send('POST', `/commands/${name}`, input);
    }
  };
  const retcon = async () => {
    const now = await timeline();
    const position = random.between(5, now.length - 1);
    const state = await now.stateAfter(position, (await service.campaigns.cache.open(gm.id)).read);
    const slot = now.slots.get(position);
    const edit = random.chance(0.5) ? strike(slot) : insert(slot, ...commandFor(state));
    return gm.send('POST', '/retcons', { reason: 'At random', edits: [edit], onConflict: 'REPAIR' });
  };

  await play(120);
  const past = await gm.revision();
  let retcons = 0;
  for (let round = 0; round < 4; round++) {
    // Each round finds what the last one left in the cache.
    for (const viewer of [gm, ann]) await expectRecount(viewer, await viewer.all('/timeline'), '');
    await expectSeriesToEndAtTheCharacter(gm);
    const made = await retcon();
    retcons += Number(made.ok);
    if (made.ok && random.chance(0.3)) await gm.post(`/retcons/${made.body.id}/revert`, { reason: 'No' });
    await play(15);
    if (random.chance(0.5)) await gm.post('/undo', { scope: 'ENTRY' });
  }

  const entries = await gm.all('/timeline');
  const { all } = await expectRecount(gm, entries, '');
  const hits = all.filter(({ type }) => type === 'HitLanded');
  expect([retcons > 0, hits.length > 0]).toEqual([true, true]);
  const { fight, minute, of } = random.pick(hits);
  const spars = ({ inFight }, recount) =>
    recount.find('FightStarted', { fight: inFight, sparring: true }, recount.all).length > 0;
  await expectRecount(gm, entries, `fight=${fight}`, ({ inFight }) => inFight === fight);
  await expectRecount(gm, entries, 'sparring=false', (event, recount) => !spars(event, recount));
  await expectRecount(gm, entries, `sinceMinute=${minute}`, (event) => event.minute >= minute);
  await expectRecount(gm, entries, `until=${of.time}`, (event) => event.of.time < of.time);
  await expectRecount(ann, await ann.all(`/timeline?revision=${past}`), `revision=${past}`);
});
