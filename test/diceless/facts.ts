/* The events that tests expect, each in full. Those of a fight are in the fight "f". */

export const fact = (type: string, rule: string, character?: string, fields: object = {}) => ({
  type,
  rule,
  character,
  ...fields,
});

export const inFight = (type: string, rule: string, character?: string, fields: object = {}) =>
  fact(type, rule, character, { fight: 'f', ...fields });

export const entered = (character: string, side: string, guard: object = {}) =>
  inFight('FighterEntered', 'fight.guard', character, { side, rating: 2, bonus: 0, wards: 0, ...guard });
export const turnBegan = (turn: number) => inFight('TurnBegan', 'fight.turn', undefined, { turn });
export const declared = (character: string, action: string, fields: object = {}) =>
  inFight('Declared', 'fight.declaration', character, { turn: 1, action, ...fields });
export const reactionsAwaited = inFight('ReactionsAwaited', 'fight.reactions');
export const reacted = (character: string, reaction: string, fields: object = {}) =>
  inFight('Reacted', 'fight.reactions', character, { turn: 1, reaction, ...fields });
export const declined = (character: string, turn = 1) =>
  inFight('ReactionsDeclined', 'fight.reactions', character, { turn });
export const skillSpent = (character: string, skill: string) =>
  inFight('CombatSkillSpent', `skill.${skill.toLowerCase().replace('_', '-')}`, character, { skill });
export const countered = (character: string, skill: string, by: string, rule: string) =>
  inFight('CombatSkillCountered', rule, character, { skill, by });

export const hit = (attacker: string, target: string, toll: object, rule = 'fight.attack') =>
  inFight('HitLanded', rule, target, { attacker, source: 'WEAPON', guard: 0, hp: 0, severity: 'SERIOUS', ...toll });
export const blasted = (caster: string, target: string, toll: object) =>
  hit(caster, target, { source: 'MAJOR_SPELL', ...toll }, 'spell.damage');
export const foundGone = (attacker: string, target: string, fields: object = {}) =>
  inFight('HitMissed', 'fight.turn', target, {
    attacker,
    source: 'WEAPON',
    reason: 'TARGET_GONE',
    prevented: 1,
    ...fields,
  });
export const guardGained = (character: string, points: number, rule: string) =>
  inFight('GuardGained', rule, character, { points });
export const guardLost = (character: string, points: number, rule: string) =>
  inFight('GuardLost', rule, character, { points });

export const defeated = (character: string) => inFight('FighterDefeated', 'fight.defeat', character);
export const yielded = (character: string) => inFight('FighterYielded', 'fight.yield', character);
export const fightEnded = (ending: string, winner?: string) =>
  inFight('FightEnded', 'fight.end', undefined, { ending, winner });
export const wonBy = (side: string) => fightEnded('LAST_STANDING', side);

export const hpLost = (character: string, hp: number, cause: string, rule: string, fields: object = {}) =>
  fact('HpLost', rule, character, { hp, cause, severity: 'SERIOUS', ...fields });
export const withered = (character: string, hp: number) => hpLost(character, hp, 'WITHERING', 'magic.withering');
export const healed = (character: string, entry: string, remedy: string, rule: string, fields: object = {}) =>
  fact('WoundHealed', rule, character, { entry, remedy, severity: 'SERIOUS', withering: false, points: 1, ...fields });

export const horrorFaced = (character: string) => fact('HorrorFaced', 'sanity.horror', character, { immune: false });
export const sanityLost = (character: string, points: number, rule = 'magic.casting') =>
  fact('SanityLost', rule, character, { points });
export const sanityRestored = (character: string, points: number, rule: string) =>
  fact('SanityRestored', rule, character, { points });
export const lostForGood = (character: string, rule: string, points = 1) =>
  fact('PermanentSanityLost', rule, character, { points });
export const strainBegan = (character: string) => fact('StrainBegan', 'sanity.strain', character, { minutes: 10_080 });

export const spellCast = (character: string, spell: string, power: number, ...targets: string[]) =>
  fact('SpellCast', `spell.${spell.toLowerCase()}`, character, { spell, power, targets });
export const dailySpellSpent = (character: string) => fact('DailySpellSpent', 'magic.casting', character);
/** A spell cast by someone with Sanity to spare. Power 10 is a speciality. */
export const paid = (character: string, spell: string, power: number, ...targets: string[]) => [
  spellCast(character, spell, power, ...targets),
  dailySpellSpent(character),
  sanityLost(character, power),
  ...(power === 10 ? [lostForGood(character, 'magic.speciality')] : []),
];
export const spellFailed = (character: string, spell: string, power: number, reason: string) =>
  fact('SpellFailed', 'magic.failure', character, { spell, power, reason });
export const spellCountered = (character: string, spell: string, power: number, by: string, counter = 'CHAOS') =>
  fact('SpellCountered', counter === 'CHAOS' ? 'spell.chaos' : 'skill.interruption', character, {
    spell,
    power,
    by,
    counter,
  });
export const effectBegan = (caster: string, effect: string, kind: string, rule: string, fields: object) =>
  fact('EffectBegan', rule, caster, { effect, kind, bearers: [], ...fields });
export const effectEnded = (character: string, effect: string, kind: string, ending: string, rule = 'magic.effects') =>
  fact('EffectEnded', rule, character, { effect, kind, ending });
export const asked = (character: string, question: string, kind: string, power: number, text: string) =>
  fact('QuestionOpened', 'gm.question', character, { question, kind, power, text });

export const timePassed = (minutes: number) => fact('TimePassed', 'clock.time', undefined, { minutes });
export const dawnBroke = (dawns = 1) => fact('DawnBroke', 'clock.dawn', undefined, { dawns });
export const usesRestored = (character: string, uses: object) =>
  fact('DailyUsesChanged', 'clock.dawn', character, { spells: 0, skillPoints: 0, ...uses });
export const rulingMade = (character: string) => fact('RulingMade', 'gm.ruling', character, { reason: 'So be it' });
