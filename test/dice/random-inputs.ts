import { Attribute, CalledShot, Quality } from '../../src/games/d10-larp/words.js';
import { dice } from '../../src/games/skill-die/die.js';
import { Skill } from '../../src/games/skill-die/sheet.js';
import { randomWords } from '../diceless/random-words.js';
import { ANN, BOB } from './table.js';

/* For each ruleset, a likely input for each of its commands. The rules may still refuse it. */

const SKILLS = ['Athletics', 'Lore', 'Melee'];

/** The commands that every game with dice has, given what makes its sheets and house rules. */
function tableInputs(prefix, state, random, sheet, houseRules) {
  const type = prefix[0].toUpperCase() + prefix.slice(1);
  const character = () => random.pick(state.characters)?.id;
  const whose = () =>
    random.chance(0.4) ? { kind: 'NPC', hidden: random.chance(0.4) } : { owner: random.pick([ANN, BOB]).id };
  return {
    [`create${type}Character`]: () => ({ name: `Number ${random.between(1, 999)}`, ...whose(), ...sheet() }),
    [`${prefix}EditSheet`]: () => ({ character: character(), ...sheet() }),
    [`${prefix}RevealCharacter`]: () => ({ character: character() }),
    narrate: () => randomWords(random, character()),
    [`${prefix}SetHouseRules`]: () => ({
      openSheets: random.chance(0.3),
      typedDice: random.chance(0.5),
      ...houseRules(),
    }),
  };
}

export function skillDieInputs(state, random) {
  const character = () => random.pick(state.characters).id;
  const face = () => random.maybe(0.2, random.pick(dice[state.houseRules.die].faces));
  const attempt = () => ({ character: character(), skill: random.pick(Skill.options), secret: random.chance(0.1) });
  const sheet = () => {
    const best = random.pick([4, 4, 4, 6]);
    const skills = Object.fromEntries(Skill.options.map((skill) => [skill.toLowerCase(), random.between(0, best)]));
    return { skills, expertise: random.some(SKILLS, skills.knowledge) };
  };
  return {
    ...tableInputs('skillDie', state, random, sheet, () => ({ die: random.pick(['SYMBOL', 'D6']) })),
    skillDieTest: () => ({
      ...attempt(),
      difficulty: random.between(1, 10),
      longShot: random.chance(0.2),
      face: face(),
    }),
    skillDieOpposedTest: () => ({
      ...attempt(),
      opponent: character(),
      opponentSkill: random.maybe(0.5, random.pick(Skill.options)),
      twoSuccesses: random.pick(['DRAW', 'BOTH_SUCCEED']),
      opponentFace: face(),
    }),
    skillDieTrivialTest: attempt,
    skillDieUseExpertise: () => ({ character: character(), expertise: random.pick(SKILLS) }),
  };
}

export function dicePoolInputs(state, random) {
  const character = () => random.pick(state.characters).id;
  const modifiers = () =>
    random.some(['Rope', 'Rain'], random.between(0, 2)).map((name) => ({ name, value: random.between(-2, 2) }));
  const sides = () => random.pick([2, 3, 6, 10, 20]);
  const faces = () =>
    random.maybe(
      0.3,
      Array.from({ length: random.between(1, 3) }, () => random.between(1, 2)),
    );
  const attempt = () => ({
    character: character(),
    skill: random.pick(SKILLS),
    modifiers: modifiers(),
    secret: random.chance(0.1),
  });
  const sheet = () => ({ skills: random.some(SKILLS, 2).map((name) => ({ name, rank: random.between(-1, 4) })) });
  return {
    ...tableInputs('dicePool', state, random, sheet, () => ({ sides: sides() })),
    dicePoolCheck: () => ({ ...attempt(), sides: random.maybe(0.3, sides()), faces: faces() }),
    dicePoolTrivialAction: attempt,
    dicePoolResistedCheck: () => ({
      ...attempt(),
      opponent: character(),
      opponentModifiers: modifiers(),
      faces: faces(),
    }),
    dicePoolProlongedCheck: () => ({
      ...attempt(),
      checks: random.between(1, 6),
      needs: random.pick(['MOST', 'ALL']),
      atOnce: random.chance(0.4),
    }),
    dicePoolContinueProlongedCheck: () => ({ character: character(), modifiers: modifiers(), faces: faces() }),
    dicePoolAbandonProlongedCheck: () => ({ character: character() }),
  };
}

export function d10LarpInputs(state, random) {
  const character = () => random.pick(state.characters).id;
  const approach = (id = character()) => ({
    character: id,
    attribute: random.pick(['PHYSICAL', ...Attribute.options]),
    skill: random.pick(SKILLS),
    wildcards: random.chance(0.3) ? [random.between(-4, 4), random.between(0, 4)] : [],
    face: random.maybe(0.3, random.pick([1, 9, 10, 10])),
  });
  const attack = (id) => ({
    ...approach(id),
    weapon: random.maybe(0.7, 'Weapon'),
    calledShot: random.maybe(0.4, random.pick(CalledShot.options)),
    steps: random.between(5, 12),
  });
  const sheet = () => ({
    attributes: { physical: random.between(3, 8), social: random.between(3, 8), mental: random.between(3, 8) },
    skills: random.some(SKILLS, 2).map((name) => ({ name, dots: random.between(1, 5) })),
    willpower: random.between(0, 4),
    creature: random.pick(['MORTAL', 'VAMPIRE']),
    potence: random.between(0, 5),
    extraActions: random.between(0, 2),
    stockRating: random.maybe(0.3, random.between(1, 5)),
    weapons: [{ name: 'Weapon', ranged: random.chance(0.3), qualities: random.some(Quality.options, 2) }],
  });
  const waiting = () =>
    random.pick([...state.play.waiting.values()]) ?? { character: character(), opponent: character() };
  const ofResult = () => ({ character: character(), secret: random.chance(0.1) });
  return {
    ...tableInputs('d10Larp', state, random, sheet, () => ({
      chanceRolls: random.pick(['LITERAL', 'WHEN_OUT_OF_REACH']),
      defendersChoose: random.chance(0.5),
      retestsWait: random.chance(0.5),
    })),
    d10LarpStaticChallenge: () => ({ ...approach(), target: random.between(5, 20), secret: random.chance(0.1) }),
    d10LarpOpposedChallenge: () => ({ attacker: attack(), defender: approach(), secret: random.chance(0.1) }),
    d10LarpContestedChallenge: () => ({ attacker: attack(), defender: attack() }),
    d10LarpConsent() {
      if (random.chance(0.4)) return { character: character(), opponent: character(), given: random.chance(0.9) };
      const put = waiting();
      return { ...attack(put.opponent), opponent: put.character };
    },
    d10LarpPutChallenge: () => ({ ...attack(), opponent: character() }),
    d10LarpDefend: () => approach(waiting().opponent),
    d10LarpAnswerOffer: () => ({ character: waiting().character, accepted: random.chance(0.7) }),
    d10LarpWithdrawChallenge: () => ({ character: waiting().character }),
    d10LarpRetest: () => ({ ...ofResult(), cause: random.pick(['WILLPOWER', 'NARRATOR']) }),
    d10LarpAcceptResult: ofResult,
    d10LarpBeginRound: () => ({}),
    d10LarpEndRounds: () => ({}),
    d10LarpAnswerQuestion: () => ({ question: random.pick(state.play.questions)?.id ?? 'none', answer: 'So it goes' }),
    d10LarpAdjudicate: () => ({
      character: character(),
      reason: 'So be it',
      damage: random.between(-2, 1),
      willpower: random.between(-1, 2),
      staked: false,
      dead: false,
    }),
  };
}
