import { Choice, Flag, no, Odds, openQuery, optional, Parameters, Whole } from '../../engine/index.js';
import { challengeOdds, fixedTarget, SIDES } from './judge.js';
import { none } from './sheet-input.js';
import { poolWith, wideningBy, WIDEST_THREAT_RANGE } from './strength.js';
import { ChanceRolls } from './words.js';

const threatRange = { optional: true, min: WIDEST_THREAT_RANGE, max: SIDES } as const;

@Parameters<D10LarpOddsParameters>({
  check(given) {
    if ((given.target === undefined) === (given.defensePool === undefined))
      return { field: 'target', message: 'Give either `target`, or `defensePool`.' };
    const ofDefender = ['defenseDots', 'defenseWildcard', 'defenseThreatRange', 'contested'] as const;
    const field = ofDefender.find((name) => given.target !== undefined && given[name]);
    return field && { field, message: `\`${field}\` goes with \`defensePool\`, not with a fixed target.` };
  },
})
class D10LarpOddsParameters {
  @Whole("The attacker's pool, with its skill dots and every bonus that is not in `wildcard`.") pool!: number;
  @Whole('The skill dots, which break a tie.', none) dots!: number;
  @Whole('The sum of the wildcard bonuses. It is held to 5 either way.', { default: 0 }) wildcard!: number;
  @Whole(
    'The lowest exceptional face. By default it follows `dots` against a fixed target, and is otherwise 10.',
    threatRange,
  )
  threatRange?: number;
  @Flag('Whether a power makes a success exceptional.', no) automaticExceptional!: boolean;
  @Whole('For a static challenge: the target number.', optional) target?: number;
  @Whole("For an opposed or a contested challenge: the defender's pool.", optional) defensePool?: number;
  @Whole("The defender's skill dots.", none) defenseDots!: number;
  @Whole("The sum of the defender's wildcard bonuses.", { default: 0 }) defenseWildcard!: number;
  @Flag('Whether the defender attacks in return.', no) contested!: boolean;
  @Whole('The lowest exceptional face of that attack. By default, 10.', threatRange) defenseThreatRange?: number;
  @Choice(ChanceRolls, 'What counts as a chance roll.', { default: 'WHEN_OUT_OF_REACH' }) chanceRolls!: ChanceRolls;
}

export const d10LarpOdds = openQuery({
  name: 'd10LarpOdds',
  description:
    'The exact odds of a static, an opposed or a contested challenge in the d10 LARP game. It needs no token.',
  route: 'GET /v1/odds/d10-larp',
  input: D10LarpOddsParameters,
  output: Odds,
  run(given) {
    const { dots, target, defensePool = 0, automaticExceptional, chanceRolls } = given;
    const { threatRange = SIDES - (target === undefined ? 0 : wideningBy(dots)) } = given;
    const attack = { pool: poolWith(given.pool, [given.wildcard]), dots, threatRange, automaticExceptional };
    if (target !== undefined)
      return challengeOdds({ kind: 'STATIC', chanceRolls, attack, defense: fixedTarget(target) });
    const defense = {
      pool: poolWith(defensePool, [given.defenseWildcard]),
      dots: given.defenseDots,
      threatRange: given.defenseThreatRange ?? SIDES,
      automaticExceptional: false,
    };
    return challengeOdds({ kind: given.contested ? 'CONTESTED' : 'OPPOSED', chanceRolls, attack, defense });
  },
});
