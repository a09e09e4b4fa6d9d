import { ANN, BOB, GM, sheetOf, tableOf } from '../../../../test/diceless/index.js';
import { diceless } from '../index.js';
import { DicelessCharacter } from './view.js';

const OPEN = {
  id: 'a',
  ruleset: 'DICELESS',
  name: 'A',
  kind: 'PC',
  owner: 'ann',
  hidden: false,
  concept: '',
  playerName: '',
  combatRating: 2,
  equipment: '',
  weapon: { twoHanded: false, ranged: false, blunt: false },
  heavyArmor: false,
  shield: false,
  guard: 2,
  health: 'HURT',
  dead: false,
  fight: null,
  consents: [],
  conditions: [],
  retired: false,
  restMinutesLeft: null,
};
const HEALTH = {
  hp: 2,
  maxHp: 3,
  withering: 1,
  wounds: [{ entry: 'e2', severity: 'SERIOUS', withering: true, points: 1 }],
};
const SHEET = {
  attributes: sheetOf('a').attributes,
  magicalPotential: 1,
  combatSkills: ['VIGILANCE'],
  majorSpells: ['CHAOS'],
  utilitySkills: ['LARCENY', 'RESEARCH'],
  notes: 'A spy',
  temporarySanity: 8,
  permanentSanity: 10,
  sanityBand: 'STABLE',
  adapted: false,
  strainMinutesLeft: 0,
  spellsLeft: 1,
  skillPointsLeft: 2,
  escapeSpent: false,
  abilities: [],
  items: [],
  study: null,
  sheet: expect.objectContaining({ name: 'A', notes: 'A spy' }),
  warnings: ['A is due 1 more combat skill.'],
};
const OWN = { standingAnswers: [{ reaction: 'CHAOS', answer: 'NEVER' }], usableAbilities: [] };

const withheld = (...parts) => Object.fromEntries(parts.flatMap(Object.keys).map((field) => [field, null]));

function spy(more = {}) {
  const { magicalPotential, combatSkills, majorSpells, utilitySkills, notes } = SHEET;
  const t = tableOf({
    a: { owner: 'ann', magicalPotential, combatSkills, majorSpells, utilitySkills, notes, ...more },
  });
  t.rule('a', { withering: 1, temporarySanity: -2 });
  t.do('setStandingAnswer', { character: 'a', reaction: 'CHAOS', answer: 'NEVER' });
  return t;
}

describe('The view of a character', () => {
  it.each([GM, ANN])('is whole for $id', (viewer) => {
    expect(DicelessCharacter.parse(spy().character('a', viewer))).toEqual({ ...OPEN, ...HEALTH, ...SHEET, ...OWN });
  });

  it("shows others a PC's HP, and nothing of the sheet", () => {
    expect(spy().character('a', BOB)).toEqual({ ...OPEN, ...HEALTH, ...withheld(SHEET, OWN) });
  });

  it("shows them a PC's sheet under open sheets, but no standing answer", () => {
    const t = spy();
    t.do('setHouseRules', { openSheets: true });
    expect(t.character('a', BOB)).toEqual({ ...OPEN, ...HEALTH, ...SHEET, ...withheld(OWN) });
  });

  it('shows them of an NPC only whether it is unhurt, hurt or down', () => {
    const t = spy({ kind: 'NPC' });
    t.do('setHouseRules', { openSheets: true });
    expect(t.character('a', BOB)).toEqual({ ...OPEN, kind: 'NPC', ...withheld(HEALTH, SHEET, OWN) });
    t.rule('a', { hp: -2 });
    expect(t.character('a', BOB).health).toBe('DOWN');
    t.rule('a', { hp: 3 });
    expect(t.character('a', BOB).health).toBe('UNHURT');
  });

  it('is nothing for a hidden NPC, as for a character who does not exist', () => {
    const t = spy().add({ h: { kind: 'NPC', hidden: true } });
    t.do('consent', { character: 'a', deed: 'CHANNELING', caster: 'h' }, { ...ANN, role: 'GM' });
    expect([t.character('h', BOB), t.character('nobody')]).toEqual([undefined, undefined]);
    expect(t.character('a', BOB).consents).toEqual([]);
  });
});

describe('The gauges', () => {
  it('read what the view shows, for the same audiences', () => {
    for (const t of [spy(), spy({ kind: 'NPC' })]) {
      for (const { name, audience, read } of diceless.gauges) {
        expect(read(t.state, 'a')).toBe(t.character('a')[name]);
        expect(t.sight(BOB).sees(audience, 'a')).toBe(t.character('a', BOB)[name] !== null);
        expect(read(t.state, 'nobody')).toBeUndefined();
      }
    }
  });
});
