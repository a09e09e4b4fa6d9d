// A chat bot with no rules and no storage. Its input is a channel's lines, as "USER: TEXT", and its output what it says.
/* global fetch */
import { argv, env, exit, stderr, stdin, stdout } from 'node:process';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

const [campaignUrl, lastPosted] = argv.slice(2);
const IN_PUBLIC = { 'annals-view': 'public' };
const actingAs = (member) => ({ 'annals-act-as': member.id });

/** Players wrote some of this, so it must not steer the terminal, or pass for a line of its own. */
const say = (text) => stdout.write(`${text.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ')}\n`);
/** In a real chat, a message that only this user sees. */
const whisper = (user, text) => say(`(to ${user}) ${text}`);

class Refused extends Error {}

async function call(path, headers = {}, body = undefined) {
  const response = await fetch(campaignUrl + path, {
    headers: { authorization: `Bearer ${env.ANNALS_TOKEN}`, 'content-type': 'application/json', ...headers },
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
  });
  const answer = await response.json();
  if (response.ok) return answer;
  throw response.status >= 500 || response.status === 429 ? new Error(answer.detail) : new Refused(answer.detail);
}

/* From a typed line to a move. */

function wordsOf(text) {
  const plain = text.toLowerCase().normalize('NFKD').replace(/\p{M}/gu, '');
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Whether all of `some` are among `words`, in that order. */
const isWithin = (some, words) =>
  words.reduce((found, word) => found + Number(word === some[found]), 0) === some.length;

const answersTo = ({ id, character }) => ({
  name: `Duel with ${character}`,
  options: ['accept', 'decline'].map((label) => ({ label, command: `${label}Challenge`, input: { challenge: id } })),
});

/** A character's name comes first among the words, for whoever plays several. */
async function optionsOf(member) {
  const { moves, challenges } = await call('/prompts', actingAs(member));
  return [...moves, ...challenges.map(answersTo)].flatMap(({ name, options }) =>
    options.map((option) => ({ ...option, name, words: wordsOf(`${name} ${option.label}`) })),
  );
}

const menuOf = (options) => options.map(({ name, label }) => `${name}: ${label}`).join(' | ');

/** Of the options that fit, the one that all the others only add to: "Attack Bob", and not "Attack Bob with Rage". */
const plainestOf = (fitting) => fitting.filter(({ words }) => fitting.every((other) => isWithin(words, other.words)));

async function obey(user, typed) {
  const [member] = (await call(`/members?externalId=${encodeURIComponent(user)}`)).nodes;
  if (member?.isRevoked) return whisper(user, 'You have left the table.');
  if (typed.join() === 'join') {
    if (!member) await call('/members', {}, { name: user, role: 'PLAYER', externalId: user });
    return member && say(`${user} has joined already.`);
  }
  if (!member) return say(`${user}, type !join first.`);
  const options = await optionsOf(member);
  if (options.length === 0) return whisper(user, 'Nothing awaits you just now.');
  const fitting = options.filter(({ words }) => isWithin(typed, words));
  if (fitting.length === 0) return whisper(user, `You can choose from ${menuOf(options)}`);
  const [move, another] = plainestOf(fitting);
  if (!move || another) return whisper(user, `Which one? ${menuOf(fitting)}`);
  // An option names its turn, so it is refused if the table has moved on. The story comes back with the changes.
  await call(`/commands/${move.command}`, { ...actingAs(member), ...IN_PUBLIC }, move.input);
}

/* From the campaign to the channel. */

let posted;
let hasNews = true;

function tell({ kind, entry, publicNote, members }) {
  if (kind === 'PLAY') return entry.text;
  if (kind === 'MEMBERS')
    return members.map(({ name, role, isRevoked }) => `${name}: ${isRevoked ? 'left' : role}`).join();
  return kind === 'UNDO_REQUESTED' ? 'Someone asks for an undo.' : `The past was changed. ${publicNote ?? ''}`;
}

async function catchUp() {
  let page;
  do {
    page = await call(`/changes?after=${posted}&include=MEMBERS`, IN_PUBLIC);
    for (const item of page.items) if (tell(item)) say(`[${item.revision}] ${tell(item)}`);
    posted = page.revision;
    hasNews ||= page.items.length > 0;
  } while (page.hasMore);
  if (!hasNews) return;
  // That someone can react is their secret, so it takes the bot's own view to know whom to ask.
  const { awaiting, revision } = await call(`/changes?after=${posted}`);
  if (revision > posted) return;
  hasNews = false;
  if (page.awaiting.length > 0) say(`Waiting for ${page.awaiting.map(({ name }) => name).join(', ')}.`);
  const inSecret = awaiting.filter(({ character }) => !page.awaiting.some((open) => open.character === character));
  for (const { member } of inSecret.filter(({ member }) => member?.externalId && !member.isRevoked))
    whisper(member.externalId, `You can react: ${menuOf(await optionsOf(member))}`);
}

let relaying = Promise.resolve();
const relay = () => (relaying = relaying.then(catchUp, catchUp));

/** Relays what is played elsewhere, and rides out a restart of the service. */
async function follow() {
  for (;;) {
    try {
      await relay();
      await call(`/changes?after=${posted}&include=MEMBERS&wait=25`);
    } catch (error) {
      if (error instanceof Refused) throw error;
      await sleep(1000);
    }
  }
}

async function listen() {
  for await (const line of createInterface({ input: stdin })) {
    const [, user, text] = /^(\S+): +!(.*)/.exec(line.trim()) ?? [];
    if (!user || wordsOf(text).length === 0) continue;
    try {
      await obey(user, wordsOf(text));
      await relay();
    } catch (error) {
      say(`${user}: ${error instanceof Refused ? error.message : 'The service is not answering. Try again.'}`);
    }
  }
}

try {
  if (!campaignUrl) throw new Error('Usage: ANNALS_TOKEN=… node chat-bot.js CAMPAIGN_URL [LAST_REVISION_POSTED]');
  posted = lastPosted ?? (await call('')).revision;
  await relay();
  await Promise.race([listen(), follow()]);
  exit(0);
} catch (error) {
  stderr.write(`${error.message}\n`);
  exit(1);
}
