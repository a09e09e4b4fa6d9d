import { fold } from '../../src/engine/timeline/entry.js';
import { play } from '../../src/engine/timeline/resolve.js';
import { awaitedIn } from '../../src/games/diceless/fight/awaiting.js';
import { optionsFor } from '../../src/games/diceless/fight/list-options.js';
import { diceless } from '../../src/games/diceless/index.js';
import { GM } from '../diceless/table.js';

/* The plainest way to solve a duel, to hold the solver to: play every move as a command, and then work backwards. */

/** All of a state but what only tells how and when it was reached. Whatever else the rules gain is in it unasked. */
function nameOf(state, id) {
  const { turn } = state.fights.get(id);
  const characters = [...state.characters].map(({ wounds, effects, ...rest }) => ({
    ...rest,
    sheet: undefined,
    wounds: wounds.reduce((total, { points }) => total + points, 0),
    effects: effects.map((effect) => JSON.stringify({ ...state.effects.get(effect), id: undefined })).sort(),
  }));
  return JSON.stringify([state.fights.get(id), characters], (key, value) => {
    if (key === 'turn') return value > 0;
    if (key === 'skillsSpent') return value.toSorted();
    if (['furyUntil', 'heldOffUntil', 'barredUntil'].includes(key))
      return value !== null && value >= turn && value - turn;
    return key === 'entry' || key === 'effect' ? undefined : value;
  });
}

const carriesOffOpponent = ({ input: { spell, character } }) =>
  ['TRANSPORTATION', 'CHANNELING'].includes(spell?.name) && spell.targets.some((aim) => aim.character !== character);

function explore(start, id) {
  const nodes = new Map();
  const visit = (state) => {
    const name = nameOf(state, id);
    if (nodes.has(name)) return nodes.get(name);
    const fight = state.fights.get(id);
    const node = { moves: [], turns: fight.phase === 'OVER' ? 0 : null, winner: fight.winner };
    nodes.set(name, node);
    if (fight.phase === 'OVER') return node;
    const [mover] = awaitedIn(state, fight);
    node.side = fight.fighters.find(({ character }) => character === mover).side;
    for (const option of optionsFor(state, mover, () => undefined).options.filter((it) => !carriesOffOpponent(it))) {
      const occasion = { id: `e${nodes.size}`, time: '', author: GM.id };
      const next = fold(
        diceless,
        state,
        play(diceless, state, { name: option.command, input: option.input }, GM, occasion),
      );
      const { turn, phase } = next.fights.get(id);
      node.moves.push({ input: option.input, to: visit(next), cost: Number(phase === 'OVER' || turn > fight.turn) });
    }
    return node;
  };
  return { root: visit(start), nodes: [...nodes.values()].reverse() };
}

/** The value of a position and of each move from it, as the winning side and the turns that it needs. */
export function bruteForce(state, id) {
  const { root, nodes } = explore(state, id);
  const needs = state.fights.get(id).sides.map((side) => {
    const turns = new Map(nodes.map((node) => [node, node.winner === side ? 0 : Infinity]));
    for (let changed = true; changed;) {
      changed = false;
      for (const node of nodes.filter(({ moves }) => moves.length > 0)) {
        const best = Math[node.side === side ? 'min' : 'max'](
          ...node.moves.map(({ to, cost }) => cost + turns.get(to)),
        );
        changed ||= best !== turns.get(node);
        turns.set(node, best);
      }
    }
    return { side, turns };
  });
  const valueOf = (node, cost = 0) => {
    const found = needs.find(({ turns }) => turns.get(node) < Infinity);
    return found ? { winner: found.side, turns: cost + found.turns.get(node) } : { winner: null, turns: null };
  };
  return { ...valueOf(root), moves: root.moves.map(({ input, to, cost }) => ({ input, ...valueOf(to, cost) })) };
}
