import { CombatSkillName } from '../../src/games/diceless/combat-skills/names.js';
import { commandOf } from './defaults.js';
import { use } from './homebrew.js';
import { attack, cast, giveUp, pass, shares, spell } from './moves.js';
import { PlainFight } from './plain-fight.js';
import { randomAbility, randomCondition } from './random-homebrew.js';
import { Random } from './random.js';
import { GM, Table } from './table.js';

/** Raise it for a long run. */
const FIGHTS = Number(process.env.PLAIN_FIGHTS ?? 50);

/** Healing and sleep can keep a fight going for ever. */
const MOST_TURNS = 25;

const ABILITIES = ['p', 'q', 'r'];

/** No time passes in a fight, so minutes are left out. */
function define(table: Table, random: Random) {
  const defined = { abilities: {}, conditions: {} };
  const put = (command, shelf, id, definition) => {
    const given = JSON.parse(
      JSON.stringify({ id, ...definition }, (key, value) => (key === 'minutes' ? undefined : value)),
    );
    shelf[id] = table.play(commandOf(command, given)).command.input;
  };
  for (const id of ['k', 'l', 'm'])
    put('defineCondition', defined.conditions, id, randomCondition(random, Object.keys(defined.conditions)));
  for (const id of ABILITIES)
    put('defineAbility', defined.abilities, id, randomAbility(random, Object.keys(defined.conditions)));
  return defined;
}

/** An NPC, since it can know every skill that it qualifies for, so that skills meet each other often. */
function enlist(table: Table, id: string, random: Random) {
  const twoHanded = random.chance(0.5);
  const given = {
    kind: 'NPC',
    dex: random.between(11, 14),
    wis: random.pick([8, 12]),
    combatRating: random.between(1, 3),
    maxHp: random.between(1, 8),
    sanity: random.pick([0, 2, 3, 5, 12, 12]),
    attackDamage: random.pick([1, 1, 2, 3]),
    magicalPotential: random.between(0, 3),
    majorSpells: random.some(['DAMAGE', 'WARDING', 'CHAOS'], random.between(1, 3)),
    weapon: { twoHanded, ranged: random.chance(0.3) },
    shield: !twoHanded && random.chance(0.5),
    heavyArmor: random.chance(0.3),
    abilities: random.some(ABILITIES, random.between(0, 2)),
  };
  const combatSkills = CombatSkillName.options.filter(
    (skill) => random.chance(0.8) && !table.refusalOfSheet({ ...given, combatSkills: [skill] }),
  );
  return { id, ...table.add({ [id]: { ...given, combatSkills } }).character(id).sheet };
}

/** Legal or not. */
function anyMove({ fighters }: PlainFight, { id }, random: Random) {
  const [target, second] = random.some(fighters, 2).map((fighter) => fighter.id);
  const skill = random.maybe(0.9, random.pick(CombatSkillName.options));
  const power = random.between(1, 3);
  const spread = random.pick([{ [target]: 2 * power }, { [target]: power, [second]: power }]);
  const moves = {
    attack: attack(id, target, skill),
    damage: cast(id, { name: 'DAMAGE', power, targets: shares(spread) }, skill),
    ward: cast(id, spell('WARDING', power, target), skill),
    ability: { ...use(id, random.pick(ABILITIES), ...[target, second].slice(random.between(0, 2))), skill },
    pass: pass(id, skill),
    giveUp: giveUp(id),
  };
  return moves[random.weighted({ attack: 10, damage: 5, ward: 2, ability: 25, pass: 0.5, giveUp: 0.03 })];
}

function declareInBoth(table: Table, plain: PlainFight, random: Random): void {
  const move = anyMove(plain, plain.awaiting[0], random);
  const isLegal = plain.canDeclare(move);
  expect({ move, isLegal: !table.refusal('declare', move) }).toEqual({ move, isLegal });
  if (!isLegal) return;
  table.do('declare', move);
  plain.declare(move);
}

function reactInBoth(table: Table, plain: PlainFight, random: Random): void {
  const reactor = random.pick(plain.awaiting);
  const answers = [...plain.reactionsOf(reactor), { reaction: 'PASS' }];
  const told = ({ reaction, against, power }) => [reaction, against, power].join();
  expect(new Set(table.options(reactor.id).options.map(({ input }) => told(input)))).toEqual(
    new Set(answers.map(told)),
  );
  const answer = { character: reactor.id, ...random.pick(answers) };
  table.do('react', answer);
  plain.react(answer);
}

function timeOutInBoth(table: Table, plain: PlainFight): void {
  table.do('timeOut', { fight: 'f' });
  plain.resolve();
}

function expectAgreement(table: Table, plain: PlainFight): void {
  const { turn, awaiting, winner, fighters } = table.fightView();
  expect([turn, awaiting, winner]).toEqual([plain.turn, plain.awaiting.map(({ id }) => id), plain.winner ?? null]);
  for (const { character, status } of fighters) {
    const {
      guard,
      hp,
      temporarySanity: sanity,
      permanentSanity: ceiling,
      spellsLeft,
      conditions,
    } = table.character(character);
    if (status === 'STANDING' && plain.winner === undefined)
      expect(new Set(conditions.map(({ condition }) => condition))).toEqual(
        new Set(plain.named(character).borne.keys()),
      );
    expect(plain.named(character)).toMatchObject({ status, guard, hp, sanity, ceiling, spellsLeft });
  }
}

test('random fights allow, await and resolve the same as a plain second reading of the rules', () => {
  const spent = new Set<string>();
  for (let seed = 1; seed <= FIGHTS; seed++) {
    const [table, random] = [new Table(), new Random(seed)];
    const defined = define(table, random);
    const sideOf = (ids) => ids.slice(random.between(0, 2)).map((id) => enlist(table, id, random));
    const [red, blue] = [sideOf(['a', 'b', 'c']), sideOf(['x', 'y', 'z'])];
    const plain = new PlainFight({ red, blue }, defined);
    table.fight(...[red, blue].map((side) => side.map(({ id }) => id)));

    try {
      while (plain.winner === undefined && plain.turn <= MOST_TURNS) {
        const made = table.entries.length;
        if (plain.awaiting.length === 0) timeOutInBoth(table, plain);
        else (plain.undeclared.length > 0 ? declareInBoth : reactInBoth)(table, plain, random);
        if (table.entries.length > made) expectAgreement(table, plain);
      }
    } catch (error) {
      error.message += `\n\nSeed ${seed}:\n${table.entries.map((entry) => table.toldTo(GM, entry)).join('\n')}`;
      throw error;
    }
    for (const { skillsSpent } of table.fightView().fighters) for (const skill of skillsSpent) spent.add(skill);
  }
  expect(spent).toEqual(new Set(CombatSkillName.options));
});
