import { hpOf, isDead } from '../../src/games/diceless/character/character.js';
import { skillPointsOf } from '../../src/games/diceless/character/sheet.js';
import { combatSkills } from '../../src/games/diceless/combat-skills/index.js';
import * as enums from '../../src/games/diceless/enums.js';
import { awaitedIn } from '../../src/games/diceless/fight/awaiting.js';
import { optionsFor } from '../../src/games/diceless/fight/list-options.js';
import { majorSpells } from '../../src/games/diceless/spells/index.js';
import { SpellName } from '../../src/games/diceless/spells/names.js';
import { donorsOf, sourcesOf, spellsKnownTo } from '../../src/games/diceless/spells/sources.js';
import type { DicelessState } from '../../src/games/diceless/state.js';
import { UtilitySkillName } from '../../src/games/diceless/utility-skills/names.js';
import { casting, type CommandName } from './defaults.js';
import type { Random } from './random.js';
import { randomGrant, randomHomebrew } from './random-homebrew.js';
import { randomWords } from './random-words.js';
import { ANN, BOB, GM } from './table.js';

const SWITCHES = ['openSheets', 'lockedSheets', 'disengageIsAnAction', 'escapeOnTurnZero', 'rageSparesCasters'];

export function randomSheet(random: Random) {
  const score = () => random.pick([8, 10, 12, 12, 14, 16]);
  const kind = random.chance(0.3) ? 'NPC' : 'PC';
  const hands = random.pick(['one', 'two', 'shield']);
  const body = {
    name: random.pick(['Ysolde', 'Bram', 'Kasmeer', 'Rox', 'Taimi', 'Canach']),
    kind,
    owner: kind === 'NPC' ? GM.id : random.pick([GM, ANN, BOB]).id,
    hidden: kind === 'NPC' && random.chance(0.3),
    attributes: { str: score(), dex: score(), con: score(), int: score(), wis: random.pick([8, 12]), cha: score() },
    combatRating: random.between(1, 3),
    maxHp: random.between(1, 6),
    sanity: random.pick([0, 3, 8, 12, 16, 24]),
    magicalPotential: random.pick([0, 0, 1, 2, 3, 3]),
    age: random.pick(enums.Age.options),
    weapon: { twoHanded: hands === 'two', ranged: random.chance(0.2), blunt: random.chance(0.3) },
    heavyArmor: random.chance(0.3),
    shield: hands === 'shield',
    attackDamage: kind === 'NPC' ? random.between(1, 3) : 1,
    waypoints: random.some(['Shaemoor', 'Hoelbrak'], 1),
  };
  const allowed = Object.values(combatSkills).filter(({ requires }) => requires.every((it) => it.isMet(body as never)));
  // A reaction needs two skills to meet in one fight, which even odds would seldom bring about.
  const school = hands === 'two' ? ['LONGER_REACH'] : ['DISENGAGE', 'DISARMING'];
  const favoured = random.chance(0.5) ? allowed.filter(({ id }) => school.includes(id)) : [];
  const skills = new Set([...random.some(favoured, 2), ...random.some(allowed, allowed.length)]);
  const extra = kind === 'NPC' ? 4 : 0;
  return {
    ...body,
    combatSkills: [...skills].slice(0, body.combatRating + extra).map(({ id }) => id),
    majorSpells: random.some(SpellName.options, body.magicalPotential && body.magicalPotential + extra),
    utilitySkills: random.some(UtilitySkillName.options, skillPointsOf(body as never) + extra),
  };
}

/** For each command, a likely input: the rules may still refuse it. It is undefined if there is nothing to act on. */
export function randomInputs(state: DicelessState, random: Random): Record<CommandName, () => object | undefined> {
  const everyone = [...state.characters];
  const living = everyone.filter((character) => !isDead(character));
  const idle = living.filter(({ fight }) => fight === null);
  const fit = idle.filter((character) => hpOf(character) > 0);
  const ids = (characters: typeof everyone, most: number) =>
    random.some(characters, random.between(1, most)).map(({ id }) => id);

  const someone = random.pick(living) ?? everyone[0];
  const character = someone.id;
  const fight = state.fights.find(random.pick(state.openFights));
  const fighter = random.pick(fight?.fighters ?? [])?.character;
  const awaited = fight ? awaitedIn(state, fight) : [];
  const effect = random.pick(state.effects.keys());
  const challenge = random.pick(state.challenges.keys());
  const signed = () => random.pick([-2, -1, 1, 2]);
  const donation = (caster: typeof someone) =>
    random.some(donorsOf(state, caster), 1).map((donor) => ({ character: donor, points: 1 }));

  /** One of the listed options. Its action or reaction is chosen first, or the many castings would crowd out the rest. */
  function move(id: string | undefined, command: string) {
    const listed = id ? optionsFor(state, id, () => undefined).options.filter((it) => it.command === command) : [];
    const kind = random.weighted({ ATTACK: 12, CAST: 7, ABILITY: 6, PASS: 2, YIELD: 0.3 });
    const ofKind = listed.filter(({ input }) => 'action' in input && input.action === kind);
    const option = random.pick(ofKind.length > 0 ? ofKind : listed.filter(({ input }) => !('spell' in input)));
    if (option?.input.ability && option.spread)
      return {
        ...option.input,
        targets: random.some(option.spread.candidates, random.between(1, option.spread.maxTargets)),
      };
    if (option?.command !== 'declare' || !option.input.spell) return option?.input;
    const { input, spread } = option;
    const spell = { ...input.spell, channel: donation(state.characters.get(input.character)) };
    if (!spread || random.chance(0.5)) return { ...input, spell };
    const targets = random
      .some(spread.candidates, 2)
      .map((it) => ({ character: it, points: spread.points ? 1 : undefined }));
    return { ...input, spell: { ...spell, targets } };
  }

  function spellCast() {
    const caster = random.pick(fit.filter((it) => spellsKnownTo(state, it).length > 0));
    if (!caster) return undefined;
    const name = random.pick(spellsKnownTo(state, caster));
    const source = random.pick(sourcesOf(state, caster, name));
    const strength = random.chance(0.2) ? { special: true } : { power: random.between(1, source.highestPower) };
    const aim = majorSpells[name].aim(casting({ name, ...strength }), false);
    const targets = ids(aim.theDead ? everyone.filter(isDead) : idle, 2).slice(0, aim.most);
    const details = {
      CHAOS: { effect: strength.special ? undefined : effect },
      DIVINATION: random.chance(0.5) ? { question: 'Who did it?' } : { detectMagic: true },
      TRANSPORTATION: { distance: random.pick(enums.Distance.options), waypoint: random.maybe(0.5, 'Shaemoor') },
    }[name as string];
    const rival = random.pick(fit.filter(({ sheet }) => sheet.majorSpells.includes('CHAOS')));
    const spell = { name, ...strength, ...details, source: source.id, channel: donation(caster) };
    return {
      character: caster.id,
      spell: { ...spell, targets: targets.map((id) => ({ character: id, points: aim.points && 1 })) },
      counteredBy: rival && random.maybe(0.2, { character: rival.id }),
    };
  }

  function skillUse() {
    const skill = random.pick(someone.sheet.utilitySkills);
    return skill && { character, skill, targets: random.chance(0.6) ? ids(living, 2) : [] };
  }

  function newFight() {
    const [red, blue, ...others] = random.some(fit, random.pick([2, 2, 3, 4, 5])).map(({ id }) => id);
    const cut = random.between(0, others.length);
    const sides = [
      { name: 'red', fighters: [red, ...others.slice(cut)] },
      { name: 'blue', fighters: [blue, ...others.slice(0, cut)] },
    ];
    return blue ? { sides, sparring: random.chance(0.1), deadlineSeconds: random.maybe(0.2, 60) } : undefined;
  }

  const rulings = () => [
    ...['hp', 'withering', 'temporarySanity', 'permanentSanity', 'spellsLeft', 'skillPointsLeft'].map((gauge) => ({
      [gauge]: signed(),
    })),
    { guard: signed() },
    { voidAction: true },
    { failSpell: true },
    { permanentWounds: 1 },
    { adapted: true },
    { escapeSpent: random.chance(0.5) },
  ];
  const edits = () => [
    { maxHp: random.between(1, 6) },
    { sanity: random.between(0, 16) },
    { heavyArmor: random.chance(0.5) },
    { attributes: { ...someone.sheet.attributes, dex: random.between(8, 16) } },
    { notes: 'Owes money' },
    { abilities: randomGrant(state, random) },
    { abilities: randomGrant(state, random) },
  ];
  const attribute = random.pick(enums.Attribute.options);
  const question = random.pick([...state.questions].filter(({ answer }) => answer === null))?.id;
  const proposal = random.pick(state.proposals.keys());

  return {
    ...randomHomebrew(state, random, () => ids(living, 2)),
    createDicelessCharacter: () => ({ ...randomSheet(random), abilities: randomGrant(state, random) }),
    retireCharacter: () => ({ character, retired: !someone.retired }),
    prolongWound: () => ({
      character: random.pick(living.filter(({ wounds }) => wounds.length > 0))?.id ?? character,
      days: 3,
    }),
    createGoons: () => ({ count: 2, sheet: { ...randomSheet(random), owner: GM.id, maxHp: 1 } }),
    editSheet: () => ({ character, ...random.pick(edits()) }),
    revealCharacter: () => ({ character: random.pick(everyone.filter(({ hidden }) => hidden))?.id ?? character }),
    consent: () => ({ character, deed: random.pick(enums.Deed.options), given: random.chance(0.9) }),
    recordDeath: () => (living.length > 4 ? { character } : undefined),
    loseSanity: () => ({ characters: ids(living, 2), points: random.between(1, 6) }),
    startFight: newFight,
    joinFight: () =>
      fight && { fight: fight.id, character: random.pick(fit)?.id ?? character, side: random.pick(fight.sides) },
    declare: () => move(random.pick(awaited), 'declare'),
    declareMany() {
      const declarations = awaited.flatMap((id) => move(id, 'declare') ?? []);
      return declarations.length > 0 ? { declarations } : undefined;
    },
    react: () => move(random.pick(awaited), 'react'),
    setStandingAnswer: () => ({
      character,
      reaction: random.pick(enums.ReactionName.options),
      answer: random.pick(enums.StandingAnswer.options),
    }),
    offerTruce: () => fight && { character: fighter },
    forfeit: () => fight && { character: fighter },
    endFight: () => fight && { fight: fight.id, winner: random.maybe(0.3, random.pick(fight.sides)) },
    setDeadline: () => fight && { fight: fight.id, seconds: random.maybe(0.7, 30) },
    timeOut: () => fight && { fight: fight.id },
    challenge: () => ({ character, opponent: random.pick(everyone).id, sparring: random.chance(0.4) }),
    acceptChallenge: () => (challenge ? { challenge } : undefined),
    declineChallenge: () => (challenge ? { challenge } : undefined),
    castSpell: spellCast,
    memoriseSpell: () => ({
      character,
      learn: random.pick(SpellName.options),
      forget: random.pick(someone.sheet.majorSpells),
    }),
    hintAtMagic: () => ({ characters: ids(living, 3), hint: 'The air hums' }),
    enchant: () => ({
      name: 'a ring',
      power: random.between(1, 3),
      bearers: ids(living, 2),
      grant: random.maybe(0.7, { spell: random.pick(SpellName.options), power: 2, usesPerDay: 1 }),
      shifts: random.maybe(0.5, { dex: signed(), wis: signed() }),
    }),
    setEffectBearers: () => (effect ? { effect, bearers: ids(living, 2) } : undefined),
    dismissEffect: () => (effect ? { effect } : undefined),
    useSkill() {
      const use = skillUse();
      return (
        use && {
          ...use,
          ...random.maybe(0.4, { threshold: 14, helpers: random.some([character], random.between(0, 1)) }),
        }
      );
    },
    proposeSkill: skillUse,
    answerProposal: () => (proposal ? { proposal, accept: random.chance(0.7) } : undefined),
    testAttribute: () => ({ character, attribute, threshold: random.between(8, 16) }),
    testResistance: () => ({
      characters: ids(living, 3),
      attribute,
      thresholds: [
        { threshold: 10, hp: 1, sanity: 1 },
        { threshold: 14, losesTurn: true },
      ],
    }),
    rest() {
      const span = random.chance(0.5) ? { overnight: true } : { hours: random.pick([1, 4, 8, 170]) };
      return idle.length > 0 ? { characters: ids(idle, 6), ...span } : undefined;
    },
    advanceTime: () => random.pick([{ minutes: 15 }, { hours: 5 }, { days: 1 }, { days: 7 }]),
    adjudicate: () => ({
      reason: 'So be it',
      ...random.pick(rulings()),
      character: random.pick([character, fighter ?? character]),
    }),
    narrate: () => randomWords(random, random.pick([character, fighter ?? character])),
    answerQuestion: () => (question ? { question, answer: 'The butler' } : undefined),
    setHouseRules: () => ({
      declarationOrder: random.pick(enums.DeclarationOrder.options),
      timekeeping: random.maybe(0.5, random.pick(enums.Timekeeping.options)),
      ...Object.fromEntries(SWITCHES.map((name) => [name, random.maybe(0.3, random.chance(0.5))])),
    }),
  };
}
