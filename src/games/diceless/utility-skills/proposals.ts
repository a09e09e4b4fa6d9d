import { gmOnly, noSuch, uphold } from '../../../engine/index.js';
import { byItsPlayer, type DicelessCommand } from '../command.js';
import type { Proposal } from './events.js';
import { attempt, objectionToUser, partiesTo, refuseBadTargets } from './use-skill.js';

export type NewProposal = Omit<Proposal, 'id'>;

export const proposeSkill: DicelessCommand<NewProposal> = {
  characters: partiesTo,
  authorize: byItsPlayer.authorize,
  checkOpenly: refuseBadTargets,
  isReadable: ({ character }, sight) => sight.sees('OWNER', character),
  decide(draft, input) {
    const { character, skill, task, helpers, targets, contestOnly } = input;
    // Helpers are checked only when the GM accepts: a refusal now would tell a player what is on their sheets.
    uphold(objectionToUser(draft.state, character, skill, 1));
    refuseBadTargets(draft.state, input);
    draft.emit({
      type: 'SkillProposed',
      rule: 'test.skill',
      proposal: draft.entry.id,
      character,
      skill,
      task,
      helpers,
      targets,
      contestOnly,
    });
  },
};

export interface ProposalAnswer {
  readonly proposal: string;
  readonly accept: boolean;
  readonly threshold?: number;
  readonly reason?: string;
}

export const answerProposal: DicelessCommand<ProposalAnswer> = {
  characters: () => [],
  bringsIn(state, { proposal: id }) {
    const proposal = state.proposals.get(id);
    return proposal ? partiesTo(proposal) : [];
  },
  authorize: gmOnly('answer a proposal'),
  isReadable: () => false,
  decide(draft, { proposal: id, accept, threshold, reason }) {
    const proposal = draft.state.proposals.get(id);
    if (!proposal) throw noSuch('open proposal', id);
    draft.emit({
      type: 'ProposalAnswered',
      rule: 'test.skill',
      proposal: id,
      character: proposal.character,
      accepted: accept,
      reason,
    });
    // With no threshold to lower, helpers keep their points.
    if (accept) attempt(draft, { ...proposal, threshold, helpers: threshold === undefined ? [] : proposal.helpers });
  },
};
