import type { Command } from '../../src/engine/commands/command.js';
import { parseInput } from '../../src/engine/input/parse-input.js';
import { Limits } from '../../src/engine/limits.js';
import { commands, type DicelessInputs } from '../../src/games/diceless/commands.js';

export type CommandName = keyof DicelessInputs;

const sheet = ({ weapon, ...given }) => ({
  kind: 'PC',
  hidden: false,
  concept: '',
  playerName: '',
  magicalPotential: 0,
  age: 'PRIME',
  combatSkills: [],
  majorSpells: [],
  utilitySkills: [],
  equipment: '',
  weapon: { twoHanded: false, ranged: false, blunt: false, ...weapon },
  heavyArmor: false,
  shield: false,
  attackDamage: 1,
  waypoints: [],
  wealth: '',
  belongings: '',
  notes: '',
  ...given,
});

export const casting = (given) => ({ special: false, targets: [], channel: [], ...given });

const withSpell = (given) => (given.spell ? { ...given, spell: casting(given.spell) } : given);
const skillUse = (given) => ({ helpers: [], targets: [], contestOnly: false, ...given });
const peril = (given) => ({ hp: 0, severity: 'SERIOUS', sanity: 0, losesTurn: false, ...given });

const parsedAs = (name: CommandName) => (given) => parseInput(commands[name].input, given, new Limits());

const fillers: Partial<Record<CommandName, (given) => object>> = {
  createDicelessCharacter: sheet,
  createGoons: (given) => ({ ...given, sheet: sheet(given.sheet) }),
  consent: (given) => ({ given: true, ...given }),
  startFight: (given) => ({ sparring: false, ...given }),
  challenge: (given) => ({ sparring: false, ...given }),
  declare: withSpell,
  declareMany: ({ declarations }) => ({ declarations: declarations.map(withSpell) }),
  castSpell: withSpell,
  hintAtMagic: (given) => ({ minimumPotential: 1, ...given }),
  enchant: (given) => ({ power: 1, bearers: [], ...given }),
  useSkill: skillUse,
  proposeSkill: skillUse,
  testResistance: (given) => ({ ...given, thresholds: given.thresholds.map(peril) }),
  defineAbility: parsedAs('defineAbility'),
  defineCondition: parsedAs('defineCondition'),
  defineItem: parsedAs('defineItem'),
  moveItem: (given) => ({ count: 1, ...given }),
  retireCharacter: (given) => ({ retired: true, ...given }),
  advanceTime: (given) => ({ days: 0, hours: 0, minutes: 0, ...given }),
};

/** A value as it comes back from the log. */
export const asStored = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

/** A command as the API hands it to the rules, with the defaults that depend on no state filled in. */
export function commandOf(name: CommandName, input: object): Command {
  const given = asStored(input);
  return { name, input: fillers[name]?.(given) ?? given };
}
