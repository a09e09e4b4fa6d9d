import { corrections } from '../../src/engine/timeline/corrections.js';
import { retcon } from '../../src/engine/timeline/retcon.js';
import { Retconner } from '../../src/engine/timeline/retconner.js';
import { parseInput } from '../../src/engine/input/parse-input.js';
import { Limits } from '../../src/engine/limits.js';
import { diceless } from '../../src/games/diceless/index.js';
import { MemoryCampaign } from '../../src/testing/memory-campaign.js';
import { asStored, attack, cast, knows, mage, pass, spell } from '../diceless/index.js';
import { playAtRandom, Random } from '../diceless/random-play.js';
import { amend, strike } from '../support/client.js';
import { useService } from '../support/service.js';

const service = useService();
const listed = async (gm, { id }) => (await gm.get(`/entries/${id}/corrections`)).corrections;
const labelsOf = async (gm, entry) => (await listed(gm, entry)).map(({ kind, label }) => `${kind}: ${label}`);
const keepingEndings = (gm, edits) => gm.retcon(edits, { onConflict: 'KEEP_ENDINGS' });
const correct = async (gm, entry, label) =>
  keepingEndings(gm, (await listed(gm, entry)).find((each) => each.label === label).edits);
const STRIKE = 'STRIKE: This never happened';

/** Ann against Bob and Cy. */
async function brawl(ann = {}, bob = {}) {
  const gm = await service.newCampaign();
  const made = [await gm.add('ann', ann), await gm.add('bob', bob), await gm.add('cy')];
  return { gm, made, start: await gm.fight('ann', ['bob', 'cy']) };
}

describe('The corrections', () => {
  test('of a round are those of each of its declarations', async () => {
    const { gm } = await brawl(knows('DIRTY_TRICK'), mage('DAMAGE'));
    const declarations = [attack('ann', 'bob', 'DIRTY_TRICK'), cast('bob', spell('DAMAGE', 1, 'ann')), pass('cy')];
    expect(await labelsOf(gm, await gm.do('declareMany', { declarations }))).toEqual([
      "MISS: Ann's attack on Bob misses",
      "FAIL_SPELL: Bob's Damage fails",
      "DROP_SKILL: Ann doesn't use Dirty trick",
      'RETARGET: Ann attacks Cy instead',
      STRIKE,
    ]);
  });

  test('of an attack on turn 0 make it a pass when they drop Initiative', async () => {
    const { gm } = await brawl({ ...knows('INITIATIVE'), dex: 16 });
    const first = await gm.attack('ann', 'bob', 'INITIATIVE');
    await correct(gm, first, "Ann doesn't use Initiative");
    expect((await gm.get(`/entries/${first.id}`)).input).toEqual({ character: 'ann', action: 'PASS' });
  });

  test('of a repaired attack make it miss on its own turn, however many were passed before it', async () => {
    const gm = await service.newCampaign();
    await gm.duel({ maxHp: 5 }, { maxHp: 5 });
    const earlier = [...(await gm.trade()), ...(await gm.trade())];
    const [blow] = await gm.trade();
    await gm.retcon(earlier.map(strike), { onConflict: 'REPAIR' });
    await correct(gm, blow, "Ann's attack on Bob misses");
    expect([await gm.standing('ann'), await gm.standing('bob')]).toEqual(['1/5', '2/5']);
  });

  test('of a void attack are those that bring it back', async () => {
    const { gm, made } = await brawl(knows('DIRTY_TRICK'));
    const trick = await gm.attack('ann', 'bob', 'DIRTY_TRICK');
    await gm.retcon([amend(made[1], { heavyArmor: true })], { onConflict: 'REPAIR' });
    expect(await labelsOf(gm, trick)).toEqual([
      "DROP_SKILL: Ann doesn't use Dirty trick",
      'RETARGET: Ann attacks Cy instead',
      STRIKE,
    ]);
  });

  test("of a fight leave out anyone but a side's only fighter, with their moves, and aim anew what was aimed at them", async () => {
    const { gm, start } = await brawl();
    const [blow, gone] = [await gm.attack('ann', 'bob'), await gm.attack('bob', 'ann')];
    await gm.attack('cy', 'ann');
    expect(await labelsOf(gm, start)).toEqual([
      'LEAVE_OUT: Bob takes no part in the fight',
      'LEAVE_OUT: Cy takes no part in the fight',
      STRIKE,
    ]);
    await correct(gm, start, 'Bob takes no part in the fight');
    expect((await gm.refused('GET', `/entries/${gone.id}/corrections`)).status).toBe(404);
    expect(await labelsOf(gm, blow)).toEqual(['RETARGET: Ann attacks Cy instead', STRIKE]);
  });

  test('are sent back through GraphQL as they come, and are not for players', async () => {
    const { gm } = await brawl();
    const { id } = await gm.attack('ann', 'bob');
    const { campaign } = await gm.query(
      'query ($id: ID!) { campaign { corrections(id: $id) { corrections { kind character { name } edits } } } }',
      { id },
    );
    const { edits, character } = campaign.corrections.corrections.find(({ kind }) => kind === 'RETARGET');
    await gm.query(
      'mutation ($edits: [EditInput!]!) { retcon(input: {reason: "Misheard", edits: $edits}) { revision } }',
      { edits },
    );
    expect([character, (await gm.get(`/entries/${id}`)).input.target]).toEqual([{ name: 'Ann' }, 'cy']);
    expect((await (await gm.join('PLAYER')).refused('GET', `/entries/${id}/corrections`)).status).toBe(403);
  });
});

describe('In random play that has been retconned', () => {
  const rewritten = (campaign, edits, mode) => {
    const retconner = new Retconner('gm', campaign.nextRevision, mode, () => undefined);
    return retcon(campaign.timeline, { edits, retconner, lastWrittenAt: '2031-01-01T00:00:00.000Z' }, campaign.read);
  };
  const movesOf = (entry, character) =>
    entry.events.filter(
      (event) => ['Declared', 'Reacted', 'AbilityUsed'].includes(event.type) && event.character === character,
    );
  const aimOf = ({ target, casting, against, abilityTargets, targets = abilityTargets }) =>
    target ?? against ?? casting?.targets[0]?.character ?? targets?.[0];

  /** For each kind, whether the entry that was `before` is `after` what the label says. `then` is the state before it. */
  const isDone = {
    MISS: ({ character, after, then }) =>
      then.fights.get(after.pins.fight[0]).voided.includes(character) && movesOf(after, character).length > 0,
    FAIL_SPELL: ({ character, after, then }) =>
      !after.void &&
      (after.pins.fight
        ? then.fights.get(after.pins.fight[0]).vetoed.includes(character)
        : then.characters.get(character).nextSpellVetoed),
    DROP_SKILL: ({ character, after }) =>
      !after.void && (after.command.input.reaction === 'PASS' || !movesOf(after, character)[0].skill),
    RETARGET({ character, label, before, after, then }) {
      const [aim, old] = [after, before].map((entry) => aimOf(movesOf(entry, character)[0] ?? {}));
      const target = aim ?? after.command.input.spell.targets[0].character;
      return !after.void && target !== old && label.includes(then.characters.get(target).sheet.name);
    },
    LEAVE_OUT: ({ character, after }) =>
      !after ||
      (!after.void && !after.events.some((event) => event.type === 'FighterEntered' && event.character === character)),
    STRIKE: ({ after }) => after === undefined,
  };

  test.each([
    [1, undefined],
    [2, 'KEEP_ENDINGS'],
    [3, 'PLAY_ON'],
  ])(
    'every correction is accepted under KEEP_ENDINGS and does what it says (seed %i, after %s)',
    async (seed, mode) => {
      const [campaign, random] = [new MemoryCampaign(diceless), new Random(seed)];
      const { entries } = playAtRandom(seed, 70);
      for (const entry of entries) await campaign.append({ entry });
      const struck = random.some(entries.slice(6), 6).map(({ id }) => ({ action: 'STRIKE', entry: id }));
      await campaign.append({ rewrite: await rewritten(campaign, struck, mode) });

      const [{ history, read }, kinds] = [campaign, new Set()];
      for (const before of await campaign.entries()) {
        for (const { edits, ...correction } of await corrections(history.timeline, before.id, read, 1000)) {
          for (const { command } of edits)
            if (command) parseInput(diceless.commands[command.name].input, asStored(command.input), new Limits());
          const rewrite = await rewritten(campaign, edits, 'KEEP_ENDINGS');
          campaign.log.push({ rewrite });
          const { timeline } = history.rewrite(campaign.log.length, rewrite);
          const after = await timeline.find(before.id, read);
          const then = after && (await timeline.stateAfter(timeline.positionOf(before.id), read));
          campaign.log.pop();
          expect([
            before.id,
            correction.label,
            isDone[correction.kind]({ ...correction, before, after, then }),
          ]).toEqual([before.id, correction.label, true]);
          kinds.add(correction.kind);
        }
      }
      expect(kinds.size).toBeGreaterThanOrEqual(3);
    },
  );
});
