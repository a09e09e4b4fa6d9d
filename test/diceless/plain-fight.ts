/*
 * A second reading of the rules of a fight, on plain mutable numbers, that shares no code with the first.
 * It knows every combat skill and reaction, of the spells Damage, Warding and Chaos as a counter, and the table's own
 * abilities and conditions.
 */

const WITH_AN_ATTACK = ['DIRTY_TRICK', 'DISARMING', 'INITIATIVE', 'LONGER_REACH', 'MEASURED_ADVANCE', 'SHIELD_SLAM'];
const WITH_ANY_DEED = ['ACROBATICS', 'COVER_UP', 'DISENGAGE', 'RAGE'];
const SKILLS_WITH = {
  ATTACK: [...WITH_AN_ATTACK, ...WITH_ANY_DEED],
  CAST: WITH_ANY_DEED,
  ABILITY: WITH_ANY_DEED,
  PASS: [...WITH_ANY_DEED, 'ESCAPE_ARTIST'],
  YIELD: [],
};

const outreaches = (user, target) => user.weapon.ranged || !target.weapon.ranged;

function wound(fighter, points) {
  const lost = Math.min(points, fighter.hp);
  fighter.hp -= lost;
  fighter.rageHp = Math.max(0, fighter.rageHp - lost);
}

/** Whether the spell works. */
function pay(caster, cost) {
  const falls = caster.sanity > 0 && caster.sanity <= cost;
  const withering = caster.sanity <= 0 ? cost : Number(falls);
  if (withering > caster.hp) return false;
  wound(caster, withering);
  caster.spellsLeft--;
  caster.ceiling = Math.max(0, caster.ceiling - Number(falls) - Number(caster.strained));
  caster.sanity = Math.min(caster.sanity - cost, caster.ceiling);
  caster.strained ||= falls;
  return true;
}

function horrify(fighter, points) {
  if (fighter.hasRaged) return;
  const falls = fighter.sanity > 0 && fighter.sanity <= points;
  fighter.sanity -= points;
  fighter.ceiling = Math.max(0, fighter.ceiling - Number(falls));
  fighter.strained ||= falls;
}

/** The effects that are no hit, by the step of the turn that they fall in. */
const GAINS = {
  heal(target, { points }) {
    target.hp = Math.min(target.hp + points, target.maxHp + target.rageHp);
  },
  guard(target, { points }) {
    target.guard = Math.max(0, target.guard + points);
  },
};
const LAST_EFFECTS = {
  sanity(target, { points }) {
    if (points < 0) horrify(target, -points);
    else target.sanity = Math.min(target.sanity + points, target.ceiling);
  },
  condition({ borne }, { id, turns = Infinity }, turn) {
    const last = Math.max(borne.get(id) ?? 0, turn + turns);
    borne.delete(id);
    borne.set(id, last);
  },
};

const hitOf = (target, { points, passesGuard, twoHanded }) => ({
  target,
  points,
  passing: passesGuard ? points : 0,
  twoHanded,
});

function release(fighter) {
  Object.assign(fighter, { hp: fighter.hp - fighter.rageHp, rageHp: 0, guard: fighter.combatRating });
}

export class PlainFight {
  readonly fighters;
  turn = 0;
  winner: string | null | undefined;
  private moves = new Map();
  private reactions = [];

  /** Each side is a list of whole sheets. The definitions are by id. */
  constructor(
    sides: Record<'red' | 'blue', object[]>,
    private readonly defined: { abilities: object; conditions: object },
  ) {
    const ratingOf = (side) => Math.min(...sides[side].map(({ combatRating }) => combatRating));
    const entered = Object.entries(sides).flatMap(([side, sheets]) =>
      sheets.map((sheet) => ({
        ...sheet,
        side,
        status: 'STANDING',
        guard: sheet.combatRating + Math.max(0, ratingOf(side) - ratingOf(side === 'red' ? 'blue' : 'red')),
        hp: sheet.maxHp,
        rageHp: 0,
        ceiling: sheet.sanity,
        strained: false,
        spellsLeft: sheet.magicalPotential,
        unspent: new Set(sheet.combatSkills),
        barredUntil: -1,
        /** Each condition with its last turn. */
        borne: new Map(),
        used: [],
      })),
    );
    this.fighters = entered;
    if (this.undeclared.length === 0) this.turn = 1;
  }

  get standing() {
    return this.fighters
      .filter(({ status }) => status === 'STANDING')
      .sort((a, b) => this.score(a, 'dex') - this.score(b, 'dex'));
  }

  get undeclared() {
    const acts = (fighter) =>
      this.turn > 0 ? !this.suffers(fighter, 'losesAction') : this.canUse(fighter, 'INITIATIVE');
    return this.standing.filter((fighter) => !this.moves.has(fighter) && acts(fighter));
  }

  get awaiting() {
    if (this.winner !== undefined) return [];
    const [next] = this.undeclared;
    return next
      ? [next]
      : this.standing.filter(
          (fighter) => !this.suffers(fighter, 'losesAction') && this.reactionsOf(fighter).length > 0,
        );
  }

  named(id) {
    return this.fighters.find((fighter) => fighter.id === id);
  }

  canDeclare({ character, action, target, skill, spell, ability, targets }) {
    const [user, other] = [this.named(character), this.named(target)];
    const isOpponent = (fighter) => fighter.status === 'STANDING' && fighter.side !== user.side;
    if (user !== this.undeclared[0] || (other && !isOpponent(other))) return false;
    if (this.turn === 0 ? skill !== 'INITIATIVE' && (action !== 'PASS' || skill) : skill === 'INITIATIVE') return false;
    if (spell) {
      const reaches = spell.name === 'DAMAGE' ? isOpponent : ({ status }) => status === 'STANDING';
      if (!this.canCast(user, spell) || !spell.targets.every((aim) => reaches(this.named(aim.character)))) return false;
    }
    if (ability && !this.canAim(user, ability, targets)) return false;
    if (!skill) return true;
    if (!SKILLS_WITH[action].includes(skill) || !this.canUse(user, skill)) return false;
    const conditions = {
      ACROBATICS: () => user.guard > 0,
      DISENGAGE: () => user.guard > 0,
      DIRTY_TRICK: () => !other.heavyArmor,
      DISARMING: () => !other.shield,
      SHIELD_SLAM: () => user.shield && !other.shield,
      LONGER_REACH: () => outreaches(user, other),
    };
    return conditions[skill]?.() ?? true;
  }

  declare(move) {
    const user = this.named(move.character);
    user.unspent.delete(move.skill);
    user.used.push(move.ability);
    this.moves.set(user, { ...move, target: this.named(move.target) });
    if (this.awaiting.length === 0) this.resolve();
  }

  reactionsOf(reactor) {
    const own = this.reactions.filter(({ character }) => character === reactor.id).map(({ reaction }) => reaction);
    if (own.includes('PASS')) return [];
    const isFree = !this.moves.get(reactor)?.skill && !own.includes('VIGILANCE') && !own.includes('INTERRUPTION');
    const answers = [...this.moves].flatMap(([user, move]) => {
      const { target, skill, spell } = move;
      if (target === reactor && skill === 'DISARMING') return { reaction: 'DISENGAGE' };
      if (target === reactor && skill === 'LONGER_REACH' && outreaches(reactor, user)) return { reaction: skill };
      if (target === reactor && isFree && reactor.guard > 0 && this.passing(user, move) > 0)
        return { reaction: 'VIGILANCE' };
      if (!spell || user.side === reactor.side || this.reactions.some(({ against }) => against === user.id)) return [];
      const promised = own.filter((name) => name === 'CHAOS').length + Number(!!this.moves.get(reactor)?.spell);
      const powers = [1, 2, 3].filter(
        (power) => power >= spell.power && this.canCast(reactor, { name: 'CHAOS', power }, promised),
      );
      return [
        ...(isFree ? [{ reaction: 'INTERRUPTION', against: user.id }] : []),
        ...powers.map((power) => ({ reaction: 'CHAOS', against: user.id, power })),
      ];
    });
    return answers.filter(({ reaction }) => reaction === 'CHAOS' || this.canUse(reactor, reaction));
  }

  react(answer) {
    this.named(answer.character).unspent.delete(answer.reaction);
    this.reactions.push(answer);
    if (this.awaiting.length === 0) this.resolve();
  }

  private conditionsOf({ borne }) {
    return [...borne.keys()].map((id) => this.defined.conditions[id]);
  }

  private suffers(fighter, flag) {
    return this.conditionsOf(fighter).some((condition) => condition[flag]);
  }

  private score(fighter, key) {
    return this.conditionsOf(fighter).reduce(
      (score, { attributes }) => score + (attributes?.[key] ?? 0),
      fighter.attributes[key],
    );
  }

  private canAim(user, id, targets) {
    const { maxTargets, limit, effects } = this.defined.abilities[id];
    const fewest = Number(maxTargets > 0 && effects.some((effect) => !Object.values(effect)[0].onSelf));
    return (
      user.abilities.includes(id) &&
      user.used.filter((used) => used === id).length < (limit?.uses ?? Infinity) &&
      targets.length >= fewest &&
      targets.length <= maxTargets &&
      targets.every((target) => this.named(target).status === 'STANDING')
    );
  }

  /** Each effect of a play, as its kind, its terms and whom it is on. */
  private effectsOf({ user, ability, targets }) {
    if (!ability) return [];
    const { effects, resist, maxTargets } = this.defined.abilities[ability];
    const struck = targets
      .map((id) => this.named(id))
      .filter((target) => !resist || this.score(target, resist.attribute.toLowerCase()) < resist.threshold);
    return effects
      .flatMap(Object.entries)
      .flatMap(([kind, terms]) =>
        (terms.onSelf || maxTargets === 0 ? [user] : struck).map((target) => ({ kind, terms, target })),
      );
  }

  private work(effects, step) {
    for (const { kind, terms, target } of effects)
      if (target.status === 'STANDING') step[kind]?.(target, terms, this.turn);
  }

  private canUse(user, skill) {
    if (this.suffers(user, 'barsSkills')) return false;
    return user.unspent.has(skill) && user.barredUntil < this.turn && (user.sanity > 0 || skill === 'RAGE');
  }

  private canCast(caster, { name, power }, promised = 0) {
    if (this.suffers(caster, 'barsSpells')) return false;
    return caster.majorSpells.includes(name) && power <= caster.magicalPotential && caster.spellsLeft > promised;
  }

  private hasReacted(fighter, name) {
    return this.reactions.some(({ character, reaction }) => character === fighter.id && reaction === name);
  }

  private damageOf(user) {
    const damage = this.conditionsOf(user).reduce((total, { attackDamage }) => total + attackDamage, user.attackDamage);
    return Math.max(0, damage) + Number(user.furyOn === this.turn);
  }

  /** The points of an attack that go past the Guard. */
  private passing(user, { target, skill }) {
    if (user.heldOffOn === this.turn || this.hasReacted(target, 'VIGILANCE')) return 0;
    if (skill === 'DIRTY_TRICK') return Number(target.guard > 0 && this.damageOf(user) > 0);
    return skill === 'INITIATIVE' && this.moves.get(target)?.skill !== skill ? this.damageOf(user) : 0;
  }

  private payForSpells(plays) {
    const answers = this.reactions.filter(
      ({ character, reaction, power }) => reaction !== 'CHAOS' || pay(this.named(character), power),
    );
    for (const play of plays.filter(({ spell }) => spell)) {
      const answer = answers.find(({ against }) => against === play.user.id);
      if (answer?.reaction === 'INTERRUPTION') play.user.spellsLeft--;
      else if (pay(play.user, play.spell.power) && !answer) continue;
      play.spell = undefined;
    }
  }

  private hitsOf(play) {
    const { user, target, skill, spell } = play;
    if (user.heldOffOn === this.turn || skill === 'DISARMING') return [];
    if (spell?.name === 'DAMAGE')
      return spell.targets.map((aim) => ({ ...aim, target: this.named(aim.character), passing: 0, twoHanded: true }));
    if (!target) return play.effects.flatMap(({ kind, terms, target }) => (kind === 'hit' ? hitOf(target, terms) : []));
    const extra = Number(skill === 'SHIELD_SLAM' || (skill === 'DIRTY_TRICK' && target.guard === 0));
    const { twoHanded } = user.weapon;
    return [{ target, points: this.damageOf(user) + extra, passing: this.passing(user, play), twoHanded }];
  }

  private land({ target, points, passing, twoHanded }, defence?: string) {
    if (target.status !== 'STANDING') return;

    const meeting = defence === 'ACROBATICS' && target.guard > 0 ? 0 : points - passing;
    const soaked = Math.min(meeting, target.guard);
    target.guard -= soaked;
    if (defence !== 'COVER_UP' || twoHanded) wound(target, meeting - soaked + passing);
  }

  resolve() {
    const plays = this.standing.flatMap((user) => (this.moves.has(user) ? { user, ...this.moves.get(user) } : []));
    for (const play of plays) play.effects = this.effectsOf(play);
    const ongoing = this.standing.flatMap((target) =>
      this.conditionsOf(target).flatMap(({ eachTurn }) =>
        eachTurn.flatMap(Object.entries).map(([kind, terms]) => ({ kind, terms, target })),
      ),
    );
    const using = (name) => plays.filter(({ skill }) => skill === name);
    const shielded = this.fighters.filter(({ shield }) => shield);
    this.payForSpells(plays);
    const hits = plays.flatMap((play) => this.hitsOf(play));

    for (const { user } of using('ESCAPE_ARTIST')) release(Object.assign(user, { status: 'ESCAPED' }));
    for (const { user, skill, spell, effects } of plays) {
      if (skill === 'DISENGAGE') user.guard++;
      const bearer = spell?.name === 'WARDING' && this.named(spell.targets[0].character);
      if (bearer?.status === 'STANDING') bearer.guard += 2 * spell.power;
      this.work(effects, GAINS);
    }
    this.work(ongoing, GAINS);
    for (const { user } of using('RAGE'))
      Object.assign(user, {
        hp: user.hp + 1,
        rageHp: 1,
        hasRaged: true,
        guard: 0,
        shield: false,
        furyOn: this.turn + 1,
      });
    for (const { target } of using('DISARMING'))
      if (target.status === 'STANDING' && !this.hasReacted(target, 'DISENGAGE')) target.guard = 0;
    for (const hit of hits.sort((a, b) => b.twoHanded - a.twoHanded)) this.land(hit, this.moves.get(hit.target)?.skill);
    for (const { kind, terms, target } of ongoing) if (kind === 'hit') this.land(hitOf(target, terms));
    for (const { user, target } of using('LONGER_REACH')) {
      const isReturned = using('LONGER_REACH').some((other) => other.user === target && other.target === user);
      const isAnswered = this.hasReacted(target, 'LONGER_REACH') && outreaches(target, user);
      if (!isReturned && !isAnswered) target.heldOffOn = this.turn + 1;
    }
    for (const { target } of using('MEASURED_ADVANCE'))
      target.barredUntil = Math.max(target.barredUntil, this.turn + (shielded.includes(target) ? 2 : 1));
    this.work([...plays.flatMap(({ effects }) => effects), ...ongoing], LAST_EFFECTS);
    this.endTurn();
  }

  private endTurn() {
    for (const { borne } of this.fighters) for (const [id, last] of borne) if (last <= this.turn) borne.delete(id);
    for (const fighter of this.standing) {
      if (fighter.hp === 0) fighter.status = 'DEFEATED';
      else if (this.moves.get(fighter)?.action === 'YIELD') release(Object.assign(fighter, { status: 'YIELDED' }));
    }
    [this.moves, this.reactions] = [new Map(), []];
    const [side = null, rival] = new Set(this.standing.map(({ side }) => side));
    if (rival) {
      this.turn++;
      return;
    }
    this.winner = side;
    this.fighters.forEach(release);
  }
}
