import { secretDiceGames } from '../dice/secret-games.js';
import { amend } from '../support/client.js';

/**
 * For each ruleset, one story that is played twice. `secret(a, b)` is `a` the first time and `b` the second, and must
 * be used only for what the player may never learn. `ids` are those worth asking for, known to the player or not, and
 * `probes` are commands for the player to try.
 */
export const secretGames = [
  {
    ruleset: 'DICELESS',
    ids: ['mine', 'rival', 'ogre', 'lurker', 'skulker', 'f', 'g', 'hex', 'jinx', 'club'],
    async play({ gm, player, other, secret }) {
      const [unused, word] = [secret('hex', 'jinx'), secret('Blight', 'Rot')];
      const named = { id: unused, name: word, description: word };
      await gm.do('defineCondition', { ...named, attributes: { int: secret(-1, 2) } });
      await gm.do('defineAbility', { ...named, effects: [{ condition: { id: unused, turns: secret(1, 5) } }] });
      await gm.do('defineItem', { ...named, ability: unused, condition: unused });
      const club = { id: 'club', name: 'Club', effects: [{ hit: { points: 1 } }] };
      await gm.do('defineAbility', {
        ...club,
        resist: { attribute: 'STR', threshold: secret(20, 30) },
        limit: { uses: secret(2, 3), per: 'DAY' },
      });
      await player.add('mine', { dex: 14, magicalPotential: 1, majorSpells: ['CHAOS'], combatSkills: ['DIRTY_TRICK'] });
      await other.add('rival', {
        dex: 8,
        str: secret(9, 17),
        cha: secret(3, 18),
        sanity: secret(14, 19),
        notes: secret('A spy', 'A prince'),
        wealth: secret('None', 'Vast'),
        magicalPotential: secret(2, 3),
        age: 'SENIOR',
        majorSpells: ['DIVINATION', secret('HEALING', 'ILLUSION')],
        combatSkills: [secret('DISARMING', 'MEASURED_ADVANCE')],
        utilitySkills: ['HISTORIAN'],
      });
      const ogre = await gm.add('ogre', {
        kind: 'NPC',
        dex: 6,
        combatRating: 1,
        maxHp: secret(7, 40),
        sanity: secret(0, 5),
        combatSkills: secret([], ['DISARMING']),
        abilities: ['club', unused],
      });
      const hidden = secret('lurker', 'skulker');
      await gm.add(hidden, {
        kind: 'NPC',
        hidden: true,
        maxHp: secret(1, 9),
        magicalPotential: 1,
        majorSpells: ['ILLUSION'],
      });
      await gm.do('castSpell', {
        character: hidden,
        spell: { name: 'ILLUSION', power: 1, description: secret('A wall', 'A door') },
      });
      await gm.do('moveItem', { item: unused, to: 'rival', count: secret(1, 2) });
      await gm.do('editSheet', { character: hidden, abilities: [unused] });
      await gm.do('useAbility', { character: hidden, ability: unused, targets: [hidden] });
      await gm.do('useAbility', { character: 'ogre', ability: 'club', targets: ['rival'] });
      await gm.do('loseSanity', { characters: ['mine', 'rival', hidden], points: 1 });
      await gm.do('loseSanity', { characters: ['rival'], points: secret(1, 4) });
      await gm.do('editSheet', { character: 'rival', notes: secret('Caught', 'Crowned') });
      await other.do('setStandingAnswer', {
        character: 'rival',
        reaction: 'VIGILANCE',
        answer: secret('ALWAYS', 'NEVER'),
      });
      const asked = await other.do('castSpell', {
        character: 'rival',
        spell: { name: 'DIVINATION', power: 1, question: secret('Who?', 'Where?') },
      });
      await gm.do('answerQuestion', { question: asked.id, answer: secret('The butler', 'The cellar') });
      await gm.do('enchant', { name: secret('A ring', 'A torc'), bearers: ['rival'], shifts: { cha: secret(1, -2) } });
      await gm.do('useSkill', { character: 'rival', skill: 'HISTORIAN', threshold: secret(3, 11) });
      await gm.do('testAttribute', { character: 'mine', attribute: 'STR', threshold: secret(15, 19) });
      await gm.do('rest', { characters: ['rival', hidden], hours: 1 });

      await gm.do('narrate', { kind: 'SCENE', text: 'The pier' });
      await gm.do('narrate', { kind: secret('SCENE', 'NOTE'), text: secret('Below', 'A trap'), secret: true });
      await gm.do('narrate', { kind: 'NOTE', character: 'mine', text: secret('Cursed', 'Followed'), secret: true });
      await gm.do('narrate', { kind: 'SPEECH', character: hidden, text: secret('Soon', 'Hush') });

      await gm.fight('mine', ['rival', 'ogre']);
      for (const skill of [undefined, 'DIRTY_TRICK']) {
        await gm.attack('ogre', 'mine');
        await other.do('declare', { character: 'rival', action: 'PASS' });
        await player.attack('mine', 'ogre', skill);
      }
      await gm.do('adjudicate', { character: 'ogre', reason: secret('Bled', 'Burnt'), hp: secret(-1, -3) });
      await gm.retcon([amend(ogre, { maxHp: secret(9, 50) })], { reason: secret('Too weak', 'A typo') });
      await gm.do('editSheet', { character: hidden, notes: secret('Waits', 'Sleeps') });
      await gm.post('/undo', { reason: secret('Not yet', 'Never') });
      await gm.attack('ogre', 'mine');
      await other.do('declare', { character: 'rival', action: 'PASS' });
    },
    probes: (id) => [
      ['declare', { character: 'mine', action: 'ATTACK', target: id }],
      ['declare', { character: id, action: 'PASS' }],
      ['declare', { character: 'mine', action: 'CAST', spell: { name: 'CHAOS', power: 1, effect: id } }],
      ['challenge', { character: 'mine', opponent: id }],
      ['consent', { character: 'mine', deed: 'CHANNELING', caster: id }],
      ['editSheet', { character: id, maxHp: 7 }],
      ['dismissEffect', { effect: id }],
      ['rest', { characters: [id], hours: 1 }],
      ['declare', { character: 'mine', action: 'ABILITY', ability: id, targets: ['ogre'] }],
      ['useAbility', { character: 'mine', ability: id, item: id }],
      ['moveItem', { item: id, from: 'mine', to: 'rival' }],
      ['editSheet', { character: 'mine', abilities: [id] }],
    ],
  },
  ...secretDiceGames,
];
