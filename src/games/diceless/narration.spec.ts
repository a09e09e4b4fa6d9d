import { dicelessEvents } from './event-book.js';

/** For each type of event, the fields that its sentence reads, and the sentence. It is about the character "a". */
const SENTENCES = [
  ['CharacterCreated', {}, 'A enters the story.'],
  ['SheetEdited', {}, "A's sheet is edited."],
  ['SheetLeftShort', { warnings: ['One.', 'Two.'] }, 'One. Two.'],
  ['SceneSet', { text: 'The pier' }, 'The pier'],
  ['CharacterSpoke', { text: 'Run!' }, 'A says, “Run!”'],
  ['NoteMade', { text: 'Cursed.', secret: true }, '(GMs only) A: Cursed.'],
  ['CharacterRevealed', {}, 'A appears.'],
  ['ConsentChanged', { deed: 'CHANNELING', given: true, caster: 'b' }, 'A consents to Channeling by B.'],
  ['ConsentChanged', { deed: 'DEATH', given: false }, 'A no longer consents to Death.'],
  ['StandingAnswerSet', { reaction: 'CHAOS', answer: 'ASK' }, 'A will be asked whether to react with Chaos.'],
  ['StandingAnswerSet', { reaction: 'CHAOS', answer: 'NEVER' }, 'A will never react with Chaos.'],
  ['HpLost', { hp: 2, cause: 'WITHERING' }, 'A withers by 2 HP.'],
  ['WoundHealed', { points: 2 }, 'A regains 2 HP.'],
  ['WoundMadePermanent', { points: 2 }, 'A will bear 2 wounds for good.'],
  ['CharacterDied', {}, 'A dies.'],
  ['CharacterRevived', {}, 'A is pulled back from death.'],
  ['HorrorFaced', { immune: false }, 'A faces the horror.'],
  ['HorrorFaced', { immune: true }, 'A is too enraged to feel the horror.'],
  ['SanityLost', { points: 2 }, 'A loses 2 Sanity.'],
  ['SanityRestored', { points: 2 }, 'A regains 2 Sanity.'],
  ['PermanentSanityLost', { points: 1 }, 'A loses 1 permanent Sanity.'],
  ['PermanentSanityRegained', { points: 2 }, 'A regains 2 permanent Sanity.'],
  ['StrainBegan', {}, 'A begins a week of strain.'],
  ['StrainEnded', {}, 'A comes through the week of strain.'],
  ['AdaptationRuled', { adapted: true }, 'A has adapted to life without Sanity.'],
  ['AdaptationRuled', { adapted: false }, 'A has not adapted to life without Sanity.'],
  ['FightStarted', { sides: ['red', 'blue'] }, 'A fight begins: red against blue.'],
  ['FightStarted', { sides: ['red', 'blue'], sparring: true }, 'A sparring fight begins: red against blue.'],
  ['FighterEntered', { side: 'red', rating: 3, bonus: 1, wards: 2 }, 'A joins the fight for red.'],
  ['TurnBegan', { turn: 2 }, 'Turn 2 begins.'],
  ['DeadlineSet', { seconds: 30 }, 'Each move is due within 30 seconds.'],
  ['DeadlineSet', {}, 'The fight has no deadline.'],
  ['DeadlinePassed', {}, 'Time is up.'],
  ['TruceOffered', {}, 'A offers a truce.'],
  ['FighterDefeated', {}, 'A is defeated.'],
  ['FighterEscaped', {}, 'A escapes.'],
  ['FighterYielded', {}, 'A leaves the fight.'],
  ['FightEnded', { ending: 'LAST_STANDING', winner: 'red' }, 'The fight is over, and victory goes to red.'],
  ['FightEnded', { ending: 'TRUCE' }, 'The fight ends in a truce.'],
  ['SparringEnded', {}, 'A is none the worse for it.'],
  ['Declared', { action: 'PASS' }, 'A passes.'],
  ['Declared', { action: 'YIELD' }, 'A yields.'],
  ['Declared', { target: 'b', skill: 'DIRTY_TRICK' }, 'A attacks B, using Dirty trick.'],
  ['Declared', { target: 'b', minorSpell: true }, 'A attacks B with a minor spell.'],
  ['Declared', { spell: 'DAMAGE', power: 2, spellTargets: ['b', 'c'] }, 'A begins Damage at power 2 on B and C.'],
  ['Declared', { spell: 'CHAOS', power: 10 }, 'A begins the speciality of Chaos.'],
  ['ReactionsAwaited', {}, 'The turn waits for a reaction.'],
  ['Reacted', { reaction: 'CHAOS', against: 'b' }, 'A reacts with Chaos against B.'],
  ['Reacted', { reaction: 'VIGILANCE' }, 'A reacts with Vigilance.'],
  ['ReactionsDeclined', {}, 'A does not react.'],
  ['CombatSkillCountered', { skill: 'DISARMING', by: 'b' }, "B counters A's Disarming."],
  ['HitLanded', { attacker: 'b', source: 'WEAPON', guard: 1, hp: 2 }, 'B hits A for 1 Guard and 2 HP.'],
  [
    'HitLanded',
    { attacker: 'b', source: 'MINOR_SPELL', guard: 0, hp: 0, prevented: 1, preventedBy: 'COVER_UP' },
    "B's spell hits A for no damage; Cover up keeps off 1 point.",
  ],
  ['HitMissed', { attacker: 'b', reason: 'HELD_OFF' }, "B can't get near A."],
  ['HitMissed', { attacker: 'b', reason: 'TARGET_GONE' }, 'B finds A gone.'],
  ['GuardGained', { points: 2 }, 'A gains 2 Guard.'],
  ['GuardLost', { points: 2 }, 'A loses 2 Guard.'],
  ['RageBegan', { hp: 1 }, 'A flies into a rage that lends 1 HP.'],
  ['RageFaded', { hp: 1 }, "A's rage fades, and 1 HP with it."],
  ['FuryGathered', { turns: 2 }, 'A will strike harder for 2 turns.'],
  ['FuryGathered', {}, 'A will strike harder next turn.'],
  ['ShieldDropped', {}, "A's shield falls."],
  ['FighterHeldOff', { by: 'b' }, 'B will hold A off next turn.'],
  ['SkillsBarred', { by: 'b', turns: 2 }, 'B presses A, who can use no skill for 2 turns.'],
  ['ChallengeIssued', { opponent: 'b' }, 'A challenges B to a duel.'],
  ['ChallengeIssued', { opponent: 'b', sparring: true }, 'A challenges B to spar.'],
  ['ChallengeClosed', { opponent: 'b', accepted: true }, 'B accepts.'],
  ['ChallengeClosed', { opponent: 'b' }, 'The duel between A and B is off.'],
  ['SpellCast', { spell: 'WARDING', power: 1, targets: ['b'] }, 'A casts Warding at power 1 on B.'],
  ['SpellCast', { spell: 'WARDING', power: 10, targets: [] }, 'A casts the speciality of Warding.'],
  ['SpellFailed', { spell: 'CHAOS' }, "A's Chaos fails."],
  ['SpellFailed', { spell: 'CHAOS', reason: 'WITHERING' }, "A's Chaos fails: it would take more life than is left."],
  ['SpellCountered', { spell: 'DAMAGE', counter: 'CHAOS' }, "Chaos cancels A's Damage."],
  ['CharacterTransported', {}, 'A is carried away.'],
  ['CharacterTransported', { waypoint: 'Hoelbrak' }, 'A is carried to Hoelbrak.'],
  ['TravellerLeftBehind', {}, 'A lacks the Waypoint, and is left behind.'],
  ['MagicSensed', { hint: 'A hum' }, 'A senses magic: “A hum”.'],
  ['StudyBegan', { learn: 'CHAOS' }, "A begins a week's study of Chaos."],
  ['SpellMemorised', { learn: 'CHAOS' }, 'A has memorised Chaos.'],
  ['SpellMemorised', { learn: 'CHAOS', forget: 'DAMAGE' }, 'A has memorised Chaos in place of Damage.'],
  ['StudyAbandoned', { learn: 'CHAOS' }, "A's study of Chaos comes to nothing."],
  ['EffectBegan', { kind: 'WARD', bearers: ['b'], minutes: 10 }, 'The ward takes hold on B for 10 minutes.'],
  ['EffectBegan', { kind: 'AREA_WARD', bearers: [] }, 'The area ward takes hold.'],
  ['EffectEnded', { kind: 'ILLUSION', ending: 'UNRAVELLED' }, "A's illusion is unravelled."],
  ['EffectEnded', { kind: 'CHANNEL', ending: 'USED' }, "A's channel ends."],
  ['EnchantmentMade', { name: 'a wand' }, 'There is magic in a wand.'],
  ['EnchantmentEnded', { name: 'a wand' }, 'The magic goes out of a wand.'],
  ['EffectEntered', { name: 'a wand' }, 'A comes under the magic of a wand.'],
  ['EffectLeft', { name: 'a wand' }, 'A is free of the magic of a wand.'],
  ['SkillProposed', { skill: 'THUGS_SCOWL' }, "A proposes to use Thug's scowl."],
  ['SkillProposed', { skill: 'LARCENY', task: 'The lock' }, 'A proposes to use Larceny: “The lock”.'],
  ['ProposalAnswered', { accepted: true }, "The GM accepts A's proposal."],
  ['ProposalAnswered', { accepted: false, reason: 'No!' }, "The GM denies A's proposal: “No!”"],
  ['SkillUsed', { skill: 'LARCENY', outcome: 'FAILURE' }, 'A tries Larceny in vain.'],
  ['SkillUsed', { skill: 'LARCENY', target: 'b', outcome: 'MINOR' }, 'A uses Larceny on B with minor success.'],
  ['AttributeTested', { attribute: 'STR', outcome: 'SUCCESS' }, 'A passes a test of STR.'],
  ['ResistanceTested', { outcome: 'SUCCESS' }, 'A resists.'],
  ['ResistanceTested', { outcome: 'FAILURE' }, 'A fails to resist.'],
  ['ResistanceTested', { outcome: 'FAILURE', consequence: 'Asleep' }, 'A fails to resist: “Asleep”.'],
  ['CharacterRested', { minutes: 60 }, 'A rests for 1 hour.'],
  ['TimePassed', { minutes: 2942 }, '2 days, 1 hour and 2 minutes go by.'],
  ['TimePassed', { minutes: 240 }, '4 hours go by.'],
  ['DawnBroke', { dawns: 1 }, 'Dawn breaks.'],
  ['DawnBroke', { dawns: 3 }, '3 dawns break.'],
  ['DailyUsesChanged', { rule: 'clock.dawn' }, "A's daily uses are restored."],
  ['DailyUsesChanged', { rule: 'gm.ruling' }, "A's daily uses are set right."],
  [
    'HouseRulesChanged',
    { declarationOrder: 'FREE', openSheets: true },
    'From now on, fighters declare in any order and sheets are open.',
  ],
  ['HouseRulesChanged', { declarationOrder: 'BY_DEX' }, 'From now on, fighters declare in order of DEX.'],
  ['HouseRulesChanged', { openSheets: false }, 'From now on, sheets are private.'],
  [
    'HouseRulesChanged',
    { timekeeping: 'GM', lockedSheets: true },
    'From now on, players edit only the words on a sheet and the GM keeps the time.',
  ],
  ['RetirementChanged', { retired: true }, 'A leaves the story.'],
  ['RetirementChanged', { retired: false }, 'A returns to the story.'],
  ['WoundProlonged', { days: 3 }, "A's wound will take 3 days longer to heal."],
  ['RestBegan', { minutes: 480 }, 'A settles down to rest for 8 hours.'],
  ['RestEnded', { isBrokenOff: true }, "A's rest is broken off."],
  ['DeadlinePassed', { stalledTurn: 2 }, 'Nobody can act, and the turn goes by.'],
  ['AbilityDefined', { definition: { name: 'Roar' } }, 'The GM defines the ability “Roar”.'],
  ['ConditionDefined', { definition: { name: 'Dazed' } }, 'The GM defines the condition “Dazed”.'],
  ['ItemDefined', { definition: { name: 'Ring' } }, 'The GM defines the item “Ring”.'],
  ['AbilityUsed', { name: 'Roar', targets: ['b', 'c'] }, 'A uses Roar on B and C.'],
  ['AbilityUsed', { name: 'Mend', itemName: 'Potion', targets: [] }, 'A uses Potion.'],
  ['AbilityResisted', { name: 'Roar' }, 'A resists Roar.'],
  ['HitLanded', { attacker: 'b', source: 'ABILITY', name: 'Sting', guard: 1, hp: 0 }, "B's Sting hits A for 1 Guard."],
  ['HitLanded', { attacker: 'b', source: 'CONDITION', name: 'Poison', guard: 0, hp: 1 }, 'A loses 1 HP from Poison.'],
  ['HitSuffered', { guard: 0, hp: 1 }, 'A loses 1 HP.'],
  ['HorrorFaced', { name: 'Roar' }, 'A faces the horror of Roar.'],
  ['WoundHealed', { points: 2, name: 'Mend' }, 'A regains 2 HP from Mend.'],
  ['ConditionBegan', { name: 'Poison', turns: 2 }, 'A is under the effect of Poison for 2 turns.'],
  ['ConditionBegan', { name: 'Sleep', minutes: 60, isRenewed: true }, 'A stays under the effect of Sleep for 1 hour.'],
  ['ConditionEnded', { name: 'Poison' }, 'A is no longer under the effect of Poison.'],
  ['ItemGained', { item: 'potion', name: 'Potion', count: 2 }, 'A comes by Potion (2).'],
  ['ItemLost', { item: 'potion', count: 1 }, 'A parts with an item.'],
  ['ItemWorked', { item: 'ring', name: 'Ring' }, 'Ring works on A.'],
  ['RulingMade', {}, 'The GM rules on A.'],
  ['RulingMade', { reason: 'Cover' }, 'The GM rules on A: “Cover”.'],
  ['ActionVoided', {}, "A's action this turn comes to nothing."],
  ['SpellVetoed', {}, "A's spell will fail."],
  ['QuestionOpened', { text: 'Who?' }, 'The GM is asked: “Who?”'],
  ['QuestionAnswered', { answer: 'Him' }, 'The GM answers A: “Him”.'],
];

const BOOKKEEPING = [
  'CombatSkillSpent',
  'EscapeSpent',
  'DailySpellSpent',
  'GrantedSpellSpent',
  'EnchantmentRecharged',
  'SkillPointSpent',
  'VetoLifted',
];

const tell = (type, fields = {}) =>
  dicelessEvents.narrate([{ type, character: 'a', ...fields }], (id) => id.toUpperCase());

describe('Narration', () => {
  it.each(SENTENCES)('tells %s %j', (type, fields, sentence) => {
    expect(tell(type, fields)).toBe(sentence);
  });

  it('says nothing of bookkeeping, and something of every other event', () => {
    const told = new Set(SENTENCES.map(([type]) => type));
    expect(dicelessEvents.kinds.map(({ type }) => type).filter((type) => !told.has(type))).toEqual(BOOKKEEPING);
    expect(BOOKKEEPING.map((type) => tell(type)).join('')).toBe('');
  });

  it.each([
    ['WoundHealed', 'A regains 4 HP. B regains 1 HP.'],
    ['WoundMadePermanent', 'A will bear 4 wounds for good. B will bear 1 wound for good.'],
    ['SanityLost', 'A loses 4 Sanity. B loses 1 Sanity.'],
    ['PermanentSanityLost', 'A loses 4 permanent Sanity. B loses 1 permanent Sanity.'],
  ])('tells %s several times in a row as one sum for each character', (type, text) => {
    const about = (character, points) => ({ type, character, points });
    const events = [about('a', 1), about('a', 2), about('a', 1), about('b', 1)];
    expect(dicelessEvents.narrate(events, (id) => id.toUpperCase())).toBe(text);
  });

  it('keeps apart the sums of different causes', () => {
    const healed = (name) => ({ type: 'WoundHealed', character: 'a', points: 1, name });
    expect(dicelessEvents.narrate(['Mend', 'Mend', 'Moss'].map(healed), (id) => id.toUpperCase())).toBe(
      'A regains 2 HP from Mend and regains 1 HP from Moss.',
    );
  });
});
