import { allEventsOf } from '../dist/engine/timeline/entry.js';
import { retcon } from '../dist/engine/timeline/retcon.js';
import { Retconner } from '../dist/engine/timeline/retconner.js';
import { CHECKPOINTS } from '../dist/engine/timeline/rewrite.js';
import { commandOf } from '../dist/testing/step.js';
import { compare, cpuTime, row, scaled } from './measure.js';
import { randomCampaign } from './random-campaign.js';

const CAMPAIGNS = scaled(200);
const MODES = ['REPAIR', 'KEEP_ENDINGS', 'PLAY_ON'];

/** The fights that a blow won, each with its last entry and that blow. */
const winsIn = (entries) =>
  entries.flatMap((entry) => {
    const { fight, winner } = entry.events.find(({ type }) => type === 'FightEnded') ?? {};
    const loser = entry.events.findLast(({ type }) => type === 'FighterDefeated')?.character;
    const blow = entry.events.findLast(({ type, character }) => type === 'HitLanded' && character === loser);
    return winner && blow ? { fight, winner, entry, blow } : [];
  });

const CORRECTIONS = {
  'The loser had 2 more HP'({ blow }, entries) {
    const { id, command } = entries.find(({ command }) => command.input.id === blow.character);
    return { action: 'AMEND', entry: id, step: [command.name, { ...command.input, maxHp: command.input.maxHp + 2 }] };
  },
  'That last blow missed': ({ entry, blow }) => ({
    action: 'INSERT',
    before: entry.id,
    step: ['adjudicate', { character: blow.attacker, voidAction: true, reason: 'It missed' }],
  }),
};

function preview({ game, timeline, nextRevision, read }, { step, ...edit }, mode) {
  const retconner = new Retconner('gm', nextRevision, mode === 'REPAIR' ? undefined : mode, () => undefined);
  return retcon(timeline, { edits: [{ ...edit, command: commandOf(game, step) }], retconner, lastWrittenAt: '' }, read);
}

function fateOf({ fight: id, winner }, rewrite) {
  const fight = rewrite[CHECKPOINTS].state.fights.find(id);
  if (!fight) return 'void';
  const isCalledOff = rewrite.entries
    .flatMap(allEventsOf)
    .some((event) => event.fight === id && event.ending === 'CALLED_OFF');
  if (fight.phase !== 'OVER' || isCalledOff) return 'lost';
  return fight.winner === winner ? 'kept' : 'changed';
}

const tallies = Object.keys(CORRECTIONS).flatMap((correction) =>
  MODES.map((mode) => ({ correction, mode, kept: 0, changed: 0, lost: 0, void: 0, voided: 0, ms: 0 })),
);
let [played, won] = [0, 0];
for (let seed = 1; seed <= CAMPAIGNS; seed++) {
  const { campaign, pick } = await randomCampaign(seed);
  const entries = await campaign.entries();
  const wins = winsIn(entries);
  const corrected = pick(wins);
  [played, won] = [played + entries.length, won + wins.length];
  // Each mode goes first as often as any other.
  for (const tally of tallies.map((_, index) => tallies[(index + seed) % tallies.length])) {
    const edit = CORRECTIONS[tally.correction](corrected, entries);
    let rewrite;
    tally.ms += await cpuTime(async () => (rewrite = await preview(campaign, edit, tally.mode)));
    for (const win of wins) tally[fateOf(win, rewrite)]++;
    tally.voided += rewrite.conflicts.filter(({ kind }) => kind === 'VOIDED').length;
  }
}

row(`${CAMPAIGNS} random campaigns`, `${played} entries, ${won} won fights`);
for (const { correction, mode, changed, lost, void: gone, voided } of tallies) {
  const result = `${lost} won fights called off or left open, ${changed} end otherwise, ${gone} never start; ${voided} entries void`;
  row(`"${correction}", ${mode}`, result, ...(mode === 'REPAIR' ? [] : ['none called off', lost === 0]));
}
const costOf = (mode) =>
  tallies.reduce((sum, tally) => sum + (tally.mode === mode ? tally.ms : 0), 0) / (2 * CAMPAIGNS);
for (const mode of MODES.slice(1))
  compare(`Such a retcon under ${mode}, against REPAIR`, costOf(mode), costOf('REPAIR'), 'ms of CPU', { atMost: 1.3 });
