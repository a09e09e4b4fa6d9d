/* A seeded campaign in memory: a party of three meets one or two monsters, five times, and rests or waits between. */
import { diceless } from '../dist/games/diceless/index.js';
import { hpOf } from '../dist/games/diceless/character/character.js';
import { Refusal } from '../dist/engine/commands/refusal.js';
import { MemoryCampaign } from '../dist/testing/memory-campaign.js';
import { pickerFor } from '../dist/testing/random-edits.js';
import { entryOf, orRefusal } from '../dist/testing/step.js';

const FIGHTS = 5;
const PARTY = ['ann', 'bob', 'odo'];
const SKILLS = ['DIRTY_TRICK', 'SHIELD_SLAM', 'RAGE', 'ACROBATICS', 'COVER_UP', 'MEASURED_ADVANCE', 'DISARMING'];

function sheet(id, kind, pick) {
  const score = () => pick([8, 10, 12, 14, 16]);
  return {
    id,
    kind,
    name: id,
    attributes: { str: score(), dex: score(), con: score(), int: 13, wis: score(), cha: score() },
    combatRating: pick(kind === 'PC' ? [2, 3] : [1, 2]),
    maxHp: pick(kind === 'PC' ? [3, 4, 5] : [1, 2, 3]),
    sanity: 10,
    combatSkills: [pick(SKILLS)],
    ...(id === 'odo' && { magicalPotential: 2, majorSpells: ['DAMAGE', 'WARDING'] }),
  };
}

/** Mostly an attack, a third of them with a skill. It need not be legal. */
function move(state, fight, pick) {
  const pass = diceless.fights.pass(state, fight);
  if (pass.name === 'react' || pick([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]) === 1) return [pass.name, pass.input];
  const { character } = pass.input;
  const foes = diceless.fights
    .find(state, fight)
    .fighters.filter((id) => PARTY.includes(id) !== PARTY.includes(character));
  const attack = { action: 'ATTACK', target: pick(foes) };
  const [skill] = state.characters.get(character).sheet.combatSkills;
  const cast = { action: 'CAST', spell: { name: 'DAMAGE', power: 1, targets: [{ character: attack.target }] } };
  return ['declare', { character, ...pick([attack, character === 'odo' ? cast : attack, { ...attack, skill }]) }];
}

export async function randomCampaign(seed) {
  const [campaign, pick] = [new MemoryCampaign(diceless), pickerFor(String(seed))];
  const state = () => campaign.timeline.state;
  const attempt = async (...step) => {
    const entry = await orRefusal(() => entryOf(diceless, state(), step, campaign.nextRevision, ''));
    if (!(entry instanceof Refusal)) await campaign.append({ entry });
  };

  const create = async (id, kind) => {
    while (!state().characters.find(id)) await attempt('createDicelessCharacter', sheet(id, kind, pick));
  };

  for (const id of PARTY) await create(id, 'PC');
  for (let number = 1; number <= FIGHTS; number++) {
    const [id, monsters] = [`fight-${number}`, pick([['a'], ['a', 'b']]).map((letter) => `monster-${number}${letter}`)];
    for (const monster of monsters) await create(monster, 'NPC');
    const standing = PARTY.filter((member) => hpOf(state().characters.get(member)) > 0);
    const sides = [
      { name: 'party', fighters: standing.length > 0 ? standing : PARTY },
      { name: 'foes', fighters: monsters },
    ];
    await attempt('startFight', { id, sides });
    while (diceless.fights.find(state(), id)?.isOver === false) await attempt(...move(state(), id, pick));
    await attempt(
      ...pick([
        ['rest', { characters: PARTY, hours: pick([1, 8, 168]) }],
        ['advanceTime', { hours: 1 }],
      ]),
    );
  }
  return { campaign, pick };
}
