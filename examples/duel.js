// Plays one character's side of a duel in a terminal. It knows no rules: the service lists the moves and tells the story.
/* global fetch, TextDecoderStream */
import { argv, env, exit, stderr, stdin, stdout } from 'node:process';
import { createInterface } from 'node:readline';

const [campaignUrl, me, opponent] = argv.slice(2);
const typed = createInterface({ input: stdin })[Symbol.asyncIterator]();

/** Other players wrote some of this, so it must not steer the terminal. */
const say = (text) => stdout.write(`${text.replace(/\p{Cc}/gu, ' ')}\n`);

class Refused extends Error {}

async function request(path, body) {
  const response = await fetch(campaignUrl + path, {
    headers: { authorization: `Bearer ${env.ANNALS_TOKEN}`, 'content-type': 'application/json' },
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
  });
  if (!response.ok) throw new Refused((await response.json()).detail);
  return response;
}

const call = async (path, body) => (await request(path, body)).json();

/** The feed's server-sent events. */
async function* feed(after) {
  let pending = '';
  for await (const text of (await request(`/feed?after=${after}`)).body.pipeThrough(new TextDecoderStream())) {
    const lines = (pending + text).split('\n');
    pending = lines.pop();
    for (const line of lines) if (line.startsWith('data: ')) yield JSON.parse(line.slice('data: '.length));
  }
}

/** What I am asked at a revision, as commands that are ready to send. */
async function optionsAt(revision) {
  const { moves, challenges } = await call(`/prompts?revision=${revision}`);
  const challenge = challenges.find((it) => it.opponent === me);
  const answers = challenge && [
    { label: `Accept the challenge of ${challenge.character}`, command: 'acceptChallenge' },
    { label: 'Decline', command: 'declineChallenge' },
  ];
  const move = moves.find((it) => it.character === me);
  return move?.options ?? answers?.map((answer) => ({ ...answer, input: { challenge: challenge.id } })) ?? [];
}

async function choose(options) {
  options.forEach(({ label }, index) => say(`  ${index + 1}. ${label}`));
  for (;;) {
    stdout.write('> ');
    const { value, done } = await typed.next();
    if (done) exit(0);
    if (options[value - 1]) return options[value - 1];
    say(`Type a number from 1 to ${options.length}.`);
  }
}

/** Answers what I am asked, if anything. Gives the revision up to which nothing more will be asked. */
async function answer(revision) {
  const options = await optionsAt(revision);
  if (options.length === 0) return revision;
  const { command, input } = await choose(options);
  try {
    return (await call(`/commands/${command}`, input)).revision;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    // The table moved on while I was thinking.
    say(error.message);
    const now = (await call('')).revision;
    return now === revision ? answer(now) : now;
  }
}

async function play() {
  const { revision: start } = await call('');
  let { fight } = await call(`/characters/${me}`);
  let answered =
    opponent && !fight
      ? (await call('/commands/challenge', { character: me, opponent })).revision
      : await answer(start);
  for await (const { revision, entry, detail } of feed(start)) {
    if (detail) throw new Refused(detail);
    if (entry?.text !== '') say(entry?.text ?? '(The past was changed, or someone asks for that.)');
    for (const event of entry?.events ?? []) {
      const isMine = event.type === 'ChallengeClosed' && [event.character, event.opponent].includes(me);
      if (isMine && event.accepted) fight = entry.fight;
      if ((isMine && !fight) || (event.type === 'FightEnded' && event.fight === fight)) return;
    }
    if (revision >= answered) answered = await answer(revision);
  }
  throw new Error('The feed ended. Run this again to go on.');
}

try {
  if (!me) throw new Error('Usage: ANNALS_TOKEN=… node duel.js CAMPAIGN_URL MY_CHARACTER [WHOM_TO_CHALLENGE]');
  await play();
  exit(0);
} catch (error) {
  stderr.write(`${error.message}\n`);
  exit(1);
}
