import { ANN, attack, BOB, cast, duel, GM, mage, pass, spell, tableOf } from '../../../../test/diceless/index.js';
import { playAtRandom } from '../../../../test/diceless/random-play.js';
import { dicelessEvents } from '../event-book.js';

/** The id of an entry that takes the first of every choice of words. */
const PLAINEST = 'e2';

function story(t, viewer = GM, id = PLAINEST, entry = t.last) {
  const sight = t.sight(viewer);
  return dicelessEvents.tell(t.seenBy(viewer, entry), (character) => sight.nameOf(character), { id });
}

const told = (...events) => dicelessEvents.tell(events, (id) => id.toUpperCase(), { id: PLAINEST });
const hit = (attacker, character, more) => ({
  type: 'HitLanded',
  source: 'WEAPON',
  attacker,
  character,
  guard: 0,
  hp: 0,
  ...more,
});

function brawl() {
  const goon = { kind: 'NPC', combatRating: 1, maxHp: 1 };
  const t = tableOf({ a: { combatRating: 1, maxHp: 5 }, x: { ...goon, hidden: true }, y: goon, z: goon });
  t.do('startFight', {
    id: 'f',
    sides: [
      { name: 'red', fighters: ['a'] },
      { name: 'blue', fighters: ['x', 'y', 'z'] },
    ],
  });
  return t;
}

describe('The story', () => {
  it('leaves what a sheet is due to the events', () => {
    const t = tableOf({ a: {} });
    expect([t.toldTo(), story(t)]).toEqual([expect.stringContaining('is due'), 'A enters the story.']);
  });

  it('opens a fight in one sentence, after those who appear', () => {
    expect(story(brawl())).toBe('X appears. A fight begins: A (red) against X, Y and Z (blue).');
  });

  it('tells a crowd as one, as it declares and as it hits', () => {
    const t = brawl();
    t.do('setHouseRules', { declarationOrder: 'FREE' });
    t.do('declareMany', { declarations: [attack('x', 'a'), pass('y'), attack('z', 'a')] });
    expect(story(t)).toBe('X and Z attack A. Y passes.');
    t.do('declare', pass('a'));
    expect(story(t)).toBe('A passes. X and Z hit A for 1 Guard and 1 HP in all. Turn 2 begins.');
  });

  it('tells two who strike each other as an exchange, and not the declaration that it follows from', () => {
    const t = duel({}, {});
    t.turn(attack('a', 'b'), attack('b', 'a'));
    expect(story(t)).toBe('A and B trade blows, and each loses 1 Guard. Turn 2 begins.');
  });

  it('tells a spell with its price, to those who may see that', () => {
    const t = duel({ ...mage('DAMAGE'), owner: 'ann' }, { combatRating: 1, maxHp: 1 });
    t.turn(cast('a', spell('DAMAGE', 1, 'b')), pass('b'));
    const withPrice = (price) =>
      `B passes. A casts Damage at power 1 on B${price}. A's spell hits B for 1 Guard and 1 HP. B is defeated. The fight is over, and victory goes to red.`;
    expect([story(t, ANN), story(t, BOB)]).toEqual([withPrice(' and pays 1 Sanity'), withPrice('')]);
  });

  it('tells an ability once for all whom it reaches', () => {
    const breath = (target, toll) => hit('d', target, { source: 'ABILITY', name: 'Breath', ...toll });
    const dodged = { prevented: 2, preventedBy: 'ACROBATICS' };
    expect(told(breath('a', { hp: 2 }), breath('b', { guard: 2 }), breath('c', { hp: 2 }), breath('e', dodged))).toBe(
      "D's Breath hits A and C for 2 HP each, and B for 2 Guard. E fends off D's Breath with Acrobatics.",
    );
  });

  it.each([
    ['Poisoned', 'A and B each lose 2 HP from being Poisoned.'],
    ['Greed', 'A and B each lose 2 HP from Greed.'],
  ])('adds up what the condition %s takes', (name, text) => {
    const tick = (target, hp) => hit('d', target, { source: 'CONDITION', condition: 'c', name, hp });
    expect(told(tick('a', 1), tick('b', 2), tick('a', 1), tick('c', 0))).toBe(text);
  });

  it('tells a rest with what it gives, and not the clock or the daily uses', () => {
    const t = tableOf({ a: mage('WARDING'), b: {} });
    t.cast('a', spell('WARDING', 1, 'b'));
    t.do('rest', { characters: ['a', 'b'], overnight: true });
    expect(story(t)).toBe("A and B rest for 1 day. B's ward ends. Dawn breaks. A regains 1 Sanity.");
  });

  it('opens an ambush in one sentence, after the rests that it breaks off', () => {
    const t = tableOf({ a: {}, b: {} });
    t.do('setHouseRules', { timekeeping: 'GM' });
    t.do('rest', { characters: ['a'], hours: 8 });
    expect(story(t.fight('a', 'b'))).toBe("A's rest is broken off. A fight begins: A (red) against B (blue).");
  });

  it('tells a rest that waited for the clock before what it gives', () => {
    const t = tableOf({ a: {}, b: {} });
    t.do('setHouseRules', { timekeeping: 'GM' });
    t.do('loseSanity', { characters: ['a', 'b'], points: 2 });
    t.do('rest', { characters: ['a', 'b'], hours: 4 });
    t.do('advanceTime', { hours: 4 });
    expect(story(t)).toBe('A and B rest for 4 hours and each regain 2 Sanity.');
  });

  const howl = { character: 'a', ability: 'howl', name: 'Howl' };
  const dose = { type: 'ConditionBegan', character: 'a', condition: 'p', name: 'Poisoned' };
  const horror = [
    { type: 'HorrorFaced', immune: false, ...howl },
    { type: 'SanityLost', points: 3, ...howl },
  ];
  it.each([
    ['B finds A gone.', Array(3).fill({ type: 'HitMissed', attacker: 'b', character: 'a', reason: 'TARGET_GONE' })],
    ['A resists Howl.', Array(2).fill({ type: 'AbilityResisted', ...howl })],
    ['A faces the horror of Howl and loses 6 Sanity.', [...horror, ...horror]],
    [
      'A is Poisoned for 3 turns.',
      [
        { ...dose, turns: 2 },
        { ...dose, turns: 3, isRenewed: true },
      ],
    ],
  ])('says nothing twice in a turn: %s', (text, events) => {
    expect(told(...events.map((event) => ({ ...event })))).toBe(text);
  });

  it('gives no id in place of the name of an item that its reader does not know', () => {
    const ring = { character: 'a', item: 'cursed-ring' };
    expect(told({ type: 'ItemGained', ...ring, count: 2 }, { type: 'ItemWorked', ...ring })).toBe(
      'A comes by 2 items. An item works on A.',
    );
  });

  it('tells several days without counting their dawns', () => {
    expect(told({ type: 'TimePassed', minutes: 2880 }, { type: 'DawnBroke', dawns: 2 })).toBe('2 days go by.');
  });

  it('tells an item that changes hands as one deed', () => {
    const moved = (type, character) => ({ type, character, item: 'key', name: 'Iron key', count: 1 });
    expect(told(moved('ItemLost', 'a'), moved('ItemGained', 'b'))).toBe('A hands Iron key to B.');
  });

  it('words the same turn in several ways, and one entry always in one', () => {
    const t = duel({}, {});
    t.turn(attack('a', 'b'), attack('b', 'a'));
    const readings = () => Array.from({ length: 20 }, (_, index) => story(t, GM, `e${index}`));
    expect(new Set(readings()).size).toBe(4);
    expect(readings()).toEqual(readings());
  });

  it('is made of whole sentences in random play, and names whoever a hit or a fall concerns', () => {
    const t = playAtRandom(1, 250);
    for (const entry of t.entries.filter(({ command }) => command.name !== 'narrate')) {
      for (const viewer of [GM, ANN]) {
        const text = story(t, viewer, entry.id, entry);
        expect(text).toMatch(/^$|[.”]$/);
        expect(text).not.toMatch(/undefined|NaN|\[object| {2}| [.,]|,\w/);
        const struck = t
          .seenBy(viewer, entry)
          .filter(({ type, hp }) => type === 'FighterDefeated' || (type === 'HitLanded' && hp));
        for (const { character } of struck) expect(text).toContain(t.sight(viewer).nameOf(character));
      }
    }
  });
});
