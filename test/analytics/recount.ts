/* The plainest count of a timeline as the API shows it, to hold the analytics to. It shares no code with them. */

const total = (events, amount = () => 1) => events.reduce((sum, event) => sum + (amount(event) ?? 0), 0);

/** Each event, with its entry and the fight that it happened in. */
function eventsOf(entries) {
  const fights = new Map();
  let minute = 0;
  return entries.flatMap((entry) => {
    const inAtStart = new Map(fights);
    return entry.events.map((event) => {
      const inFight = event.fight ?? fights.get(event.character) ?? inAtStart.get(event.character);
      if (event.type === 'TimePassed') minute += event.minutes;
      if (event.type === 'FighterEntered') fights.set(event.character, event.fight);
      if (['FighterEscaped', 'FighterYielded'].includes(event.type)) fights.delete(event.character);
      if (event.type === 'FightEnded') for (const [id, fight] of fights) if (fight === event.fight) fights.delete(id);
      return { ...event, of: entry, inFight, minute };
    });
  });
}

export class Recount {
  constructor(entries, isWanted = () => true) {
    this.all = eventsOf(entries);
    this.events = this.all.filter((event) => isWanted(event, this));
  }

  find(type, fields = {}, events = this.events) {
    const wanted = Object.entries(fields);
    // A hit counts alike, with an attacker at hand or without.
    const types = type === 'HitLanded' ? [type, 'HitSuffered'] : [type];
    return events.filter((event) => types.includes(event.type) && wanted.every(([key, value]) => event[key] === value));
  }

  /** One for each fighter of each fight that ended. */
  get results() {
    return this.find('FightEnded').flatMap(({ fight, winner, ending }) =>
      this.find('FighterEntered', { fight }, this.all).map(({ character, side }) => {
        const undecided = ending === 'CALLED_OFF' ? 'calledOff' : 'draws';
        return { fight, character, side, result: !winner ? undecided : winner === side ? 'wins' : 'losses' };
      }),
    );
  }

  record(results) {
    const count = (name) => results.filter(({ result }) => result === name).length;
    return { wins: count('wins'), losses: count('losses'), draws: count('draws'), calledOff: count('calledOff') };
  }

  /** `view` is the character as the same viewer sees it. */
  character({ id: character, hp, temporarySanity }) {
    const own = (type, fields) => this.find(type, { character, ...fields });
    const sum = (field, type, fields) => total(own(type, fields), (event) => event[field]);
    const dealt = (field, type = 'HitLanded') => total(this.find(type, { attacker: character }), (hit) => hit[field]);
    const ruled = { rule: 'gm.ruling' };
    const healed = (...remedies) => total(remedies, (remedy) => sum('points', 'WoundHealed', { remedy }));
    const ifSeen = (number, figures) =>
      Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, number === null ? null : value]));
    return {
      character,
      fights: own('FighterEntered').length,
      ...this.record(this.results.filter((result) => result.character === character)),
      defeats: own('FighterDefeated').length,
      escapes: own('FighterEscaped').length,
      yields: own('FighterYielded').length,
      hpDamageDealt: dealt('hp'),
      guardDamageDealt: dealt('guard'),
      preventedDamageDealt: dealt('prevented') + dealt('prevented', 'HitMissed'),
      overkillDealt: dealt('overkill'),
      hpDamageTaken: sum('hp', 'HitLanded'),
      guardDamageTaken: sum('guard', 'HitLanded'),
      preventedDamageTaken: sum('prevented', 'HitLanded') + sum('prevented', 'HitMissed'),
      guardAdjusted: sum('points', 'GuardGained', ruled) - sum('points', 'GuardLost', ruled),
      healingGiven: total(this.find('WoundHealed', { by: character }), ({ points }) => points),
      ...ifSeen(hp, {
        overkillTaken: sum('overkill', 'HitLanded'),
        witheringTaken: sum('hp', 'HpLost', { rule: 'magic.withering' }),
        otherHpLost: total(['CHANNELING', 'TRAP', 'HAZARD', 'DEATH'], (cause) => sum('hp', 'HpLost', { cause })),
        hpAdjusted: healed('RULING') - sum('hp', 'HpLost', ruled),
        healingReceived: healed('SPELL', 'PHYSICIAN', 'ABILITY', 'CONDITION'),
        naturalHealing: healed('TIME', 'REST'),
      }),
      ...ifSeen(temporarySanity, {
        sanitySpent: sum('points', 'SanityLost', { rule: 'magic.casting' }),
        sanityLostToHorror: sum('points', 'SanityLost', { rule: 'sanity.horror' }),
        sanityAdjusted: sum('points', 'SanityRestored', ruled) - sum('points', 'SanityLost', ruled),
        permanentSanityLost: sum('points', 'PermanentSanityLost') - sum('points', 'PermanentSanityLost', ruled),
        permanentSanityAdjusted: sum('points', 'PermanentSanityRegained') - sum('points', 'PermanentSanityLost', ruled),
      }),
    };
  }

  headToHead(ids) {
    const { results } = this;
    const taken = (attacker, character) => total(this.find('HitLanded', { attacker, character }), ({ hp }) => hp);
    return ids
      .flatMap((character) => ids.filter((id) => id !== character).map((opponent) => ({ character, opponent })))
      .map(({ character, opponent }) => {
        const opposed = ({ fight, side }) =>
          results.some((other) => other.fight === fight && other.character === opponent && other.side !== side);
        const met = results.filter((result) => result.character === character && opposed(result));
        const damage = { hpDamageDealt: taken(character, opponent), hpDamageTaken: taken(opponent, character) };
        return { character, opponent, fights: met.length, ...this.record(met), ...damage };
      })
      .filter(({ fights, hpDamageDealt, hpDamageTaken }) => fights + hpDamageDealt + hpDamageTaken > 0);
  }

  skill(name) {
    const tries = this.find('SkillUsed', { skill: name });
    const entriesOf = (events) => [...new Map(events.map((event) => [event.of, event])).values()];
    const uses = [
      ...this.find('CombatSkillSpent', { skill: name }),
      ...this.find('SpellCast', { spell: name }),
      ...this.find('SpellFailed', { spell: name }),
      ...this.find('SpellCountered', { spell: name, counter: 'INTERRUPTION' }),
      ...entriesOf(tries),
    ];
    const countered = [
      ...this.find('CombatSkillCountered', { skill: name }),
      ...this.find('SpellCountered', { spell: name }),
    ];
    const fought = this.results.filter(({ fight, character }) =>
      uses.some((use) => use.inFight === fight && use.character === character),
    );
    return {
      name,
      uses: uses.length,
      countered: [countered.length, uses.length],
      won: [this.record(fought).wins, fought.length],
      succeeded: entriesOf(tries.filter(({ outcome }) => outcome !== 'FAILURE')).length,
    };
  }

  get fights() {
    return this.find('FightEnded').map(({ fight, ending, winner = null }) => ({
      fight,
      turns: this.find('TurnBegan', { fight }, this.all).at(-1).turn,
      fighters: this.find('FighterEntered', { fight }, this.all).length,
      sparring: this.find('FightStarted', { fight }, this.all)[0].sparring,
      ending,
      winner,
    }));
  }

  share(member) {
    const entries = [...new Set(this.events.filter(({ isRepair }) => !isRepair).map(({ of }) => of))];
    return [entries.filter(({ author }) => author?.id === member).length, entries.length];
  }
}
