/* An endless campaign: a party of two fights a monster with a ward, a Dirty trick and a Damage spell, and rests. */

const FIGHTS_A_MONSTER = 18;

const sheet = (id, dex, more) => ({
  name: 'createDicelessCharacter',
  input: {
    id,
    name: id,
    attributes: { str: 11, dex, con: 12, int: 13, wis: 10, cha: 12 },
    combatRating: 1,
    maxHp: 5,
    sanity: 12,
    ...more,
  },
});
const attack = (character, target, skill) => ({
  name: 'declare',
  input: { character, action: 'ATTACK', target, skill },
});
const cast = (name, target) => ({
  name: 'declare',
  input: { character: 'odo', action: 'CAST', spell: { name, power: 1, targets: [{ character: target }] } },
});

/** Nine in eleven commands are declarations, and there is a new character for every 200 entries. */
export function* story() {
  yield sheet('ann', 15, { combatSkills: ['DIRTY_TRICK'] });
  yield sheet('odo', 9, { magicalPotential: 2, majorSpells: ['DAMAGE', 'WARDING'] });
  for (let number = 1; ; number++) {
    const monster = `monster-${number}`;
    yield sheet(monster, 12, { kind: 'NPC' });
    for (let fight = 0; fight < FIGHTS_A_MONSTER; fight++) {
      yield {
        name: 'startFight',
        input: {
          sides: [
            { name: 'party', fighters: ['ann', 'odo'] },
            { name: 'foe', fighters: [monster] },
          ],
        },
      };
      yield* [cast('WARDING', 'odo'), attack(monster, 'ann'), attack('ann', monster, 'DIRTY_TRICK')];
      yield* [attack('odo', monster), attack(monster, 'ann'), attack('ann', monster)];
      yield* [cast('DAMAGE', monster), attack(monster, 'odo'), attack('ann', monster)];
      yield { name: 'rest', input: { characters: ['ann', 'odo'], hours: 168 } };
    }
  }
}
