import { spelledOut } from '../ui/words.js';

/** What a table calls each command, where that is not its name. */
const TITLES: Readonly<Record<string, string>> = {
  createGoons: 'New goons',
  startFight: 'Start a fight',
  declare: 'Declare a move',
  castSpell: 'Cast a spell',
  useSkill: 'Use a skill',
  proposeSkill: 'Ask to use a skill',
  answerProposal: 'Answer a skill request',
  adjudicate: 'Make a ruling',
  loseSanity: 'Lose Sanity',
  advanceTime: 'Let time pass',
  endFight: 'End the fight',
  joinFight: 'Add a fighter',
  timeOut: 'Skip those awaited',
};

export function titleOf(command: string): string {
  if (/^create\w+Character$/.test(command)) return 'New character';
  const plain = command.replace(/^(?:skillDie|dicePool|d10Larp)(.)/, (_, initial: string) => initial.toLowerCase());
  return TITLES[plain] ?? spelledOut(plain);
}
