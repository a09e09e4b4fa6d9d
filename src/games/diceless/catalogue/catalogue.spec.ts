import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CombatSkillName } from '../combat-skills/names.js';
import { SpellName } from '../spells/names.js';
import { UtilitySkillName } from '../utility-skills/names.js';
import { catalogue } from './catalogue.js';

const ids = catalogue.map(({ id }) => id);
const itemOf = (id) => catalogue.find((item) => item.id === id);

function citedRules() {
  const folder = join(__dirname, '..');
  const sources = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
    /(?<!\.spec|rule-texts)\.ts$/.test(file),
  );
  // Any quoted "word.word" but an object's key, which is the path of a field.
  return new Set(
    sources.flatMap(
      (file) => readFileSync(join(folder, file), 'utf8').match(/(?<=['"])[a-z]+\.[a-z-]+(?=['"][^:])/g) ?? [],
    ),
  );
}

describe('The catalogue', () => {
  it('has every rule that the code cites', () => {
    const cited = [...citedRules()];
    expect(cited).toContain('fight.guard');
    expect(cited.filter((id) => !ids.includes(id))).toEqual([]);
  });

  it('has each id once, with a name and a description', () => {
    expect(new Set(ids).size).toBe(ids.length);
    expect(catalogue.filter(({ name, description }) => !name || !description.endsWith('.'))).toEqual([]);
  });

  it.each([
    ['COMBAT_SKILL', 'skill', CombatSkillName],
    ['MAJOR_SPELL', 'spell', SpellName],
    ['UTILITY_SKILL', 'utility', UtilitySkillName],
  ])('has every %s under its own id', (kind, prefix, { options }) => {
    expect(catalogue.filter((item) => item.kind === kind).map(({ value, id }) => [value, id])).toEqual(
      options.map((value) => [value, `${prefix}.${value.toLowerCase().replace('_', '-')}`]),
    );
  });

  it("adds a skill's requirements, a spell's speciality and a utility skill's attribute", () => {
    expect(itemOf('skill.acrobatics').description).toMatch(/ Needs no heavy armor and DEX 12 or more\.$/);
    expect(itemOf('skill.vigilance').description).not.toContain('Needs');
    expect(itemOf('spell.damage').description).toMatch(/ Speciality: wrecks a building or a ship\.$/);
    expect(itemOf('utility.larceny').description).toMatch(/ Uses DEX\.$/);
  });
});
