import fc from 'fast-check';
import { resolve } from '../../src/engine/timeline/resolve.js';
import { CombatSkillName } from '../../src/games/diceless/combat-skills/names.js';
import { ReactionName } from '../../src/games/diceless/enums.js';
import { awaitedIn } from '../../src/games/diceless/fight/awaiting.js';
import { needsTarget } from '../../src/games/diceless/homebrew/legal-uses.js';
import { diceless } from '../../src/games/diceless/index.js';
import { SpellName } from '../../src/games/diceless/spells/names.js';
import type { DicelessState } from '../../src/games/diceless/state.js';
import { commandOf } from './defaults.js';
import { playAtRandom, Random } from './random-play.js';
import { Table } from './table.js';
import { wildMove } from './wild-moves.js';

const EVERYTHING = [
  ...Object.keys(diceless.commands),
  ...CombatSkillName.options.map((skill) => `skill ${skill}`),
  ...ReactionName.options.map((reaction) => `reaction ${reaction}`),
  ...SpellName.options.map((spell) => `spell ${spell}`),
  ...['ABILITY', 'CONDITION'].map((source) => `hit by ${source}`),
  ...['AbilityResisted', 'HitSuffered', 'ItemWorked', 'RestEnded', 'a stalled turn'],
];

const USES = {
  CombatSkillSpent: ({ skill }) => `skill ${skill}`,
  Reacted: ({ reaction }) => `reaction ${reaction}`,
  ReactionsDeclined: () => 'reaction PASS',
  SpellCast: ({ spell }) => `spell ${spell}`,
  HitLanded: ({ source }) => `hit by ${source}`,
  DeadlinePassed: ({ stalledTurn }) => stalledTurn && 'a stalled turn',
};

const played = new Map<number, Table>();

/** Checks a property of the table just after each entry of the same seeded campaigns. */
function atEveryEntry(check: (table: Table) => void): void {
  const campaign = (seed: number) => {
    if (!played.has(seed)) played.set(seed, playAtRandom(seed, 200));
    const table = new Table();
    for (const entry of played.get(seed).entries) {
      table.record(entry);
      check(table);
    }
  };
  fc.assert(fc.property(fc.noBias(fc.integer()), campaign), { seed: 1, numRuns: 15, endOnFailure: true });
}

const openFightsOf = ({ state }: Table) => state.openFights.toArray().map((id) => state.fights.get(id));

/** Stands for a move, but for how its points are spread and its free text: by its first target, and with no donors. */
function gistOf({ events: [event] }, { homebrew }: DicelessState): string {
  const { casting, spellTargets, abilityTargets, ...move } = event;
  const { special, source, effect, detectMagic = false, distance = 'NEXT_REGION', power } = casting ?? {};
  const aimedAt = move.ability && needsTarget(homebrew.abilities.get(move.ability)) ? abilityTargets : spellTargets;
  return JSON.stringify([move, aimedAt?.[0], special, source, effect, detectMagic, distance, power]);
}

describe('Over random play', () => {
  it('every command, skill, reaction and spell is reached', () => {
    const reached = new Set<string>();
    // A new spell or command shifts every seeded campaign, so no fixed few can be relied on to reach the rare ones.
    for (let seed = 1; seed <= 100 && EVERYTHING.some((use) => !reached.has(use)); seed++)
      for (const { command, events } of playAtRandom(seed, 200).entries)
        for (const use of [command.name, ...events.map((event) => USES[event.type]?.(event) ?? event.type)])
          reached.add(use);
    expect(EVERYTHING.filter((use) => !reached.has(use))).toEqual([]);
  });

  it('the state folded from stored events is the one that the rules reached, at every entry', () => {
    let decided = diceless.initialState;
    atEveryEntry((table) => {
      decided = resolve(diceless, table.entries.length > 1 ? decided : diceless.initialState, table.last).state;
      expect(JSON.stringify(table.state)).toBe(JSON.stringify(decided));
    });
  });

  it('every listed option is accepted, and every accepted move is listed', () => {
    const random = new Random(1);
    const accepted = new Set<string>();
    atEveryEntry((table) => {
      const fight = random.pick(openFightsOf(table));
      if (!fight || (fight.phase === 'DECLARING' && random.chance(0.8))) return;
      const character = random.pick(
        random.chance(0.8)
          ? awaitedIn(table.state, fight)
          : table.fightView(undefined, fight.id).fighters.map((it) => it.character),
      );
      const listed = table
        .options(character)
        .options.map(({ command, input }) => gistOf(table.preview(commandOf(command, input)), table.state));
      for (let tries = 0; tries < 20; tries++) {
        const [name, input] = wildMove(table.state, character, random);
        if (table.refusal(name, input)) continue;
        expect(listed).toContain(gistOf(table.preview(commandOf(name, input)), table.state));
        accepted.add('action' in input ? input.action : 'REACT');
      }
    });
    expect([...accepted].sort()).toEqual(['ABILITY', 'ATTACK', 'CAST', 'PASS', 'REACT', 'YIELD']);
  });

  it('no fight waits for nobody but a GM, no number leaves its bounds, and no player hears of a hidden NPC', () => {
    const stranger = { id: 'cy', role: 'PLAYER' } as const;
    atEveryEntry((table) => {
      const { state } = table;
      const cast = [...diceless.cast(state)].map(({ id }) => table.character(id));
      const heard = JSON.stringify([table.seenBy(stranger), table.effects(stranger), table.toldTo(stranger)]);
      expect({
        stuck: openFightsOf(table).filter(
          (fight) => awaitedIn(state, fight).length === 0 && !table.fightView(undefined, fight.id).isStalled,
        ),
        astray: cast.filter(
          (it) =>
            it.guard < 0 || it.hp > it.maxHp + 1 || it.temporarySanity > it.permanentSanity || it.strainMinutesLeft < 0,
        ),
        exposed: cast.filter(({ id, hidden }) => hidden && heard.includes(`"${id}"`)),
      }).toEqual({ stuck: [], astray: [], exposed: [] });
    });
  });
});
