import { type RuleText, tableRules } from '../../../engine/index.js';

const sheets = {
  'sheet.values': {
    name: 'The sheet',
    description:
      'A sheet holds six attributes, a Combat Rating (CR) of 1 to 3, a Magical Potential (MP) of 0 to 3, HP and Sanity.',
    ruling: "All of these are inputs. Editing a sheet leaves wounds, lost Sanity and today's spending as they are.",
  },
  'sheet.budgets': {
    name: 'Skill and spell budgets',
    description:
      'A PC has CR combat skills and MP major spells. Age gives 1 to 4 utility skills, less one for each step of CR or MP above 1.',
    ruling: 'A sheet may list fewer than it is due. An NPC is free of these counts, and may deal any damage.',
  },
  'sheet.locks': {
    name: 'Locked sheets',
    description: 'Under the house rule lockedSheets, a player edits only the words on a sheet.',
    ruling:
      "Its numbers, age, skills, spells and equipment traits are then the GM's. A week of study still swaps a spell.",
  },
  'sheet.retirement': {
    name: 'Retirement',
    description: 'A retired character is left out of lists and prompts, and can come back.',
    ruling: 'Nobody retires in a fight, and entering one brings them back. Their open challenges are off.',
  },
  'sheet.equipment': {
    name: 'Equipment',
    description: 'Combat skills and equipment are chosen before a fight is in sight.',
    ruling:
      'A shield and a two-handed weapon exclude each other. What a fight reads is locked during it, and from a challenge on.',
  },
} satisfies Record<string, RuleText>;

const fights = {
  'fight.sides': {
    name: 'Sides',
    description: 'Any number of fighters face any number of others. Nobody fights at 0 HP.',
    ruling: 'A fight has two sides, and a character is in one fight at most. Late joiners enter between turns.',
  },
  'fight.guard': {
    name: 'Guard',
    description:
      'Guard takes damage before HP does. It equals CR, plus 1 for each step of CR above the opposition, and is whole again after a fight.',
    ruling: "A side's rating is the lowest CR on it. A late joiner changes nobody else's bonus.",
  },
  'fight.order': {
    name: 'Order of declaration',
    description: 'The lowest DEX declares first, and the highest last.',
    ruling: 'Ties go in the order in which the fight lists its fighters. The house rule FREE lifts the order.',
  },
  'fight.declaration': {
    name: 'Declarations',
    description: 'Each turn a fighter takes one action, and may use one combat skill. Each skill works once a fight.',
    ruling:
      'The actions are to attack, cast, use an ability, pass or yield. A skill that is countered is spent; one that is refused is not.',
  },
  'fight.reactions': {
    name: 'Reactions',
    description: 'Disengage, Vigilance, Longer reach, Interruption and Chaos answer what an opponent has declared.',
    ruling:
      "After the last declaration, the turn waits for everyone who has a legal reaction. A reaction can't be reacted to.",
  },
  'fight.turn': {
    name: 'The turn',
    description: 'Everything in a turn happens at once, so a fighter who falls still strikes.',
    ruling:
      'Spells are paid for; then come escapes, gains, broken Guards, hits, effects for the next turn, and defeats.',
  },
  'fight.attack': {
    name: 'Attacks',
    description:
      "An attack always hits one opponent, for 1 point or an NPC's own damage. Each point takes Guard while there is any, and then HP.",
    ruling: 'Two-handed hits land first, and otherwise they land in ascending DEX.',
  },
  'fight.minor-spell': {
    name: 'Minor spells',
    description:
      'Anyone with active Magical Potential can attack with a minor spell, at no cost. It counts as a one-handed weapon.',
    ruling: "It wounds seriously, and can't carry Initiative, Longer reach or Shield slam.",
  },
  'fight.defeat': {
    name: 'Defeat',
    description: 'A fighter at 0 HP is out of the fight, and is not dead.',
    ruling: 'The defeated count as in the fight until it ends, so nobody heals them before then.',
  },
  'fight.yield': {
    name: 'Yielding',
    description: 'A fighter may give up.',
    ruling:
      "Whoever yields takes that turn's hits and then leaves. Whoever forfeits leaves at once, which takes a GM if they are under attack.",
  },
  'fight.end': {
    name: 'The end of a fight',
    description: 'A fight ends when a side has nobody standing.',
    ruling: 'With nobody standing on either side it is a draw. The GM can end a fight at any time.',
  },
  'fight.truce': {
    name: 'Truce',
    description: 'A fight ends with no winner when everyone standing offers a truce.',
    ruling: 'An offer lapses when the turn resolves.',
  },
  'fight.deadline': {
    name: 'Deadlines',
    description: 'In a fight with a deadline, those awaited pass when it runs out.',
  },
  'fight.challenge': {
    name: 'Challenges',
    description: 'Two players can duel with no GM: one challenges, and the other accepts.',
    ruling: 'Both sheets are locked while a challenge stands.',
  },
  'fight.sparring': {
    name: 'Sparring',
    description: 'Whoever leaves a sparring fight is as they were when they entered it.',
    ruling:
      'So nothing that would outlast it may be cast: only Damage, Warding and Chaos as a counter, with no donor, enchantment or speciality.',
  },
} satisfies Record<string, RuleText>;

const magic = {
  'magic.casting': {
    name: 'Casting',
    description:
      'A caster casts MP major spells a day, each at a power of up to MP, and loses that much temporary Sanity.',
    ruling: 'A caster needs 1 HP. HP that is channeled into a spell comes off its cost.',
  },
  'magic.speciality': {
    name: 'Specialities',
    description:
      'A caster of MP 3 can cast the speciality of a spell. It costs 10 points, and a permanent point of Sanity.',
    ruling: "A speciality can be interrupted, and can't be countered by Chaos.",
  },
  'magic.withering': {
    name: 'Withering',
    description:
      'A spell that takes Sanity to 0 or below costs 1 HP. One that is cast at 0 or below costs its whole price in HP.',
    ruling: 'Withering passes any Guard. A spell that would take more HP than the caster has fails, and costs nothing.',
  },
  'magic.failure': {
    name: 'A spell that fails',
    description:
      'A spell that the GM vetoes, or whose withering its caster could not bear, does nothing and costs nothing.',
  },
  'magic.memorising': {
    name: 'Memorising a spell',
    description: 'A week of study replaces one major spell with another.',
    ruling: 'The old spell can be cast until the week is over.',
  },
  'magic.veto': {
    name: "The GM's veto",
    description: 'The GM can make any major spell fail, at no cost to its caster.',
    ruling: "In a fight a veto holds for the turn. Outside one it holds for the character's next spell.",
  },
  'magic.detection': {
    name: 'Detecting magic',
    description:
      'The GM may give casters a hint of magic nearby. Divination detects it by touch, in sight, or for miles, at power 1, 2 or 3.',
  },
  'magic.effects': {
    name: 'Lasting effects',
    description: 'Illusions, wards, links and storms last until they run out, are dismissed or are unravelled.',
  },
  'magic.enchantments': {
    name: 'Items and places',
    description: 'An item or a place can grant a spell, carry a curse, or both.',
    ruling:
      'A granted spell has its own power and daily uses, and costs Sanity like any other. A curse can change attributes.',
  },
} satisfies Record<string, RuleText>;

const condition = {
  'sanity.horror': {
    name: 'Horror',
    description: 'A terrible sight costs temporary Sanity.',
    ruling: 'Horror never withers.',
  },
  'sanity.derangement': {
    name: 'Derangement',
    description:
      'At Sanity 1 to 6 a character is disturbed. A fall to 0 or below costs a permanent point, and bars every skill but Rage.',
  },
  'sanity.ceiling': {
    name: 'Permanent Sanity',
    description: 'Permanent Sanity comes back only when the GM allows it.',
    ruling: 'It is the ceiling of temporary Sanity, and stops at 0.',
  },
  'sanity.strain': {
    name: 'The week of strain',
    description: 'For a week after a fall to 0 or below, each major spell costs a permanent point of Sanity.',
    ruling:
      'Horror starts the week too, and casting within it starts it again. Those at permanent Sanity 0 are exempt.',
  },
  'sanity.adaptation': {
    name: 'Adapting',
    description: 'A character at permanent Sanity 0 can learn to use skills again.',
    ruling: 'The GM says when.',
  },
  'wounds.healing': {
    name: 'Wounds',
    description: 'A blunt wound heals in a day, and a serious one in a week.',
    ruling:
      'Wounds heal side by side, and never during a fight. Spells, traps, withering and channeling wound seriously. A serious one can be made to last longer.',
  },
  'wounds.permanent': {
    name: 'Permanent wounds',
    description: 'A wound can be made permanent. Neither time, a spell nor a physician heals it.',
  },
  'wounds.death': {
    name: 'Death',
    description: "Nobody's character dies against their player's will.",
  },
  'consent.willing': {
    name: 'Consent',
    description: 'Only the willing are channeled from, transported or killed.',
    ruling:
      "Consent comes from a character's own player, and stands until it is withdrawn. The GM's word stands for an NPC's.",
  },
  'clock.time': {
    name: 'The clock',
    description: 'Game time starts at dawn of day 1, and moves only by command.',
  },
  'clock.dawn': {
    name: 'Dawn',
    description: 'Each dawn restores daily spells, skill points and Escape artist.',
  },
  'clock.rest': {
    name: 'Rest',
    description: 'Four hours of rest restore temporary Sanity. A night of it heals blunt wounds.',
    ruling:
      'A night is eight hours or more. An overnight rest lasts until the next dawn, and at least that long. When the GM keeps the time, a rest waits for the clock, and a fight, a spell, a skill or an ability breaks it off.',
  },
} satisfies Record<string, RuleText>;

const tests = {
  'test.skill': {
    name: 'Using a utility skill',
    description:
      'A player proposes a use, and the GM accepts or denies it. A character has as many uses a day as they are due skills.',
    ruling: 'An accepted use costs a skill point, pass or fail. A denied one costs nothing.',
  },
  'test.threshold': {
    name: 'Restricted tasks and teamwork',
    description:
      "A free task just succeeds. A restricted one needs the skill's attribute to meet a threshold, which each further use lowers by 2.",
    ruling: 'Anyone with the skill can pay for a further use, the first user too.',
  },
  'test.contest': {
    name: 'Contests',
    description: "A skill's attribute that beats the target's WIS by 2, 4 or 6 is a minor, moderate or major success.",
  },
  'test.attribute': {
    name: 'Attribute tests',
    description: 'Anyone can try a task that asks only for an attribute to meet a threshold.',
    ruling: 'It costs no skill point.',
  },
  'test.resistance': {
    name: 'Resistance tests',
    description: 'A hazard affects everyone whose attribute is under its threshold.',
    ruling: 'Of several thresholds, a character suffers the consequence of the lowest that they miss.',
  },
  'gm.ruling': {
    name: "The GM's word",
    description: 'The GM can void an action, or set a number right, with a reason.',
    ruling:
      'Such a change keeps within the bounds of its number, costs nothing further, and is credited to no attacker.',
  },
  'gm.question': {
    name: 'Open questions',
    description: 'What only a GM can decide is recorded as a question, to be settled later.',
  },
} satisfies Record<string, RuleText>;

const homebrew = {
  'homebrew.definitions': {
    name: "The table's own rules",
    description:
      'A GM defines abilities, conditions and items from a closed list of effects. Defining one anew changes it from there on.',
    ruling: 'What a definition names must be defined first, and no condition may bring itself about.',
  },
  'homebrew.abilities': {
    name: 'Abilities',
    description:
      'An ability takes the place of an attack. Its Guard and healing fall among the gains of a turn, its hits among the hits, and its Sanity and conditions last.',
    ruling:
      "Acrobatics, Cover up and Longer reach work on its hits, and no reaction answers it. A use is spent when it is declared. Outside a fight, a player's harms or hinders only their own characters.",
  },
  'homebrew.conditions': {
    name: 'Conditions',
    description:
      'A condition holds for some turns, some minutes or until it is removed. It can work each turn of a fight, take away actions, skills or spells, and change attributes and damage.',
    ruling:
      'One from an effect holds from the next turn, and one counted in turns ends with the fight. The same again renews it. No skill bears on its hits. When nobody can declare, the turn waits for the GM.',
  },
  'homebrew.items': {
    name: 'Items',
    description: 'An item can lend its bearer an ability, put a condition on them, or both.',
    ruling:
      "A player moves only their own, outside a fight, and can't give another one that has a condition. Sparring allows none that a use would take.",
  },
} satisfies Record<string, RuleText>;

export const ruleTexts = { ...tableRules, ...sheets, ...fights, ...magic, ...condition, ...tests, ...homebrew };
